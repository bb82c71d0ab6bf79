"""Each language's lists as shipped. The spot checks do not read the screening files."""

import re
import unicodedata
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import data
from bot.games.duel.deal import deal, deal_pool
from bot.games.duel.rules import Side
from bot.games.secret.deal import LEVELS, deal_alike
from bot.text.reading.words import on_board, read_word
from scripts import words as script

each_language = pytest.mark.parametrize("code", data.languages()[1:])

UNWANTED = {
    "es": "cabrón málaga carlos puta mierda coger maricón sudaca follar suicida tienes abuelos",
    "pt-BR": "itunes lisboa brasil porra merda buceta viado crioulo estupro falava amigos",
    "de": "sabine berlin adidas hitler neger ficken fotze scheiße schwul mörder gingen kinder",
}


def every_word(code):
    return {*data.secret_words(code), *data.duel_words(code)}


def test_languages_are_found_by_folder():
    assert data.languages()[0] == "en"
    assert set(UNWANTED) <= set(data.languages())


@each_language
def test_the_lists_are_long_enough_and_of_the_right_letters(code):
    secret, duel = data.secret_words(code), data.duel_words(code)
    assert len(set(secret)) == len(secret) >= 1000
    assert len(set(duel)) == len(duel) >= 3000
    assert all(len(word) == 6 and word.isalpha() and word.islower() for word in secret)
    assert all(unicodedata.is_normalized("NFC", word) for word in secret)
    assert all(re.fullmatch("[a-z]{3,8}", word) for word in duel)
    assert min(Counter(word[0] for word in duel).values()) >= script.FEWEST_A_LETTER


@each_language
def test_both_games_can_be_dealt(code):
    rng = Random(0)
    for size in LEVELS.values():
        assert len(deal_alike(data.secret_words(code), size, rng).position.board) == size
    assert deal(data.duel_words(code), rng).options
    assert deal_pool(data.duel_words(code), Side.ALICE, rng).options


@pytest.mark.parametrize("code", UNWANTED)
def test_no_screened_word_is_listed(code):
    assert not every_word(code) & {*script.excluded(code), *UNWANTED[code].split()}


@pytest.mark.parametrize("code", UNWANTED)
def test_the_readme_states_the_counts(code):
    row = f"| `{code}` | {len(data.secret_words(code)):,} | {len(data.duel_words(code)):,} |"
    assert row in Path(data.__file__).with_name("README.md").read_text("utf-8")


def test_a_board_is_in_dictionary_order():
    words = ["ángulo", "abrazo", "azúcar", "último", "zapato"]
    board = deal_alike(words, 5, Random(0)).position.board
    assert board == ("abrazo", "ángulo", "azúcar", "último", "zapato")


def test_a_scarce_first_letter_gets_no_duel_words():
    plenty = [f"ba{letter}" for letter in "abcdefghijklmno"]
    ranks = dict.fromkeys([*plenty, "kiosco", "cámara"], 1) | {"bazar": 30_000}
    assert script.choose(ranks, script.SOURCES["es"]) == {
        "secret.txt": ["cámara", "kiosco"],
        "duel.txt": plenty,
    }


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("camara", "cámara"),
        ("MANANA", "mañana"),
        ("acucar", "açúcar"),
        ("strasse", "straße"),
        ("Gruessen", "grüßen"),
        ("grüssen", "grüßen"),
        ("grussen", "grüßen"),
        ("zaehlen", "zählen"),
        ("zahlen", "zahlen"),
        ("pagare", "pagare"),  # It could be either of two.
    ],
)
def test_a_word_typed_on_a_plain_keyboard_is_the_one_that_can_be_meant(typed, meant):
    board = ["cámara", "mañana", "açúcar", "straße", "grüßen", "zählen", "zahlen"]
    assert on_board(read_word(typed), [*board, "pagaré", "págare"]) == meant

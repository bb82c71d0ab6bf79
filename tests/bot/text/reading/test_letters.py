import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.reading.letters import tidy
from bot.text.reading.words import on_board, read_word
from tests.bot.text.reading.readers import read_words

MARKS = "a" + "\u0301" * 3000 + "\u0316" * 3000


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("น้ำ", "น้ำ"),
        (unicodedata.normalize("NFKC", "น้ำ"), "น้ำ"),
        ("ຄຳ", "ຄຳ"),
        ("արև", "արև"),
        ("کتاب\u200cها", "کتابها"),
        ("كتـــاب", "كتاب"),
        ("\u202bשלום\u202c", "שלום"),
        ("ﬁsh", "fish"),
        ("ｶﾞｽ", "ガス"),
    ],
)
def test_letters_are_counted_as_their_writers_count_them(typed, word):
    assert read_words(typed) == ([word], [], [], [])


def test_a_sign_is_not_spelt_out_into_letters():
    assert read_words("brand™ ㌖").unreadable == ["brand™", "㌖"]
    assert tidy("ﷺ" * 2000) == "ﷺ" * 2000


def test_an_endless_run_of_marks_is_cut_but_stays_too_long_for_a_word():
    assert 16 < len(tidy(MARKS)) < 100


def test_no_word_is_cut_where_a_long_text_is_taken_in_batches():
    assert set(tidy("cafe\u0301,ΛΟΓΟΣ," * 5000).split(",")) == {"café", "λογος", ""}


def test_a_turkish_list_in_capitals_keeps_both_kinds_of_i():
    assert read_words("KADIN KIR KİR İZMİR").words == ["kadın", "kır", "kir", "izmir"]
    assert read_words("India İzmir Italy").words == ["india", "izmir", "italy"]


@pytest.mark.parametrize(
    ("typed", "board", "meant"),
    [
        ("KADIN", ["kadın", "kalın"], "kadın"),
        ("kadın", ["kadin", "kalin"], "kadin"),
        ("ACI", ["acı", "açı"], "acı"),
        ("STRASSE", ["straße"], "straße"),
        ("ΛΟΓΟΣ", ["λόγος"], "λόγος"),
        ("cote", ["côte", "coté"], "cote"),
        ("ano", ["año", "ano"], "ano"),
        ("ปา", ["ป่า"], "ปา"),
        ("bake", ["cake"], "bake"),
    ],
)
def test_a_guess_is_the_one_board_word_that_can_be_meant(typed, board, meant):
    assert on_board(read_word(typed), board) == meant


@pytest.mark.parametrize("word", ["น้ำ", "ຄຳ", "արև", "كتـاب", "葛\ufe00城"])
def test_words_as_the_first_release_stored_them_can_be_guessed(word):
    stored = unicodedata.normalize("NFKC", word)
    assert on_board(read_word(word), [stored, "other"]) == stored
    assert on_board(read_word(stored), [stored, "other"]) == stored


@settings(derandomize=True, max_examples=200)
@given(st.text() | st.text("ﷺ㌖ﬃİ\u0301\u0344\u0f73\U0001d160 "))
def test_tidying_never_more_than_triples_a_text(text):
    assert len(tidy(text)) <= 3 * len(text)

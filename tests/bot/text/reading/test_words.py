import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.refusal import Refusal, quoted
from bot.text.reading.words import decode, read_word
from tests.bot.text.reading.readers import read_words

WORDS = ["planet", "silent", "garden"]


@pytest.mark.parametrize(
    "text",
    [
        "planet\nsilent\ngarden\n",
        "\ufeffplanet\r\nsilent\r\n\r\ngarden",
        "planet\rsilent\rgarden\x1a",
        "planet  silent\tgarden",
        "planet, silent; garden.",
        "\"planet\",'silent',“garden”",
        '["planet", "silent", "garden"]',
        "['planet','silent','garden',]",
        "1. planet\n2) silent\n(3) garden",
        "1.planet 2.silent 3.garden",
        '1,planet\n"2";"silent"\n3\tgarden',
        "- planet\n* silent\n• garden",
        "```csv\nplanet\n// a note\nsilent\x00\ngarden\n```",
        "planet silent\n" + "garden\n" * 6,
        'Input: secret = "silent", words = ["planet","silent","garden"], allowedGuesses = 10',
        'Example 1:\nInput: words = ["planet","silent","garden"]\nOutput: Right.\nIt took one.',
        '// my list\nsecret = "silent"\nconst words = [\n"planet",\n"silent",\n"garden",\n];',
        "PLANET Silent planet garden",
        "# my list\nplanet\nsilent # is quiet\ngarden",
        "ｐｌａｎｅｔ\u00a0si\u00adlent\u200b，garden",
    ],
)
def test_lists_as_people_save_them(text):
    reading = read_words(decode(text.encode(), "The file"))
    assert (reading.words, reading.unreadable) == (WORDS, [])


def test_any_alphabet_keeps_its_length():
    text = json.dumps(["Straße", "cafe\u0301", "İzmir", "किताब", "ΛΟΓΟΣ", "漢字"])
    assert read_words(text).words == ["straße", "café", "izmir", "किताब", "λογος", "漢字"]


def test_what_is_no_word_is_reported_rather_than_mended():
    reading = read_words("don’t ice-cream r2d2 plan3t 42 ok OK")
    assert reading == (["ok"], ["ok"], ["don’t", "ice-cream", "r2d2", "plan3t", "42"], [])


@pytest.mark.parametrize(
    "text",
    [
        'planet\nmore = ["silent", "garden"]',
        'words = ["planet", "silent"]\ngarden',
        'words = ["planet", "silent"], garden',
        'some = ["planet"]\nmore = ["silent", "garden"]',
    ],
)
def test_words_beside_an_assigned_list_are_not_lost(text):
    reading = read_words(text)
    assert set(WORDS) <= set(reading.words)
    assert "=" in reading.unreadable


def test_a_title_is_not_taken_for_words():
    reading = read_words('Weekly report\n""\n' + "planet\nsilent\ngarden\n" * 2)
    assert (reading.words, reading.title) == (WORDS, ["weekly report"])


def test_another_encoding_is_named():
    with pytest.raises(Refusal, match="UTF-8"):
        decode("café".encode("cp1252"), "The file")


@pytest.mark.parametrize("text", ["", "...", "two words"])
def test_a_move_is_one_word(text):
    with pytest.raises(Refusal, match="exactly one word"):
        read_word(text)


@settings(derandomize=True, max_examples=200)
@given(st.text())
def test_reading_what_was_read_changes_nothing(text):
    words = read_words(text).words
    assert read_words("\n".join(words)).words == words


@settings(derandomize=True, max_examples=200)
@given(st.text() | st.text("`!\n a"))
def test_quoted_text_cannot_leave_its_span(text):
    span = quoted(text)
    assert span.count("`") == 2
    assert span.isprintable()
    assert 3 <= len(span) <= 28
    assert not span.startswith("`!")

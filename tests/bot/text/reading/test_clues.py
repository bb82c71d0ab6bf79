import json
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.games.secret.rules import Clue, Position
from bot.refusal import Refusal
from bot.solve.positions import split_hands
from tests.bot.text.reading.fallout import BOARD, REST, SCREEN
from tests.bot.text.reading.readers import read_duel, read_position

AFTER_TIRES = Position(BOARD, (Clue("tires", 2),))
NUMBERED = [f"{number}. {word}" for number, word in enumerate(REST.split(), start=2)]


@pytest.mark.parametrize(
    "clue",
    [
        *("TIRES=2", "TIRES = 2", "TIRES (2)", "TIRES(2)", "TIRES [2]", "TIRES 2.", "TIRES 2"),
        *("TIRES: 2", "TIRES 2/5", "TIRES, 2", "TIRES - 2", "TIRES -> 2", "TIRES 2 of 5"),
        *("**TIRES** 2", "TIRES likeness 2", ">TIRES >Entry denied. >Likeness=2"),
        ">TIRES\n>Entry denied\n>2/5 correct.",
    ],
)
@pytest.mark.parametrize("between", [" ", "\n", ", "])
def test_a_count_however_it_is_written(clue, between):
    words = REST.split()
    for parts in ([clue, *words], [*words[:3], clue, *words[3:]], ["TIRES", *words, clue]):
        assert read_position(between.join(parts)) == AFTER_TIRES
    assert read_position(f"TIRES {REST}", [clue]) == AFTER_TIRES


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(["1. TIRES 2", *NUMBERED]),
        " ".join(["1. TIRES (2)", *NUMBERED]),
        " ".join(["1. TIRES 2.", *NUMBERED]),
        f"TIRES\n2\n{REST}",
        f"{REST} TIRES 2",
        "TIRES,2\n" + ",\n".join(REST.split()) + ",",
        f"Example 1:\nInput: words = {list(BOARD)}, allowedGuesses = 10\ntires=2",
        json.dumps({"words": BOARD, "clues": {"tires": 2}, "guesses": 4}),
        SCREEN,
        SCREEN.replace("\n", " "),
        SCREEN.replace("\n", "\r\n"),
    ],
)
def test_counts_are_told_from_other_numbers(text):
    assert read_position(text) == AFTER_TIRES


@pytest.mark.parametrize(
    "row", ["{0} {1}00", "{0},{1}", "{0}\t1", "{1} {0}", "{1},{0},3", "{0},{1}00,seen 1"]
)
def test_a_number_for_every_word_is_no_clue(row):
    text = "\n".join(row.format(word, number) for number, word in enumerate(BOARD))
    assert read_position(text) == Position(BOARD)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"(2) TIRES {REST}", "`2`"),
        (f"TIRES 2 3 {REST}", "`3`"),
        (f"{REST}\n3 tires\n4 tried", "`4`|`3`"),
        ("tires - got 3\ntried - got 4\nfries - got 4\ntrees\ntries", "`got`"),
        (f"TIRES 2.5 {REST}", "`2.5`"),
        ("a\x1a0xf4f0 bake\n" * 2, "`a0xf4f0`"),
        (f"TIRES 7 {REST}", "more letters"),
        (f"{REST} SPIEZ=2", "Did you mean `spies`"),
        ("\n".join([*BOARD, "my own list"]), "heading"),
        ("front,back\nbake,cook\ncake,tart\nlake,pond", "(?s)--read 1.*`front`.*--read 2.*`back`"),
    ],
)
def test_what_is_in_doubt_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_position(text)


@pytest.mark.parametrize(
    "text",
    [
        'a = ["ant","cat"], b = ["bee","dog"]',
        'Example 1:\nInput: a = ["ant","cat"], b = ["bee","dog"]\nOutput: false',
        'b = ["bee","dog"]\na = ["ant","cat"]',
        '["ant","cat"]\r\n["bee","dog"]\r\n',
        "ant cat VS. bee dog",
    ],
)
def test_two_hands_in_one_text(text):
    assert read_duel(*split_hands(text)).hands == (("ant", "cat"), ("bee", "dog"))


@settings(derandomize=True, max_examples=300)
@given(
    st.permutations(REST.split()),
    st.integers(0, 7),
    st.text(" \t\n,:=([>-.", min_size=1, max_size=3),
    st.text(" .)],\n", max_size=2),
    st.sampled_from([" ", "\n", ", "]),
)
@example(REST.split(), 0, ".", "", "\n")
@example(REST.split(), 0, "=-", ")", "\n")
@example(REST.split(), 7, ":\n", "", "\n")
@example(REST.split(), 6, ":\n", "", " ")
@example(REST.split(), 7, "\n\n-", "", "\n")
@example(REST.split(), 4, ":\n(", "\n", " ")
def test_a_count_is_never_dropped_in_silence(words, place, before, after, between):
    words = [*words[:place], f"TIRES{before}2{after}", *words[place:]]
    with suppress(Refusal):
        assert read_position(between.join(words)) == AFTER_TIRES


@pytest.mark.parametrize("wrong", ["0xF4EC", "0xF6FC", "0xF42C", "0xE4FC", "0xF4F0"])
def test_a_row_with_a_wrong_digit_in_its_address_is_named(wrong):
    with pytest.raises(Refusal, match=f"The row at `{wrong.lower()}`"):
        read_position(SCREEN.replace("0xF4FC", wrong))


def test_rows_that_are_not_neighbours_are_not_joined():
    rows = "0xF400 ;'[%$#<>BAKE\n0xF430 LAKE{}//#_,.\n0xF460 ..,CAKE[]'`!"
    assert read_position(rows).board == ("bake", "cake", "lake")


def test_a_number_in_a_title_is_no_clue():
    for title in ("Week 3", "Unit 4 vocabulary\n", "Round 2\n======"):
        assert read_position(f"{title}\nTIRES 2\n" + REST.replace(" ", "\n")) == AFTER_TIRES


def test_a_clue_alone_is_no_list():
    with pytest.raises(Refusal, match="is empty"):
        read_position("tires:2")


@pytest.mark.parametrize("address", ["OxF4FC", "0xF4FC", "oxf4fc"])
def test_a_letter_for_a_zero_in_an_address(address):
    assert read_position(SCREEN.replace("0xF4FC", address)) == AFTER_TIRES


@pytest.mark.parametrize(
    "address", ["0xF4EG ", "0xF4F ", "8xF4FC ", "0×F4FC ", "0xF4FC: ", "0xF4FC"]
)
def test_a_row_that_cannot_be_placed_is_named(address):
    with pytest.raises(Refusal, match=f"Correct `{address.lower().strip()}"):
        read_position(SCREEN.replace("0xF4FC ", address))

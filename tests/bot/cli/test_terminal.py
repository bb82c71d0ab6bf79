import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.secret.rules import matches
from tests.bot.text.reading.fallout import BOARD, SCREEN

WORDS = " ".join(BOARD)


def hack(*lines, words=BOARD):
    result = CliRunner().invoke(app, ["solve", "terminal", *words], input="\n".join(lines))
    assert result.exit_code == 0, result.output
    return result


def standing(*lines, **options):
    """The words left and the advice, after the last line."""
    return hack(*lines, **options).stdout.splitlines()[-2:]


@pytest.mark.parametrize("secret", BOARD)
def test_following_the_advice_opens_the_terminal(secret):
    typed = []
    while guess := re.match(r"Try (\w+)", standing(*typed)[-1]):
        typed.append(str(matches(guess[1], secret)))
    assert standing(*typed)[-1] == f"The password is {secret}."
    assert len(typed) <= 4


def test_another_word_a_dud_and_a_reset():
    assert standing("TIRES 2")[0] == "3 words left: fries spies tried"
    assert standing("tires 2", "dud Fries")[0] == "2 words left: spies tried"
    assert standing("tires 2")[1].endswith("100.0%, in 3 guesses.")
    assert standing("tires 2", "reset")[1].endswith("in 4 guesses.")
    assert standing(">TIRES", ">Entry denied.", ">Likeness=2") == standing("tires 2")


@pytest.mark.parametrize("line", ["2", "5", "tires 2", "dud fries", "reset", "tires"])
def test_undo_takes_back_any_line(line):
    assert standing(line, "undo", "2") == standing("2")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("banana", "cannot read"),
        ("2 3", "cannot read"),
        ("9", "more letters"),
        ("spies 0", "No word is left"),
        ("spise 1", "Did you mean `spies`"),
        ("tires 2", "tried already"),
        ("dud nope", "not in the list"),
    ],
)
def test_a_mistyped_line_loses_nothing(line, cause):
    result = hack("tires 2", line, "dud fries")
    assert cause in result.stderr
    assert result.stdout == hack("tires 2", "dud fries").stdout


def test_the_true_chance_and_the_last_try():
    words = ["aa", "bb", "cc", "dd", "ee", "ff", "gg", "hh"]
    assert "50.0%" in standing(words=words)[1]
    assert "0% without a `reset`" in standing(*"0000", words=words)[1]
    assert "No try is left" in hack(*"00000", words=words).stderr
    assert "100.0%" in standing(*"0000", "reset", words=words)[1]


def test_every_way_to_give_the_words(tmp_path):
    (tmp_path / "screen.txt").write_text(SCREEN)
    expected = standing("tires 2", "dud fries")
    assert standing("dud fries", words=[str(tmp_path / "screen.txt")]) == expected
    assert standing("tires 2", "dud fries", "quit", "2", words=[WORDS]) == expected
    assert standing(SCREEN, "dud fries", words=[]) == expected
    assert standing(SCREEN + "dud fries", words=["-"]) == expected
    assert standing(*BOARD, "", "tires 2", "dud fries", words=[]) == expected
    assert standing(WORDS, "tires 2", "dud fries", words=[]) == expected
    assert standing(WORDS, "2", words=[]) == standing("2")


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [(["missing.txt"], "", "No such file"), ([], "", "empty"), ([], "ab " * 30_000, "64 KiB")],
    ids=["file", "empty", "long"],
)
def test_a_faulty_start_is_named(words, stdin, cause):
    result = CliRunner().invoke(app, ["solve", "terminal", *words], input=stdin)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_likeness_goes_only_to_the_word_that_was_named():
    assert standing("tires", "dud dried", "2") == standing("dud dried", "tires 2")
    assert standing("tires", "dud fries", "undo", "2") == standing("tires 2")
    slip = hack(">TIERS", ">Entry denied.", ">Likeness=2")
    assert "Took" not in slip.stdout
    assert "`tiers` is not in the list" in slip.stderr
    assert standing(">TIERS", ">Likeness=2", "tires", "2") == standing("tires 2")


@pytest.mark.parametrize("line", ["sickness=4", "sickness:4", "sickness\nLikeness=4"])
def test_a_count_joined_to_its_word_is_no_misspelling(line):
    words = ("sickness", "darkness", "kindness", "thinness")
    assert standing(line, words=words) == standing("sickness 4", words=words)

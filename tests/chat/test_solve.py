import pytest

from bot.games.secret.rules import Clue, Position
from bot.games.secret.solvers import advise

WORDS = ("bake", "bike", "cake", "lake", "lime", "time")


@pytest.mark.parametrize(
    "puzzle",
    [
        "bake bike cake lake lime time bake=3",
        "BAKE = 3/4\n```\n1. Bake\n2. Bike\n3. Cake\n4. Lake\n5. Lime\n6. Time\n```",
        '["bake", "bike", "cake", "lake", "lime", "time"], “bake”=3.',
    ],
)
async def test_a_pasted_list_with_clues(w, puzzle):
    answer = await w.say(w.alice, f"!solve {puzzle}")
    assert answer.spans[0] == advise(Position(WORDS, (Clue("bake", 3),))).guess
    assert "3 words still fit" in answer


async def test_the_true_chance_is_given_where_a_win_cannot_be_promised(w):
    answer = await w.slash(w.alice, "solve", puzzle="aa bb cc dd —guesses 3 --solver minimax")
    assert "the chance is 75%" in answer
    assert "minimax" in answer


async def test_two_hands(w):
    answer = await w.say(w.alice, "!solve Ant, dog VS. bee")
    assert "second hand (Bob) wins" in answer
    assert answer.spans == ["ant", "bee"]


async def test_a_long_line_is_cut_short(w):
    words = [first + second for first in "abcdefghijkl" for second in "abcdefghijklmnopqrstuvwxyz"]
    answer = await w.say(w.alice, f"!solve {' '.join(words[::2])} vs {' '.join(words[1::2])}")
    assert answer.spans[-1] == "lz"
    assert "(283 more)" in answer


async def test_a_solver_names_its_limit(w):
    words = [first + second for first in "abcdefghijkl" for second in "abcdefghijklmnopqrstuvwxyz"]
    hands = f"{' '.join(words[::2])} vs {' '.join(words[1::2])}"
    answer = await w.say(w.alice, f"!solve {hands} --solver recursive")
    assert answer.refused
    assert "300 words" in answer


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("bake cakes lake", "differ in length"),
        ("bake cake bake=3 cake=0", "after the clue `cake=0`"),
        ("ant vs ant", "both hands"),
        ("ant vs", "Bob's hand is empty"),
        ("a vs b vs c", "two hands"),
        ("aa ab --guesses many", "from 1 to"),
        ("aa ab --solver magic", "not an option"),
    ],
)
async def test_a_fault_is_named(w, puzzle, cause):
    assert cause in await w.say(w.alice, f"!solve {puzzle}")


async def test_a_live_game_anywhere_points_to_hint(w):
    await w.say(w.alice, "!secret")
    assert "`!hint`" in await w.whisper(w.alice, "!solve bake cake")
    await w.say(w.alice, "!resign")
    assert "try" in await w.whisper(w.alice, "!solve bake cake")

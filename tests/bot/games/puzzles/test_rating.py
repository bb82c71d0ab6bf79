from random import Random

import pytest

from bot.games.duel.puzzles import FIND_THE_PICK
from bot.games.puzzle import Kind, NoPuzzle
from bot.games.rating import HIGHEST_RATING, REACH, choose
from bot.games.secret.puzzles import NAME_THE_SECRET, SURE_WIN
from bot.matches.scoring import Rating
from cogs.puzzles.rating import rate_puzzle

KINDS = (NAME_THE_SECRET, SURE_WIN, FIND_THE_PICK)


def change(difficulty, solved):
    return rate_puzzle(Rating(), difficulty, solved=solved, hinted=False).shown - Rating().shown


def test_a_harder_puzzle_earns_more_and_costs_less():
    assert 0 < change(900, True) < change(1000, True) < change(1100, True)
    assert change(900, False) < change(1000, False) < change(1100, False) < 0
    assert change(1000, True) == -change(1000, False)


def test_a_puzzle_with_a_hint_is_rated_as_a_miss():
    unaided = rate_puzzle(Rating(), 1200, solved=False, hinted=False)
    assert rate_puzzle(Rating(), 1200, solved=False, hinted=True) == unaided
    assert rate_puzzle(Rating(), 1200, solved=True, hinted=True) == unaided


@pytest.mark.parametrize(("difficulty", "end"), [(900, 900 + REACH), (1600, HIGHEST_RATING)])
def test_solving_the_same_difficulty_for_ever_stops_paying(difficulty, end):
    rating = Rating()
    for _ in range(300):
        rating = rate_puzzle(rating, difficulty, solved=True, hinted=False)
    assert rating.shown == end


def test_solving_a_very_easy_puzzle_costs_nothing():
    assert change(600, True) == 0


@pytest.mark.parametrize(
    ("kinds", "rating", "served"),
    [
        (KINDS, 0, {NAME_THE_SECRET}),
        (KINDS, 1000, set(KINDS)),
        (KINDS, 1700, {SURE_WIN, FIND_THE_PICK}),
        ((FIND_THE_PICK,), 0, {FIND_THE_PICK}),
    ],
)
def test_the_kinds_served_are_those_that_come_near_the_rating(kinds, rating, served):
    choices = [choose(kinds, rating, Random(seed)) for seed in range(60)]
    assert {kind for kind, _ in choices} == served
    assert all(abs(target - kind.within_reach(rating)) <= 150 for kind, target in choices)


def test_the_search_for_a_puzzle_is_bounded():
    barren = Kind("barren", 0, 1, lambda words, target, rng: iter(lambda: None, 0), SURE_WIN.load)
    with pytest.raises(NoPuzzle):
        barren.make((), 0, Random(0))

from datetime import date

import pytest

from bot import scoring


@pytest.mark.parametrize(
    ("level", "guesses", "hints", "points"),
    [("easy", 1, 0, 10), ("hard", 4, 0, 21), ("hard", 4, 1, 10), ("easy", 10, 1, 1)],
)
def test_round_points(level, guesses, hints, points):
    assert scoring.round_points(level, guesses, hints) == points


@pytest.mark.parametrize(("points", "players", "each"), [(14, 3, 4), (2, 5, 1), (0, 2, 0)])
def test_shares(points, players, each):
    assert scoring.share(points, players) == each


@pytest.mark.parametrize(
    ("days", "expected"),
    [("", (0, 0)), ("++++", (4, 4)), ("+++ ", (3, 3)), ("+++-", (0, 3)), ("++ +", (1, 2))],
)
def test_streaks_up_to_the_fourth(days, expected):
    solved = {date(2026, 3, n): mark == "+" for n, mark in enumerate(days, 1) if mark != " "}
    assert scoring.streak(solved, date(2026, 3, 4)) == expected


def test_an_upset_moves_ratings_further():
    strong, weak = scoring.Rating(35, 4), scoring.Rating(20, 4)
    expected, _ = scoring.rate(strong, weak, winner_hinted=False, loser_hinted=False)
    upset, _ = scoring.rate(weak, strong, winner_hinted=False, loser_hinted=False)
    assert 0 < expected.shown - strong.shown < upset.shown - weak.shown

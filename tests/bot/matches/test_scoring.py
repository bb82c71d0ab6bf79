from datetime import date, timedelta

import pytest

from bot.matches import scoring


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


@pytest.mark.parametrize(
    ("days", "current"),
    [
        ("+" * 6 + " +", 1),
        ("+" * 7 + " +", 8),
        ("+" * 7 + "-+", 8),
        ("+" * 7 + " + +", 1),
        ("+" * 14 + "- +", 15),
        ("+" * 21 + "   +", 1),
        ("+" * 7 + "  " + "++ +", 1),
        ("++e+", 3),
        ("+" * 7 + "e +", 8),
    ],
)
def test_misses_that_are_forgiven_or_excused(days, current):
    marks = {date(2026, 3, 1) + timedelta(days=n): mark for n, mark in enumerate(days)}
    solved = {day: mark == "+" for day, mark in marks.items() if mark in "+-"}
    excused = [day for day, mark in marks.items() if mark == "e"]
    assert scoring.streak(solved, max(marks), excused).current == current


@pytest.mark.parametrize(
    ("period", "first", "last"),
    [
        ("yesterday", "2026-02-28", "2026-02-28"),
        ("lastweek", "2026-02-16", "2026-02-22"),
        ("lastmonth", "2026-02-01", "2026-02-28"),
    ],
)
def test_past_periods_on_a_sunday_that_begins_a_month(period, first, last):
    assert tuple(map(str, scoring.period_days(period, date(2026, 3, 1)))) == (first, last)


def test_an_upset_moves_ratings_further():
    strong, weak = scoring.Rating(35, 4), scoring.Rating(20, 4)
    expected, _ = scoring.rate(strong, weak, winner_hinted=False, loser_hinted=False)
    upset, _ = scoring.rate(weak, strong, winner_hinted=False, loser_hinted=False)
    assert 0 < expected.shown - strong.shown < upset.shown - weak.shown

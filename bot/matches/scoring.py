"""Points, ratings, streaks and the limits that keep a leaderboard from being bought."""

import re
from collections.abc import Collection, Mapping
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.games.secret.rules import ALLOWANCE

RANKED_ROUNDS_A_DAY = 10
RANKED_DUELS_A_DAY = 3
MULTIPLIERS = {"easy": 1, "normal": 2, "hard": 3}
PERIODS = ("today", "week", "month", "all")
PAST_PERIODS = {"yesterday": "today", "lastweek": "week", "lastmonth": "month"}
"""Each is the whole of the period before the present one of that kind."""
MOST_NO_SHOWS = 3
DAYS_TO_EARN_A_MISS = 7
MOST_MISSES_HELD = 2
_DAY = timedelta(days=1)

FIRST_RATING = 1000
_POINTS_PER_MU = 20
_SETTLED_SIGMA = 6.5
_MODEL = PlackettLuce()


def round_points(level: str, guesses: int, hinted_positions: int) -> int:
    """Return a won round's points, halved for each hint and rounded down, but at least 1."""
    without_hints = (ALLOWANCE + 1 - guesses) * MULTIPLIERS[level]
    return max(without_hints // int(2**hinted_positions), 1)


def share(points: int, players: int) -> int:
    """Return an equal share of some points, rounded down, but at least 1 if there are any."""
    return max(points // players, 1) if points else 0


class Rating(NamedTuple):
    """A player's strength as openskill keeps it: an estimate, and its uncertainty."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """The rating that players see. openskill's own ordinal could rise after a loss."""
        return FIRST_RATING + round((self.mu - _MODEL.mu) * _POINTS_PER_MU)


def provisional(sigma: float) -> bool:
    """Say whether a rating is still too uncertain to be called settled."""
    return sigma > _SETTLED_SIGMA


def rate(
    winner: Rating, loser: Rating, *, winner_hinted: bool, loser_hinted: bool
) -> tuple[Rating, Rating]:
    """Rate a draft. Hints win nothing, spare no loss, and cost an unaided opponent nothing."""
    (up,), (down,) = _MODEL.rate([[_MODEL.rating(*winner)], [_MODEL.rating(*loser)]])
    return (
        winner if winner_hinted else Rating(up.mu, up.sigma),
        loser if winner_hinted and not loser_hinted else Rating(down.mu, down.sigma),
    )


def season_period(season: int) -> str:
    """Name the period that is the whole of a past season."""
    return f"season{season}"


def season_of(period: str) -> int | None:
    """Return the past season that a period is, or None for any period of the present one."""
    found = re.fullmatch("season([0-9]{1,9})", period)
    return int(found[1]) if found else None


def is_whole_season(period: str) -> bool:
    return period == "all" or season_of(period) is not None


def period_start(period: str, today: date) -> date:
    return period_days(period, today)[0]


def period_days(period: str, today: date) -> tuple[date, date]:
    """Return the first and the last day of a period, so far."""
    if period in PAST_PERIODS:
        kind = PAST_PERIODS[period]
        return period_days(kind, period_start(kind, today) - _DAY)
    first = {
        "today": today,
        "week": today - timedelta(days=today.weekday()),
        "month": today.replace(day=1),
        "all": date.min,
    }
    return first[period], today


def leaderboard_days(period: str, today: date) -> tuple[date, date]:
    """Return `period_days`, but with no end to all time: a wrong clock may have dated a result."""
    return (date.min, date.max) if is_whole_season(period) else period_days(period, today)


class Streak(NamedTuple):
    current: int
    best: int


def streak(solved: Mapping[date, bool], today: date, excused: Collection[date] = ()) -> Streak:
    """Return the present and the longest run of solved days, given the days that were tried.

    Yesterday's run stands until today is tried. Each seven days of a run earn one forgiven miss,
    of which two can be held. A day that is forgiven or excused neither adds to a run nor ends it.
    """
    run = best = misses_held = 0
    tried = sorted(day for day in solved if day <= today)
    for day, following in pairwise([*tried, today]):
        if solved[day]:
            run += 1
            best = max(best, run)
            if run % DAYS_TO_EARN_A_MISS == 0:
                misses_held = min(misses_held + 1, MOST_MISSES_HELD)
        elif day not in excused:
            misses_held -= 1
        days_skipped = max((following - day).days - 1, 0)
        misses_held -= days_skipped - sum(day < spared < following for spared in excused)
        if misses_held < 0:
            run = misses_held = 0
    return Streak(run, best)

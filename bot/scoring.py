"""Points, ratings, streaks and the limits that keep a leaderboard from being bought."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.games.secret.rules import ALLOWANCE

RANKED_ROUNDS_A_DAY = 10
RANKED_DUELS_A_DAY = 3
MULTIPLIERS = {"easy": 1, "normal": 2, "hard": 3}
PERIODS = ("today", "week", "month", "all")

FIRST_RATING = 1000
_POINTS_PER_MU = 20
_SETTLED_SIGMA = 6.5
_MODEL = PlackettLuce()


def round_points(level: str, guesses: int, hinted_positions: int) -> int:
    """The points of a won round, halved for each hint and rounded down."""
    return (ALLOWANCE + 1 - guesses) * MULTIPLIERS[level] >> hinted_positions


def share(points: int, players: int) -> int:
    """An equal share, rounded down, but never to nothing."""
    return max(points // players, 1) if points else 0


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """From mu alone: openskill's own ordinal can rise after a loss, as sigma shrinks."""
        return FIRST_RATING + round((self.mu - _MODEL.mu) * _POINTS_PER_MU)


def provisional(sigma: float) -> bool:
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


def period_start(period: str, today: date) -> date:
    return {
        "today": today,
        "week": today - timedelta(days=today.weekday()),
        "month": today.replace(day=1),
        "all": date.min,
    }[period]


class Streak(NamedTuple):
    current: int
    best: int


def streak(solved: Mapping[date, bool], today: date) -> Streak:
    """Runs of days solved, from the days tried. Yesterday's run stands until today is tried."""
    runs: dict[date, int] = {}
    for day in sorted(solved):
        runs[day] = runs.get(day - timedelta(days=1), 0) + 1 if solved[day] else 0
    current = runs.get(today, runs.get(today - timedelta(days=1), 0))
    return Streak(current, max(runs.values(), default=0))

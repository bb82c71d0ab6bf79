"""Pairing and scoring a tournament. `benchmarks.studies.tournament_scoring` weighs the choices."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

ROUND_SECONDS = 3
"""Pairs are made this often, so that there are several free players to choose among."""
REMATCH_SECONDS = 30
"""How long two who have just met wait for others to finish, before they meet again."""
RESIGNED_SECONDS = 60
"""Longer than the rest of a game, so that giving one up saves no time."""
_RESULT_SECONDS = 2
_MINUTES_A_WIN = 7
_LEAST_WINS = 3
# A pair in which first pick cannot alternate for both is as bad as so many points between them.
_CLASH = 2.5


class Free(NamedTuple):
    """A player who is waiting for a game."""

    id: int
    since: int
    points: int
    last_rival: int | None
    run: int
    """Their games in a row with first pick or, below zero, without it."""


def wins_that_score(minutes: int) -> int:
    """Return how many wins over any one opponent score a point."""
    return max(ceil(minutes / _MINUTES_A_WIN), _LEAST_WINS)


def next_round(time: int) -> int:
    return ceil(time / ROUND_SECONDS) * ROUND_SECONDS


def free_from(now: int, *, resigned: bool) -> int:
    """Return when a player whose game has just ended can be paired, having read its result."""
    return now + (RESIGNED_SECONDS if resigned else _RESULT_SECONDS)


def run_after(run: int, *, first: bool) -> int:
    return max(run, 0) + 1 if first else min(run, 0) - 1


def pair(free: Sequence[Free], now: int, *, others: bool) -> list[tuple[Free, Free]]:
    """Return the games to begin, each with its first picker first. `others` are yet to be free."""
    queue, pairs, left = sorted(free, key=lambda player: (player.since, player.id)), [], []
    while queue:
        player = queue.pop(0)
        if fresh := [rival for rival in queue if not _just_met(player, rival)]:
            queue.remove(rival := min(fresh, key=lambda rival: _distance(player, rival)))
            pairs.append((player, rival))
        else:
            left.append(player)
    if len(left) > 1:
        one, other = left[:2]
        if swapped := _swap(pairs, one, other):
            pairs = swapped
        elif not (others or pairs) or now - other.since >= REMATCH_SECONDS:
            pairs.append((one, other))
    return [(a, b) if a.run <= b.run else (b, a) for a, b in pairs]


def _swap(pairs: list[tuple[Free, Free]], one: Free, other: Free) -> list[tuple[Free, Free]]:
    """Break up a pair to seat two who have just met, if that makes no other rematch."""
    for a, b in reversed(pairs):
        for c, d in ((one, other), (other, one)):
            if not _just_met(a, c) and not _just_met(b, d):
                return [*(kept for kept in pairs if kept != (a, b)), (a, c), (b, d)]
    return []


def _just_met(one: Free, other: Free) -> bool:
    return one.last_rival == other.id or other.last_rival == one.id


def _distance(one: Free, other: Free) -> float:
    return abs(one.points - other.points) + _CLASH * (one.run * other.run > 0)

"""Who reaches a race's podium.

Run `python -m benchmarks.studies.race_scoring`. Exits with 1 on a miss.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

from benchmarks.report import Figure, report, table
from bot.games.secret.autoplay import autoplay
from bot.games.secret.deal import LEVELS, deal_alike
from bot.games.secret.race import FREE_SECONDS, POINTS_A_GUESS, heat_points
from bot.games.secret.rules import Round
from data import secret_words

LIMITS = {"easy": 90, "normal": 180}
PACES = (4, 8, 16)
BOARDS, RACES, HEATS, RIVALS, PODIUM = 1000, 2000, 5, 11, 3
# (points a guess, free seconds), to weigh against the scoring in use.
ALTERNATIVES = ((200, 15), (100, 15), (50, 0), (50, 30), (33, 15))

Scoring: TypeAlias = Callable[[int, float, float], int]


class Player(NamedTuple):
    """A solver, its seconds a guess unless it keeps the field's pace, and a delay to start."""

    solver: str
    pace: float | None = None
    delay: float = 0


class Finish(NamedTuple):
    found: bool
    guesses: int
    seconds: float


CASUAL = Player("random")
CHALLENGERS = {
    "Minimax": Player("minimax"),
    "Any word that fits": CASUAL,
    "Outside solver": Player("optimal", delay=30),
    # The secret is drawn uniformly, so going down the board is as good as any blind order.
    "Tapping": Player("brute", pace=1),
    "Tapping, assisted": Player("random", pace=1),
}
PLAYERS = (*CHALLENGERS.values(), *[CASUAL] * RIVALS)


def heat(level: str, rng: Random) -> list[Round]:
    dealt = deal_alike(secret_words(), LEVELS[level], rng)
    return [autoplay(dealt, player.solver, rng.getrandbits(32)) for player in PLAYERS]


def finish(player: Player, played: Round, pace: float, rng: Random) -> Finish:
    thinking = sum((player.pace or pace) * rng.uniform(0.5, 1.5) for _ in played.position.clues)
    return Finish(played.won, len(played.position.clues), player.delay + thinking)


def podiums(heats: Sequence[Sequence[Finish]], limit: int, scoring: Scoring) -> list[float]:
    """How often each challenger, alone against the rivals, is on the podium. Ties go by lot."""
    points = [
        [
            scoring(guesses, seconds, limit) * (found and seconds <= limit)
            for found, guesses, seconds in finishes
        ]
        for finishes in heats
    ]
    rng, races = Random(0), []
    for _ in range(RACES):
        totals = [sum(own) + rng.random() for own in zip(*rng.sample(points, HEATS), strict=True)]
        bar = sorted(totals[-RIVALS:])[-PODIUM]
        races.append([total > bar for total in totals[:-RIVALS]])
    return [fmean(placed) for placed in zip(*races, strict=True)]


def span(shares: Sequence[float]) -> str:
    return f"{min(shares):.0%} to {max(shares):.0%}"


def main() -> int:
    rng = Random(843)
    rounds = {level: [heat(level, rng) for _ in range(BOARDS)] for level in LIMITS}
    fields = {
        (level, pace): [
            [finish(*entry, pace, rng) for entry in zip(PLAYERS, played, strict=True)]
            for played in rounds[level]
        ]
        for level, pace in product(LIMITS, PACES)
    }

    def shares(scoring: Scoring) -> list[list[float]]:
        return [podiums(heats, LIMITS[level], scoring) for (level, _), heats in fields.items()]

    chosen = shares(heat_points)
    table(
        "On the podium",
        ("Level", "Seconds a guess", *CHALLENGERS),
        [(*key, *(f"{n:.0%}" for n in row)) for key, row in zip(fields, chosen, strict=True)],
    )
    rows = []
    for a_guess, free in ((POINTS_A_GUESS, FREE_SECONDS), *ALTERNATIVES):
        other = shares(partial(heat_points, a_guess=a_guess, free_seconds=free))
        rows.append((a_guess, free, *map(span, zip(*other, strict=True))))
    table("Scorings, over those six fields", ("Points a guess", "Free seconds", *CHALLENGERS), rows)

    minimax, _, outside, tapping, _ = zip(*chosen, strict=True)
    chance = PODIUM / (RIVALS + 1)
    return report(
        [
            Figure("Minimax", span(minimax), f"over {chance:.0%}", min(minimax) > chance),
            Figure("Outside solver", span(outside), f"under {chance:.0%}", max(outside) < chance),
            Figure("Tapping", span(tapping), "under 5%", max(tapping) < 0.05),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())

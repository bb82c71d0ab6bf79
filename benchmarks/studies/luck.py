"""Who is held for copying the daily: `python -m benchmarks.studies.luck`. Exits with 1 on a miss.

Each model player plays every secret of some boards once. A day is then drawn from those rounds,
which gives it a random board and a random secret.
"""

import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from statistics import fmean, median

from benchmarks.report import Figure, report
from bot.games.secret.autoplay import follow
from bot.games.secret.deal import LEVELS, deal_alike
from bot.games.secret.luck import BEYOND_BELIEF, NO_EVIDENCE, payouts, staked
from bot.games.secret.rules import Position, Round, matches
from bot.games.secret.solvers import advise
from bot.games.secret.strategy import Strategy
from data import secret_words

BOARDS, HONEST_YEARS, COPIERS, YEAR = 50, 4_000, 2_000, 365
RNG = Random(843)


@cache
def strategy(solver: str, start: Position) -> Strategy:
    return advise(start, solver, seed=RNG.getrandbits(32)).tree


def by_solver(solver: str, dealt: Round) -> Round:
    return follow(strategy(solver, dealt.position), dealt)


def copying(honest_guesses: int, opening: Callable[[Round], str], dealt: Round) -> Round:
    while not dealt.over and len(dealt.position.clues) < honest_guesses:
        dealt = dealt.guess(opening(dealt))
    return dealt if dealt.over else dealt.guess(dealt.secret)


def any_fit(played: Round) -> str:
    return RNG.choice(played.position.candidates)


def minimax(played: Round) -> str:
    return strategy("minimax", played.position).guess


def nearest(played: Round) -> str:
    others = (word for word in played.position.board if word != played.secret)
    return max(others, key=partial(matches, played.secret))


def held_on(days: Sequence[Sequence[float]]) -> int:
    """The day on which a player is held, or else the one after the year."""
    evidence = NO_EVIDENCE
    for day, paid in enumerate(RNG.choices(days, k=YEAR), start=1):
        if max(evidence := staked(evidence, paid)) >= BEYOND_BELIEF:
            return day
    return YEAR + 1


def main() -> int:
    boards = [deal_alike(secret_words(), LEVELS["normal"], RNG).position for _ in range(BOARDS)]
    dealt = [Round(position, secret) for position in boards for secret in position.board]

    def careers(play: Callable[[Round], Round], players: int) -> list[int]:
        days = [payouts(play(each)) for each in dealt]
        return [held_on(days) for _ in range(players)]

    figures = []
    for solver in ("brute", "random", "minimax", "optimal"):
        held = fmean(day <= YEAR for day in careers(partial(by_solver, solver), HONEST_YEARS))
        figures.append(
            Figure(f"Honest, {solver}: held in a year", f"{held:.2%}", "< 1%", held < 0.01)
        )
    for label, honest, opening, by_day, least in (
        ("The secret first", 0, any_fit, 4, 1),
        ("The secret second, after any word", 1, any_fit, 10, 0.9),
        ("The secret second, after minimax's word", 1, minimax, 10, 0.9),
        ("The secret second, after the word most like it", 1, nearest, 10, 0.9),
        ("The secret third", 2, any_fit, 30, 0),
    ):
        days = careers(partial(copying, honest, opening), COPIERS)
        held = fmean(day <= by_day for day in days)
        result = f"{held:.1%} (median day {median(days):.0f})"
        target = f"≥ {least:.0%}" * bool(least)
        figures.append(Figure(f"{label}: held by day {by_day}", result, target, held >= least))
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())

"""All four solvers of a game on one input: what each finds, and at what cost."""

from collections.abc import Callable
from time import process_time
from typing import NamedTuple, SupportsIndex

from bot.games.duel import solvers as duel_solvers
from bot.games.duel.rules import Duel, Side
from bot.games.secret import solvers as secret_solvers
from bot.games.secret.rules import Position
from bot.games.secret.solvers import Advice


class SecretTrial(NamedTuple):
    advice: Advice
    seconds: float


class DuelTrial(NamedTuple):
    winner: Side | None
    """None, as is the work, if the solver stopped at its limit."""
    work: int | None
    """Comparisons of two words."""
    seconds: float


def compare_secret(
    position: Position, effort: float = 1, progress: Callable[[float], None] | None = None
) -> dict[str, SecretTrial]:
    trials = {}
    for solver in secret_solvers.SOLVERS:
        start = process_time()
        advice = secret_solvers.advise(position, solver, effort=effort, progress=progress)
        trials[solver] = SecretTrial(advice, process_time() - start)
    return trials


def compare_duel(duel: Duel) -> dict[str, DuelTrial]:
    trials = {}
    for solver in duel_solvers.SOLVERS:
        start = process_time()
        try:
            winner = duel_solvers.solve(duel, solver).winner
        except duel_solvers.TooLarge:
            trials[solver] = DuelTrial(None, None, process_time() - start)
        else:
            seconds = process_time() - start
            trials[solver] = DuelTrial(winner, _comparisons(duel, solver), seconds)
    return trials


def _comparisons(duel: Duel, solver: str) -> int:
    """Solve again with words that count their own comparisons, so that no solver has to."""
    made = 0

    class Counting(str):
        __slots__ = ()

        def __lt__(self, other: str) -> bool:
            nonlocal made
            made += 1
            return str.__lt__(self, other)

        def __gt__(self, other: str) -> bool:
            nonlocal made
            made += 1
            return str.__gt__(self, other)

        def __getitem__(self, key: SupportsIndex | slice) -> str:
            # A binary search compares first letters.
            return Counting(str.__getitem__(self, key))

    alice, bob, line = (tuple(map(Counting, words)) for words in (*duel.hands, duel.line))
    duel_solvers.solve(Duel((alice, bob), line), solver)
    return made

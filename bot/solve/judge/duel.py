"""Checking a solution to LeetCode 2868 against the exact solver, and timing it."""

from itertools import takewhile
from random import Random
from time import monotonic
from typing import NamedTuple

from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import solve
from bot.solve.judge.hands import Hands, large, small, smaller
from bot.solve.judge.runner import Outcome, Runner

METHOD = "canAliceWin"
SIZES = (10, 100, 1_000, 10_000, 100_000)

_SHRINKING_SECONDS = 20


class Failure(NamedTuple):
    hands: Hands
    outcome: Outcome


class Judgement(NamedTuple):
    cases: int
    """How many were answered rightly."""
    seconds: dict[int, float]
    """Processor time, by the words in a hand."""
    failure: Failure | None = None
    too_slow: Failure | None = None
    """Large hands on which a solution that was right so far ran out of time or memory."""


def judge(runner: Runner) -> Judgement:
    """Stop at the first case that is not answered rightly."""
    seconds: dict[int, float] = {}
    cases = [(0, hands) for hands in small(Random(runner.seed))]
    cases += ((size, hands) for size in SIZES for hands in large(size))
    for right, (size, hands) in enumerate(cases):
        outcome = runner.call(*hands)
        if _failing(hands, outcome):
            seconds.pop(size, None)
            if _failing(hands, outcome) not in ("timeout", "memory"):
                return Judgement(right, seconds, _shrunk(runner, Failure(hands, outcome)))
            slow = Failure(hands, outcome)
            return (
                Judgement(right, seconds, too_slow=slow)
                if size
                else Judgement(right, seconds, slow)
            )
        if size:
            seconds[size] = max(seconds.get(size, 0), outcome.seconds)
    return Judgement(len(cases), seconds)


def _failing(hands: Hands, outcome: Outcome) -> str | None:
    if outcome.fault:
        return outcome.fault.kind
    return None if outcome.answer is (solve(Duel.opened(*hands)).winner is Side.ALICE) else "wrong"


def _shrunk(runner: Runner, failure: Failure) -> Failure:
    """Go on to smaller hands that fail in the same way, while there are any and time allows."""
    kind, deadline = _failing(*failure), monotonic() + _SHRINKING_SECONDS
    while True:
        in_time = takewhile(lambda _hands: monotonic() < deadline, smaller(failure.hands))
        tries = (Failure(hands, runner.call(*hands)) for hands in in_time)
        if not (found := next((each for each in tries if _failing(*each) == kind), None)):
            return failure
        failure = found

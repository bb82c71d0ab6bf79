"""Proving LeetCode's own kind of list: `python -m benchmarks.studies.proofs`.

Each proof is timed beside a plain minimax pick on the same list, so a busy machine slows both.
"""

import sys
from functools import partial
from random import Random
from statistics import median

from benchmarks.report import Figure, report, table, timed
from benchmarks.studies.secret import plain_minimax, random_letters
from bot.games.secret.rules import Position
from bot.games.secret.solvers import Advice, advise, proving_effort

LISTS = 20
MOST_PICKS = 300
MOST_SECONDS = 30


def prove(position: Position) -> tuple[Advice, float]:
    """As the command line does by default."""
    return timed(partial(advise, position, effort=proving_effort(position)))


def leetcode(rng: Random) -> list[Figure]:
    rows, picks, times, proven = [], [], [], 0
    for number in range(1, LISTS + 1):
        board = random_letters(rng, 100)
        pick = min(timed(partial(plain_minimax, board))[1] for _ in range(3))
        advice, seconds = prove(Position(board))
        proven += advice.proven
        picks.append(seconds / pick)
        times.append(seconds)
        mean = f"{advice.expected_guesses:.2f}"
        rows.append((number, mean, f"{seconds:.2f} s", f"{1000 * pick:.1f} ms", round(picks[-1])))
    table("100 words of random letters", ("List", "Mean", "Proof", "Pick", "Picks"), rows)
    ratio = median(picks)
    return [
        Figure("Lists proven", f"{proven} of {LISTS}", "all", proven == LISTS),
        Figure("Median proof, in picks", f"{ratio:.0f}", str(MOST_PICKS), ratio <= MOST_PICKS),
        Figure("Median and slowest proof", f"{median(times):.1f} s and {max(times):.1f} s"),
    ]


def unprovable(rng: Random) -> Figure:
    """Too few guesses to win them all, and words so short that few of them share a letter."""
    positions = [
        Position(random_letters(rng, 100), (), 7),
        Position(random_letters(rng, 120, length=3), (), 20),
        Position(random_letters(rng, 120, length=5)),
    ]
    slowest = max(seconds for advice, seconds in map(prove, positions) if not advice.proven)
    measure = "Slowest search that ends unproven"
    return Figure(measure, f"{slowest:.1f} s", f"{MOST_SECONDS} s", slowest <= MOST_SECONDS)


def main() -> int:
    rng = Random(843)
    return report([*leetcode(rng), unprovable(rng)])


if __name__ == "__main__":
    sys.exit(main())

"""Dealing boards on which every secret can be found."""

from collections.abc import Sequence
from random import Random

from bot.games.secret.rules import ALLOWANCE, Position, Round
from bot.games.secret.solvers.simple import minimax
from bot.games.secret.table import MatchTable

LEVELS = {"easy": 16, "normal": 40, "hard": 100}


class NoFairBoard(Exception):
    """The words are too few, or too unlike each other, for a winnable board of that size."""


def winnable(board: Sequence[str]) -> bool:
    """Whether minimax finds every secret in time. `optimal` may win where it fails."""
    table = MatchTable(board)
    pick = minimax(table)
    pending = [(table.everything, ALLOWANCE)]
    while pending:
        candidates, left = pending.pop()
        if candidates.bit_count() <= left:
            continue  # Trying each in turn is enough.
        if left == 1:
            return False
        groups = table.split(candidates, pick(candidates, left)).values()
        # The largest group is the likeliest to fail, so it goes on top.
        pending += ((group, left - 1) for group in sorted(groups, key=int.bit_count))
    return True


def deal(words: Sequence[str], size: int, rng: Random, attempts: int = 200) -> Round:
    """Draw a sorted, winnable board from words of one length, and then its secret."""
    distinct = list(dict.fromkeys(words))
    if size > len(distinct):
        raise NoFairBoard
    for _ in range(attempts):
        board = tuple(sorted(rng.sample(distinct, size)))
        if winnable(board):
            return Round(Position(board), rng.choice(board))
    raise NoFairBoard

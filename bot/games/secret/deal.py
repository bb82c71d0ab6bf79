"""Dealing boards on which every secret can be found."""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import getitem
from random import Random

from bot.games.secret.rules import ALLOWANCE, Position, Round
from bot.games.secret.solvers.simple import minimax
from bot.games.secret.table import MatchTable
from bot.text.reading.letters import unaccented

LEVELS = {"easy": 16, "normal": 40, "hard": 100}
# Each word of a look-alike board is the best of this many. More makes the words more alike.
_CONTENDERS = 12


class NoFairBoard(Exception):
    """The words are too few, or too unlike each other, for a winnable board of that size."""


def winnable(board: Sequence[str]) -> bool:
    """Say whether minimax finds every secret in time. `optimal` may win where it fails."""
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
    return _deal(words, size, rng, attempts, Random.sample)


def deal_alike(words: Sequence[str], size: int, rng: Random, attempts: int = 200) -> Round:
    """Like `deal`, with words that look alike, so that few answers are zero."""
    return _deal(words, size, rng, attempts, _sample_alike)


def _deal(
    words: Sequence[str],
    size: int,
    rng: Random,
    attempts: int,
    sample: Callable[[Random, list[str], int], list[str]],
) -> Round:
    distinct = list(dict.fromkeys(words))
    if size > len(distinct):
        raise NoFairBoard
    for _ in range(attempts):
        board = tuple(sorted(sorted(sample(rng, distinct, size)), key=unaccented))
        if winnable(board):
            return Round(Position(board), rng.choice(board))
    raise NoFairBoard


def _sample_alike(rng: Random, words: list[str], size: int) -> list[str]:
    """Draw words a few at a time, keeping the one with most matches to those already kept."""
    rest, board = words.copy(), []
    letters: list[Counter[str]] = [Counter() for _ in words[0]]
    endings: Counter[str] = Counter()

    def appeal(number: int) -> int:
        word = rest[number]
        # Left alone, -er or -le would take over the board.
        return -1 if endings[word[-2:]] >= size / 4 else sum(map(getitem, letters, word))

    for _ in range(size):
        word = rest.pop(max(rng.choices(range(len(rest)), k=_CONTENDERS), key=appeal))
        board.append(word)
        endings[word[-2:]] += 1
        for tally, letter in zip(letters, word, strict=True):
            tally[letter] += 1
    return board

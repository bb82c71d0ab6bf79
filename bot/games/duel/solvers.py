"""Four ways to tell who wins a duel, from the plainest to the leanest.

Each takes a position and returns the rest of a line in which the winner never slips. The player
to move wins when that rest has an odd number of words.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from heapq import merge
from itertools import repeat
from operator import itemgetter

from bot.games.duel.rules import Duel, Hand, Side, closely_greater
from bot.refusal import Refusal
from bot.text.language import _, number

Line = tuple[str, ...]

# Two hands of twelve allow fewer than 100,000 positions, so a dealt duel always fits.
MOST_POSITIONS = 200_000
# Far enough below Python's recursion limit to leave the caller its own frames.
DEEPEST_LINE = 300


class TooLarge(Refusal):
    """The hands are beyond a solver's limit."""


@dataclass(frozen=True)
class Solution:
    """Who wins with best play, and a whole line that shows it, Alice's opening first."""

    winner: Side
    line: Line


def recursive(duel: Duel) -> Line:
    """Try every line of play until one wins. Exponential, so it works under limits."""
    positions = 0

    def best(side: Side, last: str, depth: int) -> Line:
        nonlocal positions
        positions += 1
        if positions > MOST_POSITIONS or depth > DEEPEST_LINE:
            raise TooLarge(
                _(
                    "These hands take the recursive solver past its limit of {positions} positions "
                    "or {words} words in one line, so use greedy instead.",
                    positions=number(MOST_POSITIONS),
                    words=number(DEEPEST_LINE),
                )
            )
        longest: Line = ()
        for word in _replies(duel.hands[side], last):
            line = (word, *best(side.other, word, depth + 1))
            if _mover_wins(line):
                return line
            longest = max(longest, line, key=len)
        return longest

    return best(duel.turn, duel.line[-1], 0)


def memo(duel: Duel) -> Line:
    """Remember the best reply to each word: words only grow, so the last one is the position.

    Filled in from the largest word down, the table needs no stack. It needs no inner loop
    either: if any winning reply is in reach, the smallest one above the word is.
    """
    descending = (zip(reversed(duel.hands[side]), repeat(side)) for side in Side)
    smallest: list[str | None] = [None, None]
    smallest_winning: list[str | None] = [None, None]
    best_reply: dict[str, str] = {}
    for word, side in merge(*descending, reverse=True):
        opponent = 1 - side
        if (reply := smallest_winning[opponent]) and closely_greater(reply, word):
            best_reply[word] = reply
        else:
            smallest_winning[side] = word
            if (reply := smallest[opponent]) and closely_greater(reply, word):
                best_reply[word] = reply
        smallest[side] = word

    line: list[str] = []
    last = duel.line[-1]
    while last in best_reply:
        last = best_reply[last]
        line.append(last)
    return tuple(line)


def bisect(duel: Duel) -> Line:
    """Try only the largest word of each letter in reach: within a letter, larger is never worse.

    That leaves two positions a letter, each found by binary search.
    """

    @cache
    def best(side: Side, last: str) -> Line:
        hand = duel.hands[side]
        letters = (last[0], chr(ord(last[0]) + 1))
        ends = (bisect_right(hand, letter, key=itemgetter(0)) for letter in letters)
        words = [hand[end - 1] for end in ends if end and hand[end - 1] > last]
        lines = [(word, *best(side.other, word)) for word in words]
        return max(lines, key=lambda line: (_mover_wins(line), len(line)), default=())

    return best(duel.turn, duel.line[-1])


def greedy(duel: Duel) -> Line:
    """Always play the smallest legal word, which never throws a win away.

    Any reply to it either could have followed a larger word too, or leaves that larger word
    still playable. Each hand is read once, from left to right.
    """
    mover, waiting = iter(duel.hands[duel.turn]), iter(duel.hands[duel.turn.other])
    line: list[str] = []
    last = duel.line[-1]
    while (word := next(mover, None)) is not None:
        if closely_greater(word, last):
            line.append(word)
            mover, waiting, last = waiting, mover, word
        elif word > last:
            break
    return tuple(line)


SOLVERS: Mapping[str, Callable[[Duel], Line]] = {
    solver.__name__: solver for solver in (recursive, memo, bisect, greedy)
}


def solve(duel: Duel, solver: str = "greedy") -> Solution:
    """Play a duel out from any position. Only `recursive` can raise `TooLarge`."""
    rest = SOLVERS[solver](duel)
    return Solution(duel.turn if _mover_wins(rest) else duel.turn.other, duel.line + rest)


def _mover_wins(line: Line) -> bool:
    return len(line) % 2 == 1


def _replies(hand: Hand, last: str) -> Iterator[str]:
    # Unlike `Duel.options`, this does not read the whole hand at every position.
    for index in range(bisect_right(hand, last), len(hand)):
        if not closely_greater(hand[index], last):
            return
        yield hand[index]

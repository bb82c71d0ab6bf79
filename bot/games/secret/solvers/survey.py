"""Size up every guess at once, with long integers as vectors of bytes.

A word's row has a plane for each answer and, in each plane, a byte for each guess: 1 if that
guess would get that answer were this word the secret. Adding the rows of the candidates counts
every group of every guess. `bytes.translate` then scores the groups, and adding the planes
scores the guesses. Scores are scaled so that no sum carries into the next byte.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, compress
from typing import NamedTuple

from bot.games.secret.solvers.cost import Fan, Reach, reach_of
from bot.games.secret.solvers.tally import Tally
from bot.games.secret.table import MatchTable, WordSet

BYTE = 255
# A reach of this many guesses is worth tightening. A shorter one is nearly tight already.
_LOOSE = range(4, 9)
# Up to this many, five guesses a word fit in a byte, and few floors are higher.
_ONE_BYTE = BYTE // 5
_BITS = bytes.maketrans(b"01", b"\0\1")


class Survey(NamedTuple):
    fan: Fan
    # For each guess, a floor on what its groups cost together.
    floors: Sequence[int]
    # The size of every group, plane by plane.
    sizes: bytes


class Surveyor:
    def __init__(self, table: MatchTable, tally: Tally | None = None) -> None:
        self._tally = tally or Tally()
        self._guesses = len(table.words)
        counts = sorted({count for answers in table.answers for count in answers})
        marks = [bytes(count) + b"\1" + bytes(BYTE - count) for count in counts]
        self._rows = [int.from_bytes(b"".join(map(row.translate, marks))) for row in table.counts]
        self._row_length = self._guesses * len(counts)
        self._widest = max(map(len, table.answers))
        # Planes are added by folding the top half onto the bottom half until one is left.
        shifts = [8 * self._guesses << fold for fold in range((len(counts) - 1).bit_length())]
        self._folds = [(shift, (1 << shift) - 1) for shift in reversed(shifts)]

    def work(self, size: int) -> int:
        """Return what to charge the budget for a survey of `size` candidates."""
        return 6 + self._guesses // 40 + (min(size, BYTE) + 25) * self._row_length // 4000

    def survey(self, candidates: WordSet, left: int) -> Survey:
        self._tally.weighed += self._guesses
        size = candidates.bit_count()
        chosen = f"{candidates:0{self._guesses}b}".encode()[::-1].translate(_BITS)
        rows = compress(self._rows, chosen)
        if size > BYTE:
            # A byte cannot count them all. An even sample still ranks guesses, but proves nothing.
            sample = sum(list(rows)[:: size // BYTE + 1]).to_bytes(self._row_length)
            return Survey(Fan(self._widest, self._widest), bytes(self._guesses), sample)
        sizes = sum(rows).to_bytes(self._row_length)
        own = int.from_bytes(chosen)
        fans = self._score(sizes, _capped(1))
        fan = Fan(self._most(fans & own * BYTE, self._widest), self._most(fans, self._widest))
        reach = reach_of(size, left - 1, fan)
        if len(reach) in _LOOSE:
            reach = self._tightened(reach, sizes, own, size)
        ones, sixteens = _floor_scales(size, left - 1, reach)
        floors = self._score(sizes, ones).to_bytes(self._guesses)
        if not sixteens:
            return Survey(fan, floors, sizes)
        digits = zip(self._score(sizes, sixteens).to_bytes(self._guesses), floors, strict=True)
        return Survey(fan, [16 * high + low for high, low in digits], sizes)

    def ranked(self, survey: Survey, size: int, below: int) -> list[int]:
        """Return the guesses with a floor under `below`, the most even split first."""
        squares = self._score(survey.sizes, _square_scale(min(size, BYTE))).to_bytes(self._guesses)
        hopeful = [guess for guess, floor in enumerate(survey.floors) if floor < below]
        return sorted(hopeful, key=squares.__getitem__)

    def _tightened(self, reach: Reach, sizes: bytes, own: int, size: int) -> Reach:
        """Lower a bound, as no group yields more secrets than it holds, and most are small."""
        tight = list(reach[:2])
        while tight[-1] < size and len(tight) < _LOOSE.stop:
            found = self._score(sizes, _capped(tight[-1])) + own
            tight.append(self._most(found, min(size, 1 + self._widest * tight[-1])))
        return tuple(tight)

    def _score(self, sizes: bytes, scale: bytes) -> int:
        scores = int.from_bytes(sizes.translate(scale))
        for shift, bottom in self._folds:
            scores = (scores >> shift) + (scores & bottom)
        return scores

    def _most(self, scores: int, most: int) -> int:
        # A few searches for one byte are several times quicker than `max`.
        present = scores.to_bytes(self._guesses)
        while most not in present:
            most -= 1
        return most


@lru_cache(maxsize=BYTE)
def _capped(most: int) -> bytes:
    return bytes(min(size, most) for size in range(256))


@lru_cache(maxsize=4096)
def _floor_scales(size: int, left: int, reach: Reach) -> tuple[bytes, bytes | None]:
    """Return each group's least cost: whole or, for a large set, as ones and sixteens.

    A word's cost is cut down where need be, so that a guess's sum fits.
    """
    share = BYTE // size * (1 if size <= _ONE_BYTE else 16)
    needed = (bisect_left(reach, nth) + 1 for nth in range(1, size + 1))
    costs = [0, *accumulate(share if each > left else min(each, share) for each in needed)]
    if size <= _ONE_BYTE:
        return bytes(costs).ljust(256), None
    return bytes(c % 16 for c in costs).ljust(256), bytes(c // 16 for c in costs).ljust(256)


@lru_cache(maxsize=BYTE)
def _square_scale(total: int) -> bytes:
    return bytes(BYTE * size**2 // total**2 for size in range(total + 1)).ljust(256)

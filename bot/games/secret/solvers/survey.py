"""Size up every guess at once, with long integers as vectors of bytes.

A word's row has a plane for each answer and, in each plane, a byte for each guess: 1 if that
guess would get that answer were this word the secret. Adding the rows of the candidates counts
every group of every guess. `bytes.translate` then scores the groups, and adding the planes
scores the guesses. Scores are scaled so that no sum carries into the next byte.
"""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from bot.games.secret.solvers.cost import Fan, least_cost
from bot.games.secret.solvers.tally import Tally
from bot.games.secret.table import MatchTable, WordSet

BYTE = 255
_OCCUPIED = b"\0" + b"\1" * BYTE
_BITS = bytes.maketrans(b"01", b"\0\xff")


class Survey(NamedTuple):
    fan: Fan
    # For each guess, a floor on what its groups cost together.
    floors: bytes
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
        """What to charge the budget for a survey of `size` candidates."""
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
        fans = self._score(sizes, _OCCUPIED)
        fan = Fan(self._most(fans & int.from_bytes(chosen)), self._most(fans))
        floors = self._score(sizes, _floor_scale(BYTE // size, left - 1, fan))
        return Survey(fan, floors.to_bytes(self._guesses), sizes)

    def ranked(self, survey: Survey, size: int, below: int) -> list[int]:
        """The guesses with a floor under `below`, the most even split first."""
        squares = self._score(survey.sizes, _square_scale(min(size, BYTE))).to_bytes(self._guesses)
        hopeful = survey.floors.translate((b"\1" * min(below, 256)).ljust(256, b"\0"))
        return sorted(compress(range(self._guesses), hopeful), key=squares.__getitem__)

    def _score(self, sizes: bytes, scale: bytes) -> int:
        scores = int.from_bytes(sizes.translate(scale))
        for shift, bottom in self._folds:
            scores = (scores >> shift) + (scores & bottom)
        return scores

    def _most(self, fans: int) -> int:
        # A few searches for one byte are several times quicker than `max`.
        present, most = fans.to_bytes(self._guesses), self._widest
        while most not in present:
            most -= 1
        return most


@lru_cache(maxsize=1024)
def _floor_scale(share: int, left: int, fan: Fan) -> bytes:
    """Each group's least cost, cut down to `share` a word so that a guess's sum fits a byte."""
    sizes = range(BYTE // share + 1)
    return bytes(min(least_cost(size, left, fan), share * size) for size in sizes).ljust(256)


@lru_cache(maxsize=BYTE)
def _square_scale(total: int) -> bytes:
    return bytes(BYTE * size**2 // total**2 for size in range(total + 1)).ljust(256)

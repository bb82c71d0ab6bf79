"""Size up every guess at once, with long integers as vectors of bytes."""

from functools import lru_cache

from bot.games.secret.solvers.cost import least_cost
from bot.games.secret.table import MatchTable, WordSet

BYTE = 255
OCCUPIED = bytes([0] + [1] * BYTE)


class Survey:
    def __init__(self, table: MatchTable) -> None:
        self._width = width = len(table.words)
        counts = sorted({count for answers in table.answers for count in answers})
        self._length = width * len(counts)
        self._planes = [slice(start, start + width) for start in range(0, self._length, width)]
        marks = [bytes(count) + b"\1" + bytes(BYTE - count) for count in counts]
        self._rows = [int.from_bytes(b"".join(map(row.translate, marks))) for row in table.counts]

    def sizes(self, candidates: WordSet) -> bytes:
        rows, total = self._rows, 0
        for _ in range(min(candidates.bit_count(), BYTE)):
            word = candidates.bit_length() - 1
            total += rows[word]
            candidates ^= 1 << word
        return total.to_bytes(self._length)

    def fan(self, sizes: bytes) -> int:
        return max(self._sum(sizes, OCCUPIED))

    def floors(self, sizes: bytes, size: int, left: int, fan: int) -> bytes:
        return self._sum(sizes, _floor_scale(BYTE // size, left, fan))

    def spreads(self, sizes: bytes, size: int) -> bytes:
        return self._sum(sizes, _spread_scale(min(size, BYTE)))

    def _sum(self, sizes: bytes, scale: bytes) -> bytes:
        scaled = sizes.translate(scale)
        total = 0
        for plane in self._planes:
            total += int.from_bytes(scaled[plane])
        return total.to_bytes(self._width)


@lru_cache(maxsize=1024)
def _floor_scale(share: int, left: int, fan: int) -> bytes:
    sizes = range(BYTE // max(share, 1) + 1)
    return bytes(min(least_cost(n, left, fan), share * n) for n in sizes).ljust(256)


@lru_cache(maxsize=BYTE)
def _spread_scale(size: int) -> bytes:
    return bytes(BYTE * n * n // size**2 for n in range(size + 1)).ljust(256)

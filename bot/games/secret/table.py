"""Every match count of one board, worked out once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeAlias

# Bit i stands for word i of the table, so that a split is one `&` and a size one `bit_count`.
WordSet: TypeAlias = int


def members(words: WordSet) -> Iterator[int]:
    """Yield the numbers of the words in a set, lowest first."""
    while words:
        lowest = words & -words
        yield lowest.bit_length() - 1
        words ^= lowest


class MatchTable:
    """Words are numbered in sorted order, so no result depends on the order of the board."""

    def __init__(self, board: Iterable[str]) -> None:
        self.words = tuple(sorted(board))
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.everything: WordSet = (1 << len(self.words)) - 1
        self.length = len(self.words[0])
        # counts[guess][secret] is the answer to that guess.
        self.counts = _match_counts(self.words)
        # answers[guess][count] is the secrets that give that answer, for each answer but the win.
        self.answers = [
            {count: _giving(count, row) for count in range(self.length) if count in row}
            for row in self.counts
        ]

    def set_of(self, words: Iterable[str]) -> WordSet:
        return sum(1 << self.numbers[word] for word in words)

    def split(self, candidates: WordSet, guess: int) -> dict[int, WordSet]:
        """Return the candidates that each answer would leave. The winning answer leaves none."""
        return {
            count: group
            for count, secrets in self.answers[guess].items()
            if (group := candidates & secrets)
        }


def _match_counts(words: tuple[str, ...]) -> list[bytes]:
    # An integer with a byte for each word lets one addition count a letter for the whole board.
    holders: defaultdict[tuple[int, str], int] = defaultdict(int)
    for number, word in enumerate(words):
        for place in enumerate(word):
            holders[place] |= 1 << 8 * number
    return [
        sum(holders[place] for place in enumerate(word)).to_bytes(len(words), "little")
        for word in words
    ]


def _giving(count: int, row: bytes) -> WordSet:
    digits = row.translate(b"0" * count + b"1" + b"0" * (255 - count))
    return int(digits[::-1], 2)

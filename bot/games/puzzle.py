"""What every kind of puzzle offers, so that shared code can serve one without knowing its game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

PLAYER = 0
HOUSE = 1

MOST_DRAWS = 2_000
# A puzzle this near its target is served at once.
NEAR = 50

Setup = Mapping[str, Any]


class Verdict(Enum):
    OPEN = "open"
    SOLVED = "solved"
    MISSED = "missed"
    """From the very move that throws the win away."""


class Step(NamedTuple):
    """A move as it is stored: the player's, or the reply of the keeper or the bot."""

    seat: int
    word: str


class Puzzle(Protocol):
    """An immutable puzzle, as far as it has been played."""

    @property
    def difficulty(self) -> int:
        """On the scale of a shown rating."""

    @property
    def setup(self) -> Setup:
        """JSON, which no move changes."""

    @property
    def steps(self) -> tuple[Step, ...]: ...

    @property
    def options(self) -> tuple[str, ...]:
        """The words that the player may choose while the puzzle is open, sorted."""

    @property
    def right(self) -> tuple[str, ...]:
        """The options that keep the win, while the puzzle is open. The first is the hint."""

    @property
    def verdict(self) -> Verdict: ...

    def play(self, word: str) -> Self:
        """Make a move and take its reply, or raise as the game's own rules do."""


P = TypeVar("P", bound=Puzzle, covariant=True)


class NoPuzzle(Exception):
    """The words are too few, or too unlike each other, for this kind of puzzle."""


@dataclass(frozen=True)
class Kind(Generic[P]):
    """A kind of puzzle: its stored name, the difficulties it reaches, and how to get one."""

    name: str
    easiest: int
    hardest: int
    draws: Callable[[Sequence[str], int, Random], Iterable[P | None]]
    """Endless tries at a difficulty, with None for each that makes no puzzle."""
    load: Callable[[Setup, Sequence[str]], P]
    """Rebuild a puzzle from its set-up and the words of its steps."""
    shortlist: int = 12
    """The most puzzles to make in search of a near one."""

    def within_reach(self, target: int) -> int:
        return min(max(target, self.easiest), self.hardest)

    def make(self, words: Sequence[str], target: int, rng: Random) -> P:
        """Return a fresh puzzle, as near the target difficulty as a bounded search finds."""
        target = self.within_reach(target)
        found = []
        for puzzle in filter(None, islice(self.draws(words, target, rng), MOST_DRAWS)):
            found.append(puzzle)
            if abs(puzzle.difficulty - target) <= NEAR or len(found) == self.shortlist:
                break
        if not found:
            raise NoPuzzle
        return min(found, key=lambda puzzle: abs(puzzle.difficulty - target))

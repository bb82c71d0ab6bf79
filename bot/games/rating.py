"""Matching puzzles to a player's rating."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from bot.games.puzzle import Kind, Puzzle

# Targets lie mostly below the rating, so that a player solves more than they miss.
EASIER_BY = 150
HARDER_BY = 50
# A kind that comes this near the target is as good as the nearest, which keeps play varied.
LEEWAY = 100
REACH = 250
HIGHEST_RATING = 1700

K = TypeVar("K", bound=Kind[Puzzle])


def choose(kinds: Sequence[K], rating: int, rng: Random) -> tuple[K, int]:
    """Return the kind and the target difficulty of a player's next puzzle."""
    target = rating + rng.randint(-EASIER_BY, HARDER_BY)
    gaps = [abs(kind.within_reach(target) - target) for kind in kinds]
    near = [kind for kind, gap in zip(kinds, gaps, strict=True) if gap <= min(gaps) + LEEWAY]
    kind = rng.choice(near)
    return kind, kind.within_reach(target)


def ceiling(difficulty: int) -> int:
    """Return the highest rating that a solve can give, so that easy puzzles cannot be farmed."""
    return min(difficulty + REACH, HIGHEST_RATING)

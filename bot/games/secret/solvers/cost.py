"""What `optimal` minimises, and how low it can possibly be.

The cost of a strategy is its guesses summed over every candidate, plus `LOSS` for each one that
it does not find. One integer thus orders strategies by wins first and by guesses second.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

# More than any total of guesses: 1,000 secrets at 1,000 guesses each.
LOSS = 1 << 20


class Fan(NamedTuple):
    """The most groups that one guess splits a set into, the winning answer aside.

    No subset splits into more, so a set's fan limits every guess that follows.
    """

    by_candidate: int
    by_any: int


IN_TURN = Fan(1, 1)


# The most secrets that one guess can find, then two, and so on.
Reach: TypeAlias = tuple[int, ...]


@lru_cache(maxsize=4096)
def reach_of(size: int, left: int, fan: Fan) -> Reach:
    """Were every split as wide and even as can be. It ends with the candidates or the guesses."""
    reach = [0]
    while reach[-1] < size and len(reach) <= left:
        # One more guess in front: a candidate finds itself too, but a probe may split wider.
        reach.append(max(1 + fan.by_candidate * reach[-1], fan.by_any * reach[-1]))
    return tuple(reach[1:])


@lru_cache(maxsize=4096)
def least_cost(size: int, left: int, fan: Fan) -> int:
    """Return a floor on the cost of `size` candidates."""
    *before, found = 0, *reach_of(size, left, fan)
    return sum(size - each for each in before) + max(size - found, 0) * LOSS

"""What `optimal` minimises, and how low it can possibly be.

The cost of a strategy is its guesses summed over every candidate, plus `LOSS` for each one that
it does not find. One integer thus orders strategies by wins first and by guesses second.
"""

from functools import lru_cache
from typing import NamedTuple

# More than any total of guesses: 1,000 secrets at 1,000 guesses each.
LOSS = 1 << 20


class Fan(NamedTuple):
    """The most groups that one guess splits a set into, the winning answer aside.

    No subset splits into more, so a set's fan limits every guess that follows.
    """

    by_candidate: int
    by_any: int


IN_TURN = Fan(1, 1)


@lru_cache(maxsize=4096)
def least_cost(size: int, left: int, fan: Fan) -> int:
    """A floor on the cost of `size` candidates, were every split as wide and even as can be."""
    cost = found = 0
    for _ in range(left):
        cost += size - found
        # One more guess in front: a candidate finds itself too, but a probe may split wider.
        found = max(1 + fan.by_candidate * found, fan.by_any * found)
        if found >= size:
            return cost
    return cost + (size - found) * LOSS

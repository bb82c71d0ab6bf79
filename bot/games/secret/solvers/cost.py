"""What `optimal` minimises, and how low it can possibly be.

The cost of a strategy is its guesses summed over every candidate, plus `LOSS` for each one that
it does not find. One integer thus orders strategies by wins first and by guesses second.
"""

from functools import lru_cache

# More than any total of guesses: 1,000 secrets at 1,000 guesses each.
LOSS = 1 << 20


@lru_cache(maxsize=4096)
def least_cost(size: int, left: int, fan: int) -> int:
    """A floor on the cost of `size` candidates that no guess splits into over `fan` groups.

    At best one secret falls to the first guess, `fan` to the second, `fan` squared to the third.
    """
    cost, found = 0, 1
    for _ in range(left):
        cost += size
        size -= found
        if size <= 0:
            return cost
        found *= fan
    return cost + size * LOSS

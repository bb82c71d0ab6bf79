"""What a heat of a race pays. `benchmarks/race_scoring.py` weighs these numbers against others."""

from math import floor

from bot.games.secret.rules import ALLOWANCE

# A second is worth one point, so this is also what a guess is worth in seconds.
POINTS_A_GUESS = 50
# Nobody reads a board faster than this, so being quicker still earns nothing.
FREE_SECONDS = 15


def heat_points(
    guesses: int,
    seconds: float,
    limit: float,
    *,
    a_guess: int = POINTS_A_GUESS,
    free_seconds: float = FREE_SECONDS,
) -> int:
    """Return the points for finding the secret, `seconds` into a heat that lasts `limit`."""
    spare_seconds = max(0, limit - max(seconds, free_seconds))
    return a_guess * (ALLOWANCE + 1 - guesses) + floor(spare_seconds)

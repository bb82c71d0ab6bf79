"""A member's puzzle rating. Each puzzle is an opponent whose strength is its difficulty."""

from bot.games.rating import ceiling
from bot.matches.scoring import FIRST_RATING, Rating, rate

_NEWCOMER = Rating()
_POINTS_PER_MU = Rating(_NEWCOMER.mu + 1).shown - FIRST_RATING
# A difficulty is an estimate from features, taken to be good to about 60 points.
_PUZZLE_SIGMA = 3.0


def rate_puzzle(rating: Rating, difficulty: int, *, solved: bool, hinted: bool) -> Rating:
    """Return the rating after a puzzle. A hinted one is a miss, or hints would dodge every fall."""
    puzzle = Rating(_mu(difficulty), _PUZZLE_SIGMA)
    if hinted or not solved:
        return rate(puzzle, rating, winner_hinted=False, loser_hinted=False)[1]
    risen, _ = rate(rating, puzzle, winner_hinted=False, loser_hinted=False)
    highest = max(rating.mu, _mu(ceiling(difficulty)))
    return risen._replace(mu=min(risen.mu, highest))


def _mu(shown: int) -> float:
    return _NEWCOMER.mu + (shown - FIRST_RATING) / _POINTS_PER_MU

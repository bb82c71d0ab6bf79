"""A rating as players see it, whichever game it is for."""

from collections.abc import Sequence
from itertools import accumulate

from bot.db.records import Result
from bot.db.results import PastResult
from bot.matches import scoring
from bot.text.language import _


def rating_change(result: Result) -> str:
    """Show a rating before and after a result."""
    rating = scoring.Rating(result.mu or 0, result.sigma or 0)
    change = f"{result.points:+}"
    if scoring.provisional(rating.sigma):
        change = _("{change}, provisional", change=change)
    return f"{rating.shown - result.points} → **{rating.shown}** ({change})"


def rating_history(played: Sequence[PastResult]) -> list[int]:
    """Return this season's ratings from the first, or nothing if no game was rated."""
    changes = [result.points for result in played if result.this_season and result.mu is not None]
    return list(accumulate(changes, initial=scoring.FIRST_RATING)) if changes else []

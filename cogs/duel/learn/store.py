"""A member's progress, which is read from their results."""

from bot.db.transaction import Transaction
from cogs.duel.learn.mode import LEARN


async def lessons_passed(tx: Transaction, user_id: int) -> set[int]:
    """Return the lessons that a member has passed, in any server."""
    numbers = await tx.fetch_column(
        """SELECT json_extract(setup, '$.lesson')
           FROM results INDEXED BY results_by_member CROSS JOIN matches ON matches.id = match_id
           WHERE user_id = :user_id AND results.mode = :mode AND won""",
        user_id=user_id,
        mode=LEARN,
    )
    return set(numbers)

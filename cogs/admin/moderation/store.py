"""What is kept of a member's standing, and of what they did as a moderator."""

from bot.db import members
from bot.db.transaction import Transaction


async def export(tx: Transaction, user_id: int) -> object:
    """Describe the marks that a member has or has made. A hold is only for moderators to see."""
    return await members.fetch_json(
        tx,
        """SELECT json_object('server_id', CAST(server_id AS TEXT), 'action', mark,
                              'as', iif(user_id = :user_id, 'member', 'moderator'),
                              'at', datetime(at, 'unixepoch'))
           FROM marks WHERE :user_id IN (user_id, moderator_id) AND mark != 'held'""",
        user_id=user_id,
    )


async def erase(tx: Transaction, user_id: int) -> None:
    """Erase a member from the marks. Being unranked stays, or erasure would be a way to lift it."""
    await tx.execute("DELETE FROM marks WHERE user_id = :id AND mark != 'unranked'", id=user_id)
    await tx.execute("UPDATE marks SET moderator_id = NULL WHERE moderator_id = :id", id=user_id)

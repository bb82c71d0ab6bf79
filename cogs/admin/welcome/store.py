"""Which servers have been welcomed."""

from bot.db import servers
from bot.db.transaction import Transaction


async def mark_welcomed(tx: Transaction, server_id: int) -> bool:
    """Record that a server has been welcomed. Return True only the first time."""
    servers.ensure(tx, server_id)
    sql = "UPDATE servers SET welcomed = TRUE WHERE id = :id AND NOT welcomed RETURNING 1"
    return await tx.finds_any(sql, id=server_id)

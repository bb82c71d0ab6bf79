"""Who has played in a server. Each query here reads one index, in its order."""

import json
from collections.abc import Sequence
from datetime import date

from bot.db.transaction import Transaction


async def players_a_day(tx: Transaction, server_id: int, days: Sequence[date]) -> list[int]:
    """Count the members who finished a game on each of these days."""
    return await tx.fetch_column(
        """SELECT (SELECT count(DISTINCT user_id) FROM results INDEXED BY players_by_day
                   WHERE server_id = :server_id AND day = value)
           FROM json_each(:days) ORDER BY key""",
        server_id=server_id,
        days=json.dumps(days, default=str),
    )


async def players(tx: Transaction, server_id: int, since: date, until: date) -> set[int]:
    """Return the members who finished a game in a period."""
    user_ids = await tx.fetch_value(
        """SELECT json_group_array(DISTINCT user_id) FROM results INDEXED BY players_by_day
           WHERE server_id = :server_id AND day BETWEEN :since AND :until""",
        server_id=server_id,
        since=since,
        until=until,
    )
    return set(json.loads(user_ids))

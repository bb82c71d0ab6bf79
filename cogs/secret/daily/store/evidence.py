"""The evidence that a member copies the daily's answer, as it stood after their last try."""

import json
from collections.abc import Sequence
from datetime import date

from bot.db import members
from bot.db.transaction import Transaction

_THE_MEMBER = "server_id = :server_id AND user_id = :user_id"


async def of_member(tx: Transaction, server_id: int, user_id: int) -> list[float]:
    """Return the evidence from a member's tries so far, which is empty if there is none."""
    sql = f"SELECT evidence FROM daily_luck WHERE {_THE_MEMBER}"
    return list(json.loads(await tx.fetch_value(sql, server_id=server_id, user_id=user_id) or "[]"))


async def put(
    tx: Transaction, server_id: int, user_id: int, day: date, figures: Sequence[float]
) -> None:
    await tx.execute(
        """REPLACE INTO daily_luck (user_id, server_id, day, evidence)
           VALUES (:user_id, :server_id, :day, :evidence)""",
        user_id=user_id,
        server_id=server_id,
        day=day,
        evidence=json.dumps(figures),
    )


async def clear(tx: Transaction, server_id: int, user_id: int) -> None:
    sql = f"UPDATE daily_luck SET evidence = '[]' WHERE {_THE_MEMBER}"
    await tx.execute(sql, server_id=server_id, user_id=user_id)


async def export(tx: Transaction, user_id: int) -> object:
    return await members.fetch_json(
        tx,
        """SELECT json_object('server_id', CAST(server_id AS TEXT), 'day', day,
                              'evidence', json(evidence))
           FROM daily_luck WHERE user_id = :user_id""",
        user_id=user_id,
    )


async def erase(tx: Transaction, user_id: int) -> None:
    await tx.execute("DELETE FROM daily_luck WHERE user_id = :user_id", user_id=user_id)

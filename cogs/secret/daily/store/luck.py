"""The evidence that a member copies the daily's answer, as it stood after their last try."""

import json
from collections.abc import Sequence
from datetime import date

from bot.store import members
from bot.store.database import Transaction


async def evidence(tx: Transaction, server_id: int, user_id: int) -> list[float]:
    """Return the evidence from a member's tries so far, which is empty if there is none."""
    select = "SELECT evidence FROM daily_luck WHERE server_id = ? AND user_id = ?"
    return list(json.loads(await tx.value(select, server_id, user_id) or "[]"))


async def put(
    tx: Transaction, server_id: int, user_id: int, day: date, figures: Sequence[float]
) -> None:
    values = user_id, server_id, day.isoformat(), json.dumps(figures)
    await tx.run("REPLACE INTO daily_luck VALUES (?, ?, ?, ?)", *values)


async def clear(tx: Transaction, server_id: int, user_id: int) -> None:
    update = "UPDATE daily_luck SET evidence = '[]' WHERE server_id = ? AND user_id = ?"
    await tx.run(update, server_id, user_id)


async def export(tx: Transaction, user_id: int) -> object:
    select = """SELECT json_object('server_id', CAST(server_id AS TEXT), 'day', day,
                                   'evidence', json(evidence))
                FROM daily_luck WHERE user_id = ?"""
    return await members.described(tx, select, user_id)


async def erase(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM daily_luck WHERE user_id = ?", user_id)

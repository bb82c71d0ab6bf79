"""Things to do at a time, which outlive a restart."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import Transaction
from bot.store.servers import Shard


class Timer(NamedTuple):
    """A stored alarm. The kind says who handles it, and a kind has one timer for each key."""

    kind: str
    key: str
    server_id: int
    due: int
    span: int | None = None
    """A countdown's length. Downtime is given back to it, but not to a time on the calendar."""


def countdown(kind: str, key: object, server_id: int, seconds: int, now: int) -> Timer:
    return Timer(kind, str(key), server_id, now + seconds, seconds)


async def put(tx: Transaction, timer: Timer) -> None:
    await tx.run("REPLACE INTO timers VALUES (?, ?, ?, ?, ?)", *timer)
    tx.news.append(timer)


async def cancel(tx: Transaction, kind: str, key: object) -> None:
    await tx.run("DELETE FROM timers WHERE kind = ? AND key = ?", kind, str(key))


async def take(tx: Transaction, timer: Timer) -> bool:
    """Remove a timer that has rung. False if it has since been cancelled or put again."""
    return bool(
        await tx.run(
            "DELETE FROM timers WHERE kind = ? AND key = ? AND due = ? RETURNING 1",
            timer.kind,
            timer.key,
            timer.due,
        )
    )


async def earliest(tx: Transaction, shard: Shard) -> dict[str, int]:
    """When each kind is next due."""
    return dict(
        await tx.run(
            f"SELECT kind, min(due) FROM timers WHERE {shard.holds('server_id')} GROUP BY kind"
        )
    )


async def due(tx: Transaction, shard: Shard, kind: str, now: int, limit: int) -> list[Timer]:
    rows = await tx.run(
        f"""SELECT kind, key, server_id, due, span FROM timers
            WHERE kind = ? AND due <= ? AND {shard.holds("server_id")} ORDER BY due LIMIT ?""",
        kind,
        now,
        limit,
    )
    return [Timer(*row) for row in rows]


async def of_kind(tx: Transaction, kind: str) -> list[Timer]:
    rows = await tx.run("SELECT kind, key, server_id, due, span FROM timers WHERE kind = ?", kind)
    return [Timer(*row) for row in rows]


async def extend(
    tx: Transaction, shard: Shard, seconds: int, now: int, only: Sequence[int] = ()
) -> None:
    """Give a shard's countdowns, or `only` some servers', more time, up to their full length."""
    await tx.run(
        f"""UPDATE timers SET due = min(due + ?, ? + span)
            WHERE span NOT NULL AND {shard.holds("server_id")}
              AND (? OR server_id IN (SELECT value FROM json_each(?)))""",
        seconds,
        now,
        not only,
        json.dumps(only),
    )


async def recall(tx: Transaction, shard: Shard, now: int) -> None:
    """Ring every calendar timer early, so that its handler works its time out afresh."""
    await tx.run(
        f"UPDATE timers SET due = min(due, ?) WHERE span IS NULL AND {shard.holds('server_id')}",
        now,
    )


async def last_sweep(tx: Transaction, shard: Shard) -> int | None:
    """When this shard last looked at its clocks or, if it is new, when any did."""
    at: int | None = await tx.value(
        """SELECT coalesce((SELECT swept_at FROM sweeps WHERE shard_id = ? AND shard_count = ?),
                           (SELECT max(swept_at) FROM sweeps WHERE shard_count != ?))""",
        *shard,
        shard.of,
    )
    return at


async def note_sweep(tx: Transaction, shard: Shard, now: int) -> None:
    await tx.run("REPLACE INTO sweeps VALUES (?, ?, ?)", *shard, now)

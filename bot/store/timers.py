"""Things to do at a time, which outlive a restart."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.store.database import Transaction
from bot.store.servers import Shard

NEVER = 2**37
"""The `due` of a timer that only `retry_now` makes ring again. It is in the year 6325."""

_COLUMNS = "kind, key, server_id, due, span, failed"


class Timer(NamedTuple):
    """Something to do at a stored time. Its kind says who handles it, and has one for each key."""

    kind: str
    key: str
    server_id: int
    due: int
    span: int | None = None
    """A countdown's length. Downtime is given back to it, but not to a time on the calendar."""
    failed: bool = False


def countdown(kind: str, key: object, server_id: int, seconds: int, now: int) -> Timer:
    return Timer(kind, str(key), server_id, now + seconds, seconds)


async def put(tx: Transaction, timer: Timer) -> None:
    tx.hold(f"REPLACE INTO timers ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, FALSE)", *timer[:-1])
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


async def postpone(tx: Transaction, timer: Timer, until: int) -> None:
    """Have a timer that failed ring again."""
    await tx.run(
        "UPDATE timers SET due = ?, failed = TRUE WHERE kind = ? AND key = ? AND due = ?",
        *(until, timer.kind, timer.key, timer.due),
    )


async def retry_now(tx: Transaction, server_ids: Iterable[int], now: int) -> None:
    await tx.run(
        "UPDATE timers SET due = ? WHERE failed AND server_id IN (SELECT value FROM json_each(?))",
        *(now, json.dumps(list(server_ids))),
    )


async def runs_out(tx: Transaction, shard: Shard, by: int) -> bool:
    """Whether any countdown ends by that time."""
    ended = f"span NOT NULL AND due <= ? AND {shard.holds('server_id')}"
    return bool(await tx.run(f"SELECT 1 FROM timers WHERE {ended} LIMIT 1", by))


async def next_after(tx: Transaction, shard: Shard, kinds: Iterable[str], time: int) -> int | None:
    """When the first timer of these kinds rings, of those that are due later than a time."""
    due: int | None = await tx.value(
        f"""SELECT min((SELECT due FROM timers INDEXED BY timers_by_time
                        WHERE kind = value AND due > ? AND {shard.holds("server_id")}
                        ORDER BY due LIMIT 1)) FROM json_each(?)""",
        *(time, json.dumps(list(kinds))),
    )
    return due


async def servers_due(
    tx: Transaction, shard: Shard, kinds: Iterable[str], now: int
) -> dict[str, list[int]]:
    """By kind, the servers that have a timer due."""
    rows = await tx.run(
        f"""SELECT kind, json_group_array(DISTINCT server_id)
            FROM json_each(?) CROSS JOIN timers INDEXED BY timers_by_time ON kind = value
            WHERE due <= ? AND {shard.holds("server_id")} GROUP BY kind""",
        *(json.dumps(list(kinds)), now),
    )
    return {kind: json.loads(server_ids) for kind, server_ids in rows}


async def due(tx: Transaction, server_id: int, kind: str, now: int, limit: int) -> list[Timer]:
    rows = await tx.run(
        f"""SELECT {_COLUMNS} FROM timers WHERE server_id = ? AND kind = ? AND due <= ?
            ORDER BY due LIMIT ?""",
        *(server_id, kind, now, limit),
    )
    return [Timer(*row) for row in rows]


async def of_kind(tx: Transaction, kind: str) -> list[Timer]:
    rows = await tx.run(f"SELECT {_COLUMNS} FROM timers WHERE kind = ?", kind)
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

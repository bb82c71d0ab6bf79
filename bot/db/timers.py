"""Timers: things to do at a stored time, which outlive a restart."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.db.keys import format_key, parse_key
from bot.db.servers import Shard
from bot.db.transaction import Transaction

K = TypeVar("K")

NEVER = 2**37
"""The `due` of a timer that waits for `retry_now`. It is in the year 6325."""

_COLUMNS = "kind, key, server_id, due, span, failed"


class Timer(NamedTuple):
    """A row of `timers`. There is at most one for each kind and key."""

    kind: str
    key: str
    server_id: int
    due: int
    span: int | None = None
    """A countdown's length. Downtime is given back to a countdown, but not to a calendar time."""
    failed: bool = False


@dataclass(frozen=True)
class TimerKind(Generic[K]):
    """A kind of timer, and the type of its keys. `@on_timer` gives it a handler."""

    name: str
    """As stored, so changing it needs a migration."""
    key_type: type[K]

    def at(self, key: K, server_id: int, due: int) -> Timer:
        """Make a timer for a time on the calendar."""
        return Timer(self.name, format_key(key), server_id, due)

    def countdown(self, key: K, server_id: int, seconds: int, now: int) -> Timer:
        """Make a timer that runs only while members can reach the bot."""
        return Timer(self.name, format_key(key), server_id, now + seconds, seconds)

    def key_of(self, timer: Timer) -> K:
        return parse_key(self.key_type, timer.key)


def put(tx: Transaction, timer: Timer) -> None:
    """Store a timer, in place of any with the same kind and key."""
    tx.defer(
        f"REPLACE INTO timers ({_COLUMNS}) VALUES (:kind, :key, :server_id, :due, :span, FALSE)",
        **timer._asdict(),
    )
    tx.announcements.append(timer)


def cancel(tx: Transaction, kind: TimerKind[K], key: K) -> None:
    sql = "DELETE FROM timers WHERE kind = :kind AND key = :key"
    tx.defer(sql, kind=kind.name, key=format_key(key))


async def cancel_all(tx: Transaction, kind: TimerKind[K], key_prefix: str) -> bool:
    """Remove the timers whose keys begin with this text, and say whether there were any."""
    sql = "DELETE FROM timers WHERE kind = :kind AND key GLOB :pattern RETURNING 1"
    return await tx.finds_any(sql, kind=kind.name, pattern=f"{key_prefix}*")


async def keys_from(tx: Transaction, kind: TimerKind[K], key_prefix: str) -> list[K]:
    """Return the keys of a kind's timers that begin with this text."""
    sql = "SELECT key FROM timers WHERE kind = :kind AND key GLOB :pattern"
    keys = await tx.fetch_column(sql, kind=kind.name, pattern=f"{key_prefix}*")
    return [parse_key(kind.key_type, key) for key in keys]


async def take(tx: Transaction, timer: Timer) -> bool:
    """Remove a timer that is due. Return False if it has since been cancelled or put again."""
    return await tx.finds_any(
        "DELETE FROM timers WHERE kind = :kind AND key = :key AND due = :due RETURNING 1",
        **timer._asdict(),
    )


def postpone(tx: Transaction, timer: Timer, until: int) -> None:
    """Have a timer whose handler failed run again."""
    tx.defer(
        """UPDATE timers SET due = :until, failed = TRUE
           WHERE kind = :kind AND key = :key AND due = :due""",
        until=until,
        **timer._asdict(),
    )


async def retry_now(tx: Transaction, server_ids: Iterable[int], now: int) -> None:
    """Make these servers' failed timers due."""
    await tx.execute(
        """UPDATE timers SET due = :now
           WHERE failed AND server_id IN (SELECT value FROM json_each(:servers))""",
        now=now,
        servers=json.dumps(list(server_ids)),
    )


async def make_due(tx: Transaction, kind: TimerKind[K], server_id: int, now: int) -> None:
    """Have a server's timers of one kind run at the next sweep."""
    sql = "UPDATE timers SET due = :now WHERE kind = :kind AND server_id = :server_id"
    await tx.execute(sql, now=now, kind=kind.name, server_id=server_id)


async def any_countdown_ends(tx: Transaction, shard: Shard, by: int) -> bool:
    return await tx.finds_any(
        f"""SELECT 1 FROM timers
            WHERE span NOT NULL AND due <= :by AND {shard.holds("server_id")} LIMIT 1""",
        by=by,
    )


async def next_due(tx: Transaction, shard: Shard, kinds: Iterable[str], after: int) -> int | None:
    """Return the first time, later than `after`, at which a timer of these kinds is due."""
    due: int | None = await tx.fetch_value(
        f"""SELECT min((SELECT due FROM timers INDEXED BY timers_by_time
                        WHERE kind = value AND due > :after AND {shard.holds("server_id")}
                        ORDER BY due LIMIT 1)) FROM json_each(:kinds)""",
        after=after,
        kinds=json.dumps(list(kinds)),
    )
    return due


async def servers_due(
    tx: Transaction, shard: Shard, kinds: Iterable[str], now: int
) -> dict[str, list[int]]:
    """Return, for each kind, the servers that have a timer due."""
    rows = await tx.fetch_rows(
        f"""SELECT kind, json_group_array(DISTINCT server_id) AS servers
            FROM json_each(:kinds) CROSS JOIN timers INDEXED BY timers_by_time ON kind = value
            WHERE due <= :now AND {shard.holds("server_id")} GROUP BY kind""",
        kinds=json.dumps(list(kinds)),
        now=now,
    )
    return {row["kind"]: json.loads(row["servers"]) for row in rows}


async def due(tx: Transaction, server_id: int, kind: str, now: int, limit: int) -> list[Timer]:
    """Return a server's timers of one kind that are due, the earliest first."""
    return await tx.fetch_all(
        Timer,
        f"""SELECT {_COLUMNS} FROM timers
            WHERE server_id = :server_id AND kind = :kind AND due <= :now
            ORDER BY due LIMIT :limit""",
        server_id=server_id,
        kind=kind,
        now=now,
        limit=limit,
    )


async def of_kind(tx: Transaction, kind: str) -> list[Timer]:
    return await tx.fetch_all(Timer, f"SELECT {_COLUMNS} FROM timers WHERE kind = :kind", kind=kind)


async def extend_countdowns(
    tx: Transaction, shard: Shard, seconds: int, now: int, only: Sequence[int] = ()
) -> None:
    """Give a shard's countdowns, or `only` some servers', more time, up to their full length."""
    await tx.execute(
        f"""UPDATE timers SET due = min(due + :seconds, :now + span)
            WHERE span NOT NULL AND {shard.holds("server_id")}
              AND (:everywhere OR server_id IN (SELECT value FROM json_each(:only)))""",
        seconds=seconds,
        now=now,
        everywhere=not only,
        only=json.dumps(only),
    )


async def bring_forward(tx: Transaction, shard: Shard, now: int) -> None:
    """Make every calendar timer due, so that its handler works its time out afresh."""
    await tx.execute(
        f"UPDATE timers SET due = min(due, :now) WHERE span IS NULL AND {shard.holds('server_id')}",
        now=now,
    )


async def last_sweep(tx: Transaction, shard: Shard) -> int | None:
    """Return when this shard last looked at its clocks or, if it is new, when any did."""
    swept_at: int | None = await tx.fetch_value(
        """SELECT coalesce(
               (SELECT swept_at FROM sweeps WHERE shard_id = :id AND shard_count = :of),
               (SELECT max(swept_at) FROM sweeps WHERE shard_count != :of))""",
        **shard._asdict(),
    )
    return swept_at


async def record_sweep(tx: Transaction, shard: Shard, now: int) -> None:
    await tx.execute(
        "REPLACE INTO sweeps (shard_id, shard_count, swept_at) VALUES (:id, :of, :now)",
        now=now,
        **shard._asdict(),
    )

"""What is kept for a server as a whole."""

import json
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from bot.db.records import NO_SERVER
from bot.db.transaction import Transaction


class Shard(NamedTuple):
    """One of Discord's shards, as in shard 0 `of` 2."""

    id: int
    of: int

    def holds(self, column: str) -> str:
        """Return SQL that says whether a server is on this shard. Direct messages are on 0."""
        return f"({column} >> 22) % {self.of:d} = {self.id:d}"


def ensure(tx: Transaction, server_id: int) -> None:
    """Create the server's row, to which all of its other rows refer, unless it exists."""
    tx.defer("INSERT INTO servers (id) VALUES (:id) ON CONFLICT DO NOTHING", id=server_id)


async def configs(tx: Transaction) -> dict[int, dict[str, Any]]:
    """Return the stored settings of each server that has changed any."""
    rows = await tx.fetch_rows("SELECT id, config FROM servers WHERE config != '{}'")
    return {row["id"]: json.loads(row["config"]) for row in rows}


async def configure(tx: Transaction, server_id: int, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Merge changes into a server's settings, and return them all. None removes one."""
    ensure(tx, server_id)
    config = await tx.fetch_value(
        "UPDATE servers SET config = json_patch(config, :changes) WHERE id = :id RETURNING config",
        changes=json.dumps(changes),
        id=server_id,
    )
    return dict(json.loads(config))


async def has_played(tx: Transaction, server_id: int) -> bool:
    return await tx.finds_any(
        """SELECT 1 WHERE EXISTS (SELECT 1 FROM matches WHERE server_id = :id)
                       OR EXISTS (SELECT 1 FROM cards WHERE server_id = :id)""",
        id=server_id,
    )


async def season(tx: Transaction, server_id: int) -> int:
    return int(await tx.fetch_value("SELECT season FROM servers WHERE id = :id", id=server_id) or 1)


async def end_season(tx: Transaction, server_id: int, number: int, now: int) -> bool:
    """Start the season after `number`. Return False if that has been done already."""
    ensure(tx, server_id)
    if await season(tx, server_id) != number:
        return False
    await tx.execute("UPDATE servers SET season = season + 1 WHERE id = :id", id=server_id)
    sql = "INSERT INTO seasons (server_id, season, ended_at) VALUES (:id, :number, :now)"
    await tx.execute(sql, id=server_id, number=number, now=now)
    return True


async def set_left_at(tx: Transaction, server_id: int, left_at: int | None) -> None:
    """Record when the bot was removed from a server, or with None that it is back."""
    sql = "UPDATE servers SET left_at = :left_at WHERE id = :id"
    await tx.execute(sql, left_at=left_at, id=server_id)


async def mark_departed(tx: Transaction, shard: Shard, present: Collection[int], now: int) -> None:
    """Mark as left each of a shard's servers that is not present. An earlier time stands."""
    await tx.execute(
        f"""UPDATE servers SET left_at = iif(
                id IN (SELECT value FROM json_each(:present)), NULL, coalesce(left_at, :now))
            WHERE id NOT IN {NO_SERVER} AND {shard.holds("id")}""",
        present=json.dumps(list(present)),
        now=now,
    )


async def left_before(tx: Transaction, shard: Shard, time: int) -> list[int]:
    """Return the servers that removed the bot before a time, and have not played since.

    One that has the bot's commands without its user can go on playing.
    """
    return await tx.fetch_column(
        f"""SELECT id FROM servers WHERE left_at <= :time AND {shard.holds("id")} AND NOT EXISTS (
                SELECT 1 FROM matches WHERE server_id = servers.id
                AND day >= date(:time, 'unixepoch', '-1 day') AND created_at > :time)""",
        time=time,
    )


async def erase_some(tx: Transaction, server_id: int, limit: int) -> bool:
    """Delete up to `limit` of a server's matches, or else the server. Say whether it is gone."""
    if await tx.finds_any(
        """DELETE FROM matches
           WHERE id IN (SELECT id FROM matches WHERE server_id = :id LIMIT :limit) RETURNING 1""",
        id=server_id,
        limit=limit,
    ):
        return False
    await tx.execute("DELETE FROM servers WHERE id = :id", id=server_id)
    return True

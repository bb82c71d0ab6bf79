"""What is kept for a server as a whole."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from bot.store.database import Transaction
from bot.store.records import NO_SERVER


class Shard(NamedTuple):
    id: int
    of: int

    def holds(self, column: str) -> str:
        """Discord's rule for which shard a server is on, as SQL. Direct messages fall to 0."""
        return f"({column} >> 22) % {self.of:d} = {self.id:d}"


async def ensure(tx: Transaction, server_id: int) -> None:
    await tx.run("INSERT INTO servers (id) VALUES (?) ON CONFLICT DO NOTHING", server_id)


async def configs(tx: Transaction) -> dict[int, dict[str, Any]]:
    rows = await tx.run("SELECT id, config FROM servers WHERE config != '{}'")
    return {server_id: json.loads(config) for server_id, config in rows}


async def configure(tx: Transaction, server_id: int, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Merge changes into a server's settings, and return them all. None removes one."""
    await ensure(tx, server_id)
    config = await tx.value(
        "UPDATE servers SET config = json_patch(config, ?) WHERE id = ? RETURNING config",
        json.dumps(changes),
        server_id,
    )
    return dict(json.loads(config))


async def has_played(tx: Transaction, server_id: int) -> bool:
    any_in = "EXISTS (SELECT 1 FROM {} WHERE server_id = ?)".format
    select = f"SELECT {any_in('matches')} OR {any_in('cards')}"
    return bool(await tx.value(select, server_id, server_id))


async def season(tx: Transaction, server_id: int) -> int:
    return int(await tx.value("SELECT season FROM servers WHERE id = ?", server_id) or 1)


async def end_season(tx: Transaction, server_id: int, number: int, now: int) -> bool:
    """Start the season after `number`, unless that has been done already."""
    await ensure(tx, server_id)
    if await season(tx, server_id) != number:
        return False
    await tx.run("UPDATE servers SET season = season + 1 WHERE id = ?", server_id)
    await tx.run("INSERT INTO seasons VALUES (?, ?, ?)", server_id, number, now)
    return True


async def word_list(tx: Transaction, server_id: int) -> list[str]:
    words = await tx.value("SELECT words FROM word_lists WHERE server_id = ?", server_id)
    return str(words).split() if words else []


async def set_word_list(tx: Transaction, server_id: int, words: Sequence[str]) -> None:
    await ensure(tx, server_id)
    await tx.run("REPLACE INTO word_lists VALUES (?, ?)", server_id, "\n".join(words))


async def remove_word_list(tx: Transaction, server_id: int) -> bool:
    return bool(await tx.run("DELETE FROM word_lists WHERE server_id = ? RETURNING 1", server_id))


async def set_left(tx: Transaction, server_id: int, left_at: int | None) -> None:
    await tx.run("UPDATE servers SET left_at = ? WHERE id = ?", left_at, server_id)


async def roll_call(tx: Transaction, shard: Shard, present: Collection[int], now: int) -> None:
    """Mark a shard's servers as left or not. An earlier date of leaving stands."""
    await tx.run(
        f"""UPDATE servers
            SET left_at = iif(id IN (SELECT value FROM json_each(?)), NULL, coalesce(left_at, ?))
            WHERE id NOT IN {NO_SERVER} AND {shard.holds("id")}""",
        json.dumps(list(present)),
        now,
    )


async def left_before(tx: Transaction, shard: Shard, time: int) -> list[int]:
    """Not those that still play, as one can that has the bot's commands without its user."""
    rows = await tx.run(
        f"""SELECT id FROM servers WHERE left_at <= ? AND {shard.holds("id")} AND NOT EXISTS (
                SELECT 1 FROM matches WHERE server_id = servers.id
                AND day >= date(?, 'unixepoch', '-1 day') AND created_at > ?)""",
        *[time] * 3,
    )
    return [server_id for (server_id,) in rows]


async def erase_some(tx: Transaction, server_id: int, limit: int) -> bool:
    """Delete up to `limit` of a server's matches, or else the server. True once it is gone."""
    if await tx.run(
        """DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE server_id = ? LIMIT ?)
           RETURNING 1""",
        server_id,
        limit,
    ):
        return False
    await tx.run("DELETE FROM servers WHERE id = ?", server_id)
    return True

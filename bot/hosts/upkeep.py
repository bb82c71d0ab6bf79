"""What happens with time alone: idle games expire, and departed servers are erased."""

from collections.abc import Collection

from bot.hosts.configs import Configs
from bot.hosts.table import Table
from bot.store import lookup, matches, servers
from bot.store.database import Database
from bot.store.records import Match
from bot.store.servers import Shard

SWEEP_SECONDS = 15
KEPT_AFTER_LEAVING = 30 * 24 * 3600
# Small transactions, so that moves get their turn between them.
_BATCH = 50


class Upkeep:
    def __init__(self, database: Database, table: Table, configs: Configs) -> None:
        self._database = database
        self._table = table
        self._configs = configs
        self._swept: dict[Shard, int] = {}

    async def expire(self, shard: Shard, now: int) -> list[Match]:
        """End some overdue matches. Call it every sweep, but only while the shard is connected.

        A gap between calls is time in which nobody could move, whether the bot was stopped, cut
        off or asleep. It is given back first.
        """
        gap = now - self._swept.get(shard, 0)
        async with self._database.write() as tx:
            if gap > 2 * SWEEP_SECONDS:
                await matches.extend(tx, shard, gap, now)
            ended = [
                await self._table.forfeit(tx, match, None, now)
                for match in await lookup.overdue(tx, shard, now, _BATCH)
            ]
        self._swept[shard] = now
        return ended

    async def joined(self, server_id: int) -> None:
        async with self._database.write() as tx:
            await servers.set_left(tx, server_id, None)

    async def left(self, server_id: int, now: int) -> None:
        async with self._database.write() as tx:
            await servers.set_left(tx, server_id, now)

    async def erase_departed(self, shard: Shard, present: Collection[int], now: int) -> None:
        """`present` must include the servers that an outage has made unavailable."""
        async with self._database.write() as tx:
            await servers.roll_call(tx, shard, present, now)
            departed = await servers.left_before(tx, shard, now - KEPT_AFTER_LEAVING)
        for server_id in departed:
            gone = False
            while not gone:
                async with self._database.write() as tx:
                    gone = await servers.erase_some(tx, server_id, _BATCH)
            self._configs.forget(server_id)

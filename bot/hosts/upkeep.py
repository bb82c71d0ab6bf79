"""What happens with time alone: idle games expire, and departed servers are erased."""

import logging
from collections.abc import Collection, Sequence

from bot.hosts.configs import Configs
from bot.hosts.table import Table
from bot.store import dailies, lookup, matches, servers
from bot.store.database import Database, StorageFailure
from bot.store.records import Ending, Match
from bot.store.servers import Shard

log = logging.getLogger(__name__)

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

    async def expire(self, shard: Shard, unavailable: Sequence[int], now: int) -> list[Match]:
        """End some overdue matches. Call it every sweep, but only while the shard is connected.

        Time in which nobody could move is given back first: any gap between calls, whether the bot
        was stopped, cut off or asleep, and all the time that a server is `unavailable`.
        """
        gap = now - self._swept.get(shard, 0)
        async with self._database.write() as tx:
            if gap > 2 * SWEEP_SECONDS:
                await matches.extend(tx, shard, gap, now)
            elif unavailable:
                await matches.extend(tx, shard, gap, now, only=unavailable)
            overdue = await lookup.overdue(tx, shard, now, _BATCH)
        ended = [await self._time_out(match, now) for match in overdue]
        self._swept[shard] = now
        return [match for match in ended if match]

    async def _time_out(self, match: Match, now: int) -> Match | None:
        try:
            async with self._database.write() as tx:
                if await lookup.by_id(tx, match.id) != match:
                    return None  # A move has come just in time.
                return await self._table.forfeit(tx, match, None, now)
        except StorageFailure:
            raise
        except Exception:
            # Left live, it would fail again at every sweep, and hold its players for good.
            log.exception("Match %d cannot be settled, and ends with no result", match.id)
            async with self._database.write() as tx:
                await matches.end(tx, match, Ending.STOPPED, now)
            return None

    async def joined(self, server_id: int) -> None:
        async with self._database.write() as tx:
            await servers.set_left(tx, server_id, None)

    async def left(self, server_id: int, now: int) -> None:
        async with self._database.write() as tx:
            await servers.set_left(tx, server_id, now)

    async def erase_departed(self, shard: Shard, present: Collection[int], now: int) -> None:
        """`present` must include the servers that an outage has made unavailable."""
        async with self._database.write() as tx:
            await dailies.drop_old_digests(tx, now)
            await servers.roll_call(tx, shard, present, now)
            departed = await servers.left_before(tx, shard, now - KEPT_AFTER_LEAVING)
        for server_id in departed:
            gone = False
            while not gone:
                async with self._database.write() as tx:
                    gone = await servers.erase_some(tx, server_id, _BATCH)
            self._configs.forget(server_id)

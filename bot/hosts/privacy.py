"""A member's right to see and to erase their data."""

from typing import Any

from bot.hosts.actor import Actor
from bot.hosts.table import Table
from bot.store import dailies, lookup, members
from bot.store.database import Database
from bot.store.records import Match


class Privacy:
    def __init__(self, database: Database, table: Table) -> None:
        self._database = database
        self._table = table

    async def export(self, actor: Actor) -> dict[str, Any]:
        async with self._database.report() as tx:
            games = await members.export(tx, actor.user_id)
        return {"user_id": str(actor.user_id), "times": "UTC", "games": games}

    async def forget(self, actor: Actor) -> list[Match]:
        """Resign every live game, then erase. Return the games that others should hear of."""
        async with self._database.write() as tx:
            left = [
                await self._table.forfeit(tx, match, seat, actor.now)
                for match in await lookup.involving(tx, actor.user_id)
                if (seat := match.seat_of(actor.user_id)) and (seat.live or match.waiting)
            ]
            await dailies.outlast_erasure(tx, actor.user_id, actor.now)
            await members.erase(tx, actor.user_id)
            remaining = [await lookup.by_id(tx, match.id) for match in left if match.ending]
        return [match for match in remaining if match]

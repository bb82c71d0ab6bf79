"""A member's right to see and to erase their data.

Both work through the history a page at a time, so that a long one holds up nobody else.
"""

from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.services.actor import Actor
from bot.services.matches import MatchService
from bot.store import cards, erased, erasures, lookup, members
from bot.store.database import Database, Transaction
from bot.store.records import Match

_PAGE = 25


class Privacy:
    def __init__(self, database: Database, table: MatchService) -> None:
        self._database = database
        self._matches = table

    async def export(self, actor: Actor, *, games: bool = True) -> dict[str, Any]:
        """Without `games`, the caller reads those from `games_in_pages`."""
        async with self._database.report() as tx:
            facts: dict[str, object] = {"notify": not await members.is_quiet(tx, actor.user_id)}
            for name, export in self._matches.exporters.items():
                facts[name] = await export(tx, actor.user_id)
        listed = (
            [game async for page in self.games_in_pages(actor) for game in page] if games else []
        )
        return {"user_id": str(actor.user_id), "times": "UTC", **facts, "games": listed}

    async def games_in_pages(self, actor: Actor) -> AsyncIterator[list[dict[str, Any]]]:
        async with self._database.report() as tx:
            match_ids = await members.played(tx, actor.user_id)
        for start in range(0, len(match_ids), _PAGE):
            async with self._database.report() as tx:
                page = await members.export(tx, actor.user_id, match_ids[start : start + _PAGE])
                for game in page:
                    if not await self._may_tell(tx, game, actor.now):
                        game["dealt"] = None
            yield page

    async def _may_tell(self, tx: Transaction, game: dict[str, Any], now: int) -> bool:
        """Whether a game's set-up holds no secret that its player is yet to be told."""
        # It may be of another server, so the date is the earliest that it is anywhere.
        today = (datetime.fromtimestamp(now, UTC) - timedelta(hours=12)).date()
        if (game["result"] or {}).get("won") or game["day"] < str(today - timedelta(days=2)):
            return True
        match = await lookup.by_id(tx, game["match"])
        return bool(match and await self._matches.mode_of(match).reveals(tx, match, today))

    async def set_notify(self, actor: Actor, on: bool) -> None:
        async with self._database.write() as tx:
            await members.set_quiet(tx, actor.user_id, not on)

    async def notifies(self, actor: Actor) -> bool:
        async with self._database.read() as tx:
            return not await members.is_quiet(tx, actor.user_id)

    async def forget(self, actor: Actor) -> list[Match]:
        """Resign every live game, then erase. Return the ended games that others played too."""
        user_id, done = actor.user_id, False
        async with self._database.report() as tx:
            server_ids = set(await members.servers_played_in(tx, user_id))
        # First, while the history that holds their rating is whole.
        async with self._database.write() as tx:
            left = await self._leave(tx, actor, server_ids)
        while not done:
            async with self._database.write() as tx:
                done = await members.erase_ended(tx, user_id, _PAGE)
        # The rest goes in one step, with anything that was begun meanwhile.
        async with self._database.write() as tx:
            left += await self._leave(tx, actor, server_ids)
            await members.erase(tx, user_id)
            await members.set_quiet(tx, user_id, False)
            await erasures.record(tx, user_id, actor.now)
            remaining = [await lookup.by_id(tx, match.id) for match in left if match.ending]
        return [match for match in remaining if match]

    async def _leave(self, tx: Transaction, actor: Actor, server_ids: set[int]) -> list[Match]:
        left = []
        for match in await lookup.involving(tx, actor.user_id):
            await cards.touch_match(tx, match.id)
            if (seat := match.seat_of(actor.user_id)) and (seat.live or match.waiting):
                left.append(await self._matches.forfeit(tx, match, seat, actor.now))
        server_ids.update(match.server_id for match in left)
        for erase in self._matches.erasers:
            await erase(tx, actor.user_id, server_ids, actor.now)
        await erased.keep_seats(tx, actor.user_id, actor.now)
        return left

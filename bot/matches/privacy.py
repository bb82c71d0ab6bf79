"""A member's right to see and to erase their data.

Both work through the history a page at a time, so that a long one holds up nobody else.
"""

from collections.abc import AsyncIterator, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Any

from bot.db import cards, erasures, lookup, members
from bot.db.database import Database
from bot.db.transaction import Transaction
from bot.matches.service import MatchService
from bot.servers.context import BaseContext
from bot.servers.hooks import FeatureHooks

_PAGE = 25


class PrivacyService:
    """Exports and erases a member's matches, and asks each feature to do the same for the rest."""

    def __init__(
        self, database: Database, matches: MatchService, features: Sequence[FeatureHooks]
    ) -> None:
        self._database = database
        self._matches = matches
        self._features = features

    async def export(self, ctx: BaseContext) -> dict[str, Any]:
        """Return all that is kept of the member, other than what `export_games` yields."""
        exported: dict[str, Any] = {"user_id": str(ctx.user_id), "times": "UTC"}
        async with self._database.report() as tx:
            exported["notify"] = not await members.is_quiet(tx, ctx.user_id)
            for feature in self._features:
                exported |= await feature.export_member(tx, ctx.user_id)
        return exported

    async def export_games(self, ctx: BaseContext) -> AsyncIterator[dict[str, Any]]:
        """Yield each of the member's games, without any secret that they have yet to be told."""
        # A game may be of another server, so the date is the earliest that it is anywhere.
        today = (datetime.fromtimestamp(ctx.now, UTC) - timedelta(hours=12)).date()
        async with self._database.report() as tx:
            match_ids = await members.played(tx, ctx.user_id)
            # No secret from well before the oldest live match can still be in play.
            settled = min(await lookup.oldest_live_day(tx) or today, today) - timedelta(days=2)
        for start in range(0, len(match_ids), _PAGE):
            async with self._database.report() as tx:
                page = await members.export(tx, ctx.user_id, match_ids[start : start + _PAGE])
                for game in page:
                    if game["day"] >= str(settled) and not await self._may_reveal(tx, game, today):
                        game["dealt"] = None
            for game in page:
                yield game

    async def _may_reveal(self, tx: Transaction, game: dict[str, Any], today: date) -> bool:
        if game["result"] and game["result"]["won"]:
            return True
        match = await lookup.by_id(tx, game["match"])
        return bool(match and await self._matches.mode_of(match).may_reveal(tx, match, today))

    async def set_notify(self, ctx: BaseContext, on: bool) -> None:
        async with self._database.write() as tx:
            await members.set_quiet(tx, ctx.user_id, not on)

    async def notifies(self, ctx: BaseContext) -> bool:
        """Say whether the member is mentioned when their turn is waiting."""
        async with self._database.read() as tx:
            return not await members.is_quiet(tx, ctx.user_id)

    async def erase(self, user_id: int, now: int) -> None:
        """Resign each of the member's live games, and then erase all that is kept of them."""
        async with self._database.report() as tx:
            server_ids = set(await members.servers_played_in(tx, user_id))
        # First, while the history that holds their rating is whole.
        async with self._database.write() as tx:
            await self._leave_everything(tx, user_id, server_ids, now)
        done = False
        while not done:
            async with self._database.write() as tx:
                done = await members.erase_ended(tx, user_id, _PAGE)
        # The rest goes in one step, with anything that was begun meanwhile.
        async with self._database.write() as tx:
            await self._leave_everything(tx, user_id, server_ids, now)
            await members.erase(tx, user_id, await members.played(tx, user_id))
            await members.set_quiet(tx, user_id, False)
            await erasures.record(tx, user_id, now)

    async def _leave_everything(
        self, tx: Transaction, user_id: int, server_ids: set[int], now: int
    ) -> None:
        """Resign the member's games, adding their servers to the set, and tell each feature."""
        for match in await lookup.involving(tx, user_id):
            await cards.redraw_match(tx, match.id)
            seat = match.seat_of(user_id)
            if seat and (seat.live or match.waiting):
                await self._matches.forfeit(tx, match, seat, now)
                server_ids.add(match.server_id)
        for feature in self._features:
            await feature.erase_member(tx, user_id, server_ids, now)
        await erasures.remember_rivalries(tx, user_id, now)

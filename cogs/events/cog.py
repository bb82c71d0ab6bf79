"""The base class of the cogs of races and tournaments."""

from collections.abc import Collection

from bot.db.cards import CardId
from bot.db.transaction import Transaction
from bot.framework import Cog, Context
from bot.matches.seating import OwnGame
from bot.servers.context import BaseContext
from bot.text.language import _
from bot.ui import Origin, Reply
from cogs.events.model import Event, Stage
from cogs.events.service import HasEventService


class EventCog(Cog, HasEventService):
    """Connects an event's service to `!stop`, `!resign`, erasure and the loss of a channel."""

    server_only = True

    async def own_card(self, ctx: Context, card_id: CardId) -> Reply:
        """Answer with a player's private card: in place if it was pressed, and otherwise anew."""
        return await ctx.card(card_id, Origin.REPLACE if ctx.from_private_message else Origin.KEEP)

    async def why_no_match(self, tx: Transaction, ctx: BaseContext) -> str:
        event = await self.service.store.in_channel(tx, ctx.channel_id)
        if event and await self.service.store.player(tx, event.id, ctx.user_id):
            return _(self.service.says.no_match)
        return ""

    async def leave_event(self, tx: Transaction, ctx: BaseContext) -> CardId | None:
        event: Event | None = await self.service.store.in_channel(tx, ctx.channel_id)
        if not event or not event.in_lobby:
            return None
        if not (player := await self.service.store.player(tx, event.id, ctx.user_id)):
            return None
        await self.service.leave(tx, event, player, ctx.now)
        return event.card

    async def stop_event(self, tx: Transaction, ctx: BaseContext) -> CardId | None:
        event: Event | None = await self.service.store.in_channel(tx, ctx.channel_id)
        if not event:
            return None
        if await self.service.has_a_stake(tx, event, ctx):
            raise OwnGame(_("You cannot stop a ranked game that you are playing in."))
        await self.service.abandon(tx, event, Stage.STOPPED, ctx.now)
        return event.card

    async def channel_deleted(self, tx: Transaction, channel_id: int, now: int) -> None:
        if event := await self.service.store.in_channel(tx, channel_id):
            await self.service.abandon(tx, event, Stage.STOPPED, now)

    async def erase_member(
        self, tx: Transaction, user_id: int, server_ids: Collection[int], now: int
    ) -> None:
        await self.service.store.erase(tx, user_id)

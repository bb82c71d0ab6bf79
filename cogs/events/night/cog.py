"""The game night in chat: its timers, its one control, and what it adds to other cards."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import partial

import discord

from bot.client import Wordspar
from bot.clock import now
from bot.db import marks, timers
from bot.db.marks import Mark
from bot.db.timers import Timer
from bot.db.transaction import Transaction
from bot.delivery.permissions import can_post, find_channel, permissions_warning
from bot.delivery.retry import Blocked
from bot.framework import Cog, Context, control, live_card, on_timer
from bot.matches.scores import without
from bot.refusal import Refusal
from bot.servers.config import Config
from bot.servers.context import BaseContext
from bot.text.language import _
from bot.ui import Answer, Content, LiveCard, Origin, Reply
from cogs.events.model import Event
from cogs.events.night import cards, championship, listing, service, store
from cogs.events.night.leaderboard import NightLeaderboard
from cogs.events.night.settings import plan_of, setting
from cogs.events.organiser import EventTitle, Organiser, Placing
from cogs.events.service import event_services

_ROLE_SETTING = "dailyrole"
"""The daily's setting. Whoever wants to hear of that wants to hear of game night."""


class NightCog(Cog, Organiser):
    """Opens a race or a tournament each week, and keeps a monthly championship."""

    server_only = True
    leaderboards = (NightLeaderboard(),)

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._kinds = partial(event_services, bot.registry.cogs)
        self._service = service.NightService(bot.configs, self._kinds)
        self.settings = {"night": setting(self._kinds)}

    @control("night-resume")
    async def resume(self, ctx: Context) -> Reply:
        async with self.bot.database.write() as tx:
            if await self._service.is_paused(tx, ctx.server_id):
                await service.begin(tx, ctx.server_id, ctx.now)
            if not (night := await self._service.coming(tx, ctx.server_id, ctx.now)):
                raise Refusal(_("Game night is off. A manager can set it with `!config night`."))
        text = _("Game night is on again. The next is {when}.", when=f"<t:{night.starts}:F>")
        return Answer(Content(text), origin=Origin.REPLACE)

    @on_timer(service.OPEN_TIMER)
    async def open_lobby(self, timer: Timer, server_id: int) -> None:
        self._available_server(server_id)
        async with self.bot.database.write() as tx:
            at = now()
            night = await self._service.coming(tx, server_id, at)
            if (
                night
                and at >= night.opens
                and not can_post(self.bot.access, server_id, night.channel_id)
            ):
                raise Blocked
            if await timers.take(tx, timer):
                await self._service.open_if_due(tx, server_id, at)

    @on_timer(service.TOO_LATE_TIMER)
    async def call_off_if_late(self, timer: Timer, latest: service.LatestStart) -> None:
        async with self.bot.database.write() as tx:
            await self._service.call_off_if_late(tx, timer, latest, now())

    @on_timer(service.LISTING_TIMER)
    async def update_listing(self, timer: Timer, server_id: int) -> None:
        await self.bot.traffic.wait_for_room()
        async with self.bot.database.read() as tx:
            night = await self._service.coming(tx, server_id, now())
        await listing.update(self._available_server(server_id), night, now())

    @on_timer(championship.CROWN_TIMER)
    async def crown(self, timer: Timer, server_id: int) -> None:
        config = self.bot.configs[server_id]
        async with self.bot.database.write() as tx:
            if await timers.take(tx, timer):
                await championship.crown_past_months(tx, server_id, config, self._kinds(), now())

    @live_card(championship.CROWN_CARD)
    async def draw_crown_notice(self, key: championship.MonthKey) -> LiveCard | None:
        async with self.bot.database.read() as tx:
            titles = await store.champions(tx, key.server_id, key.month)
        return LiveCard(cards.crown_notice(titles), final=True) if titles else None

    @live_card(service.PAUSE_CARD)
    async def draw_pause_notice(self, key: service.NightKey) -> LiveCard:
        return LiveCard(cards.pause_notice(), final=True)

    def _available_server(self, server_id: int) -> discord.Guild:
        """Return a server, or have the timer wait until it is back."""
        server = self.bot.get_guild(server_id)
        if not server or server.unavailable:
            raise Blocked
        return server

    async def event_title(self, tx: Transaction, event: Event) -> EventTitle | None:
        if not (night := await store.find_night(tx, event.card)):
            return None
        server_id, under_podium = night.server_id, ""
        if night.ended:
            table = await store.standings(tx, server_id, night.day.replace(day=1), night.day)
            table = without(table, await marks.marked(tx, server_id, Mark.UNRANKED))
            titles = await store.awarded_on(tx, server_id, night.day)
            under_podium = cards.championship(night.day, table, titles)
        role_id = self.bot.configs.settings[_ROLE_SETTING].of(self.bot.configs[server_id])
        return EventTitle(_("Game night"), role_id, under_podium)

    async def refuse_if_reserved(self, tx: Transaction, ctx: BaseContext, seconds: int) -> None:
        await self._service.refuse_if_reserved(tx, ctx, seconds)

    async def event_ended(
        self, tx: Transaction, event: Event, placings: Sequence[Placing], now: int
    ) -> None:
        await self._service.event_ended(tx, event, placings, now)

    async def agenda(self, tx: Transaction, server_id: int, day: date) -> str:
        night = await self._service.planned_on(tx, server_id, day)
        return cards.announcement(night) if night else ""

    async def setting_problems(self, server: discord.Guild, config: Config) -> list[str]:
        if not (plan := plan_of(config)):
            return []
        if not (channel := await find_channel(server, plan.channel_id)):
            return [_("⚠️ The game night's channel is gone. Choose another.")]
        if warning := permissions_warning(channel):
            return [warning]
        async with self.bot.database.read() as tx:
            if await self._service.is_paused(tx, server.id):
                return [_("⚠️ Game night has paused, as too few came. Set it again to resume.")]
        return []

    async def settings_changed(
        self, tx: Transaction, server_id: int, before: Config, after: Config, now: int
    ) -> None:
        await self._service.follow_settings(tx, server_id, before, after, now)

    async def export_member(self, tx: Transaction, user_id: int) -> dict[str, object]:
        return {
            "game_nights": await store.export_points(tx, user_id),
            "championships": await store.export_titles(tx, user_id),
        }

    async def erase_member(
        self, tx: Transaction, user_id: int, server_ids: Collection[int], now: int
    ) -> None:
        await store.erase(tx, user_id)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(NightCog(bot))

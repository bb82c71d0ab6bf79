"""The game night in chat: its timers, its one control, and what it adds to other cards."""

from collections.abc import Sequence
from datetime import date

import discord
from discord.ext import commands

from bot.client import Wordspar
from bot.config import Config
from bot.language import N_, _
from bot.refusal import Refusal
from bot.services.actor import Actor
from bot.services.hooks import Billing, Placing
from bot.services.scores import days_of, without
from bot.store import marks, timers
from bot.store.cards import Subject
from bot.store.database import Transaction
from bot.store.marks import Mark
from bot.store.results import Standing
from bot.store.timers import Timer
from cogs.chat import sending
from cogs.chat.call import Action, Call
from cogs.chat.clock import now
from cogs.chat.game import Section
from cogs.chat.permissions import find_channel, missing_in
from cogs.chat.reply import Place, Reply
from cogs.delivery.alarms import Alarm
from cogs.delivery.retry import Blocked
from cogs.delivery.topic import Topic
from cogs.night import cards, championship, listing, service, store
from cogs.night.settings import plan_of

_ROLE_SETTING = "dailyrole"
"""Another feature's, if that is loaded. Who wants to hear of one game wants to hear of this."""


class NightChat(commands.Cog, name=N_("Game nights")):
    """It is also the `Organiser` of the events that it opens."""

    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self.nights = service.Nights(bot.configs, lambda: bot.matches.events)
        self.controls: dict[str, Action] = {"night-resume": self._resume}
        self.topics = {
            service.PAUSE: Topic(_draw_pause, edits=False),
            championship.CROWN: Topic(self._draw_crown, edits=False),
        }
        self.alarms: dict[str, Alarm] = {
            service.OPEN: self._open,
            service.TOO_LATE: self._call_off,
            service.LIST: self._list,
            championship.CROWN: self._crown,
        }

    async def billing(self, tx: Transaction, card: Subject) -> Billing | None:
        if not (found := await store.night_of(tx, card)):
            return None
        (server_id, night), afterword = found, ""
        if night.ended:
            table = await store.standings(tx, server_id, night.day.replace(day=1), night.day)
            table = without(table, await marks.marked(tx, server_id, Mark.UNRANKED))
            titles = await store.awarded_on(tx, server_id, night.day)
            afterword = cards.championship(night.day, table, titles)
        role = self._bot.configs.settings.get(_ROLE_SETTING)
        return Billing(
            _("Game night"), role.of(self._bot.configs[server_id]) if role else None, afterword
        )

    async def refuse_if_reserved(self, tx: Transaction, actor: Actor, seconds: int) -> None:
        await self.nights.refuse_if_reserved(tx, actor, seconds)

    async def ended(
        self, tx: Transaction, server_id: int, card: Subject, placings: Sequence[Placing], now: int
    ) -> None:
        await self.nights.ended(tx, server_id, card, placings, now)

    async def agenda(self, tx: Transaction, server_id: int, day: date) -> str:
        night = await self.nights.planned_on(tx, server_id, day)
        return cards.announcement(night) if night else ""

    async def standings(self, actor: Actor, period: str) -> list[Standing]:
        async with self._bot.database.report() as tx:
            return await store.standings(tx, actor.server_id, *days_of(period, actor.today))

    async def record(self, actor: Actor, user_id: int) -> Section | None:
        async with self._bot.database.report() as tx:
            return cards.record(*await store.record(tx, actor.server_id, user_id))

    async def faults(self, server: discord.Guild, config: Config) -> list[str]:
        if not (plan := plan_of(config)):
            return []
        if not (channel := await find_channel(server, plan.channel_id)):
            return [_("⚠️ The game night's channel is gone. Choose another.")]
        if missing := missing_in(channel):
            return [missing]
        async with self._bot.database.read() as tx:
            if await self.nights.paused(tx, server.id):
                return [_("⚠️ Game night has paused, as too few came. Set it again to resume.")]
        return []

    async def _resume(self, call: Call) -> Reply:
        actor = call.actor
        async with self._bot.database.write() as tx:
            if await self.nights.paused(tx, actor.server_id):
                await service.begin(tx, actor.server_id, actor.now)
            if not (night := await self.nights.coming(tx, actor.server_id, actor.now)):
                raise Refusal(_("Game night is off. A manager can set it with `!config night`."))
        text = _("Game night is on again. The next is {when}.", when=f"<t:{night.starts}:F>")
        return Reply(text, place=Place.REPLACE)

    async def _open(self, timer: Timer, at: int) -> None:
        server = self._server(timer)
        async with self._bot.database.write() as tx:
            night = await self.nights.coming(tx, server.id, at)
            if night and at >= night.opens and not self._can_post(server.id, night.channel_id):
                raise Blocked
            if await timers.take(tx, timer):
                await self.nights.tend(tx, server.id, at)

    async def _call_off(self, timer: Timer, at: int) -> None:
        async with self._bot.database.write() as tx:
            await self.nights.call_off(tx, timer, at)

    async def _crown(self, timer: Timer, at: int) -> None:
        config, kinds = self._bot.configs[timer.server_id], self._bot.matches.events
        async with self._bot.database.write() as tx:
            if await timers.take(tx, timer):
                await championship.crown_past_months(tx, timer.server_id, config, kinds, at)

    async def _draw_crown(self, key: str) -> Reply | None:
        server_id, month = key.split(".")
        async with self._bot.database.read() as tx:
            titles = await store.champions(tx, int(server_id), date.fromisoformat(month))
        return cards.crown_notice(titles) if titles else None

    async def _list(self, timer: Timer, _: int) -> None:
        await self._bot.traffic.spare()
        async with self._bot.database.read() as tx:
            night = await self.nights.coming(tx, timer.server_id, now())
        await listing.update(self._server(timer), night, now())

    def _can_post(self, server_id: int, channel_id: int) -> bool:
        access = self._bot.access
        missing = sending.missing_to_send(access.channel(server_id, channel_id))
        return access.can_use(server_id, channel_id) and not missing

    def _server(self, timer: Timer) -> discord.Guild:
        server = self._bot.get_guild(timer.server_id)
        if not server or server.unavailable:
            raise Blocked
        return server


async def _draw_pause(_: str) -> Reply:
    return cards.pause_notice()

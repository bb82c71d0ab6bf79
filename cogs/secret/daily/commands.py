"""The daily in chat: its command, its controls, its card, and its timers."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from functools import partial

import discord
from discord.ext import commands

from bot.client import Wordspar
from bot.config import Config
from bot.language import N_, _
from bot.phrases import time_of_day
from bot.refusal import Refusal
from bot.services.zones import zone_label
from bot.store import cards
from bot.store.timers import Timer
from cogs.chat import sending
from cogs.chat.call import Action, Call, Context, command, respond
from cogs.chat.clock import now
from cogs.chat.game import card_of, review_in_private
from cogs.chat.permissions import find_channel
from cogs.chat.registry import registry_of
from cogs.chat.reply import Place, Reply
from cogs.chat.text import lines
from cogs.delivery.alarms import Alarm
from cogs.delivery.retry import Blocked
from cogs.delivery.topic import Topic
from cogs.secret.daily import cards as daily_cards
from cogs.secret.daily import crowns, roles
from cogs.secret.daily import posts as daily_posts
from cogs.secret.daily.faults import faults
from cogs.secret.daily.grading import grade_try
from cogs.secret.daily.mode import GRADE
from cogs.secret.daily.news import read_news
from cogs.secret.daily.service import Daily, require_daily_channel
from cogs.secret.daily.settings import CHAMPION, DAILY_MINUTE, SCHEDULE
from cogs.secret.daily.store import days as stored
from cogs.secret.daily.store import titles


class DailyChat(commands.Cog, name=N_("The daily")):
    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._daily = Daily(bot.database)
        self._two_factor: set[int] = set()
        """Servers that refused to move a role for want of two-factor sign-in, at the last try."""
        posts = self.posts = daily_posts.DailyPosts(bot.database, bot.configs)
        self.controls: dict[str, Action] = {
            "daily": self.play,
            "daily-review": self._review,
            "daily-here": self._post_here,
        }
        self.topics = {
            stored.TOPIC: Topic(self._draw),
            daily_posts.PAUSE: Topic(_draw_pause, edits=False),
        }
        self.alarms: dict[str, Alarm] = {
            daily_posts.POST: partial(self._when_spare, posts.post),
            daily_posts.DAY_END: partial(self._when_spare, posts.end_day),
            titles.ROLE: partial(self._when_spare, self._change_role),
            GRADE: self._grade,
        }

    @command()
    async def daily(self, ctx: Context) -> None:
        """Play today's puzzle

        Everyone in the server gets the same board and secret, with one try and no hints. Only you
        see your guesses. Solve it each day to build a streak.
        """
        await respond(ctx, self.bring_card)

    async def faults(self, server: discord.Guild, config: Config) -> list[str]:
        post, paused = SCHEDULE.of(config), await self.posts.paused(server.id)
        channel = await find_channel(server, post[0]) if post else None
        two_factor = server.id in self._two_factor
        return list(faults(server, config, channel, paused=paused, two_factor=two_factor))

    async def bring_card(self, call: Call) -> Reply:
        actor = call.actor
        require_daily_channel(actor)
        if not actor.channel_usable or sending.missing_to_send(call.source.channel):
            return daily_cards.invitation(actor, await self._daily.streak(actor))
        return await call.card(await self._daily.bring_card(actor), Place.KEEP)

    async def play(self, call: Call) -> Reply:
        match = await self._daily.play(call.actor)
        card = await card_of(call, match, Place.KEEP)
        if match.ending:
            run = daily_cards.own_streak(await self._daily.streak(call.actor))
            return replace(card, text=lines(card.text, run, _("That was your one try today.")))
        if match.channel_id == call.actor.channel_id:
            return card
        where = _("`/guess` works only in {channel}.", channel=f"<#{match.channel_id}>")
        return replace(card, text=lines(card.text, where))

    async def _review(self, call: Call, day: str) -> Reply:
        match = await self._daily.finished_try(call.actor, date.fromisoformat(day))
        return await review_in_private(call, match)

    async def _post_here(self, call: Call) -> Reply:
        actor, when = call.actor, time_of_day(DAILY_MINUTE)
        actor.require_manager()
        if SCHEDULE.of(actor.config):  # The button is out of date, and must not undo a chosen time.
            raise Refusal(_("The daily post is on already. `!config` shows where and when."))
        await self._bot.configs.change(actor, "daily", f"<#{actor.channel_id}> {when}")
        zone = zone_label(actor.config.time_zone)
        return Reply(
            _(
                "I will post the daily here each day at {time}, `{zone}` time. "
                "`!config` changes the time and the zone.",
                time=when,
                zone=zone,
            ),
            private=True,
        )

    async def _draw(self, key: str) -> Reply | None:
        server_id, day = stored.read_key(key)
        config = self._bot.configs[server_id]
        async with self._bot.database.report() as tx:
            card = await cards.find(tx, cards.Subject(stored.TOPIC, key))
            if day < config.day(now()) and card and not card.posted:
                return None  # Its day ended before it could be posted.
            news = await read_news(tx, server_id, day, config, now())
            agendas = [each.agenda for each in registry_of(self._bot).features if each.agenda]
            plans = [await agenda(tx, server_id, day) for agenda in agendas]
        server, note = self._bot.get_guild(server_id), ""
        if server and (role_id := CHAMPION.of(config)) and news.titles:
            note = roles.why_not_given(server, role_id)
        return daily_cards.day_card(news, config, now(), lines(note, *plans))

    async def _when_spare(
        self, chore: Callable[[Timer, int], Awaitable[None]], timer: Timer, _at: int
    ) -> None:
        """Thousands can fall due at once. They wait in the store, and take what play leaves."""
        server = self._bot.get_guild(timer.server_id)
        if server and server.unavailable:
            raise Blocked
        await self._bot.traffic.spare()
        await chore(timer, now())

    async def _grade(self, timer: Timer, at: int) -> None:
        bot = self._bot
        await grade_try(bot.database, bot.workers.advice, bot.configs[timer.server_id], timer, at)

    async def _change_role(self, timer: Timer, at: int) -> None:
        server, wanted = self._bot.get_guild(timer.server_id), titles.RoleChange.of(timer)
        try:
            present = not server or await roles.change(server, wanted)
        except discord.Forbidden as error:
            if error.code == roles.TWO_FACTOR_REQUIRED:
                self._two_factor.add(timer.server_id)
            raise
        self._two_factor.discard(timer.server_id)
        config = self._bot.configs[timer.server_id]
        async with self._bot.database.write() as tx:
            if wanted.give and not present:
                await crowns.pass_over(tx, timer.server_id, wanted.user_id, config, at)
            if timer.failed:  # The day's card may be naming what was missing.
                await stored.touch(tx, timer.server_id, config.day(at))


async def _draw_pause(key: str) -> Reply:
    return daily_cards.pause_notice()

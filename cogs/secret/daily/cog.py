"""The daily in chat: its command, its controls, its card, and its timers."""

import json
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

import discord
from discord import app_commands

from bot.client import Wordspar
from bot.clock import now
from bot.db import timers
from bot.db.cards import status
from bot.db.timers import Timer
from bot.db.transaction import Transaction
from bot.delivery.permissions import find_channel, missing_to_send
from bot.delivery.retry import Blocked
from bot.framework import Cog, Context, HelpPage, command, control, live_card, on_timer
from bot.refusal import Refusal
from bot.servers.config import Config
from bot.servers.context import BaseContext
from bot.servers.zones import zone_label
from bot.text.language import N_, _
from bot.text.phrases import time_of_day
from bot.ui import (
    Answer,
    Content,
    Control,
    LiveCard,
    Origin,
    Reply,
    bold_name,
    button,
    lines,
    main_button,
)
from cogs.secret.daily import cards, checks, crowns, past, posts, reminders, roles, service
from cogs.secret.daily.grading import grade_try
from cogs.secret.daily.leaderboards import DailyLeaderboard, SkillLeaderboard, StreakLeaderboard
from cogs.secret.daily.mode import DAILY_TRY, GRADE_TIMER
from cogs.secret.daily.names import own_streak
from cogs.secret.daily.news import read_news
from cogs.secret.daily.options import Day, Remind
from cogs.secret.daily.service import DailyService
from cogs.secret.daily.settings import (
    CHAMPION,
    CHAMPION_BY,
    DAILY_MINUTE,
    PINGED,
    SCHEDULE,
    daily_post,
)
from cogs.secret.daily.store import dailies, days, evidence, titles
from cogs.secret.daily.store.days import DAY_CARD, DayKey

_HELP_PAGE = HelpPage(
    N_("The daily"),
    N_("`!daily` is one secret for the whole server, with one try each. Solves build a streak."),
    N_(
        "`!daily` scores like a normal round. `!top skill` ranks by the guesses that you wasted. "
        "Each week's best are crowned, and get the champion's role if the server has one."
    ),
)


class DailyCog(Cog):
    """One board and secret a day for each server. `SecretCog` takes the guesses of each try."""

    category = N_("The daily")
    server_only = True
    help_page = _HELP_PAGE
    modes = (DAILY_TRY, past.PAST)
    leaderboards = (DailyLeaderboard(), SkillLeaderboard(), StreakLeaderboard())

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self.settings = {
            "daily": SCHEDULE,
            "dailyrole": PINGED,
            "champion": CHAMPION,
            "championby": CHAMPION_BY,
        }
        self._service = DailyService(bot.database)
        self._posts = posts.DailyPostService(bot.database, bot.configs)
        self._two_factor: set[int] = set()
        """Servers that refused to move a role for want of two-factor sign-in, at the last try."""

    @command(usage="[day|remind]")
    @app_commands.describe(
        day="A day that you missed: `yesterday`, a date or a number",
        remind="Turn the reminder of your streak on or off",
    )
    async def daily(
        self,
        ctx: Context,
        *,
        remind: Annotated[str, Remind()] = "",
        day: Annotated[date | None, Day()] = None,
    ) -> Reply:
        """Play today's puzzle

        Everyone in the server gets the same board and secret, with one try and no hints. Only you
        see your guesses. Solve it each day to build a streak.

        `!daily yesterday`, a date or a number plays a day that you missed, unranked.
        `!daily remind` has me mention you on the evening that your streak would end.
        """
        ctx.require_server(_("Here you can play `!secret` as often as you like."))
        ctx.require_game_channel()
        if remind:
            return await self.switch_reminder(ctx, None if remind == "toggle" else remind == "on")
        if day:
            return await self.play_past(ctx, day)
        if not ctx.channel_usable or missing_to_send(ctx.source.channel):
            return cards.invitation(ctx, await self._service.streak(ctx))
        return await ctx.card(await self._service.bring_card(ctx), Origin.KEEP)

    @control("daily")
    async def play(self, ctx: Context) -> Reply:
        """Show the member their try, in private, beginning it if need be."""
        match = await self._service.play(ctx)
        answer, note = await ctx.match_card(match, Origin.KEEP), ""
        if match.ending:
            note = _("That was your one try today.")
            if "streak" not in match.setup:  # Or else its result tells that.
                note = lines(own_streak((await self._service.streak(ctx)).current), note)
        elif match.channel_id != ctx.channel_id:
            note = _("`/guess` works only in {channel}.", channel=f"<#{match.channel_id}>")
        return replace(answer, advice=Content(note)) if note else answer

    @control("daily-past")
    async def play_past(self, ctx: Context, day: date) -> Reply:
        match = await past.play(self.bot.database, ctx, day)
        if match.ending and ctx.typed_in_public:
            raise Refusal(_("You have played that daily already."))
        return await ctx.match_card(match, Origin.KEEP)

    @control("daily-remind")
    async def switch_reminder(self, ctx: Context, on: bool | None = None) -> Reply:
        ctx.require_usable_channel()
        async with self.bot.database.write() as tx:
            is_on = await reminders.switch(tx, ctx, on)
        text = N_("{player}, I will not remind you of your streak. `!daily remind` turns that on.")
        if is_on:
            text = N_(
                "{player}, I will mention you here at {time} on a day when your streak would end. "
                "`!daily remind off` stops that."
            )
        time = time_of_day(reminders.EVENING_MINUTE)
        return Answer(Content(_(text, player=bold_name(ctx.name), time=time)), private=True)

    @on_timer(reminders.REMINDER_TIMER)
    async def remind(self, timer: Timer, reminder: reminders.Reminder) -> None:
        await self._wait_for_room(timer.server_id)
        async with self.bot.database.write() as tx:
            await reminders.check(tx, timer, reminder, self.bot.configs[timer.server_id], now())

    @live_card(reminders.REMINDER_CARD)
    async def draw_reminder(self, reminder: reminders.Notice) -> LiveCard | None:
        today = self.bot.configs[reminder.server_id].day(now())
        async with self.bot.database.read() as tx:
            if not await reminders.is_still_needed(tx, reminder, today):
                return None
        text = _("Your streak ends at midnight, unless you solve today's daily.")
        return LiveCard(
            Content(text, controls=[cards.play_button()], ping=reminder.user_id), final=True
        )

    @control("daily-review")
    async def review(self, ctx: Context, day: date) -> Reply:
        match = await self._service.finished_try(ctx, day)
        return await self.bot.registry.game_of(match).private_review(ctx, match)

    @control("daily-here")
    async def post_here(self, ctx: Context) -> Reply:
        """Turn the daily post on, in this channel and at the usual time."""
        ctx.require_manager()
        if daily_post(ctx.config):  # The button is out of date, and must not undo a chosen time.
            raise Refusal(_("The daily post is on already. `!config` shows where and when."))
        time = time_of_day(DAILY_MINUTE)
        await self.bot.configs.change(ctx, "daily", f"<#{ctx.channel_id}> {time}")
        text = _(
            "I will post the daily here each day at {time}, `{zone}` time. "
            "`!config` changes the time and the zone.",
            time=time,
            zone=zone_label(ctx.config.time_zone),
        )
        return Answer(Content(text), private=True)

    @live_card(DAY_CARD)
    async def draw_day(self, key: DayKey) -> LiveCard | None:
        config = self.bot.configs[key.server_id]
        async with self.bot.database.report() as tx:
            delivery = await status(tx, DAY_CARD.id(key))
            if key.day < config.day(now()) and delivery and not delivery.posted:
                return None  # Its day ended before it could be posted.
            news = await read_news(tx, key.server_id, key.day, config, now())
            holders = await titles.holders(tx, key.server_id)
            notes = [await cog.agenda(tx, key.server_id, key.day) for cog in self.bot.registry.cogs]
        server, role_id = self.bot.get_guild(key.server_id), CHAMPION.of(config)
        if server and role_id and news.titles:
            notes.insert(
                0,
                roles.why_not_given(server, role_id) or cards.prize(news, role_id, config, holders),
            )
        return cards.day_card(news, config, now(), lines(*notes))

    @live_card(posts.PAUSE_CARD)
    async def draw_pause_notice(self, key: DayKey) -> LiveCard:
        return LiveCard(cards.pause_notice(), final=True)

    @on_timer(posts.POST_TIMER)
    async def post(self, timer: Timer, server_id: int) -> None:
        await self._wait_for_room(server_id)
        await self._posts.post(timer, now())

    @on_timer(posts.DAY_END_TIMER)
    async def end_day(self, timer: Timer, key: DayKey) -> None:
        await self._wait_for_room(key.server_id)
        await self._posts.end_day(timer, key.day, now())

    @on_timer(GRADE_TIMER)
    async def grade(self, timer: Timer, match_id: int) -> None:
        config = self.bot.configs[timer.server_id]
        await grade_try(self.bot.database, self.bot.workers.background, config, match_id, now())

    @on_timer(titles.ROLE_TIMER)
    async def change_role(self, timer: Timer, change: titles.RoleChange) -> None:
        server_id = timer.server_id
        await self._wait_for_room(server_id)
        server = self.bot.get_guild(server_id)
        try:
            has_left = server and not await roles.change(server, change)
        except discord.Forbidden as error:
            if error.code == roles.TWO_FACTOR_REQUIRED:
                self._two_factor.add(server_id)
            raise
        self._two_factor.discard(server_id)
        config = self.bot.configs[server_id]
        async with self.bot.database.write() as tx:
            if change.give and has_left:
                await crowns.pass_over(tx, server_id, change.user_id, config, now())
            if has_left or timer.failed:  # The day's card may tell of them, or of what was missing.
                await days.redraw(tx, server_id, config.day(now()))

    async def _wait_for_room(self, server_id: int) -> None:
        """Hold a timer back behind members' moves, as thousands can fall due at once."""
        server = self.bot.get_guild(server_id)
        if server and server.unavailable:
            raise Blocked
        await self.bot.traffic.wait_for_room()

    def start_buttons(self) -> list[Control]:
        return [main_button(_("Today's daily"), "daily")]

    def more_buttons(self) -> list[Control]:
        return [button(_("Streak reminder"), "daily-remind")]

    def check_setting(self, name: str, value: Any, manager: discord.Member) -> None:
        if name == "champion":
            checks.check_champion_role(value, manager)

    async def setting_problems(self, server: discord.Guild, config: Config) -> list[str]:
        async with self.bot.database.read() as tx:
            paused = await posts.is_paused(tx, server.id)
        post = daily_post(config)
        channel = await find_channel(server, post.channel_id) if post else None
        two_factor = server.id in self._two_factor
        return list(checks.problems(server, config, channel, paused=paused, two_factor=two_factor))

    async def settings_changed(
        self, tx: Transaction, server_id: int, before: Config, after: Config, now: int
    ) -> None:
        if any(each.of(before) != each.of(after) for each in (CHAMPION, CHAMPION_BY)):
            await crowns.pass_role(tx, server_id, after, now)
        if before.time_zone != after.time_zone:  # Each then finds its new evening.
            await timers.make_due(tx, reminders.REMINDER_TIMER, server_id, now)
        await posts.follow_settings(tx, server_id, before, after, now)

    async def standing_changed(self, tx: Transaction, ctx: BaseContext, user_id: int) -> None:
        """Start the evidence afresh, as a moderator has decided, and judge the crowns again."""
        await evidence.clear(tx, ctx.server_id, user_id)
        await crowns.judge_again(tx, ctx.server_id, ctx.config, ctx.now)
        await days.redraw(tx, ctx.server_id, ctx.today)

    async def setups_in_play(self, tx: Transaction, server_id: int, today: date) -> list[str]:
        return [json.dumps(await dailies.setup_of(tx, server_id, today))]

    async def export_member(self, tx: Transaction, user_id: int) -> dict[str, object]:
        return {
            "streak_reminders": await reminders.export(tx, user_id),
            "luck": await evidence.export(tx, user_id),
            "titles": await titles.export(tx, user_id),
            "champion_roles": await titles.export_roles(tx, user_id),
        }

    async def erase_member(
        self, tx: Transaction, user_id: int, server_ids: Collection[int], now: int
    ) -> None:
        await service.erase(tx, user_id, server_ids, now)
        await reminders.erase(tx, user_id)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(DailyCog(bot))

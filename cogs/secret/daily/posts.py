"""The life of a day's card: it is asked for or posted on schedule, and closed when the day ends."""

from datetime import date, timedelta

from bot.db import cards, lookup, servers, timers
from bot.db.cards import CardId, CardKind
from bot.db.database import Database
from bot.db.records import Ending
from bot.db.timers import Timer, TimerKind
from bot.db.transaction import Transaction
from bot.servers.config import Config
from bot.servers.context import BaseContext
from bot.servers.service import ConfigService
from cogs.secret.daily import crowns
from cogs.secret.daily.mode import DAILY_TRY
from cogs.secret.daily.settings import daily_post
from cogs.secret.daily.store import dailies, days
from cogs.secret.daily.store.days import DAY_CARD, DayKey

POST_TIMER = TimerKind("daily post", int)
"""The timer of a server's next post, by the server's id."""
DAY_END_TIMER = TimerKind("daily end", DayKey)
PAUSE_CARD = CardKind("daily pause", DayKey, editable=False)
"""The notice that the posts have paused."""

MOST_IDLE_POSTS = 7
# A try that spans midnight keeps the secret hidden from everyone, so it cannot last.
_GRACE_SECONDS = 3600
_NOTICEABLE_SECONDS = 60


class DailyPostService:
    """Runs the schedule. Its timers may run early or twice, so each reads the calendar afresh."""

    def __init__(self, database: Database, configs: ConfigService) -> None:
        self._database = database
        self._configs = configs

    async def post(self, timer: Timer, now: int) -> None:
        """Post today's card if its time has come and it has not been, and set the next timer."""
        server_id = timer.server_id
        async with self._database.write() as tx:
            config = self._configs[server_id]
            post, today = daily_post(config), config.day(now)
            if not await timers.take(tx, timer) or not post or await is_paused(tx, server_id):
                return
            _schedule_post(tx, server_id, config, now)
            if now < config.time_on(today, post.minute):
                return
            if not await days.mark_posted(tx, server_id, today):
                return
            if await days.idle_posts(tx, server_id) >= MOST_IDLE_POSTS:
                await days.count_idle_post(tx, server_id)
                notice = PAUSE_CARD.id(DayKey(server_id, today))
                await cards.show(tx, notice, server_id, post.channel_id)
            else:
                await open_card(tx, server_id, post.channel_id, config, now, ping=True)

    async def end_day(self, timer: Timer, day: date, now: int) -> None:
        """Close a day to new tries and, after an hour's grace, end those that are still live."""
        server_id = timer.server_id
        end = self._configs[server_id].end_of(day)
        async with self._database.write() as tx:
            if now < end:
                timers.put(tx, timer._replace(due=end))
                return
            await dailies.close(tx, server_id, day)
            await days.redraw(tx, server_id, day)
            await days.redraw_next(tx, server_id, day)
            tries = await days.tries(tx, server_id, day)
            post = await cards.status(tx, DAY_CARD.id(DayKey(server_id, day, "post")))
            was_announced = post and post.pinged and post.posted
            if was_announced and not tries and await timers.take(tx, timer):
                await days.count_idle_post(tx, server_id)
            live = [each for each in tries if each.live]
            if live and now < end + _GRACE_SECONDS:
                timers.put(tx, timer._replace(due=end + _GRACE_SECONDS))
                return
        for each in live:
            async with self._database.write() as tx:
                await _end_try(tx, each.match_id, now)


async def follow_settings(
    tx: Transaction, server_id: int, before: Config, after: Config, now: int
) -> None:
    """Move the timers to suit a new time, channel or time zone."""
    old_post, new_post, today = daily_post(before), daily_post(after), before.day(now)
    if old_post == new_post and before.time_zone == after.time_zone:
        return
    await days.redraw(tx, server_id, today)
    timers.put(tx, DAY_END_TIMER.at(DayKey(server_id, today), server_id, now))
    if old_post and not await is_paused(tx, server_id):
        # The new time may have passed already, and today must not go without.
        timers.put(tx, POST_TIMER.at(server_id, server_id, now))
    elif old_post != new_post:
        await _begin_posts(tx, server_id, after, now)


async def open_card(
    tx: Transaction,
    server_id: int,
    channel_id: int,
    config: Config,
    now: int,
    *,
    ping: bool = False,
) -> CardId:
    """Have today's card put at the bottom of a channel. Its first showing awards any crowns."""
    today, post = config.day(now), daily_post(config)
    servers.ensure(tx, server_id)
    if await days.mark_opened(tx, server_id, today):
        await crowns.award_if_first_card(tx, server_id, config, now)
    _schedule_day_end(tx, server_id, config, today)
    is_scheduled_here = post and post.channel_id == channel_id
    card_id = DAY_CARD.id(DayKey(server_id, today, "post" if is_scheduled_here else ""))
    await cards.show(tx, card_id, server_id, channel_id, repost=True, ping=ping)
    return card_id


async def note_play(tx: Transaction, ctx: BaseContext) -> None:
    """See that a try which has just begun has a card and a day's end, and keep the posts going."""
    has_card = await days.redraw(tx, ctx.server_id, ctx.today)
    if not has_card and ctx.channel_usable:
        await open_card(tx, ctx.server_id, ctx.channel_id, ctx.config, ctx.now)
    elif not has_card:
        _schedule_day_end(tx, ctx.server_id, ctx.config, ctx.today)
    await resume(tx, ctx.server_id, ctx.config, ctx.now)
    await days.clear_idle_posts(tx, ctx.server_id)


async def resume(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    if await is_paused(tx, server_id):
        await _begin_posts(tx, server_id, config, now)


async def is_paused(tx: Transaction, server_id: int) -> bool:
    """Say whether the posts have stopped because nobody was playing."""
    # The notice of the pause counts as one more idle post.
    return await days.idle_posts(tx, server_id) > MOST_IDLE_POSTS


async def _end_try(tx: Transaction, match_id: int, now: int) -> None:
    match = await lookup.by_id(tx, match_id)
    if not match or match.ending:
        return
    # It is no miss if its player never saw the board, or was kept from it by an outage.
    if match.paused_at or await dailies.seconds_given_back(tx, match.id) > _NOTICEABLE_SECONDS:
        await DAILY_TRY.finish(tx, match, Ending.TIMED_OUT, now)
    else:
        await DAILY_TRY.settle(tx, match, Ending.TIMED_OUT, now)


async def _begin_posts(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    """Start posts that were paused or off at their next time, and not with a late one."""
    await days.clear_idle_posts(tx, server_id)
    _schedule_post(tx, server_id, config, now)


def _schedule_day_end(tx: Transaction, server_id: int, config: Config, day: date) -> None:
    timers.put(tx, DAY_END_TIMER.at(DayKey(server_id, day), server_id, config.end_of(day)))


def _schedule_post(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    if not (post := daily_post(config)):
        return
    today = config.day(now)
    times = (config.time_on(day, post.minute) for day in (today, today + timedelta(days=1)))
    timers.put(tx, POST_TIMER.at(server_id, server_id, next(time for time in times if time > now)))

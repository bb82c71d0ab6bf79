"""The life of a day's card: it is asked for or posted on schedule, and closed when the day ends."""

from datetime import date, timedelta

from bot.config import Config
from bot.services.actor import Actor
from bot.services.configs import Configs
from bot.store import cards, lookup, servers, timers
from bot.store.cards import Subject
from bot.store.database import Database, Transaction
from bot.store.records import Ending
from bot.store.timers import Timer
from cogs.secret.daily import crowns
from cogs.secret.daily.mode import DAILY_TRY, touch_cards
from cogs.secret.daily.settings import CHAMPION, SCHEDULE
from cogs.secret.daily.store import dailies
from cogs.secret.daily.store import days as daily_cards

POST = "daily post"
"""The timer of a server's next post."""
DAY_END = "daily end"
"""The timer that closes a day's card."""
PAUSE = "daily pause"
"""The topic of the notice that the posts have paused."""
MOST_IDLE_POSTS = 7
# A try that spans midnight keeps the secret hidden from everyone, so it cannot last.
_GRACE_SECONDS = 3600


class DailyPosts:
    """The schedule. Its timers may ring early or twice, so each looks at the calendar afresh."""

    def __init__(self, database: Database, configs: Configs) -> None:
        self._database = database
        self._configs = configs

    async def paused(self, server_id: int) -> bool:
        async with self._database.read() as tx:
            return await _paused(tx, server_id)

    async def post(self, timer: Timer, now: int) -> None:
        """Post today's card if its time has come and it has not been, and await the next."""
        server_id = timer.server_id
        async with self._database.write() as tx:
            config = self._configs[server_id]
            post = SCHEDULE.of(config)
            if not await timers.take(tx, timer) or not post or await _paused(tx, server_id):
                return
            (channel_id, minute), today = post, config.day(now)
            await _await_next_post(tx, server_id, config, now)
            if now < config.time_on(today, minute):
                return
            if not await daily_cards.mark_posted(tx, server_id, today):
                return
            if await daily_cards.idle_posts(tx, server_id) >= MOST_IDLE_POSTS:
                await daily_cards.count_idle_post(tx, server_id)
                notice = Subject(PAUSE, daily_cards.key(server_id, today))
                await cards.show(tx, notice, server_id, channel_id)
            else:
                await open_card(tx, server_id, channel_id, config, now, ring=True)

    async def end_day(self, timer: Timer, now: int) -> None:
        server_id, day = daily_cards.read_key(timer.key)
        config = self._configs[server_id]
        end = config.end_of(day)
        async with self._database.write() as tx:
            if now < end:
                await timers.put(tx, timer._replace(due=end))
                return
            await dailies.close(tx, server_id, day)
            await touch_cards(tx, server_id, day)
            tries = await daily_cards.tries(tx, server_id, day)
            post = await cards.find(tx, daily_cards.subject(server_id, day, scheduled=True))
            seen = post and post.rung and post.posted
            if seen and not tries and await timers.take(tx, timer):
                await daily_cards.count_idle_post(tx, server_id)
            live = [found for found in tries if found.live]
            if live and now < end + _GRACE_SECONDS:
                await timers.put(tx, timer._replace(due=end + _GRACE_SECONDS))
                return
        for found in live:
            async with self._database.write() as tx:
                if (match := await lookup.by_id(tx, found.match_id)) and not match.ending:
                    # A board that its player never saw is no miss.
                    end_it = DAILY_TRY.finish if match.unseen else DAILY_TRY.settle
                    await end_it(tx, match, Ending.TIMED_OUT, now)

    async def follow_settings(
        self, tx: Transaction, server_id: int, before: Config, after: Config, now: int
    ) -> None:
        today = before.day(now)
        if CHAMPION.of(before) != CHAMPION.of(after):
            await crowns.pass_role(tx, server_id, after, now)
        if (SCHEDULE.of(before), before.time_zone) == (SCHEDULE.of(after), after.time_zone):
            return
        await daily_cards.touch(tx, server_id, today)
        await timers.put(tx, Timer(DAY_END, daily_cards.key(server_id, today), server_id, now))
        if SCHEDULE.of(before) and not await _paused(tx, server_id):
            # The new time may have passed already, and today must not go without.
            await timers.put(tx, Timer(POST, str(server_id), server_id, now))
        elif SCHEDULE.of(before) != SCHEDULE.of(after):
            await _begin_posts(tx, server_id, after, now)


async def open_card(
    tx: Transaction,
    server_id: int,
    channel_id: int,
    config: Config,
    now: int,
    *,
    ring: bool = False,
) -> Subject:
    """Have today's card put at the bottom of a channel. Its first showing awards any crowns."""
    today = config.day(now)
    await servers.ensure(tx, server_id)
    if await daily_cards.mark_opened(tx, server_id, today):
        await crowns.award(tx, server_id, config, now)
    await _await_day_end(tx, server_id, config, today)
    scheduled = (SCHEDULE.of(config) or [0])[0] == channel_id
    subject = daily_cards.subject(server_id, today, scheduled=scheduled)
    await cards.show(tx, subject, server_id, channel_id, rise=True, ring=ring)
    return subject


async def note_play(tx: Transaction, actor: Actor) -> None:
    """A try has begun. It may have come from a button other than the day's card's."""
    has_card = await daily_cards.touch(tx, actor.server_id, actor.today)
    if not has_card and actor.channel_usable:
        await open_card(tx, actor.server_id, actor.channel_id, actor.config, actor.now)
    elif not has_card:
        await _await_day_end(tx, actor.server_id, actor.config, actor.today)
    await resume(tx, actor.server_id, actor.config, actor.now)
    await daily_cards.clear_idle_posts(tx, actor.server_id)


async def resume(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    if await _paused(tx, server_id):
        await _begin_posts(tx, server_id, config, now)


async def _paused(tx: Transaction, server_id: int) -> bool:
    return await daily_cards.idle_posts(tx, server_id) > MOST_IDLE_POSTS


async def _begin_posts(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    """Posts that were paused or off begin at the next due time, not with a late one."""
    await daily_cards.clear_idle_posts(tx, server_id)
    await _await_next_post(tx, server_id, config, now)


async def _await_day_end(tx: Transaction, server_id: int, config: Config, day: date) -> None:
    key = daily_cards.key(server_id, day)
    await timers.put(tx, Timer(DAY_END, key, server_id, config.end_of(day)))


async def _await_next_post(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    if not (post := SCHEDULE.of(config)):
        return
    today, minute = config.day(now), post[1]
    times = (config.time_on(day, minute) for day in (today, today + timedelta(days=1)))
    due = next(time for time in times if time > now)
    await timers.put(tx, Timer(POST, str(server_id), server_id, due))

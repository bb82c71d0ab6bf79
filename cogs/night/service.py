"""The schedule of the game nights. Timers may ring early or twice, so each looks afresh."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from bot.config import Config
from bot.language import _, duration
from bot.refusal import Refusal
from bot.services.actor import Actor
from bot.services.configs import Configs
from bot.services.hooks import ChannelEvent, Placing
from bot.store import cards, timers
from bot.store.cards import Subject
from bot.store.database import Transaction
from bot.store.timers import Timer
from cogs.events.service import LEAST_TO_START, LOBBY_SECONDS
from cogs.night import championship, store
from cogs.night.settings import Kinds, Plan, plan_of
from cogs.night.store import Schedule

OPEN = "night"
"""The timer of a server's next lobby."""
TOO_LATE = "night too late"
"""The timer that calls off a lobby if it rings late: the bot was down for too long."""
LIST = "night listing"
"""The timer that brings the server's scheduled event in Discord up to date."""
PAUSE = "night pause"
"""The topic of the notice that the nights have paused."""
EARLY_SECONDS, LATE_SECONDS = 10 * 60, 30 * 60
MOST_LAPSES = 3
_BUSY_SECONDS = 60


class Coming(NamedTuple):
    """A night that is yet to be opened."""

    day: date
    starts: int
    channel_id: int
    kind: ChannelEvent

    @property
    def opens(self) -> int:
        return self.starts - EARLY_SECONDS


class Nights:
    def __init__(self, configs: Configs, kinds: Kinds) -> None:
        self._configs = configs
        self._kinds = kinds

    async def paused(self, tx: Transaction, server_id: int) -> bool:
        return (await store.schedule(tx, server_id)).lapses >= MOST_LAPSES

    async def coming(self, tx: Transaction, server_id: int, now: int) -> Coming | None:
        """The next night, unless they are off or paused."""
        return None if await self.paused(tx, server_id) else await self._next(tx, server_id, now)

    async def planned_on(self, tx: Transaction, server_id: int, day: date) -> Coming | None:
        config, schedule = self._configs[server_id], await store.schedule(tx, server_id)
        if not (plan := self._plan(config)) or plan.weekday != day.weekday():
            return None
        night = self._night_on(day, plan, config)
        return night if night.starts > schedule.since and schedule.lapses < MOST_LAPSES else None

    async def refuse_if_reserved(self, tx: Transaction, actor: Actor, seconds: int) -> None:
        """Refuse a member's event that could still be on when the night's lobby is to open."""
        night = await self.coming(tx, actor.server_id, actor.now)
        if not night or night.channel_id != actor.channel_id:
            return
        if night.opens <= actor.now:
            raise Refusal(_("Game night is due to open here, so no other event can start now."))
        if night.opens < actor.now + seconds:
            raise Refusal(
                _(
                    "An event here must be over when game night's lobby opens {when}. "
                    "This one could take {time}, with its lobby.",
                    when=f"<t:{night.opens}:R>",
                    time=duration(seconds),
                )
            )

    async def tend(self, tx: Transaction, server_id: int, now: int) -> None:
        """Open a lobby if its time has come, and await the next, or the end of the month."""
        await self._undo_future(tx, server_id, now)
        night = await self.coming(tx, server_id, now)
        if night and now >= night.opens:
            if any([await kind.card_in(tx, night.channel_id) for kind in self._kinds()]):
                await _ring(tx, OPEN, server_id, now + _BUSY_SECONDS)
                return
            await _open(tx, server_id, night, now)
            night = await self.coming(tx, server_id, now)
        month_ends = await championship.schedule(tx, server_id, self._configs[server_id], now)
        if times := [time for time in (night and night.opens, month_ends) if time]:
            await _ring(tx, OPEN, server_id, min(times))
        await _ring(tx, LIST, server_id, now)

    async def call_off(self, tx: Transaction, timer: Timer, now: int) -> None:
        """Close a lobby that is still open long after its night should have started."""
        topic, key, latest = timer.key.split(".")
        card = Subject(topic, key)
        state = await championship.event_state(tx, self._kinds(), card)
        if not state or not state.in_lobby:
            return
        if now < int(latest):  # It rang early, as the clock stepped back.
            await timers.put(tx, timer._replace(due=int(latest)))
        elif now > int(latest) + _BUSY_SECONDS:
            # If it only seems late, by a wrong clock, it opens again once the clock is right.
            await self._withdraw(tx, card, now)
            await _ring(tx, OPEN, timer.server_id, now)

    async def follow_settings(
        self, tx: Transaction, server_id: int, before: Config, after: Config, now: int
    ) -> None:
        was, is_now = ((plan_of(each), each.time_zone) for each in (before, after))
        if not (was[0] or is_now[0]):
            return
        # A manager who gives the same night again means it to go on.
        if was != is_now or (before == after and await self.paused(tx, server_id)):
            await begin(tx, server_id, now)
        elif before.language != after.language:
            await _ring(tx, LIST, server_id, now)

    async def ended(
        self, tx: Transaction, server_id: int, card: Subject, placings: Sequence[Placing], now: int
    ) -> None:
        held, found = len(placings) >= LEAST_TO_START, await store.night_of(tx, card)
        if not found:
            if held and await self.paused(tx, server_id):  # The server is playing again.
                await begin(tx, server_id, now)
            return
        day, schedule = found[1].day, await store.schedule(tx, server_id)
        await championship.pay(tx, server_id, day, placings)
        # Counted from the night's own day, so that the title does not rest on the clock.
        following = await self._next(tx, server_id, self._configs[server_id].time_on(day, 0))
        if following and following.day > championship.last_of_month(day):
            await championship.crown(tx, server_id, day.replace(day=1), day)
        if held or await store.was_seen(tx, card):
            lapses = 0 if held else schedule.lapses + 1
            await store.set_schedule(tx, server_id, schedule._replace(lapses=lapses))
            if following and lapses == MOST_LAPSES:
                notice = Subject(PAUSE, f"{server_id}.{day}")
                await cards.show(tx, notice, server_id, following.channel_id)
        await _ring(tx, OPEN, server_id, now)

    async def _undo_future(self, tx: Transaction, server_id: int, now: int) -> None:
        """Take back what was scheduled or opened while the host's clock was ahead."""
        schedule = await store.schedule(tx, server_id)
        if schedule.since > now:
            await store.set_schedule(tx, server_id, schedule._replace(since=now))
        last_day_open = self._configs[server_id].day(now + EARLY_SECONDS)
        for night in await store.unpaid_after(tx, server_id, last_day_open):
            await self._withdraw(tx, night.card, now)

    async def _withdraw(self, tx: Transaction, card: Subject, now: int) -> None:
        """Close a night's lobby, and leave its day free for another."""
        for kind in self._kinds():
            if kind.key == card.topic:
                await kind.close_lobby(tx, card, now)
        await store.forget(tx, card)

    async def _next(self, tx: Transaction, server_id: int, now: int) -> Coming | None:
        config = self._configs[server_id]
        if not (plan := self._plan(config)):
            return None
        earliest = max((await store.schedule(tx, server_id)).since + 1, now - LATE_SECONDS)
        yesterday = config.day(now) - timedelta(days=1)
        for ahead in count((plan.weekday - yesterday.weekday()) % 7, 7):
            night = self._night_on(yesterday + timedelta(days=ahead), plan, config)
            if night.starts >= earliest and not await store.was_held(tx, server_id, night.day):
                break
        return night

    def _plan(self, config: Config) -> Plan | None:
        return plan_of(config) if self._kinds() else None

    def _night_on(self, day: date, plan: Plan, config: Config) -> Coming:
        starts = config.time_on(day, plan.minute)
        return Coming(day, starts, plan.channel_id, plan.kind_on(day, self._kinds()))


async def begin(tx: Transaction, server_id: int, now: int) -> None:
    """Nights that were off or paused begin with the next, and not with a late one."""
    await store.set_schedule(tx, server_id, Schedule(since=now))
    await _ring(tx, OPEN, server_id, now)
    await cards.touch_server(tx, server_id)  # One of them may tell of today's night.


async def erase(tx: Transaction, user_id: int, server_ids: Collection[int], now: int) -> None:
    await store.erase(tx, user_id)


async def _open(tx: Transaction, server_id: int, night: Coming, now: int) -> None:
    seconds = max(night.starts - now, LOBBY_SECONDS)
    card = await night.kind.open_lobby(tx, server_id, night.channel_id, night.day, seconds, now)
    await store.add(tx, server_id, night.day, card)
    await cards.show(tx, card, server_id, night.channel_id, ring=True)
    # Again, as a lobby that has been given its time back can still be open at the first.
    for latest in (night.starts + LATE_SECONDS, night.starts + LATE_SECONDS + EARLY_SECONDS):
        await timers.put(
            tx, Timer(TOO_LATE, f"{card.topic}.{card.key}.{latest}", server_id, latest)
        )


async def _ring(tx: Transaction, kind: str, server_id: int, at: int) -> None:
    await timers.put(tx, Timer(kind, str(server_id), server_id, at))

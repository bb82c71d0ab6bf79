"""The schedule of the game nights. Timers may run early or twice, so each looks afresh."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from bot.db import cards, timers
from bot.db.cards import CardId, CardKind
from bot.db.timers import Timer, TimerKind
from bot.db.transaction import Transaction
from bot.refusal import Refusal
from bot.servers.config import Config
from bot.servers.context import BaseContext
from bot.servers.service import ConfigService
from bot.text.language import _, duration
from cogs.events.model import LEAST_TO_START, LOBBY_SECONDS, Event, Stage
from cogs.events.night import championship, store
from cogs.events.night.settings import Kinds, Plan, plan_of
from cogs.events.night.store import Schedule
from cogs.events.organiser import Placing
from cogs.events.service import AnyEventService, event_in

EARLY_SECONDS, LATE_SECONDS = 10 * 60, 30 * 60
"""How long before its time a night's lobby opens, and how long after it may still start."""
MOST_LAPSES = 3
_BUSY_SECONDS = 60


class LatestStart(NamedTuple):
    """An event's card, and the last time at which that event may start."""

    kind: str
    key: str
    time: int


class NightKey(NamedTuple):
    server_id: int
    day: date


OPEN_TIMER = TimerKind("night", int)
"""The timer of a server's next lobby, by the server's id."""
LISTING_TIMER = TimerKind("night listing", int)
"""The timer that brings a server's scheduled event in Discord up to date, likewise."""
TOO_LATE_TIMER = TimerKind("night too late", LatestStart)
"""The timer that calls off a lobby if it runs late, as the bot was down for too long."""
PAUSE_CARD = CardKind("night pause", NightKey, editable=False)
"""The notice that the nights have paused."""


class ComingNight(NamedTuple):
    """A night whose lobby is yet to be opened."""

    day: date
    starts: int
    channel_id: int
    kind: AnyEventService

    @property
    def opens(self) -> int:
        return self.starts - EARLY_SECONDS


class NightService:
    """Opens each night's lobby, pays its points, and pauses the nights if too few come."""

    def __init__(self, configs: ConfigService, kinds: Kinds) -> None:
        self._configs = configs
        self._kinds = kinds

    async def is_paused(self, tx: Transaction, server_id: int) -> bool:
        return (await store.schedule(tx, server_id)).lapses >= MOST_LAPSES

    async def coming(self, tx: Transaction, server_id: int, now: int) -> ComingNight | None:
        """Return the next night, unless they are off or paused."""
        return None if await self.is_paused(tx, server_id) else await self._next(tx, server_id, now)

    async def planned_on(self, tx: Transaction, server_id: int, day: date) -> ComingNight | None:
        config, schedule = self._configs[server_id], await store.schedule(tx, server_id)
        if not (plan := self._plan(config)) or plan.weekday != day.weekday():
            return None
        night = self._night_on(day, plan, config)
        return night if night.starts > schedule.since and schedule.lapses < MOST_LAPSES else None

    async def refuse_if_reserved(self, tx: Transaction, ctx: BaseContext, seconds: int) -> None:
        """Refuse a member's event that could still be on when the night's lobby is to open."""
        night = await self.coming(tx, ctx.server_id, ctx.now)
        if not night or night.channel_id != ctx.channel_id:
            return
        if night.opens <= ctx.now:
            raise Refusal(_("Game night is due to open here, so no other event can start now."))
        if night.opens < ctx.now + seconds:
            raise Refusal(
                _(
                    "An event here must be over when game night's lobby opens {when}. "
                    "This one could take {time}, with its lobby.",
                    when=f"<t:{night.opens}:R>",
                    time=duration(seconds),
                )
            )

    async def open_if_due(self, tx: Transaction, server_id: int, now: int) -> None:
        """Open a lobby if its time has come, and set the timer for the next or the month's end."""
        await self._undo_future(tx, server_id, now)
        night = await self.coming(tx, server_id, now)
        if night and now >= night.opens:
            if await event_in(tx, self._kinds(), night.channel_id):
                timers.put(tx, OPEN_TIMER.at(server_id, server_id, now + _BUSY_SECONDS))
                return
            await _open(tx, server_id, night, now)
            night = await self.coming(tx, server_id, now)
        month_ends = await championship.schedule(tx, server_id, self._configs[server_id], now)
        if times := [time for time in (night and night.opens, month_ends) if time]:
            timers.put(tx, OPEN_TIMER.at(server_id, server_id, min(times)))
        timers.put(tx, LISTING_TIMER.at(server_id, server_id, now))

    async def call_off_if_late(
        self, tx: Transaction, timer: Timer, latest: LatestStart, now: int
    ) -> None:
        """Close a lobby that is still open long after its night should have started."""
        card = CardId(latest.kind, latest.key)
        event = await championship.find_event(tx, self._kinds(), card)
        if not event or not event.in_lobby:
            return
        if now < latest.time:  # It ran early, as the clock stepped back.
            timers.put(tx, timer._replace(due=latest.time))
        elif now > latest.time + _BUSY_SECONDS:
            # If it only seems late, by a wrong clock, it opens again once the clock is right.
            await self._withdraw(tx, card, now)
            timers.put(tx, OPEN_TIMER.at(timer.server_id, timer.server_id, now))

    async def follow_settings(
        self, tx: Transaction, server_id: int, before: Config, after: Config, now: int
    ) -> None:
        """Move the timers to suit a new plan, time zone or language."""
        if not plan_of(before) and not plan_of(after):
            return
        moved = plan_of(before) != plan_of(after) or before.time_zone != after.time_zone
        # A manager who gives the same night again means it to go on.
        if moved or (before == after and await self.is_paused(tx, server_id)):
            await begin(tx, server_id, now)
        elif before.language != after.language:
            timers.put(tx, LISTING_TIMER.at(server_id, server_id, now))

    async def event_ended(
        self, tx: Transaction, event: Event, placings: Sequence[Placing], now: int
    ) -> None:
        """Pay a night and count its lapse or, after a member's own event, end any pause."""
        server_id, was_played = event.server_id, len(placings) >= LEAST_TO_START
        if not (night := await store.find_night(tx, event.card)):
            if was_played and await self.is_paused(tx, server_id):
                await begin(tx, server_id, now)
            return
        await championship.pay(tx, night, placings)
        # Counted from the night's own day, so that the title does not rest on the clock.
        following = await self._next(tx, server_id, self._configs[server_id].time_on(night.day, 0))
        if following and following.day > championship.last_of_month(night.day):
            await championship.crown(tx, server_id, night.day.replace(day=1), night.day)
        delivery = await cards.status(tx, event.card)
        if was_played or (delivery and delivery.posted):  # A lobby that nobody saw is no lapse.
            schedule = await store.schedule(tx, server_id)
            lapses = 0 if was_played else schedule.lapses + 1
            await store.set_schedule(tx, server_id, schedule._replace(lapses=lapses))
            if following and lapses == MOST_LAPSES:
                notice = PAUSE_CARD.id(NightKey(server_id, night.day))
                await cards.show(tx, notice, server_id, following.channel_id)
        timers.put(tx, OPEN_TIMER.at(server_id, server_id, now))

    async def _undo_future(self, tx: Transaction, server_id: int, now: int) -> None:
        """Take back what was scheduled or opened while the host's clock was ahead."""
        schedule = await store.schedule(tx, server_id)
        if schedule.since > now:
            await store.set_schedule(tx, server_id, schedule._replace(since=now))
        last_day_open = self._configs[server_id].day(now + EARLY_SECONDS)
        for night in await store.unpaid_after(tx, server_id, last_day_open):
            await self._withdraw(tx, night.event_card, now)

    async def _withdraw(self, tx: Transaction, card: CardId, now: int) -> None:
        """Close a night's lobby, and leave its day free for another."""
        event = await championship.find_event(tx, self._kinds(), card)
        if event and event.in_lobby:
            (service,) = (each for each in self._kinds() if each.key == card.kind)
            await service.abandon(tx, event, Stage.STOPPED, now)
        await store.forget(tx, card)

    async def _next(self, tx: Transaction, server_id: int, now: int) -> ComingNight | None:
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

    def _night_on(self, day: date, plan: Plan, config: Config) -> ComingNight:
        starts = config.time_on(day, plan.minute)
        return ComingNight(day, starts, plan.channel_id, plan.kind_on(day, self._kinds()))


async def begin(tx: Transaction, server_id: int, now: int) -> None:
    """Start nights that were off or paused with the next one, and not with a late one."""
    await store.set_schedule(tx, server_id, Schedule(since=now))
    timers.put(tx, OPEN_TIMER.at(server_id, server_id, now))
    await cards.redraw_server(tx, server_id)  # One of its cards may tell of today's night.


async def _open(tx: Transaction, server_id: int, night: ComingNight, now: int) -> None:
    seconds = max(night.starts - now, LOBBY_SECONDS)
    event = await night.kind.open_empty(tx, server_id, night.channel_id, night.day, seconds, now)
    await store.add(tx, event)
    await cards.show(tx, event.card, server_id, night.channel_id, ping=True)
    # Twice, as a lobby that has been given its time back can still be open at the first.
    for latest in (night.starts + LATE_SECONDS, night.starts + LATE_SECONDS + EARLY_SECONDS):
        key = LatestStart(event.card.kind, event.card.key, latest)
        timers.put(tx, TOO_LATE_TIMER.at(key, server_id, latest))

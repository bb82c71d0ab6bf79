"""The monthly championship: what a night pays, and when a month's champion is crowned."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from bot.db import cards, timers
from bot.db.cards import CardId, CardKind
from bot.db.timers import TimerKind
from bot.db.transaction import Transaction
from bot.servers.config import Config
from cogs.events.model import LEAST_TO_RANK, Event
from cogs.events.night import store
from cogs.events.night.settings import plan_of
from cogs.events.night.store import Night
from cogs.events.organiser import Placing
from cogs.events.service import AnyEventService


class MonthKey(NamedTuple):
    server_id: int
    month: date


CROWN_TIMER = TimerKind("night crown", int)
"""The countdown to crowning a month that is over, by the server's id."""
CROWN_CARD = CardKind("night crown", MonthKey, editable=False)
"""The notice that tells of that crowning."""
CONFIRM_SECONDS = 5 * 60
"""A month must still be over after this long, so a clock that is briefly wrong crowns nobody."""
POINTS = (10, 7, 5, 4, 3, 2, 1)
"""By place. Everyone further down has the last."""
# So that the title has somewhere to go if its holder is unranked.
_PLACES_KEPT = 5


async def pay(tx: Transaction, night: Night, placings: Sequence[Placing]) -> None:
    """End a night, and give its points. One with too few players to count pays nothing."""
    await store.end(tx, night)
    if len(placings) >= LEAST_TO_RANK:
        await store.undo_early_crowning(tx, night)
        for placing in placings:
            store.add_points(tx, night, placing, POINTS[min(placing.place, len(POINTS)) - 1])


async def crown(tx: Transaction, server_id: int, month: date, day: date) -> None:
    """Award a month's title on `day`, unless that has been done."""
    if month in await store.undecided_months(tx, server_id):
        table = await store.standings(tx, server_id, month, last_of_month(month))
        best = [row for row in table if row.rank <= _PLACES_KEPT]
        await store.crown(tx, server_id, month, best, day)


async def schedule(tx: Transaction, server_id: int, config: Config, now: int) -> int | None:
    """Start the countdown if an undecided month is over. Return when the next one will be."""
    months = await store.undecided_months(tx, server_id)
    ends = [config.end_of(last_of_month(month)) for month in months]
    if any(end <= now for end in ends):
        _count_down(tx, server_id, now)
    return min((end for end in ends if end > now), default=None)


async def crown_past_months(
    tx: Transaction, server_id: int, config: Config, services: Sequence[AnyEventService], now: int
) -> None:
    """Decide and announce each month that is over, and that no podium has decided."""
    for month in await store.undecided_months(tx, server_id):
        if config.end_of(last_of_month(month)) > now:
            return
        nights = await store.nights_of(tx, server_id, month)
        found = [await find_event(tx, services, night.event_card) for night in nights]
        events = [event for event in found if event]
        if any(event.live for event in events):  # Its last night has run past midnight.
            _count_down(tx, server_id, now)
            return
        await crown(tx, server_id, month, last_of_month(month))
        if events and await store.champions(tx, server_id, month):
            plan = plan_of(config)
            channel_id = plan.channel_id if plan else events[-1].channel_id
            await cards.show(tx, CROWN_CARD.id(MonthKey(server_id, month)), server_id, channel_id)


async def find_event(
    tx: Transaction, services: Sequence[AnyEventService], card: CardId
) -> Event | None:
    """Return the event that has this card, unless it is gone or its kind is not loaded."""
    for service in services:
        if service.key == card.kind:
            return await service.store.by_id(tx, int(card.key))
    return None


def last_of_month(day: date) -> date:
    return (day.replace(day=28) + timedelta(days=4)).replace(day=1) - timedelta(days=1)


def _count_down(tx: Transaction, server_id: int, now: int) -> None:
    timers.put(tx, CROWN_TIMER.countdown(server_id, server_id, CONFIRM_SECONDS, now))

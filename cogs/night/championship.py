"""The monthly championship: what a night pays, and when a month's champion is crowned."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.config import Config
from bot.services.hooks import ChannelEvent, EventState, Placing
from bot.store import cards, timers
from bot.store.cards import Subject
from bot.store.database import Transaction
from cogs.events.service import LEAST_TO_RANK
from cogs.night import store
from cogs.night.settings import plan_of

CROWN = "night crown"
"""The countdown to crowning a month that is over, and the topic of the notice that tells of it."""
CONFIRM_SECONDS = 5 * 60
"""A month must still be over after this long, so a clock that is briefly wrong crowns nobody."""
POINTS = (10, 7, 5, 4, 3, 2, 1)
"""By place. Everyone further down has the last."""
# So that the title has somewhere to go if its holder is unranked.
_PLACES_KEPT = 5


async def pay(tx: Transaction, server_id: int, day: date, placings: Sequence[Placing]) -> None:
    """End a night. Like any event with too few players to count, a friendly pays nothing."""
    paid = []
    if len(placings) >= LEAST_TO_RANK:
        paid = [(p.user_id, p.name, POINTS[min(p.place, len(POINTS)) - 1]) for p in placings]
        await store.undo_early_crowning(tx, server_id, day)
    await store.end(tx, server_id, day, paid)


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
        await _count_down(tx, server_id, now)
    return min((end for end in ends if end > now), default=None)


async def crown_past_months(
    tx: Transaction, server_id: int, config: Config, kinds: Sequence[ChannelEvent], now: int
) -> None:
    """Decide and announce each month that is over, and that no podium has decided."""
    for month in await store.undecided_months(tx, server_id):
        if config.end_of(last_of_month(month)) > now:
            return
        nights = await store.nights_of(tx, server_id, month)
        found = [await event_state(tx, kinds, night.card) for night in nights]
        events = [event for event in found if event]
        if any(event.live for event in events):  # Its last night has run past midnight.
            await _count_down(tx, server_id, now)
            return
        await crown(tx, server_id, month, last_of_month(month))
        if events and await store.champions(tx, server_id, month):
            plan = plan_of(config)
            channel_id = plan.channel_id if plan else events[-1].channel_id
            await cards.show(tx, Subject(CROWN, f"{server_id}.{month}"), server_id, channel_id)


async def event_state(
    tx: Transaction, kinds: Sequence[ChannelEvent], card: Subject
) -> EventState | None:
    """How a night's event stands. None if that kind of event is not loaded."""
    for kind in kinds:
        if state := await kind.state_of(tx, card):
            return state
    return None


def last_of_month(day: date) -> date:
    return (day.replace(day=28) + timedelta(days=4)).replace(day=1) - timedelta(days=1)


async def _count_down(tx: Transaction, server_id: int, now: int) -> None:
    await timers.put(tx, timers.countdown(CROWN, server_id, server_id, CONFIRM_SECONDS, now))

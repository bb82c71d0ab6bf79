"""The reminder on the evening that a streak would end. A member's opting in is its timer."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from bot.db import cards, timers
from bot.db.cards import CardKind
from bot.db.timers import Timer, TimerKind
from bot.db.transaction import Transaction
from bot.matches import scoring
from bot.refusal import Refusal
from bot.servers.config import Config
from bot.servers.context import BaseContext
from bot.text.language import _
from cogs.secret.daily.scores import calendar_of

EVENING_MINUTE = 20 * 60


class Reminder(NamedTuple):
    """Whom to remind, where, and on which day their streak is next looked at."""

    user_id: int
    server_id: int
    channel_id: int
    day: date


class Notice(NamedTuple):
    """The key of a reminder's card, which must fit in a control's id."""

    user_id: int
    server_id: int
    day: date


REMINDER_TIMER = TimerKind("streak reminder", Reminder)
REMINDER_CARD = CardKind("streak", Notice, editable=False)


async def switch(tx: Transaction, ctx: BaseContext, on: bool | None) -> bool:
    """Turn the member's reminder on in this channel, or off, and say whether it is now on.

    Given None, it is turned off if it is on in this channel, and otherwise on.
    """
    solved, excused = await calendar_of(tx, ctx.server_id, ctx.user_id)
    own = f"{ctx.user_id}.{ctx.server_id}."
    if on is None:
        on = not any(
            reminder.day > ctx.today or _began_with_a_streak(reminder.day, solved, excused)
            for reminder in await timers.keys_from(tx, REMINDER_TIMER, own)
            if reminder.channel_id == ctx.channel_id
        )
    await timers.cancel_all(tx, REMINDER_TIMER, own)
    if not on:
        return False
    if not scoring.streak(solved, ctx.today, excused).current:
        raise Refusal(_("You have no streak to be reminded of. Solve a `!daily` first."))
    day = ctx.today + timedelta(days=1) if solved.get(ctx.today) else ctx.today
    _schedule(tx, Reminder(ctx.user_id, ctx.server_id, ctx.channel_id, day), ctx.config)
    return True


async def check(
    tx: Transaction, timer: Timer, reminder: Reminder, config: Config, now: int
) -> None:
    """Remind a member whose streak would end tonight. Look again each evening that it lasts."""
    if not await timers.take(tx, timer):
        return
    reminder = reminder._replace(day=max(reminder.day, config.day(now)))
    if now < config.time_on(reminder.day, EVENING_MINUTE):
        _schedule(tx, reminder, config)
        return
    solved, excused = await calendar_of(tx, reminder.server_id, reminder.user_id)
    is_the_same_streak = _began_with_a_streak(reminder.day, solved, excused)
    if not (is_the_same_streak and scoring.streak(solved, reminder.day, excused).current):
        return
    tomorrow = reminder.day + timedelta(days=1)
    if not scoring.streak(solved, tomorrow, excused).current:
        notice = REMINDER_CARD.id(Notice(reminder.user_id, reminder.server_id, reminder.day))
        await cards.show(tx, notice, reminder.server_id, reminder.channel_id, ping=True)
    _schedule(tx, reminder._replace(day=tomorrow), config)


async def is_still_needed(tx: Transaction, notice: Notice, today: date) -> bool:
    """Say whether a reminder is true. It may have waited to be posted."""
    solved, _excused = await calendar_of(tx, notice.server_id, notice.user_id)
    return today <= notice.day and notice.day not in solved


async def export(tx: Transaction, user_id: int) -> object:
    keys = await timers.keys_from(tx, REMINDER_TIMER, f"{user_id}.")
    return [{"server_id": str(key.server_id), "channel_id": str(key.channel_id)} for key in keys]


async def erase(tx: Transaction, user_id: int) -> None:
    await timers.cancel_all(tx, REMINDER_TIMER, f"{user_id}.")
    await cards.forget_all(tx, REMINDER_CARD, f"{user_id}.")


def _began_with_a_streak(day: date, solved: Mapping[date, bool], excused: Collection[date]) -> bool:
    earlier = {tried: won for tried, won in solved.items() if tried < day}
    return bool(scoring.streak(earlier, day, excused).current)


def _schedule(tx: Transaction, reminder: Reminder, config: Config) -> None:
    evening = config.time_on(reminder.day, EVENING_MINUTE)
    timers.put(tx, REMINDER_TIMER.at(reminder, reminder.server_id, evening))

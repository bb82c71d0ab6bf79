"""How a day has gone, and the day before it: all that its card can tell."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from bot.db import lookup
from bot.db.records import Match
from bot.db.transaction import Transaction
from bot.matches import scoring
from bot.servers.config import Config
from cogs.secret.daily.mode import is_over
from cogs.secret.daily.store import days, titles
from cogs.secret.daily.store.days import Try
from cogs.secret.daily.store.titles import Title

BEST_SHOWN = 3


class Day(NamedTuple):
    """How one day has gone."""

    day: date
    tries: Sequence[Try]
    """The best first."""
    secret: str | None
    """Only once the day is over, and nobody is still trying."""
    best_line: Sequence[str]


class News(NamedTuple):
    """All that a day's card tells."""

    this: Day
    before: Day
    best: Sequence[Match]
    titles: Sequence[Title]
    streak: int
    """The run of days on which someone has found the secret."""


async def read_news(tx: Transaction, server_id: int, day: date, config: Config, now: int) -> News:
    today = config.day(now)
    this = await _day(tx, server_id, day, today)
    solvers = [found for found in this.tries if found.won and found.ranked]
    best = [await lookup.by_id(tx, t.match_id) for t in solvers[:BEST_SHOWN]]
    solved = dict.fromkeys(await days.days_solved(tx, server_id), True)
    before = await _day(tx, server_id, day - timedelta(days=1), today)
    if day < today:
        solved.setdefault(day, False)
    # A day on which someone is still trying has yet to be missed.
    undecided = {each.day for each in (this, before) if any(found.live for found in each.tries)}
    return News(
        this=this,
        before=before,
        best=[match for match in best if match],
        titles=await titles.awarded_on(tx, server_id, day),
        streak=scoring.streak(solved, day, config.excused | undecided).current,
    )


async def _day(tx: Transaction, server_id: int, day: date, today: date) -> Day:
    tries = await days.tries(tx, server_id, day)
    if tries and is_over(day, today, tries):
        return Day(day, tries, *await days.solution(tx, server_id, day))
    return Day(day, tries, None, ())

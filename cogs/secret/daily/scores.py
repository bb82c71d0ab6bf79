"""The daily's leaderboards of skill and of streaks, and a member's place in their history."""

import asyncio
import json
from collections.abc import Mapping
from datetime import date, timedelta

from bot.db import results
from bot.db.database import Database
from bot.db.results import Standing
from bot.db.transaction import Transaction
from bot.matches import scoring
from bot.servers.context import BaseContext
from cogs.secret.daily.store import dailies, days, skill, titles
from cogs.secret.daily.store.days import DAILY
from cogs.secret.daily.store.titles import Title

LEAST_DAILIES = 4


def least_dailies(period: str) -> int:
    """Return how many graded dailies put a member on the skill leaderboard of a period."""
    return 1 if period in ("today", "yesterday") else LEAST_DAILIES


class DailyScoreService:
    """Reads the standings and histories that only the daily has."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def by_skill(self, ctx: BaseContext, period: str) -> list[Standing]:
        since, until = scoring.leaderboard_days(period, ctx.today)
        least, season = least_dailies(period), scoring.season_of(period)
        async with self._database.report() as tx:
            return await skill.standings(tx, ctx.server_id, since, until, least, season)

    async def by_streak(self, ctx: BaseContext, period: str) -> list[Standing]:
        """Rank streaks as they stood when the period ended, or as they stand now."""
        _first, day = scoring.period_days(period, ctx.today)
        async with self._database.report() as tx:
            own, excused = await dailies.excused(tx, ctx.server_id), ctx.config.excused
            spared = len(excused) + max(map(len, own.values()), default=0)
            since = day - timedelta(days=1 + scoring.MOST_MISSES_HELD + spared)
            calendars = await days.calendars(tx, ctx.server_id, since)
        over = day < ctx.today
        return await asyncio.to_thread(_rank_streaks, calendars, day, over, excused, own)

    async def count_unassisted(self, ctx: BaseContext, period: str) -> int:
        since, until = scoring.period_days(period, ctx.today)
        async with self._database.report() as tx:
            return await skill.count_unassisted(tx, ctx.server_id, ctx.user_id, since, until)

    async def calendar(self, ctx: BaseContext, user_id: int) -> tuple[dict[date, bool], set[date]]:
        async with self._database.report() as tx:
            return await calendar_of(tx, ctx.server_id, user_id)

    async def history(
        self, ctx: BaseContext, user_id: int
    ) -> tuple[list[skill.Grade], list[Title]]:
        """Return a member's grades, the oldest first, and their titles."""
        async with self._database.report() as tx:
            wasted = await skill.history(tx, ctx.server_id, user_id)
            return wasted, await titles.won_by(tx, ctx.server_id, user_id)


async def calendar_of(
    tx: Transaction, server_id: int, user_id: int
) -> tuple[dict[date, bool], set[date]]:
    """Return whether a member solved each day that they tried, and their excused days."""
    played = await results.of_member(tx, server_id, user_id)
    solved = {result.day: result.won for result in played if result.mode == DAILY}
    own = (await dailies.excused(tx, server_id))[user_id]
    return solved, own | await days.cut_short(tx, server_id)


def _rank_streaks(
    calendars: Mapping[int, str],
    day: date,
    over: bool,
    excused: set[date],
    own: Mapping[int, set[date]],
) -> list[Standing]:
    runs = []
    for user_id, text in calendars.items():
        solved = {date.fromisoformat(tried): won for tried, won in json.loads(text).items()}
        if over:
            solved.setdefault(day, False)
        if run := scoring.streak(solved, day, excused.union(own.get(user_id, ()))).current:
            runs.append((-run, user_id))
    ranks: dict[int, int] = {}
    # Names are filled in for the page that is shown.
    return [
        Standing(ranks.setdefault(run, place), user_id, "", -run, None)
        for place, (run, user_id) in enumerate(sorted(runs), start=1)
    ]

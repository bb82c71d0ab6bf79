"""Crowning the dailies of a week or a month."""

from datetime import date

from bot.db import marks, results
from bot.db.marks import Mark
from bot.db.results import Standing
from bot.db.transaction import Transaction
from bot.matches import scoring
from bot.matches.scores import without
from bot.servers.config import Config
from cogs.secret.daily.scores import least_dailies
from cogs.secret.daily.settings import CHAMPION, CHAMPION_BY
from cogs.secret.daily.store import days, skill, titles
from cogs.secret.daily.store.days import DAILY
from cogs.secret.daily.store.titles import Title

POINTS, SKILL = "points", "skill"
WEEK, MONTH = "lastweek", "lastmonth"
_MOST_TIED = 10


async def award_if_first_card(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    """Crown the last week or month, if today's card is the first since it ended."""
    today = config.day(now)
    for period in (WEEK, MONTH):
        if await _crowning_day(tx, server_id, period, today) == today:
            await _award(tx, server_id, period, config, now)


async def judge_again(
    tx: Transaction, server_id: int, config: Config, now: int, day: date | None = None
) -> None:
    """Judge the last week and month anew, if they have been crowned, or only one that has `day`.

    A try can end or be graded after the crowning, and a member's standing can change.
    """
    today = config.day(now)
    for period in (WEEK, MONTH):
        first, last = scoring.period_days(period, today)
        affected = day is None or first <= day <= last
        if affected and await _crowning_day(tx, server_id, period, today) <= today:
            await _award(tx, server_id, period, config, now)


async def _award(tx: Transaction, server_id: int, period: str, config: Config, now: int) -> None:
    today = config.day(now)
    day = await _crowning_day(tx, server_id, period, today)
    # After a reset of the leaderboards there are no standings, and the crowns stay.
    if winners := await _winners(tx, server_id, period, today):
        await titles.award(tx, server_id, day, period, winners)
    await days.redraw(tx, server_id, day)
    if period == WEEK:
        await pass_role(tx, server_id, config, now)


async def _crowning_day(tx: Transaction, server_id: int, period: str, today: date) -> date:
    """Return the day of the first card after a period, which is the one that names its winners."""
    _first, last = scoring.period_days(period, today)
    return await days.opened_after(tx, server_id, last)


def crowns_champion(title: Title, config: Config) -> bool:
    """Say whether a title is the one that the champion's role follows."""
    return (title.period, title.kind) == (WEEK, CHAMPION_BY.of(config))


async def pass_role(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    """Have the champion's role held by last week's winners, and by nobody else."""
    day = await _crowning_day(tx, server_id, WEEK, config.day(now))
    won = await titles.awarded_on(tx, server_id, day)
    champions = [title.user_id for title in won if crowns_champion(title, config)]
    await titles.pass_role(tx, server_id, CHAMPION.of(config), champions, now)


async def pass_over(
    tx: Transaction, server_id: int, user_id: int, config: Config, now: int
) -> None:
    """Give the role of a champion who has left to the next member, unless they shared it."""
    holders = await titles.holders(tx, server_id)
    if holders == {user_id}:
        barred = await marks.marked(tx, server_id, Mark.HELD, Mark.UNRANKED)
        boards = await _boards(tx, server_id, WEEK, config.day(now))
        standings = boards[CHAMPION_BY.of(config) or POINTS]
        rank = next((row.rank for row in standings if row.user_id == user_id), len(standings))
        below = without([row for row in standings if row.rank > rank], barred)[:_MOST_TIED]
        holders = {row.user_id for row in below if row.rank == below[0].rank}
    await titles.pass_role(tx, server_id, CHAMPION.of(config), holders - {user_id}, now)


async def _boards(
    tx: Transaction, server_id: int, period: str, today: date
) -> dict[str, list[Standing]]:
    """Return a period's standings for each kind of crown."""
    since, until = scoring.period_days(period, today)
    by_points = await results.standings(tx, server_id, DAILY, since, until)
    return {
        POINTS: [standing for standing in by_points if standing.points],
        SKILL: await skill.standings(tx, server_id, since, until, least_dailies(period)),
    }


async def _winners(tx: Transaction, server_id: int, period: str, today: date) -> list[Title]:
    """Return the best who may be crowned, and any above them who may be once they are cleared."""
    barred = await marks.marked(tx, server_id, Mark.HELD, Mark.UNRANKED)
    boards = await _boards(tx, server_id, period, today)
    found = []
    for kind, standings in boards.items():
        eligible = [row for row in standings if row.user_id not in barred][:_MOST_TIED]
        best = eligible[0].rank if eligible else len(standings)
        for row in standings:
            if row.rank <= best and (row in eligible or row.user_id in barred):
                found.append(Title(period, kind, row.user_id, row.name, row.rank))
    return found

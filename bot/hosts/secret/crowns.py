"""Crowning the dailies of a week or a month."""

from bot import scoring
from bot.config import Config
from bot.hosts.secret.grading import least_dailies
from bot.hosts.secret.stored import DAILY
from bot.store import daily_cards, results, skill, titles
from bot.store.database import Transaction
from bot.store.titles import Title

POINTS, SKILL = "points", "skill"
_MOST_TIED = 10


async def award(tx: Transaction, server_id: int, config: Config, now: int) -> None:
    """On the first card of a week or a month, crown the last one. Those who tie share a title."""
    today = config.day(now)
    last_card = await daily_cards.opened_before(tx, server_id, today)
    for period in ("lastweek", "lastmonth"):
        first, last = scoring.period_days(period, today)
        if last_card > last:
            continue
        by_points = await results.standings(tx, server_id, DAILY, first, last)
        boards = {
            POINTS: [standing for standing in by_points if standing.points],
            SKILL: await skill.standings(tx, server_id, first, last, least_dailies(period)),
        }
        won = [
            Title(period, kind, standing.user_id, standing.name)
            for kind, standings in boards.items()
            for standing in standings[:_MOST_TIED]
            if standing.rank == 1
        ]
        await titles.award(tx, server_id, today, won)
        if period == "lastweek":
            champions = [title.user_id for title in won if title.kind == POINTS]
            await titles.pass_role(tx, server_id, config.champion_role, champions, now)

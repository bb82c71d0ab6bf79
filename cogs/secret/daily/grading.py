"""Grading finished dailies in the background, so that reading a leaderboard needs no solver."""

from bot.db import lookup, marks
from bot.db.database import Database
from bot.db.marks import Mark, Marking
from bot.db.records import Match
from bot.db.transaction import Transaction
from bot.games.secret import luck
from bot.games.secret.grade import grade
from bot.servers.config import Config
from bot.solve.workers import Asker, Urgency, Worker
from cogs.secret.daily import crowns
from cogs.secret.daily.store import dailies, days, evidence, skill
from cogs.secret.setup import replay


async def grade_try(
    database: Database, worker: Worker, config: Config, match_id: int, now: int
) -> None:
    """Store a finished try's wasted guesses, weigh its luck, and judge the crowns again."""
    async with database.read() as tx:
        match = await lookup.by_id(tx, match_id)
        unaided = await dailies.guesses_unaided(tx, match_id)
    if not match:  # Its player has been erased.
        return
    played = replay(match)
    found = await worker.run(Asker(0, match.server_id, Urgency.CHORE), grade, played)
    graded = skill.Grade(found.wasted, aided=False)
    # Crossing off must be no way to give up for nothing, nor to undo a bad start.
    if match.assisted and played.won:
        graded = skill.Grade(sum(found.costs[:unaided]), aided=True)
    async with database.write() as tx:
        if not await lookup.by_id(tx, match.id):
            return
        await skill.set_grade(tx, match.id, graded)
        await days.set_best_line(tx, match.server_id, match.day, found.best_line)
        await days.redraw_next(tx, match.server_id, match.day)
        newly_held = await _weigh_luck(tx, match, now)
        await crowns.judge_again(
            tx, match.server_id, config, now, None if newly_held else match.day
        )


async def _weigh_luck(tx: Transaction, match: Match, now: int) -> bool:
    """Add a try to the evidence, once, and say whether that puts a hold on its player."""
    server_id, user_id = match.server_id, match.seats[0].user_id or 0
    if not await dailies.mark_weighed(tx, match.id):
        return False
    before = await evidence.of_member(tx, server_id, user_id)
    after = luck.weigh(before or luck.NO_EVIDENCE, replay(match))
    odds = max(after)
    await evidence.put(tx, server_id, user_id, match.day, after)
    old = (await marks.of_server(tx, server_id)).get(user_id)
    if old and old.mark == Mark.HELD:
        await marks.put(tx, server_id, old._replace(odds=max(odds, old.odds or 0)))
    elif odds >= luck.BEYOND_BELIEF and not (old and old.mark == Mark.UNRANKED):
        await marks.put(tx, server_id, Marking(user_id, Mark.HELD, now, odds=odds))
        return True
    return False

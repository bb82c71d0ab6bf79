"""Grading finished dailies in the background, so that reading a leaderboard needs no solver."""

from bot.config import Config
from bot.games.secret import luck
from bot.games.secret.grade import grade
from bot.store import lookup, marks
from bot.store.database import Database, Transaction
from bot.store.marks import Mark, Marking
from bot.store.records import Match
from bot.store.timers import Timer
from bot.workers import Asker, Urgency, Worker
from cogs.secret.daily import crowns
from cogs.secret.daily.mode import touch_next_card
from cogs.secret.daily.store import dailies, days, skill
from cogs.secret.daily.store import luck as stored_luck
from cogs.secret.stored import replay


async def grade_try(
    database: Database, worker: Worker, config: Config, timer: Timer, now: int
) -> None:
    async with database.read() as tx:
        match = await lookup.by_id(tx, int(timer.key))
        unaided = await dailies.guesses_unaided(tx, int(timer.key))
    if not match:  # Its player has been erased.
        return
    played = replay(match)
    found = await worker.run(Asker(0, match.server_id, Urgency.CHORE), grade, played)
    async with database.write() as tx:
        if not await lookup.by_id(tx, match.id):
            return
        # Crossing off must be no way to give up for nothing, nor to undo a bad start.
        if match.assisted and played.won:
            await skill.set_wasted(tx, match.id, sum(found.costs[:unaided]), aided=True)
        else:
            await skill.set_wasted(tx, match.id, found.wasted)
        await days.set_best_line(tx, match.server_id, match.day, found.best_line)
        await touch_next_card(tx, match.server_id, match.day)
        held = await _weigh_luck(tx, match, now)
        await crowns.award(tx, match.server_id, config, now, graded=match.day, anew=held)


async def _weigh_luck(tx: Transaction, match: Match, now: int) -> bool:
    """Add a try to the evidence, once, and say whether that puts a hold on its player."""
    server_id, user_id = match.server_id, match.seats[0].user_id or 0
    if not await dailies.mark_weighed(tx, match.id):
        return False
    evidence = await stored_luck.evidence(tx, server_id, user_id)
    odds = max(after := luck.weigh(evidence or luck.NO_EVIDENCE, replay(match)))
    await stored_luck.put(tx, server_id, user_id, match.day, after)
    old = (await marks.of_server(tx, server_id)).get(user_id)
    if old and old.mark == Mark.HELD:
        await marks.put(tx, server_id, old._replace(odds=max(odds, old.odds or 0)))
    elif odds >= luck.BEYOND_BELIEF and not (old and old.mark == Mark.UNRANKED):
        await marks.put(tx, server_id, Marking(user_id, Mark.HELD, now, odds=odds))
        return True
    return False

"""The daily: one board and one secret for a server each day, and one try each."""

from dataclasses import replace

from bot import scoring
from bot.hosts import seating
from bot.hosts.actor import Actor
from bot.hosts.secret.rounds import deal_english
from bot.hosts.secret.stored import DAILY, GAME
from bot.refusal import Refusal
from bot.store import dailies, lookup, results
from bot.store.database import Database
from bot.store.records import Match

LEVEL = "normal"


class Daily:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def play(self, actor: Actor) -> Match:
        """Return the actor's try, beginning it if need be. One begun yesterday comes first."""
        # Drawn with system randomness and stored, so the source code tells nothing about it.
        dealt = await deal_english(LEVEL)
        match = seating.new_match(actor, GAME, DAILY, actor.config.round_minutes, dealt)
        async with self._database.write() as tx:
            for begun in await lookup.played_by(tx, actor.user_id):
                if begun.mode == DAILY and begun.server_id == actor.server_id:
                    return begun
            # A change of time zone must not reopen yesterday.
            match = replace(
                match, day=max(match.day, await dailies.latest_day(tx, actor.server_id))
            )
            if tried := await dailies.tried(tx, actor.server_id, match.day, actor.user_id):
                return tried
            if await dailies.tried_before_erasure(tx, actor.server_id, match.day, actor.user_id):
                raise Refusal("You tried this daily before erasing your data. Come back tomorrow!")
            setup = await dailies.settle(tx, actor.server_id, match.day, match.setup)
            seat = actor.seat(0)._replace(ranked=True)
            match = await seating.start(tx, actor, replace(match, setup=setup, seats=(seat,)))
            await dailies.add_try(tx, match, actor.user_id)
            return match

    async def streak(self, actor: Actor) -> scoring.Streak:
        async with self._database.report() as tx:
            record = await results.record(tx, actor.server_id, actor.user_id)
        tries = [entry for entry in record if entry.mode == DAILY]
        return scoring.streak({entry.day: entry.result.won for entry in tries}, actor.today)

"""The daily: one board and one secret for a server each day, and one try each."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from bot import scoring
from bot.language import _
from bot.refusal import Refusal
from bot.services import seating
from bot.services.actor import Actor
from bot.store import cards, lookup
from bot.store.cards import Subject
from bot.store.database import Database, Transaction
from bot.store.records import Match
from cogs.secret.daily import posts as daily_posts
from cogs.secret.daily.mode import DAILY_TRY
from cogs.secret.daily.scores import DailyScores
from cogs.secret.daily.store import dailies, days, luck, titles
from cogs.secret.daily.store.days import DAILY
from cogs.secret.rounds import deal_bundled
from cogs.secret.stored import GAME

LEVEL = "normal"


class Daily:
    """Members' tries at the daily."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def bring_card(self, actor: Actor) -> Subject:
        """Have today's card put at the bottom of the actor's channel."""
        async with self._database.write() as tx:
            await daily_posts.resume(tx, actor.server_id, actor.config, actor.now)
            return await daily_posts.open_card(
                tx, actor.server_id, actor.channel_id, actor.config, actor.now
            )

    async def play(self, actor: Actor) -> Match:
        """Return the actor's try, beginning it if need be. One begun yesterday comes first."""
        async with self._database.read() as tx:
            setup = await dailies.setup_of(tx, actor.server_id, actor.today)
        # Drawn with system randomness and stored, so the source code tells nothing about it.
        dealt = setup or await deal_bundled(LEVEL, actor.config.language)
        match = seating.new_match(actor, GAME, DAILY, actor.config.round_minutes, dealt)
        # Only its player sees a try, so it needs no channel, and counts wherever it is played.
        match = replace(match, server_id=actor.server_id, patience=60 * actor.config.round_minutes)
        async with self._database.write() as tx:
            if earlier := await _earlier_try(tx, actor):
                await cards.touch_match(tx, earlier.id)
                return earlier
            if await dailies.tried_before_erasure(tx, actor.server_id, match.day, actor.user_id):
                raise Refusal(
                    _("You tried this daily before erasing your data. Come back tomorrow!")
                )
            if await dailies.is_closed(tx, actor.server_id, match.day):
                raise Refusal(_("This daily's secret has been told already. Come back tomorrow!"))
            setup = await dailies.settle(tx, actor.server_id, match.day, match.setup)
            match = replace(match, setup=setup, seats=(actor.seat(0)._replace(ranked=True),))
            match = await seating.start(tx, actor, match, DAILY_TRY)
            await dailies.add_try(tx, match, actor.user_id)
            await daily_posts.note_play(tx, actor)
            return match

    async def finished_try(self, actor: Actor, day: date) -> Match:
        async with self._database.read() as tx:
            match = await dailies.tried(tx, actor.server_id, day, actor.user_id)
        if not match or not match.ending:
            raise Refusal(_("You did not finish that daily, so there is nothing to review."))
        return match

    async def streak(self, actor: Actor) -> scoring.Streak:
        solved, excused = await DailyScores(self._database).calendar(actor, actor.user_id)
        return scoring.streak(solved, actor.today, excused)


async def erase(tx: Transaction, user_id: int, server_ids: Collection[int], now: int) -> None:
    await dailies.outlast_erasure(tx, user_id, now)
    await luck.erase(tx, user_id)
    await titles.erase(tx, user_id, now)
    for server_id in server_ids:
        await cards.touch_all(tx, days.TOPIC, f"{server_id}.")


def require_daily_channel(actor: Actor) -> None:
    actor.require_server(_("Here you can play `!secret` as often as you like."))
    actor.require_game_channel()


async def _earlier_try(tx: Transaction, actor: Actor) -> Match | None:
    for begun in await lookup.played_by(tx, actor.user_id):
        if begun.mode == DAILY and begun.server_id == actor.server_id:
            return begun
    return await dailies.tried(tx, actor.server_id, actor.today, actor.user_id)

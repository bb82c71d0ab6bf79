"""The daily: one board and one secret for a server each day, and one try each."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from bot.db import cards, lookup
from bot.db.cards import CardId
from bot.db.database import Database
from bot.db.records import Match
from bot.db.transaction import Transaction
from bot.matches import scoring, seating
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import _
from cogs.secret.daily import posts
from cogs.secret.daily.mode import DAILY_TRY
from cogs.secret.daily.scores import DailyScoreService
from cogs.secret.daily.store import dailies, evidence, titles
from cogs.secret.daily.store.days import DAILY, DAY_CARD
from cogs.secret.setup import GAME, RoundSetup, deal_bundled

LEVEL = "normal"


class DailyService:
    """Starts and finds members' tries at the daily."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def bring_card(self, ctx: BaseContext) -> CardId:
        """Have today's card put at the bottom of the member's channel."""
        async with self._database.write() as tx:
            await posts.resume(tx, ctx.server_id, ctx.config, ctx.now)
            return await posts.open_card(tx, ctx.server_id, ctx.channel_id, ctx.config, ctx.now)

    async def play(self, ctx: BaseContext) -> Match:
        """Return the member's try, beginning it if need be. One begun yesterday comes first."""
        async with self._database.read() as tx:
            stored = await dailies.setup_of(tx, ctx.server_id, ctx.today)
        if stored:
            dealt = RoundSetup.from_stored(stored)
        else:  # Drawn with system randomness and stored, so the source code tells nothing about it.
            dealt = await deal_bundled(LEVEL, ctx.config.language)
        match = seating.new_match(ctx, GAME, DAILY, ctx.config.round_minutes, dealt)
        # Only its player sees a try, so it needs no channel, and counts wherever it is played.
        match = replace(match, server_id=ctx.server_id, time_limit=60 * ctx.config.round_minutes)
        async with self._database.write() as tx:
            if earlier := await _earlier_try(tx, ctx):
                await cards.redraw_match(tx, earlier.id)
                return earlier
            if await dailies.tried_before_erasure(tx, ctx.server_id, match.day, ctx.user_id):
                raise Refusal(
                    _("You tried this daily before erasing your data. Come back tomorrow!")
                )
            if await dailies.is_closed(tx, ctx.server_id, match.day):
                raise Refusal(_("This daily's secret has been told already. Come back tomorrow!"))
            setup = await dailies.propose(tx, ctx.server_id, match.day, match.setup)
            match = replace(match, setup=setup, seats=(ctx.seat(0)._replace(ranked=True),))
            match = await seating.start(tx, ctx, match, DAILY_TRY)
            await dailies.add_try(tx, match, ctx.user_id)
            await posts.note_play(tx, ctx)
            return match

    async def finished_try(self, ctx: BaseContext, day: date) -> Match:
        async with self._database.read() as tx:
            match = await dailies.counted_try_of(tx, ctx.server_id, day, ctx.user_id)
        if match and not match.ending:
            raise Refusal(_("Your try at that daily is still open. Press Play to go on with it."))
        if not match:
            raise Refusal(_("You did not finish that daily, so there is nothing to review."))
        return match

    async def streak(self, ctx: BaseContext) -> scoring.Streak:
        solved, excused = await DailyScoreService(self._database).calendar(ctx, ctx.user_id)
        return scoring.streak(solved, ctx.today, excused)


async def erase(tx: Transaction, user_id: int, server_ids: Collection[int], now: int) -> None:
    await dailies.remember_tries(tx, user_id, now)
    await evidence.erase(tx, user_id)
    await titles.erase(tx, user_id, now)
    for server_id in server_ids:
        await cards.redraw_all(tx, DAY_CARD, f"{server_id}.")


async def _earlier_try(tx: Transaction, ctx: BaseContext) -> Match | None:
    for begun in await lookup.played_by(tx, ctx.user_id):
        if begun.mode == DAILY and begun.server_id == ctx.server_id:
            return begun
    return await dailies.try_of(tx, ctx.server_id, ctx.today, ctx.user_id)

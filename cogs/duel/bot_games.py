"""Starting a duel or a draft against the bot."""

from dataclasses import replace

from bot.db.database import Database
from bot.db.records import Match, Seat
from bot.games.duel.opponent import LEVELS
from bot.games.duel.rules import Side
from bot.matches import seating
from bot.servers.context import BaseContext
from bot.solve.workers import Worker
from cogs.duel import dealing, store
from cogs.duel.dealing import Terms
from cogs.duel.modes import MODES
from cogs.duel.service import DuelService
from cogs.duel.setup import DRAFT, DUEL, DuelSetup, is_draft, replay, words_so_far

BOT_NAME = "Wordspar"
USUAL_LEVEL = "medium"


class BotGameService:
    """Starts games against the bot, from a new deal or from a finished game."""

    def __init__(self, database: Database, duels: DuelService, worker: Worker) -> None:
        self._database = database
        self._duels = duels
        self._worker = worker

    async def start(self, ctx: BaseContext, terms: Terms, level: str) -> Match:
        """Start a game in which the member has the side that wins with best play."""
        setup = await dealing.for_the_bot(ctx, terms, level, self._worker)
        return await self._start(ctx, terms.mode, setup, level)

    async def retry(self, ctx: BaseContext, last: Match, position: int, side: Side) -> Match:
        """Give the member a side in a position of a finished game, against the perfect bot."""
        dealt = DuelSetup.of(last)
        given = words_so_far(replace(last, moves=last.moves[:position]))
        setup = DuelSetup(
            challenger=side, hands=dealt.hands, pool=dealt.pool, first=dealt.first, given=given
        )
        return await self._start(ctx, DRAFT if is_draft(last) else DUEL, setup, LEVELS[-1])

    async def _start(self, ctx: BaseContext, mode: str, setup: DuelSetup, level: str) -> Match:
        side = Side(setup.challenger)
        seats = tuple(sorted([ctx.seat(side), Seat(side.other, None, BOT_NAME)]))
        match = replace(
            dealing.new_match(ctx, mode, replace(setup, bot=level, favoured=True)), seats=seats
        )
        opening = await self._duels.bot_moves(ctx, match, replay(match))
        async with self._database.write() as tx:
            match = await seating.start(tx, ctx, match, MODES[match.mode])
            match = await store.note_veterans(tx, match)
            return await self._duels.store_moves(tx, match, opening, ctx.now)

"""Opening a board for friends, playing it, and closing it."""

from dataclasses import replace

from bot.db import cards, erasures, lookup
from bot.db.database import Database
from bot.db.records import Ending, Match
from bot.db.transaction import Transaction
from bot.matches import seating
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import _
from cogs.secret.friends.modes import BOARD, OPEN_SECONDS, TRY, BoardSetup
from cogs.secret.friends.store import open_boards_tried_by
from cogs.secret.setup import GAME, RoundSetup

MOST_PLAYERS = 200


class FriendsService:
    """Runs boards for friends. `RoundService` takes the guesses of each try."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def open(self, ctx: BaseContext, dealt: RoundSetup, *, chosen: bool) -> Match:
        setup = BoardSetup(**dealt.to_stored(), chosen=chosen)
        match = replace(
            seating.new_match(ctx, GAME, BOARD.key, 0, setup),
            time_limit=OPEN_SECONDS,
            one_clock=True,
            seats=(ctx.seat(0)._replace(live=False),),
        )
        async with self._database.write() as tx:
            for other in await lookup.in_channel(tx, ctx.channel_id):
                if other.mode == BOARD.key and other.seat_of(ctx.user_id):
                    raise Refusal(_("You have a board open here. Press Close on its card first."))
            return await seating.start(tx, ctx, match, BOARD)

    async def play(self, ctx: BaseContext, board_id: int) -> Match:
        """Return the member's try, beginning it if need be."""
        async with self._database.write() as tx:
            board = await seating.named_match(tx, ctx, board_id)
            tries = await lookup.children(tx, board.id)
            if own := next((each for each in tries if each.seat_of(ctx.user_id)), None):
                await cards.redraw_match(tx, own.id)
                return own
            if board.ending:
                raise seating.MovedOn(board)
            if await erasures.count_remembered(tx, [(TRY.key, board.id, ctx.user_id)]):
                raise Refusal(_("You tried this board before erasing your data."))
            if BoardSetup.of(board).chosen and board.seat_of(ctx.user_id):
                raise Refusal(_("You chose this secret, so this one is for the others to play."))
            if len(tries) >= MOST_PLAYERS:
                raise Refusal(_("It is full, with {most} players.", most=MOST_PLAYERS))
            match = seating.new_match(ctx, GAME, TRY.key, 0, RoundSetup.of(board))
            left = max(board.deadline_if_shown(ctx.now) - ctx.now, 1)
            match = replace(
                match, time_limit=left, one_clock=True, seats=(ctx.seat(0),), parent_id=board.id
            )
            await cards.redraw(tx, BOARD.card(board))
            return await TRY.start(tx, match, ctx.now)

    async def close(self, ctx: BaseContext, board_id: int) -> Match:
        async with self._database.write() as tx:
            board = await seating.named_match(tx, ctx, board_id)
            if not board.seat_of(ctx.user_id):
                raise Refusal(_("Only the member who opened this board can close it early."))
            return board if board.ending else await BOARD.finish(tx, board, Ending.PLAYED, ctx.now)


async def erase(tx: Transaction, user_id: int, now: int) -> None:
    """Close a member's own boards. Redraw the others that they tried, which take no second try."""
    for match in await lookup.involving(tx, user_id):
        if match.mode == BOARD.key:
            await BOARD.finish(tx, match, Ending.PLAYED, now)
    for board_id in await open_boards_tried_by(tx, user_id):
        erasures.remember_game(tx, (TRY.key, board_id, user_id), now)
        await cards.redraw_match(tx, board_id)

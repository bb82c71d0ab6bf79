"""The controls and the card of a board for friends. Its command is an option of `!secret`."""

from collections.abc import Collection
from dataclasses import replace
from random import Random
from secrets import randbits

from bot.client import Wordspar
from bot.clock import now
from bot.db import lookup
from bot.db.records import NO_SERVER
from bot.db.transaction import Transaction
from bot.framework import Cog, Context, control, live_card
from bot.refusal import Refusal
from bot.text.catalogues import speaking
from bot.text.language import _
from bot.ui import LiveCard, Origin, Reply
from cogs.secret.friends import cards
from cogs.secret.friends.modes import BOARD, BOARD_CARD, TRY
from cogs.secret.friends.service import FriendsService, erase
from cogs.secret.service import deal


class FriendsCog(Cog):
    """Lets a channel play one board, each member once and in private."""

    modes = (BOARD, TRY)

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._service = FriendsService(bot.database)

    @control("friends")
    async def open(
        self, ctx: Context, level: str, choose: bool = False, english: bool = False
    ) -> Reply:
        """Open a board, or offer one from which to choose the secret."""
        ctx.require_company(_("Here you can play alone, with `!secret`."))
        ctx.require_game_channel()
        if choose:
            # The seed stands for the board, so that a menu of its words needs nothing stored.
            seed = randbits(60)
            dealt = await deal(self.bot.database, ctx, level, english=english, rng=Random(seed))
            answer = cards.choice(dealt, seed, english=english)
            return replace(answer, origin=Origin.REPLACE) if ctx.from_private_message else answer
        dealt = await deal(self.bot.database, ctx, level, english=english)
        return await ctx.match_card(await self._service.open(ctx, dealt, chosen=False), Origin.KEEP)

    @control("friends-secret")
    async def open_with_secret(
        self, ctx: Context, level: str, english: bool, seed: int, word: str
    ) -> Reply:
        dealt = await deal(self.bot.database, ctx, level, english=english, rng=Random(seed))
        if word not in dealt.board:  # The server's language or list has changed since.
            raise Refusal(_("That board is out of date. Press Other words."))
        board = await self._service.open(ctx, replace(dealt, secret=word), chosen=True)
        return await ctx.match_card(board)

    @control("friends-play")
    async def play(self, ctx: Context, board_id: int) -> Reply:
        await ctx.keep_token_of_card()
        return await ctx.match_card(await self._service.play(ctx, board_id), Origin.KEEP)

    @control("friends-card")
    async def refresh(self, ctx: Context, board_id: int) -> Reply:
        await self.bot.matches.redraw(await self.bot.matches.existing(board_id))
        return await ctx.card(BOARD_CARD.id(board_id))

    @control("friends-close")
    async def close(self, ctx: Context, board_id: int) -> Reply:
        return await ctx.match_card(await self._service.close(ctx, board_id))

    @live_card(BOARD_CARD)
    async def draw(self, board_id: int) -> LiveCard | None:
        async with self.bot.database.read() as tx:
            board, tries = await lookup.by_id(tx, board_id), await lookup.children(tx, board_id)
        if not board:
            return None
        language = self.bot.configs[board.server_id].language
        with speaking(board.language if board.server_id in NO_SERVER else language):
            return cards.public(board, tries, now())

    async def erase_member(
        self, tx: Transaction, user_id: int, server_ids: Collection[int], now: int
    ) -> None:
        await erase(tx, user_id, now)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(FriendsCog(bot))

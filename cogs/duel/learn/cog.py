"""`!learn`, and what makes a lesson a game like any other."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from discord import app_commands

from bot.client import Wordspar
from bot.db.cards import MATCH_CARD
from bot.db.records import Match
from bot.framework import Context, GameCog, OneOf, command, control
from bot.games.duel.draft import Draft
from bot.games.duel.lessons import LESSONS
from bot.text.language import N_, _
from bot.ui import Content, Control, Origin, Reply, main_button
from cogs.duel.learn import cards
from cogs.duel.learn.mode import LEARN, LESSON
from cogs.duel.learn.service import LessonService
from cogs.duel.setup import replay

_NUMBERS = [str(number) for number in range(1, len(LESSONS) + 1)]


class LearnCog(GameCog):
    """Teaches the draft, an idea at a time."""

    game = LEARN
    category = N_("The wording duel")
    modes = (LESSON,)

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._service = LessonService(bot.database)

    @command(usage="[lesson]")
    @control("learn")
    @app_commands.describe(lesson="Leave empty for your next one")
    async def learn(self, ctx: Context, *, lesson: Annotated[str, OneOf(_NUMBERS)] = "") -> Reply:
        """Learn the draft, in five short lessons"""
        match = await self._service.begin(ctx, int(lesson) if lesson else None)
        pressed = ctx.stamp.card
        if pressed and pressed.kind == MATCH_CARD.name:
            last = await self.bot.matches.by_id(MATCH_CARD.key_of(pressed))
            if last and last.seat_of(ctx.user_id):  # Their lessons follow on in one message.
                return replace(await ctx.match_card(match), previous_card=pressed)
        return await ctx.match_card(match, Origin.KEEP)

    @control(cards.MOVE)
    async def move(self, ctx: Context, match_id: int, *words: str) -> Reply:
        match = await self.bot.matches.live(ctx, match_id)
        return await self.take_move(ctx, match, self.verbs(match)[0], " ".join(words))

    async def take_move(self, ctx: Context, match: Match, verb: str, text: str) -> Reply:
        moved = await self._service.move(ctx, match.id, text, picking=verb == "pick")
        return await ctx.match_card(moved)

    def verbs(self, match: Match) -> Sequence[str]:
        return ["pick" if isinstance(replay(match), Draft) else "play"]

    def legal_moves(self, match: Match, verb: str) -> Sequence[str]:
        return replay(match).options

    def label(self, match: Match) -> str:
        return cards.title(match)

    def show(self, match: Match) -> Content:
        return cards.card(match)

    def start_buttons(self) -> list[Control]:
        return [main_button(_("Learn the duel"), "learn")]


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(LearnCog(bot))

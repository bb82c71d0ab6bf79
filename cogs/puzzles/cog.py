"""`!puzzle`, and what makes a puzzle a game like any other."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from discord import app_commands

from bot.client import Wordspar
from bot.db.records import Match, Seat
from bot.framework import Context, GameCog, Suggested, command, control
from bot.refusal import Refusal
from bot.text.language import N_, _, listed
from bot.text.phrases import spans
from bot.ui import (
    Answer,
    Content,
    Control,
    Origin,
    Reply,
    advised_button,
    bold_name,
    dotted,
    main_button,
)
from cogs.puzzles import cards
from cogs.puzzles.duel_kinds import FindThePickKind
from cogs.puzzles.kind import MOVE, PuzzleKind
from cogs.puzzles.mode import PUZZLE, RATED, PuzzleSetup
from cogs.puzzles.secret_kinds import NameTheSecretKind, SureWinKind
from cogs.puzzles.service import PuzzleService

KINDS: Sequence[PuzzleKind[Any]] = (NameTheSecretKind(), SureWinKind(), FindThePickKind())
_GAMES = list(dict.fromkeys(kind.game for kind in KINDS))


class PuzzlesCog(GameCog):
    """Sets rated puzzles. A member answers by a tap, or with the game's own command."""

    game = PUZZLE
    category = N_("Puzzles")
    help_page = cards.HELP_PAGE
    modes = (RATED,)
    leaderboards = (cards.PuzzleLeaderboard(),)

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._service = PuzzleService(bot.database, bot.workers.live, KINDS)

    @command(usage="[secret|duel]")
    @control("puzzle")
    @app_commands.describe(game="Leave empty for either game")
    async def puzzle(
        self, ctx: Context, *, game: Annotated[str | None, Suggested(lambda _: _GAMES)] = None
    ) -> Reply:
        """Solve a rated puzzle

        Tap a word, or make the game's usual move. Every miss is explained.
        """
        ctx.defer_if_slow()
        return await ctx.match_card(await self._service.serve(ctx, game), Origin.KEEP)

    @control("next-puzzle")
    async def next_puzzle(self, ctx: Context, match_id: int) -> Reply:
        """Set another puzzle: on the same card for its player, and on a new one for anyone else."""
        last = await self.bot.matches.existing(match_id)
        match = await self._service.serve(ctx, PuzzleSetup.of(last).asked)
        origin = Origin.REPLACE if last.seat_of(ctx.user_id) else Origin.KEEP
        return replace(await ctx.match_card(match, origin), previous_card=ctx.stamp.card)

    @control(MOVE)
    async def move(self, ctx: Context, match_id: int, *words: str) -> Reply:
        match = await self.bot.matches.live(ctx, match_id)
        return await ctx.match_card(await self._service.move(ctx, match, " ".join(words)))

    def label(self, match: Match) -> str:
        return _("Puzzle")

    def verbs(self, match: Match) -> Sequence[str]:
        return self._service.kind_of(match).verbs

    def legal_moves(self, match: Match, verb: str) -> Sequence[str]:
        return self._service.load(match).options

    async def take_move(self, ctx: Context, match: Match, verb: str, text: str) -> Reply:
        return await ctx.match_card(await self._service.move(ctx, match, text))

    def start_buttons(self) -> list[Control]:
        return [main_button(_("Solve a puzzle"), "puzzle")]

    def show(self, match: Match) -> Content:
        kind, puzzle = self._service.kind_of(match), self._service.load(match)
        return cards.card(match, kind, puzzle, hints=self.bot.configs[match.server_id].hints)

    def hint_cost(self, match: Match, seat: Seat) -> str:
        if not seat.ranked:
            return _("Hints are free here, as this puzzle is unrated.")
        return _("A puzzle with a hint is rated as a miss, even if you then solve it.")

    async def hint(self, ctx: Context, match: Match, seat: Seat, kind: str) -> Content:
        if kind:
            raise Refusal(_("A puzzle has one kind of hint. Say `!hint` alone."))
        words = self._service.kind_of(match).advice(self._service.load(match))
        follow = advised_button(_("Try {words}", words=listed(words)), MOVE, match.id, words)
        advice = _("{player}, try {words}.", player=bold_name(seat.name), words=spans(words))
        return Content(advice, controls=[follow])

    async def review(self, ctx: Context, match: Match) -> Answer:
        kind = self._service.kind_of(match)
        explanation = kind.explain(self._service.load(match))
        return Answer(Content(explanation, dotted(_("Review"), _(kind.title))))


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(PuzzlesCog(bot))

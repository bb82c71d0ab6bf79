"""`!top` and `!stats`."""

from collections.abc import Sequence
from typing import Annotated

from discord import app_commands

from bot.client import Wordspar
from bot.db.results import Standing
from bot.framework import Cog, Context, Leaderboard, Member, Person, command, control, seasons
from bot.framework.components import UNKNOWN_CONTROL
from bot.matches import scoring
from bot.matches.scores import ScoreService
from bot.refusal import Refusal
from bot.text.language import N_, _, translated
from bot.ui import Answer, Content, Origin, Reply, bold_name, lines, main_button
from bot.ui.charts import render_charts
from cogs.scores import cards, export
from cogs.scores.options import Board, PageNumber, Period, Season, period_of
from cogs.scores.server_stats import server_stats


def _require_leaderboards(ctx: Context) -> None:
    ctx.require_server(_("Games here are unranked, but `!stats` shows how you are doing."))
    ctx.require_game_channel()


class ScoresCog(Cog):
    """Shows the leaderboards of every loaded cog, and a member's record on each."""

    category = N_("Scores")

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._scores = ScoreService(bot.database)

    @command(
        aliases=["leaderboard"],
        usage="[game] [period|season N] [page]",
        requires=[_require_leaderboards],
        server_only=True,
    )
    @app_commands.describe(
        game="Which leaderboard", period="Which days", page="Which page", season="An earlier season"
    )
    async def top(
        self,
        ctx: Context,
        *,
        game: Annotated[str, Board()] = "",
        period: Annotated[str, Period()] = "",
        season: Annotated[int | None, Season()] = None,
        page: Annotated[int, PageNumber()] = 1,
    ) -> Reply:
        """Show the leaderboards

        Name one, such as `secret` or `duel`, and a period, such as `today` or
        `last week`. The menus list them all.
        """
        ctx.defer_if_slow()
        period = await period_of(ctx, period, season)
        if game:
            choices = [(self.bot.registry.leaderboards[game], period or "all")]
        else:
            choices = await self._likeliest(ctx, period)
        for board, its_period in choices:
            if standings := await seasons.standings(ctx, board, its_period):
                return await self._show(ctx, board, its_period, standings, page)
        first = self.bot.registry.leaderboards[game or next(iter(self.bot.registry.leaderboards))]
        return await self._show(ctx, first, period or "all", [], page)

    @control("top")
    async def turn_page(
        self, ctx: Context, owner_id: int, key: str, period: str, page: int = 1
    ) -> Reply:
        """Show another page. It has its owner's rank, so anyone else gets a private copy."""
        _require_leaderboards(ctx)
        if key not in self.bot.registry.leaderboards or not (
            period in cards.PERIOD_NAMES or scoring.season_of(period)
        ):
            raise Refusal(_(UNKNOWN_CONTROL))
        board = self.bot.registry.leaderboards[key]
        standings = await seasons.standings(ctx, board, period)
        content = await self._show(ctx, board, period, standings, page)
        private = ctx.from_private_message or owner_id != ctx.user_id
        return Answer(content, origin=Origin.REPLACE, private=private)

    @control("top-board")
    async def choose_board(self, ctx: Context, owner_id: int, period: str, key: str) -> Reply:
        return await self.turn_page(ctx, owner_id, key, period)

    @control("top-period")
    async def choose_period(self, ctx: Context, owner_id: int, key: str, period: str) -> Reply:
        return await self.turn_page(ctx, owner_id, key, period)

    async def _show(
        self,
        ctx: Context,
        board: Leaderboard,
        period: str,
        standings: Sequence[Standing],
        number: int,
    ) -> Content:
        page = cards.Page(board, period, standings, number, await self._scores.season(ctx))
        names = await self._scores.names(ctx, [row.user_id for row in page.rows])
        if await self._scores.is_unranked(ctx):
            why_absent = _("unranked here by a moderator")
        elif scoring.season_of(period):
            why_absent = ""
        else:
            why_absent = await page.board.why_absent(ctx, page.period)
        return cards.leaderboard(ctx, page, names, why_absent)

    async def _likeliest(self, ctx: Context, period: str) -> list[tuple[Leaderboard, str]]:
        """List the boards and periods to try for `!top` alone, the most played first."""
        boards = self.bot.registry.leaderboards
        choices = []
        for key in await self._scores.most_played(ctx, period or "week", boards):
            # A rating says most as it stands, and points as they were won lately.
            usual_period = "all" if boards[key].rated else "week"
            choices.append((boards[key], period or usual_period))
        return [*choices, *((board, period or "all") for board in boards.values())]

    @command(usage="game [period|season N]", requires=[Context.require_manager], server_only=True)
    @control("export")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        game="Which leaderboard", period="Which days", season="An earlier season"
    )
    async def export(
        self,
        ctx: Context,
        *,
        game: Annotated[str, Board()] = "",
        period: Annotated[str, Period()] = "",
        season: Annotated[int | None, Season()] = None,
    ) -> Reply:
        """Get a leaderboard as a spreadsheet, privately"""
        if not game:
            raise Refusal(_("Name a leaderboard, as in `!export daily last month`."))
        period = await period_of(ctx, period, season) or "all"
        offer = Content(
            _("Press the button. Only you will see the file."),
            controls=[main_button(_("Get the file"), "export", game, period)],
        )
        if ctx.typed_in_public:
            return offer
        await ctx.defer(private=True)
        content = await export.leaderboard(ctx, self.bot.registry.leaderboards[game], period)
        return Answer(content, private=True, public_fallback=Answer(offer))

    @command(usage="[@member|server]")
    @app_commands.describe(member="Leave empty for your own", server="Show the whole server's")
    async def stats(self, ctx: Context, *, member: Member = None, server: bool = False) -> Reply:
        """Show a member's record, or the server's"""
        if server:
            return await server_stats(ctx)
        return await self._record(ctx, member or ctx.author)

    @control("stats")
    async def own_stats(self, ctx: Context) -> Reply:
        return Answer(await self._record(ctx, ctx.author), private=True)

    async def _record(self, ctx: Context, member: Person) -> Content:
        ctx.require_game_channel()
        ctx.defer_if_slow()
        who = bold_name(member.display_name)
        results = await self._scores.past_results(ctx, member.id)
        if not results:
            text = N_("{player} has finished no game here yet. `!secret` starts one.")
            return Content(_(text, player=who), _("Stats"))
        sections, charts, boards = [], [], []
        for board in self.bot.registry.leaderboards.values():
            played = [result for result in results if result.mode == board.key]
            if section := await board.stats(ctx, member.id, played):
                standings = await seasons.standings(ctx, board, "all") if ctx.in_server else []
                place = cards.place(board, "all", standings, member.id)
                sections.append((translated(board.title), lines(place, section.text)))
                boards.append(board)
                if section.chart:
                    charts.append(section.chart)
        if not sections:
            text = N_("{player} has played only games that stats leave out. `!secret` counts.")
            return Content(_(text, player=who), _("Stats"))
        if finishes := await seasons.best_finishes(ctx, boards, member.id):
            sections.append((_("Best finishes"), finishes))
        picture = await render_charts("stats", charts) if charts else None
        text = _("{player}'s record", player=who)
        return Content(text, _("Stats"), sections=sections, attachment=picture)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(ScoresCog(bot))

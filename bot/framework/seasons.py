"""Who led a server's past seasons, on every leaderboard."""

from collections.abc import Sequence

from bot.db.results import Standing
from bot.framework import Context, Leaderboard
from bot.matches import scoring
from bot.matches.scores import ScoreService
from bot.text.language import _, translated
from bot.ui import dotted, lines, some_names

_NAMES_SHOWN = _FINISHES_SHOWN = 3
_SEASONS_SEARCHED = 12


async def standings(ctx: Context, board: Leaderboard, period: str) -> list[Standing]:
    """Return a leaderboard as members see it: without those whom a moderator has unranked."""
    if scoring.season_of(period) and not board.has_seasons:
        return []
    return await ScoreService(ctx.bot.database).ranked_only(ctx, await board.standings(ctx, period))


async def final_leaders(ctx: Context, season: int) -> str:
    """List who came first on each leaderboard of a season that has ended."""
    period, rows = scoring.season_period(season), []
    for board in ctx.bot.registry.leaderboards.values():
        if first := [row for row in await _finishers(ctx, board, season) if row.rank == 1]:
            names = some_names([row.name for row in first], _NAMES_SHOWN)
            rows.append(
                dotted(f"👑 {translated(board.title)}: {names}", board.score(first[0], period))
            )
    return lines(*rows)


async def best_finishes(ctx: Context, boards: Sequence[Leaderboard], user_id: int) -> str:
    """List a member's best places in the last few seasons, the latest first among equals."""
    present, finishes = await ScoreService(ctx.bot.database).season(ctx), []
    for season in range(present - 1, max(present - 1 - _SEASONS_SEARCHED, 0), -1):
        for board in boards:
            for row in await _finishers(ctx, board, season):
                if row.user_id == user_id:
                    name = _("Season {number}", number=season)
                    finishes.append(
                        (row.rank, dotted(f"`#{row.rank}` {translated(board.title)}", name))
                    )
    finishes.sort(key=lambda finish: finish[0])
    return lines(*(text for _rank, text in finishes[:_FINISHES_SHOWN]))


async def _finishers(ctx: Context, board: Leaderboard, season: int) -> list[Standing]:
    everyone = await standings(ctx, board, scoring.season_period(season))
    return list(filter(board.has_scored, everyone))

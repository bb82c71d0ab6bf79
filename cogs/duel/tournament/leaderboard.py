"""The leaderboard of tournaments, and their part of `!stats`."""

from collections.abc import Sequence

from bot.db.results import PastResult, Standing
from bot.framework import Context, Leaderboard, StatsSection
from bot.matches import scoring
from bot.text.language import N_, ngettext
from cogs.duel.tournament.store import TOURNAMENT, tournaments


class TournamentLeaderboard(Leaderboard):
    key = TOURNAMENT
    title = N_("Tournaments")

    async def standings(self, ctx: Context, period: str) -> list[Standing]:
        since, until = scoring.leaderboard_days(period, ctx.today)
        async with ctx.bot.database.report() as tx:
            return await tournaments.standings(
                tx, ctx.server_id, since, until, scoring.season_of(period)
            )

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        async with ctx.bot.database.report() as tx:
            wins, losses = await tournaments.record(tx, ctx.server_id, user_id)
        games = wins + losses
        text = ngettext(
            "Won {won} of {count} draft", "Won {won} of {count} drafts", games, won=wins
        )
        return StatsSection(text) if games else None

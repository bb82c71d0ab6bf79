"""The leaderboard of game nights, and their part of `!stats`."""

from collections.abc import Sequence

from bot.db.results import PastResult, Standing
from bot.framework import Context, Leaderboard, StatsSection
from bot.matches import scoring
from bot.text.language import N_, ngettext
from bot.ui import lines
from cogs.events.night import store


class NightLeaderboard(Leaderboard):
    key = "night"
    title = N_("Game nights")
    rule = N_("Points by place, from each member's best three nights of a month")
    how_to_join = N_("A manager can set up a weekly game night, with `!config night`.")

    async def standings(self, ctx: Context, period: str) -> list[Standing]:
        since, until = scoring.leaderboard_days(period, ctx.today)
        async with ctx.bot.database.report() as tx:
            return await store.standings(tx, ctx.server_id, since, until, scoring.season_of(period))

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        async with ctx.bot.database.report() as tx:
            nights, titles = await store.record(tx, ctx.server_id, user_id)
        attended = ngettext("Played {count} night", "Played {count} nights", nights)
        won = ngettext("👑 {count} championship", "👑 {count} championships", titles)
        return StatsSection(lines(attended, won if titles else "")) if nights else None

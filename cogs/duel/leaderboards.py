"""The leaderboards of duels and of drafts, and their parts of `!stats`."""

from collections.abc import Sequence

from bot.db.results import PastResult
from bot.framework import Context, Leaderboard, StatsSection
from bot.games.duel.opponent import LEVELS
from bot.text.language import N_, _, ngettext
from bot.ui import lines
from bot.ui.charts import Trend
from bot.ui.ratings import rating_history
from cogs.duel import store
from cogs.duel.card_parts import LEVEL_NAMES
from cogs.duel.setup import DRAFT, DUEL


class DuelLeaderboard(Leaderboard):
    key = DUEL
    title = N_("Duels")

    def wins(self, won: int, played: int) -> str:
        return ngettext("Won {won} of {count} duel", "Won {won} of {count} duels", played, won=won)

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        if not played:
            return None
        text = self.wins(sum(result.won for result in played), len(played))
        if unranked := sum(not result.ranked for result in played):
            text += " " + ngettext("({count} unranked)", "({count} unranked)", unranked)
        async with ctx.bot.database.report() as tx:
            beaten = await store.levels_beaten(tx, ctx.server_id, user_id, self.key)
        if beaten:
            level = _(LEVEL_NAMES[max(beaten, key=LEVELS.index)])
            text = lines(text, _("Highest bot level beaten: {level}", level=level))
        if not (ratings := rating_history(played)):
            return StatsSection(text)
        span = _("Rating: highest {most}, lowest {least}", most=max(ratings), least=min(ratings))
        chart = Trend(_("Draft rating: {rating}", rating=ratings[-1]), ratings)
        return StatsSection(lines(text, span), chart)


class DraftLeaderboard(DuelLeaderboard):
    key = DRAFT
    title = N_("Drafts")
    rated = True

    def wins(self, won: int, played: int) -> str:
        return ngettext(
            "Won {won} of {count} draft", "Won {won} of {count} drafts", played, won=won
        )

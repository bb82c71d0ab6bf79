"""The base class of leaderboards, which `!top` and `!stats` show."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.db import results
from bot.db.results import PastResult, Standing
from bot.framework.context import Context
from bot.matches import scoring
from bot.text.language import _, ngettext
from bot.ui.charts import Chart


class StatsSection(NamedTuple):
    """What `!stats` says of a member under one leaderboard's title."""

    text: str
    chart: Chart | None = None


class Leaderboard:
    """A ranking of a server's members. As it stands, it adds up the points of one mode.

    A cog lists its leaderboards in `leaderboards`. Their texts are marked with `N_`.
    """

    key: str
    """The word that follows `!top`, and the mode whose results it ranks."""
    title: str
    rated = False
    """The points are changes of a rating."""
    has_seasons = True
    rule = ""
    """How it ranks, if not by points or by rating."""
    how_to_join = ""
    """What to do to get on it, if that is not the command named by `key`."""

    async def standings(self, ctx: Context, period: str) -> list[Standing]:
        """Rank the members for a period, the best first."""
        since, until = scoring.leaderboard_days(period, ctx.today)
        async with ctx.bot.database.report() as tx:
            return await results.standings(
                tx, ctx.server_id, self.key, since, until, scoring.season_of(period)
            )

    def value(self, standing: Standing, period: str) -> float:
        """Return a member's score as a bare number."""
        is_a_rating = self.rated and scoring.is_whole_season(period)
        return scoring.FIRST_RATING + standing.points if is_a_rating else standing.points

    def has_scored(self, standing: Standing) -> bool:
        """Say whether a member has done enough for their place to be honoured."""
        return self.rated or standing.points > 0

    def score(self, standing: Standing, period: str) -> str:
        """Show a member's score, with its unit."""
        if not self.rated:
            return ngettext("{count} point", "{count} points", standing.points)
        # A rating is the sum of its changes, so a period ranks by what was gained in it.
        score = f"{standing.points:+}"
        if scoring.is_whole_season(period):
            score = _("rating {rating}", rating=self.value(standing, period))
        if scoring.provisional(standing.sigma or 0):
            return _("{score} (provisional)", score=score)
        return score

    async def why_absent(self, ctx: Context, period: str) -> str:
        """Say why the member is not on it, if there is more to that than not having played."""
        return ""

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        """Sum up a member's play for `!stats`, given their results in the mode named by `key`."""
        return None

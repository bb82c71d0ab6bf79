"""The leaderboard of races, and their part of `!stats`."""

from collections.abc import Sequence

from bot.db.results import PastResult
from bot.framework import Context, Leaderboard, StatsSection
from bot.text.language import N_, ngettext
from cogs.secret.race.store import RACE


class RaceLeaderboard(Leaderboard):
    key = RACE
    title = N_("Races")

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        text = ngettext(
            "Found the secret in {found} of {count} heat",
            "Found the secret in {found} of {count} heats",
            len(played),
            found=sum(result.won for result in played),
        )
        return StatsSection(text) if played else None

"""Leaderboards and members' records."""

from collections.abc import Collection, Iterable, Sequence

from bot.db import marks, results, servers
from bot.db.database import Database
from bot.db.marks import Mark
from bot.db.results import PastResult, Standing
from bot.matches import scoring
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import _


class ScoreService:
    """Reads what leaderboards and `!stats` show, and ends seasons."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def ranked_only(self, ctx: BaseContext, standings: Sequence[Standing]) -> list[Standing]:
        """Return standings without the members whom a moderator has unranked."""
        async with self._database.read() as tx:
            return without(standings, await marks.marked(tx, ctx.server_id, Mark.UNRANKED))

    async def is_unranked(self, ctx: BaseContext) -> bool:
        async with self._database.read() as tx:
            return await marks.is_unranked(tx, ctx.server_id, ctx.user_id)

    async def most_played(self, ctx: BaseContext, period: str, modes: Iterable[str]) -> list[str]:
        """Return those of the modes that were played in a period, the most played first."""
        days = scoring.leaderboard_days(period, ctx.today)
        async with self._database.report() as tx:
            return list(await results.games_by_mode(tx, ctx.server_id, *days, modes))

    async def names(self, ctx: BaseContext, user_ids: Sequence[int]) -> dict[int, str]:
        """Return the newest name that is known of each of these members."""
        async with self._database.report() as tx:
            names = await results.newest_names(tx, ctx.server_id, user_ids)
        return names | {ctx.user_id: ctx.name}

    async def past_results(self, ctx: BaseContext, user_id: int) -> list[PastResult]:
        if user_id != ctx.user_id:
            ctx.require_server(_("Here `!stats` shows only your own."))
        async with self._database.report() as tx:
            return await results.of_member(tx, ctx.server_id, user_id)

    async def season(self, ctx: BaseContext) -> int:
        async with self._database.read() as tx:
            return await servers.season(tx, ctx.server_id)

    async def reset(self, ctx: BaseContext, season: int) -> None:
        """Start the leaderboards afresh. Naming the season keeps an old button harmless."""
        ctx.require_manager()
        async with self._database.write() as tx:
            if not await servers.end_season(tx, ctx.server_id, season, ctx.now):
                raise Refusal(_("That reset has been done. `!config reset` offers another."))


def without(standings: Sequence[Standing], user_ids: Collection[int]) -> list[Standing]:
    """Take members off a leaderboard, and move the others up."""
    if not user_ids:
        return list(standings)
    kept = enumerate((row for row in standings if row.user_id not in user_ids), start=1)
    ranks: dict[int, int] = {}
    return [row._replace(rank=ranks.setdefault(row.rank, place)) for place, row in kept]

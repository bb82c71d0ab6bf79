"""Leaderboards and members' records."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date

from bot import scoring
from bot.language import N_, _
from bot.refusal import Refusal
from bot.services.actor import Actor
from bot.store import marks, results, servers
from bot.store.database import Database
from bot.store.marks import Mark
from bot.store.results import Entry, Standing

UNRANKED = N_("Games here are unranked, but `!stats` shows how you are doing.")


def days_of(period: str, today: date) -> tuple[date, date]:
    # All time has no end, lest a clock that was once wrong should hide results.
    return (date.min, date.max) if period == "all" else scoring.period_days(period, today)


class Scores:
    """What the leaderboards and `!stats` read."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(self, actor: Actor, mode: str, period: str) -> list[Standing]:
        actor.require_server(_(UNRANKED))
        async with self._database.report() as tx:
            standings = await results.standings(
                tx, actor.server_id, mode, *days_of(period, actor.today)
            )
        return await self.ranked_only(actor, standings)

    async def ranked_only(self, actor: Actor, standings: Sequence[Standing]) -> list[Standing]:
        async with self._database.read() as tx:
            return without(standings, await marks.marked(tx, actor.server_id, Mark.UNRANKED))

    async def is_unranked(self, actor: Actor) -> bool:
        async with self._database.read() as tx:
            return await marks.is_unranked(tx, actor.server_id, actor.user_id)

    async def most_played(self, actor: Actor, period: str, modes: Iterable[str]) -> list[str]:
        days = days_of(period, actor.today)
        async with self._database.report() as tx:
            return list(await results.games_by_mode(tx, actor.server_id, *days, modes))

    async def names(self, actor: Actor, user_ids: Sequence[int]) -> dict[int, str]:
        """What to call members on a leaderboard: the newest name that is known of each."""
        async with self._database.report() as tx:
            names = await results.newest_names(tx, actor.server_id, user_ids)
        return names | {actor.user_id: actor.name}

    async def record(self, actor: Actor, user_id: int) -> list[Entry]:
        if user_id != actor.user_id:
            actor.require_server(_("Here `!stats` shows only your own."))
        async with self._database.report() as tx:
            return await results.record(tx, actor.server_id, user_id)

    async def season(self, actor: Actor) -> int:
        actor.require_manager()
        async with self._database.read() as tx:
            return await servers.season(tx, actor.server_id)

    async def reset(self, actor: Actor, season: int) -> None:
        """Start the leaderboards afresh. Naming the season keeps an old button harmless."""
        actor.require_manager()
        async with self._database.write() as tx:
            if not await servers.end_season(tx, actor.server_id, season, actor.now):
                raise Refusal(_("That reset has been done. `!config reset` offers another."))


def without(standings: Sequence[Standing], user_ids: Collection[int]) -> list[Standing]:
    """Take members off a leaderboard, and move the others up."""
    if not user_ids:
        return list(standings)
    kept = enumerate((row for row in standings if row.user_id not in user_ids), start=1)
    ranks: dict[int, int] = {}
    return [row._replace(rank=ranks.setdefault(row.rank, place)) for place, row in kept]

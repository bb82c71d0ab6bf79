"""Reading and changing members' standing in a server."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.db import marks, results
from bot.db.database import Database
from bot.db.marks import Mark, Marking
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.servers.hooks import FeatureHooks
from bot.text.language import _

MOST_LISTED = 10


class Profile(NamedTuple):
    """What a moderator is shown of a member."""

    user_id: int
    name: str | None
    """As at their last result here."""
    games: int
    marking: Marking | None


class ModerationService:
    """Reads and changes members' marks, for moderators."""

    def __init__(self, database: Database, features: Sequence[FeatureHooks]) -> None:
        self._database = database
        self._features = features

    async def profile(self, ctx: BaseContext, user_id: int) -> Profile:
        ctx.require_moderator()
        async with self._database.report() as tx:
            names = await results.newest_names(tx, ctx.server_id, [user_id])
            games = len(await results.of_member(tx, ctx.server_id, user_id))
            marking = (await marks.of_server(tx, ctx.server_id)).get(user_id)
        return Profile(user_id, names.get(user_id), games, marking)

    async def marked(self, ctx: BaseContext) -> list[Profile]:
        """Return the members who were most recently held, and then those who were unranked."""
        ctx.require_moderator()
        async with self._database.read() as tx:
            every = (await marks.of_server(tx, ctx.server_id)).values()
        found = [m for kind in (Mark.HELD, Mark.UNRANKED) for m in every if m.mark == kind]
        return [await self.profile(ctx, marking.user_id) for marking in found[:MOST_LISTED]]

    async def count_held(self, server_id: int) -> int:
        async with self._database.read() as tx:
            return len(await marks.marked(tx, server_id, Mark.HELD))

    async def mark(self, ctx: BaseContext, user_id: int, mark: Mark) -> Profile:
        ctx.require_moderator()
        if user_id == ctx.user_id and mark is Mark.CLEARED and not ctx.manager:
            raise Refusal(_("You cannot do that for yourself. Ask another moderator."))
        async with self._database.write() as tx:
            await marks.put(tx, ctx.server_id, Marking(user_id, mark, ctx.now, ctx.user_id))
            for feature in self._features:
                await feature.standing_changed(tx, ctx, user_id)
        return await self.profile(ctx, user_id)

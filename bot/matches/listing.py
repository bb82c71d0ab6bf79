"""A member's games in one place, live and finished, for `!games`."""

from bot.db import lookup
from bot.db.records import ELSEWHERE, Match
from bot.db.transaction import Transaction
from bot.servers.context import BaseContext


async def live_games(tx: Transaction, ctx: BaseContext, *, only_here: bool) -> list[Match]:
    """Return the member's games in this server or this channel, and the challenges to them."""
    everywhere = await lookup.played_by(tx, ctx.user_id)
    everywhere += await lookup.challenges_to(tx, ctx.user_id, ctx.today)
    return [
        match
        for match in everywhere
        if match.channel_id == ctx.channel_id
        or (not only_here and match.server_id == ctx.server_id)
    ]


async def finished_games(
    tx: Transaction, ctx: BaseContext, rows: range, *, only_here: bool, only_public: bool
) -> list[Match]:
    """Return some of the member's finished games in this server or channel, the newest first."""
    where = places(ctx, only_here=only_here)
    return await lookup.finished_by(tx, where, ctx.user_id, rows, only_public=only_public)


def places(ctx: BaseContext, *, only_here: bool = False) -> list[lookup.Place]:
    """Return where the games of this server, or only of this channel, are stored."""
    # All group DMs and unusable channels share one server id, so only this channel's may be seen.
    found = [lookup.Place(ELSEWHERE, ctx.channel_id)]
    if ctx.server_id != ELSEWHERE:
        found.append(lookup.Place(ctx.server_id, ctx.channel_id if only_here else None))
    return found

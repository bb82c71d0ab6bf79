"""A member's games in one place, live and finished, for `!games`."""

from bot.db import lookup
from bot.db.records import Match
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
    place = (ctx.place_id, ctx.channel_id) if only_here else (ctx.server_id, None)
    return await lookup.finished_by(tx, *place, ctx.user_id, rows, only_public=only_public)

"""When a game between members does not count, which keeps ratings from being farmed."""

from itertools import permutations

from bot.db import cards, lookup, marks, matches
from bot.db.marks import Mark
from bot.db.records import NO_SERVER, Match
from bot.db.transaction import Transaction
from bot.matches import scoring
from cogs.duel.setup import GAME

NO_SHOWS, PLAYED_ENOUGH, OUTSIDE = "no-shows", "played enough", "outside a server"
"""The reasons for which a game between members is a friendly."""


async def why_friendly(tx: Transaction, match: Match, user_id: int, rival_id: int | None) -> str:
    """Return why a game between these two would not count, or nothing if it would."""
    if match.server_id in NO_SERVER:
        return OUTSIDE
    pair = [user_id] if rival_id is None else [user_id, rival_id]
    for player in pair:
        if await marks.is_unranked(tx, match.server_id, player):
            return Mark.UNRANKED
        if await lookup.count_no_shows(tx, match, player) >= scoring.MOST_NO_SHOWS:
            return NO_SHOWS
    for player, rival in permutations(pair, 2):
        if await lookup.count_ranked(tx, match, player, rival) >= scoring.RANKED_DUELS_A_DAY:
            return PLAYED_ENOUGH
    return ""


async def follow_unranking(tx: Transaction, server_id: int, user_id: int) -> None:
    """Make friendlies of the duels and drafts that a member is playing, if they are unranked."""
    if not await marks.is_unranked(tx, server_id, user_id):
        return
    for match in await lookup.played_by(tx, user_id):
        is_ranked_duel = match.game == GAME and match.seats[0].ranked and not match.in_event
        if is_ranked_duel and match.server_id == server_id:
            await matches.save_setup(tx, match, {**match.setup, "friendly": Mark.UNRANKED})
            for seat in match.seats:
                await matches.put_seat(tx, match, seat._replace(ranked=False))
            await cards.redraw_match(tx, match.id)

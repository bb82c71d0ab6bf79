"""When a game between members does not count, which keeps ratings from being farmed."""

from itertools import permutations

from bot.db import lookup, marks
from bot.db.marks import Mark
from bot.db.records import NO_SERVER, Match
from bot.db.transaction import Transaction
from bot.matches import scoring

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

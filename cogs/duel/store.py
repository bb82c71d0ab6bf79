"""What a member's earlier duels add up to."""

from bot.db import matches
from bot.db.records import Match
from bot.db.transaction import Transaction
from bot.games.duel.rules import Side
from cogs.duel.setup import GAME


async def note_wins(tx: Transaction, match: Match) -> Match:
    """Keep with a finished match how its two members then stood against each other."""
    (row,) = await tx.fetch_rows(
        """SELECT sum(own.won) AS alices, sum(NOT own.won) AS bobs
           FROM results AS own INDEXED BY results_by_member
           CROSS JOIN seats ON seats.match_id = own.match_id AND +seats.user_id = :bob_id
           CROSS JOIN matches ON matches.id = own.match_id AND game = :game
           WHERE own.user_id = :alice_id AND own.server_id = :server_id""",
        alice_id=match.seats[Side.ALICE].user_id,
        bob_id=match.seats[Side.BOB].user_id,
        game=GAME,
        server_id=match.server_id,
    )
    wins = [row["alices"], row["bobs"]]
    return await matches.save_setup(tx, match, {**match.setup, "wins": wins})


async def levels_beaten(tx: Transaction, server_id: int, user_id: int, mode: str) -> list[str]:
    """Return the bot's levels that a member has beaten from the deal, and with no hint."""
    return await tx.fetch_column(
        """SELECT DISTINCT json_extract(setup, '$.bot') AS level
           FROM results INDEXED BY results_by_member CROSS JOIN matches ON matches.id = match_id
           WHERE user_id = :user_id AND results.server_id = :server_id AND results.mode = :mode
             AND won AND NOT practice AND level NOT NULL
             AND NOT EXISTS (SELECT 1 FROM hints WHERE hints.match_id = matches.id)""",
        user_id=user_id,
        server_id=server_id,
        mode=mode,
    )


async def note_veterans(tx: Transaction, match: Match) -> Match:
    """Keep with a match which of its members have finished a game of its mode before."""
    sql = """SELECT 1 FROM results INDEXED BY results_by_member
             WHERE user_id = :id AND mode = :mode LIMIT 1"""
    veterans = []
    for seat in match.seats:
        if seat.user_id and await tx.finds_any(sql, id=seat.user_id, mode=match.mode):
            veterans.append(seat.number)
    return await matches.save_setup(tx, match, {**match.setup, "veterans": veterans})

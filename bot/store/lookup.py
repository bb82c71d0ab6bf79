"""Finding matches."""

import json
from datetime import date
from typing import Any

from bot.store.database import Transaction
from bot.store.records import Ending, Hint, Match, Move, Result, Seat
from bot.store.servers import Shard

# One statement loads a whole match, as every statement costs a trip to the database's thread.
_MATCHES = """
    SELECT id, server_id, channel_id, game, mode, shared, waiting, day, patience, deadline,
           ending, setup,
        (SELECT json_group_array(json_array(seat, user_id, name, live_in NOT NULL, ranked))
         FROM seats WHERE match_id = m.id),
        (SELECT json_group_array(json_array(number, seat, word)) FROM moves WHERE match_id = m.id),
        (SELECT json_group_array(json_array(position, seat)) FROM hints WHERE match_id = m.id),
        (SELECT json_group_array(json_array(seat, ranked, won, points, guesses, mu, sigma))
         FROM results WHERE match_id = m.id)
    FROM matches AS m
"""


async def by_id(tx: Transaction, match_id: int) -> Match | None:
    return await _first(tx, "WHERE id = ?", match_id)


async def current(tx: Transaction, channel_id: int, user_id: int) -> Match | None:
    """A member's live match in a channel, or else the one that the channel shares."""
    return await _first(
        tx,
        """WHERE id = coalesce(
               (SELECT match_id FROM seats WHERE user_id = ? AND live_in = ?),
               (SELECT id FROM matches WHERE channel_id = ? AND ending IS NULL AND shared))""",
        user_id,
        channel_id,
        channel_id,
    )


async def played_by(tx: Transaction, user_id: int) -> list[Match]:
    """A member's live matches, everywhere."""
    return await _all(
        tx,
        "WHERE id IN (SELECT match_id FROM seats WHERE user_id = ? AND live_in NOT NULL)",
        user_id,
    )


async def involving(tx: Transaction, user_id: int) -> list[Match]:
    """The live matches that name a member, challenges to them included."""
    return await _all(
        tx, "WHERE ending IS NULL AND id IN (SELECT match_id FROM seats WHERE user_id = ?)", user_id
    )


async def in_channel(tx: Transaction, channel_id: int) -> list[Match]:
    return await _all(tx, "WHERE channel_id = ? AND ending IS NULL ORDER BY id", channel_id)


async def overdue(tx: Transaction, shard: Shard, now: int, limit: int) -> list[Match]:
    return await _all(
        tx,
        f"""INDEXED BY live_matches
            WHERE ending IS NULL AND deadline <= ? AND {shard.holds("server_id")}
            ORDER BY id LIMIT ?""",
        now,
        limit,
    )


async def last_finished(tx: Transaction, server_id: int, user_id: int) -> Match | None:
    return await _first(
        tx,
        """WHERE id = (SELECT match_id FROM results WHERE user_id = ? AND server_id = ?
                       ORDER BY id DESC LIMIT 1)""",
        user_id,
        server_id,
    )


async def last_between(tx: Transaction, like: Match, user_id: int, rival_id: int) -> Match | None:
    """The newest begun match of the same server and mode between two members."""
    return await _first(
        tx,
        """WHERE id = (SELECT max(own.match_id)
                       FROM seats AS own CROSS JOIN matches ON matches.id = own.match_id
                       WHERE own.user_id = ? AND server_id = ? AND mode = ? AND NOT waiting
                         AND ? IN (SELECT user_id FROM seats WHERE match_id = own.match_id))""",
        user_id,
        like.server_id,
        like.mode,
        rival_id,
    )


async def count_ranked(
    tx: Transaction, like: Match, user_id: int, rival_id: int | None = None
) -> int:
    """Count a member's ranked matches of the same server, mode and day, perhaps with one rival.

    Those that ended with no result for the member are left out. An erased opponent may have been
    this rival, and so counts as them.
    """
    count: int = await tx.value(
        """SELECT count(*) FROM seats AS own CROSS JOIN matches AS m ON m.id = own.match_id
           WHERE own.user_id = ? AND own.day = ? AND own.ranked AND server_id = ? AND mode = ?
             AND (ending IS NULL
                  OR EXISTS (SELECT 1 FROM results WHERE match_id = m.id AND seat = own.seat))
             AND (? IS NULL
                  OR EXISTS (SELECT 1 FROM seats
                             WHERE match_id = m.id AND (user_id = ? OR user_id IS NULL)))""",
        user_id,
        like.day.isoformat(),
        like.server_id,
        like.mode,
        rival_id,
        rival_id,
    )
    return count


async def unaccepted(tx: Transaction, like: Match, user_id: int, since: int) -> list[Match]:
    """Recent challenges of the same server and day, by or to a member, that led to no game."""
    return await _all(
        tx,
        """NOT INDEXED WHERE id IN (SELECT match_id FROM seats WHERE user_id = ? AND day = ?)
           AND server_id = ? AND waiting AND created_at > ?""",
        user_id,
        like.day.isoformat(),
        like.server_id,
        since,
    )


async def _first(tx: Transaction, condition: str, *values: object) -> Match | None:
    return next(iter(await _all(tx, condition, *values)), None)


async def _all(tx: Transaction, condition: str, *values: object) -> list[Match]:
    return [_match(row) for row in await tx.run(_MATCHES + condition, *values)]


def _match(row: tuple[Any, ...]) -> Match:
    match_id, server_id, channel_id, game, mode, shared, waiting, day, *rest = row
    patience, deadline, ending, setup, *parts = rest
    seats, moves, hints, results = (sorted(json.loads(part)) for part in parts)
    return Match(
        id=match_id,
        server_id=server_id,
        channel_id=channel_id,
        game=game,
        mode=mode,
        shared=bool(shared),
        waiting=bool(waiting),
        day=date.fromisoformat(day),
        patience=patience,
        deadline=deadline,
        ending=Ending(ending) if ending else None,
        setup=json.loads(setup),
        seats=tuple(Seat(*seat) for seat in seats),
        moves=tuple(Move(seat, word) for _, seat, word in moves),
        hints=tuple(Hint(*hint) for hint in hints),
        results=tuple(Result(*result) for result in results),
    )

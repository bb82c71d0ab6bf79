"""Finding matches."""

import json
from datetime import date
from typing import Any

from bot.store import erased
from bot.store.database import Transaction
from bot.store.records import Audience, Ending, Hint, Match, Move, Result, Seat
from bot.store.servers import Shard

# One statement loads a whole match, as every statement costs a trip to the database's thread.
_MATCHES = """
    SELECT id, server_id, channel_id, game, mode, shared, waiting, day, patience, deadline,
           ending, setup, audience, assisted, one_clock, unseen,
        (SELECT message_id FROM cards WHERE match_id = m.id AND topic = 'match'),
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


async def exists(tx: Transaction, match_id: int) -> bool:
    return bool(await tx.value("SELECT 1 FROM matches WHERE id = ?", match_id))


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
        tx,
        """INDEXED BY live_matches WHERE ending IS NULL
           AND EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND +user_id = ?)""",
        user_id,
    )


async def in_channel(tx: Transaction, channel_id: int) -> list[Match]:
    return await _all(tx, "WHERE channel_id = ? AND ending IS NULL ORDER BY id", channel_id)


async def overdue(tx: Transaction, shard: Shard, now: int, limit: int) -> list[Match]:
    """The matches whose clocks have run out."""
    return await _all(
        tx,
        f"""INDEXED BY clocks WHERE ending IS NULL AND unseen = 0 AND deadline <= ?
            AND {shard.holds("server_id")} LIMIT ?""",
        now,
        limit,
    )


async def unseen_since(tx: Transaction, shard: Shard, time: int, limit: int) -> list[Match]:
    return await _all(
        tx,
        f"""INDEXED BY clocks WHERE ending IS NULL AND unseen BETWEEN 1 AND ?
            AND {shard.holds("server_id")} LIMIT ?""",
        time,
        limit,
    )


async def next_deadline(tx: Transaction, shard: Shard) -> int | None:
    deadline: int | None = await tx.value(
        f"""SELECT deadline FROM matches INDEXED BY clocks
            WHERE ending IS NULL AND unseen = 0 AND {shard.holds("server_id")}
            ORDER BY deadline LIMIT 1"""
    )
    return deadline


async def live_channels(tx: Transaction, shard: Shard) -> list[tuple[int, int]]:
    """The server and id of each channel that has a live match."""
    return await tx.run(
        f"""SELECT DISTINCT server_id, channel_id FROM matches INDEXED BY live_matches
            WHERE ending IS NULL AND {shard.holds("server_id")}"""
    )


async def last_finished(tx: Transaction, server_id: int, user_id: int) -> Match | None:
    return await _first(
        tx,
        """WHERE id = (SELECT match_id FROM results WHERE user_id = ? AND server_id = ?
                       ORDER BY id DESC LIMIT 1)""",
        user_id,
        server_id,
    )


async def last_between(
    tx: Transaction, like: Match, user_id: int, rival_id: int | None
) -> Match | None:
    """A member's newest begun match of that server and mode with a rival, or else the bot."""
    return await _first(
        tx,
        """WHERE id = (SELECT max(own.match_id)
                       FROM seats AS own CROSS JOIN matches ON matches.id = own.match_id
                       WHERE own.user_id = ? AND own.day >= date(?, '-2 days')
                         AND server_id = ? AND mode = ? AND NOT waiting
                         AND EXISTS (SELECT 1 FROM seats WHERE match_id = own.match_id
                                     AND user_id IS ? AND name NOT NULL))""",
        user_id,
        like.day.isoformat(),
        like.server_id,
        like.mode,
        rival_id,
    )


async def count_ranked(
    tx: Transaction, like: Match, user_id: int, rival_id: int | None = None
) -> int:
    """Count a member's ranked matches of the same server, mode and day, perhaps with one rival.

    Those of an earlier season, or that ended with no result for the member, are left out.
    """
    rows = await tx.run(
        """SELECT m.id, EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND user_id = ?)
           FROM seats AS own CROSS JOIN matches AS m ON m.id = own.match_id
           WHERE own.user_id = ? AND own.day = ? AND own.ranked AND server_id = ? AND mode = ?
             AND coalesce((SELECT season = (SELECT season FROM servers WHERE id = m.server_id)
                           FROM results WHERE match_id = m.id AND seat = own.seat),
                          ending IS NULL)""",
        rival_id,
        user_id,
        like.day.isoformat(),
        like.server_id,
        like.mode,
    )
    if rival_id is None:
        return len(rows)
    others = [match_id for match_id, with_rival in rows if not with_rival]
    return len(rows) - len(others) + await erased.count_seats(tx, others, rival_id)


async def count_no_shows(tx: Transaction, like: Match, user_id: int) -> int:
    """Count the games of the same server and day in which a member never made a move."""
    count: int = await tx.value(
        """SELECT count(*) FROM seats AS own CROSS JOIN matches AS m ON m.id = own.match_id
           WHERE user_id = ? AND own.day = ? AND absent AND server_id = ?""",
        user_id,
        like.day.isoformat(),
        like.server_id,
    )
    return count


async def unaccepted(tx: Transaction, like: Match, user_id: int, since: int) -> list[Match]:
    """Recent challenges of the same server and day, by or to a member, that led to no game.

    A game between the same two members since then wipes one out.
    """
    return await _all(
        tx,
        """NOT INDEXED WHERE id IN (SELECT match_id FROM seats WHERE user_id = ? AND day = ?)
           AND server_id = ? AND waiting AND created_at > ?
           AND NOT EXISTS (
               SELECT 1 FROM seats AS a CROSS JOIN seats AS b USING (match_id)
               CROSS JOIN seats AS later_a ON later_a.user_id = a.user_id AND later_a.day = a.day
               CROSS JOIN seats AS later_b ON later_b.match_id = later_a.match_id
               CROSS JOIN matches AS later ON later.id = later_a.match_id
               WHERE a.match_id = m.id AND a.seat < b.seat AND later_b.user_id = b.user_id
                 AND later.id > m.id AND NOT later.waiting)""",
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
    patience, deadline, ending, setup, audience, assisted, one_clock, unseen, card_id, *parts = rest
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
        audience=Audience(audience) if audience else None,
        assisted=bool(assisted),
        one_clock=bool(one_clock),
        unseen=unseen,
        card_id=card_id or 0,
    )

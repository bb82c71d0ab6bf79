"""Writing a match, from its creation to its end. Every change has its cards redrawn."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.db import cards, servers
from bot.db.records import Ending, Hint, Match, Move, Seat
from bot.db.servers import Shard
from bot.db.transaction import Transaction


async def create(tx: Transaction, match: Match, now: int) -> Match:
    """Store a new match. Raises `Conflict` if a player or the channel has one of its sort."""
    servers.ensure(tx, match.server_id)
    match = _with_full_clock(match, now)
    match_id = await tx.fetch_value(
        """INSERT INTO matches (server_id, channel_id, game, mode, shared, waiting, day, created_at,
                                patience, deadline, setup, audience, assisted, unseen, one_clock,
                                parent_id)
           VALUES (:server_id, :channel_id, :game, :mode, :shared, :waiting, :day, :now,
                   :time_limit, :deadline, :setup_json, :audience, :assisted, :paused_at,
                   :one_clock, :parent_id)
           RETURNING id""",
        now=now,
        setup_json=json.dumps(match.setup, ensure_ascii=False),
        **vars(match),
    )
    stored = replace(match, id=match_id)
    for seat in match.seats:
        stored = await put_seat(tx, stored, seat)
    return stored


async def put_seat(tx: Transaction, match: Match, seat: Seat) -> Match:
    """Add or change a seat. Raises `Conflict` if its member's slot in the channel is taken."""
    await tx.execute(
        """INSERT INTO seats (match_id, seat, user_id, name, live_in, slot, ranked, day)
           VALUES (:match_id, :number, :user_id, :name, :live_in, :slot, :ranked, :day)
           ON CONFLICT (match_id, seat) DO UPDATE
           SET name = :name, live_in = :live_in, slot = :slot, ranked = :ranked, day = :day""",
        match_id=match.id,
        live_in=match.channel_id if seat.live else None,
        slot=match.slot_of(seat) if seat.live else "",
        day=match.day,
        **seat._asdict(),
    )
    await cards.redraw_match(tx, match.id)
    others = (other for other in match.seats if other.number != seat.number)
    return replace(match, seats=tuple(sorted((*others, seat))))


async def begin(tx: Transaction, match: Match, time_limit: int, now: int) -> Match:
    """Turn a challenge into a game. If `match.day` has changed, it counts as created now."""
    tx.defer(
        """UPDATE matches
           SET waiting = FALSE, created_at = iif(day = :day, created_at, :now), day = :day
           WHERE id = :id""",
        day=match.day,
        now=now,
        id=match.id,
    )
    return await set_time_limit(tx, replace(match, waiting=False), time_limit, now)


async def set_time_limit(tx: Transaction, match: Match, seconds: int, now: int) -> Match:
    """Give a match a new time limit, and all of that time."""
    match = _with_full_clock(replace(match, time_limit=seconds), now)
    tx.defer(
        """UPDATE matches SET patience = :time_limit, deadline = :deadline, unseen = :paused_at
           WHERE id = :id""",
        **vars(match),
    )
    await cards.redraw_match(tx, match.id)
    return match


async def add_move(tx: Transaction, match: Match, move: Move, now: int) -> Match:
    """Append a move, and return the match as it then stands.

    A trigger in the schema resets the clock, which waits until the match's card has been shown.
    """
    tx.defer(
        """INSERT INTO moves (match_id, number, seat, word, made_at)
           VALUES (:match_id, :number, :seat, :word, :now)""",
        match_id=match.id,
        number=match.position,
        now=now,
        **move._asdict(),
    )
    await cards.redraw_match(tx, match.id)
    match = replace(match, moves=(*match.moves, move))
    return match if match.one_clock else _with_full_clock(match, now)


async def save_setup(tx: Transaction, match: Match, setup: Mapping[str, Any]) -> Match:
    sql = "UPDATE matches SET setup = :setup WHERE id = :id"
    await tx.execute(sql, setup=json.dumps(setup, ensure_ascii=False), id=match.id)
    return replace(match, setup=setup)


async def add_hint(tx: Transaction, match: Match, seat: int) -> Match:
    """Record a hint in the present position. A second one there changes nothing."""
    hint = Hint(match.position, seat)
    tx.defer(
        """INSERT INTO hints (match_id, position, seat) VALUES (:match_id, :position, :seat)
           ON CONFLICT DO NOTHING""",
        match_id=match.id,
        **hint._asdict(),
    )
    await cards.redraw_match(tx, match.id)
    return replace(match, hints=tuple(sorted({*match.hints, hint})))


async def remove_hint(tx: Transaction, match_id: int, hint: Hint) -> None:
    """Take a hint back, unless the match has been scored with it."""
    tx.defer(
        """DELETE FROM hints WHERE position = :position AND seat = :seat
           AND match_id = (SELECT id FROM matches WHERE id = :match_id AND ending IS NULL)""",
        match_id=match_id,
        **hint._asdict(),
    )
    await cards.redraw_match(tx, match_id)


async def mark_assisted(tx: Transaction, match: Match) -> Match:
    tx.defer("UPDATE matches SET assisted = TRUE WHERE id = :id", id=match.id)
    await cards.redraw_match(tx, match.id)
    return replace(match, assisted=True)


async def mark_absent(tx: Transaction, match: Match, seat: int) -> None:
    """Record that a player left before their first move, on `match.day`."""
    sql = "UPDATE seats SET absent = TRUE, day = :day WHERE match_id = :id AND seat = :seat"
    await tx.execute(sql, day=match.day, id=match.id, seat=seat)


async def end(tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
    """End a match and free its players."""
    sql = "UPDATE matches SET ending = :ending, ended_at = :now WHERE id = :id"
    tx.defer(sql, ending=ending, now=now, id=match.id)
    tx.defer("UPDATE seats SET live_in = NULL, slot = '' WHERE match_id = :id", id=match.id)
    await cards.redraw_match(tx, match.id)
    freed = tuple(seat._replace(live=False) for seat in match.seats)
    return replace(match, ending=ending, seats=freed)


async def delay_deadline(tx: Transaction, match_id: int, until: int) -> None:
    sql = "UPDATE matches SET deadline = max(deadline, :until) WHERE id = :id"
    await tx.execute(sql, until=until, id=match_id)


async def extend_clocks(
    tx: Transaction, shard: Shard, seconds: int, now: int, only: Sequence[int] = ()
) -> None:
    """Give a shard's live matches, or `only` some servers', more time, up to a full clock.

    A clock that was paused within the last `seconds` gets back the part for which it ran.
    """
    await tx.execute(
        f"""UPDATE matches INDEXED BY live_matches
            SET deadline = min(deadline + iif(unseen, unseen, :now) - :since,
                               iif(unseen, unseen, :now) + patience)
            WHERE ending IS NULL AND (NOT unseen OR unseen > :since) AND {shard.holds("server_id")}
              AND (:everywhere OR server_id IN (SELECT value FROM json_each(:only)))""",
        now=now,
        since=now - seconds,
        everywhere=not only,
        only=json.dumps(only),
    )


async def pause_clock(tx: Transaction, match_id: int, now: int) -> None:
    """Have a match's clock wait until its card has been shown again."""
    sql = "UPDATE matches SET unseen = :now WHERE id = :id AND NOT unseen"
    await tx.execute(sql, now=now, id=match_id)


async def pause_channel(tx: Transaction, channel_id: int, now: int) -> None:
    """Have the clocks of a channel's matches wait until their cards have been shown again."""
    for match_id in await tx.fetch_column(
        """UPDATE matches SET unseen = :now
           WHERE channel_id = :channel_id AND ending IS NULL AND NOT unseen RETURNING id""",
        now=now,
        channel_id=channel_id,
    ):
        await cards.redraw_match(tx, match_id)


def _with_full_clock(match: Match, now: int) -> Match:
    """Return the match with its whole time limit left, and its clock waiting for its card."""
    return replace(match, deadline=now + match.time_limit, paused_at=now)

"""Writing a match, from its creation to its end. Every change makes its card due."""

import json
from collections.abc import Sequence
from dataclasses import replace

from bot.store import cards, servers
from bot.store.database import Transaction
from bot.store.records import Ending, Hint, Match, Move, Seat


async def create(tx: Transaction, match: Match, now: int) -> Match:
    """Store a new match. Raises Conflict if a player or the channel already has one."""
    await servers.ensure(tx, match.server_id)
    match = _restarted(match, now)
    match_id = await tx.value(
        """INSERT INTO matches (server_id, channel_id, game, mode, shared, waiting, day,
                                created_at, patience, deadline, setup, audience, assisted, unseen,
                                one_clock)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        match.server_id,
        match.channel_id,
        match.game,
        match.mode,
        match.shared,
        match.waiting,
        match.day.isoformat(),
        now,
        match.patience,
        match.deadline,
        json.dumps(match.setup, ensure_ascii=False),
        match.audience,
        match.assisted,
        match.unseen,
        match.one_clock,
    )
    stored = replace(match, id=match_id)
    for seat in match.seats:
        stored = await put_seat(tx, stored, seat)
    return stored


async def put_seat(tx: Transaction, match: Match, seat: Seat) -> Match:
    """Add or change a seat. Raises Conflict if its member is already playing in the channel."""
    await tx.run(
        """INSERT INTO seats (match_id, seat, user_id, name, live_in, ranked, day)
           VALUES (?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (match_id, seat) DO UPDATE
           SET name = excluded.name, live_in = excluded.live_in, ranked = excluded.ranked""",
        match.id,
        seat.number,
        seat.user_id,
        seat.name,
        match.channel_id if seat.live else None,
        seat.ranked,
        match.day.isoformat(),
    )
    await cards.touch_match(tx, match.id)
    others = (other for other in match.seats if other.number != seat.number)
    return replace(match, seats=tuple(sorted((*others, seat))))


async def begin(tx: Transaction, match: Match, patience: int, now: int) -> Match:
    """Turn a challenge into a game."""
    match = _restarted(replace(match, waiting=False, patience=patience), now)
    await tx.run(
        "UPDATE matches SET waiting = FALSE, patience = ?, deadline = ?, unseen = ? WHERE id = ?",
        patience,
        match.deadline,
        match.unseen,
        match.id,
    )
    await cards.touch_match(tx, match.id)
    return match


async def add_move(tx: Transaction, match: Match, move: Move, now: int) -> Match:
    tx.hold(
        "INSERT INTO moves (match_id, number, seat, word, made_at) VALUES (?, ?, ?, ?, ?)",
        match.id,
        match.position,
        move.seat,
        move.word,
        now,
    )
    await cards.touch_match(tx, match.id)
    match = replace(match, moves=(*match.moves, move))
    return match if match.one_clock else _restarted(match, now)


async def delay_deadline(tx: Transaction, match_id: int, until: int) -> None:
    await tx.run("UPDATE matches SET deadline = max(deadline, ?) WHERE id = ?", until, match_id)


async def add_hint(tx: Transaction, match: Match, seat: int) -> Match:
    """Note a hint in the present position. A second one there changes nothing."""
    hint = Hint(len(match.moves), seat)
    await tx.run(
        "INSERT INTO hints (match_id, position, seat) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        match.id,
        *hint,
    )
    await cards.touch_match(tx, match.id)
    return replace(match, hints=tuple(sorted({*match.hints, hint})))


async def remove_hint(tx: Transaction, match_id: int, hint: Hint) -> None:
    """Take a hint back, unless the match has been paid for with it."""
    await tx.run(
        """DELETE FROM hints WHERE position = ? AND seat = ?
           AND match_id = (SELECT id FROM matches WHERE id = ? AND ending IS NULL)""",
        *hint,
        match_id,
    )
    await cards.touch_match(tx, match_id)


async def assist(tx: Transaction, match: Match) -> Match:
    await tx.run("UPDATE matches SET assisted = TRUE WHERE id = ?", match.id)
    await cards.touch_match(tx, match.id)
    return replace(match, assisted=True)


async def mark_absent(tx: Transaction, match: Match, seat: int) -> None:
    await tx.run("UPDATE seats SET absent = TRUE WHERE match_id = ? AND seat = ?", match.id, seat)


async def end(tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
    """End a match and free its players."""
    await tx.run("UPDATE matches SET ending = ?, ended_at = ? WHERE id = ?", ending, now, match.id)
    await tx.run("UPDATE seats SET live_in = NULL WHERE match_id = ?", match.id)
    await cards.touch_match(tx, match.id)
    return replace(
        match, ending=ending, seats=tuple(seat._replace(live=False) for seat in match.seats)
    )


async def extend(
    tx: Transaction, shard: servers.Shard, seconds: int, now: int, only: Sequence[int] = ()
) -> None:
    """Give a shard's live matches, or `only` some servers', more time, up to a full clock.

    A clock that stopped within the last `seconds` gets back the part for which it ran.
    """
    await tx.run(
        f"""UPDATE matches INDEXED BY live_matches
            SET deadline = min(deadline + iif(unseen, unseen, ?1) - ?2,
                               iif(unseen, unseen, ?1) + patience)
            WHERE ending IS NULL AND (NOT unseen OR unseen > ?2) AND {shard.holds("server_id")}
              AND (?3 OR server_id IN (SELECT value FROM json_each(?4)))""",
        now,
        now - seconds,
        not only,
        json.dumps(only),
    )


async def stop_clocks(tx: Transaction, channel_id: int, now: int) -> None:
    """Have the clocks of a channel's matches wait until their cards are shown again."""
    for (match_id,) in await tx.run(
        """UPDATE matches SET unseen = ?
           WHERE channel_id = ? AND ending IS NULL AND NOT unseen AND audience NOT NULL
           RETURNING id""",
        now,
        channel_id,
    ):
        await cards.touch_match(tx, match_id)


def _restarted(match: Match, now: int) -> Match:
    """With a full clock, which waits for the card. A trigger does so for a move."""
    return replace(match, deadline=now + match.patience, unseen=now if match.audience else 0)

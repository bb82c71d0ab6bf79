"""Finding and counting matches."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from bot.db import erasures
from bot.db.records import ELSEWHERE, Hint, Match, Move, Result, Seat
from bot.db.servers import Shard
from bot.db.transaction import Transaction, typed_row

# One statement loads a whole match, as every statement costs a trip to the database's thread.
_MATCHES = """
    SELECT id, server_id, channel_id, game, mode, shared, waiting, day, patience AS time_limit,
           deadline, ending, setup, audience, assisted, one_clock, parent_id,
           unseen AS paused_at,
        (SELECT message_id FROM cards WHERE match_id = m.id AND topic = 'match') AS message_id,
        (SELECT json_group_array(json_object(
                    'number', seat, 'user_id', user_id, 'name', name, 'live', live_in NOT NULL,
                    'ranked', ranked))
         FROM seats WHERE match_id = m.id) AS seats,
        (SELECT json_group_array(json_object('number', number, 'seat', seat, 'word', word))
         FROM moves WHERE match_id = m.id) AS moves,
        (SELECT json_group_array(json_object('position', position, 'seat', seat))
         FROM hints WHERE match_id = m.id) AS hints,
        (SELECT json_group_array(json_object(
                    'seat', seat, 'ranked', ranked, 'won', won, 'points', points,
                    'guesses', guesses, 'mu', mu, 'sigma', sigma))
         FROM results WHERE match_id = m.id) AS results
    FROM matches AS m
"""


class Place(NamedTuple):
    """A server, or one channel of it."""

    server_id: int
    channel_id: int | None = None


async def by_id(tx: Transaction, match_id: int) -> Match | None:
    return await _first(tx, "WHERE id = :id", id=match_id)


async def here(tx: Transaction, channel_id: int, user_id: int) -> list[Match]:
    """Return a member's live matches in a channel, and the one that the channel shares."""
    return await _all(
        tx,
        """WHERE id IN (
               SELECT match_id FROM seats WHERE user_id = :user_id AND live_in = :channel_id
               UNION ALL
               SELECT id FROM matches WHERE channel_id = :channel_id AND ending IS NULL AND shared)
           ORDER BY id""",
        user_id=user_id,
        channel_id=channel_id,
    )


async def challenges_to(tx: Transaction, user_id: int, today: date) -> list[Match]:
    """Return the challenges that wait for a member's answer, everywhere."""
    return await _all(
        tx,
        """NOT INDEXED WHERE ending IS NULL AND waiting AND id IN (
               SELECT match_id FROM seats
               WHERE user_id = :user_id AND day >= date(:today, '-60 days') AND live_in IS NULL)""",
        user_id=user_id,
        today=today,
    )


async def finished_by(
    tx: Transaction, places: Sequence[Place], user_id: int, rows: range, *, only_public: bool
) -> list[Match]:
    """Return some of a member's finished matches in these places, the newest first."""
    condition = "ending NOT NULL AND audience IS NOT 'player'" if only_public else "ending NOT NULL"
    found_ids: dict[int, int] = {}
    for place in places:
        found_ids |= await _newest_results(tx, place, user_id, rows.stop, condition)
    newest_first = sorted(found_ids, reverse=True)[rows.start : rows.stop]
    match_ids = [found_ids[result_id] for result_id in newest_first]
    where = "WHERE id IN (SELECT value FROM json_each(:ids))"
    found = await _all(tx, where, ids=json.dumps(match_ids))
    return sorted(found, key=lambda match: match_ids.index(match.id))


async def _newest_results(
    tx: Transaction, place: Place, user_id: int, limit: int, condition: str
) -> dict[int, int]:
    """Return the ids of a member's newest results in a place, each with that of its match."""
    rows = await tx.fetch_rows(
        f"""SELECT results.id, match_id FROM results INDEXED BY results_by_member
           CROSS JOIN matches ON matches.id = match_id
           WHERE user_id = :user_id AND results.server_id = :server_id
             AND channel_id = coalesce(:channel_id, channel_id) AND {condition}
           ORDER BY results.id DESC LIMIT :limit""",
        user_id=user_id,
        limit=limit,
        **place._asdict(),
    )
    return {row["id"]: row["match_id"] for row in rows}


async def last_move_at(tx: Transaction, match_id: int, seat: int) -> int:
    """Return when a player last moved in a match, or 0."""
    sql = "SELECT max(made_at) FROM moves WHERE match_id = :match_id AND seat = :seat"
    return int(await tx.fetch_value(sql, match_id=match_id, seat=seat) or 0)


async def played_by(tx: Transaction, user_id: int) -> list[Match]:
    """Return a member's live matches, everywhere."""
    where = "WHERE id IN (SELECT match_id FROM seats WHERE user_id = :user_id AND live_in NOT NULL)"
    return await _all(tx, where, user_id=user_id)


async def involving(tx: Transaction, user_id: int) -> list[Match]:
    """Return the live matches that name a member, challenges to them included."""
    return await _all(
        tx,
        """INDEXED BY live_matches WHERE ending IS NULL
           AND EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND +user_id = :user_id)""",
        user_id=user_id,
    )


async def in_channel(tx: Transaction, channel_id: int) -> list[Match]:
    """Return a channel's live matches, the oldest first."""
    where = "WHERE channel_id = :channel_id AND ending IS NULL ORDER BY id"
    return await _all(tx, where, channel_id=channel_id)


async def all_live(tx: Transaction) -> list[Match]:
    return await _all(tx, "INDEXED BY live_matches WHERE ending IS NULL")


async def children(tx: Transaction, parent_id: int) -> list[Match]:
    """Return the tries at one board, the oldest first."""
    return await _all(tx, "WHERE parent_id = :id ORDER BY id", id=parent_id)


async def overdue(tx: Transaction, shard: Shard, now: int, limit: int) -> list[Match]:
    """Return matches whose clocks have run out."""
    return await _all(
        tx,
        f"""INDEXED BY clocks WHERE ending IS NULL AND unseen = 0 AND deadline <= :now
            AND {shard.holds("server_id")} LIMIT :limit""",
        now=now,
        limit=limit,
    )


async def paused_before(tx: Transaction, shard: Shard, time: int, limit: int) -> list[Match]:
    """Return matches whose clocks have waited for their cards since before a time."""
    return await _all(
        tx,
        f"""INDEXED BY clocks WHERE ending IS NULL AND unseen BETWEEN 1 AND :time
            AND {shard.holds("server_id")} LIMIT :limit""",
        time=time,
        limit=limit,
    )


async def next_deadline(tx: Transaction, shard: Shard) -> int | None:
    """Return the time at which the first running clock runs out."""
    deadline: int | None = await tx.fetch_value(
        f"""SELECT deadline FROM matches INDEXED BY clocks
            WHERE ending IS NULL AND unseen = 0 AND {shard.holds("server_id")}
            ORDER BY deadline LIMIT 1"""
    )
    return deadline


async def oldest_live_day(tx: Transaction) -> date | None:
    """Return the day on which the oldest of all live matches began."""
    sql = "SELECT min(day) FROM matches INDEXED BY live_matches WHERE ending IS NULL"
    day = await tx.fetch_value(sql)
    return date.fromisoformat(day) if day else None


async def live_channels(tx: Transaction, shard: Shard) -> list[tuple[int, int]]:
    """Return the server and id of each channel that has a live match."""
    rows = await tx.fetch_rows(
        f"""SELECT DISTINCT server_id, channel_id FROM matches INDEXED BY live_matches
            WHERE ending IS NULL AND {shard.holds("server_id")}"""
    )
    return [(row["server_id"], row["channel_id"]) for row in rows]


async def running_channels(tx: Transaction, server_ids: Iterable[int]) -> list[tuple[int, int]]:
    """Return the server and id of each channel of these servers in which a clock is running."""
    rows = await tx.fetch_rows(
        """SELECT DISTINCT server_id, channel_id FROM matches INDEXED BY live_matches
           WHERE ending IS NULL AND NOT unseen
             AND server_id IN (SELECT value FROM json_each(:server_ids))""",
        server_ids=json.dumps(list(server_ids)),
    )
    return [(row["server_id"], row["channel_id"]) for row in rows]


async def last_finished(tx: Transaction, places: Sequence[Place], user_id: int) -> Match | None:
    """Return the match of a member's newest result in these places. Others may be playing on."""
    found: dict[int, int] = {}
    for place in places:
        found |= await _newest_results(tx, place, user_id, 1, "TRUE")
    return await by_id(tx, found[max(found)]) if found else None


async def last_between(
    tx: Transaction, like: Match, user_id: int, rival_id: int | None
) -> Match | None:
    """Return a member's newest game with a rival, or else the bot, in `like`'s server and mode."""
    return await _first(
        tx,
        """WHERE id = (SELECT max(own.match_id)
                       FROM seats AS own CROSS JOIN matches ON matches.id = own.match_id
                       WHERE own.user_id = :user_id AND own.day >= date(:day, '-2 days')
                         AND server_id = :server_id AND mode = :mode AND NOT waiting
                         AND EXISTS (SELECT 1 FROM seats WHERE match_id = own.match_id
                                     AND user_id IS :rival_id AND name NOT NULL))""",
        user_id=user_id,
        rival_id=rival_id,
        **_likeness(like),
    )


async def count_ranked(
    tx: Transaction, like: Match, user_id: int, rival_id: int | None = None
) -> int:
    """Count a member's ranked matches of `like`'s server, mode and day, perhaps with one rival.

    Those of an earlier season, or that ended with no result for the member, are left out.
    """
    rows = await tx.fetch_rows(
        """SELECT m.id, EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND user_id = :rival_id)
                        AS with_rival
           FROM seats AS own CROSS JOIN matches AS m ON m.id = own.match_id
           WHERE own.user_id = :user_id AND own.day = :day AND own.ranked
             AND server_id = :server_id AND mode = :mode
             AND coalesce((SELECT season = (SELECT season FROM servers WHERE id = m.server_id)
                           FROM results WHERE match_id = m.id AND seat = own.seat),
                          ending IS NULL)""",
        user_id=user_id,
        rival_id=rival_id,
        **_likeness(like),
    )
    if rival_id is None:
        return len(rows)
    others = [(row["id"], rival_id) for row in rows if not row["with_rival"]]
    return len(rows) - len(others) + await erasures.count_remembered(tx, others)


async def count_no_shows(tx: Transaction, like: Match, user_id: int) -> int:
    """Count the games of `like`'s server, day and season in which a member never made a move."""
    count: int = await tx.fetch_value(
        """SELECT count(*) FROM seats AS own CROSS JOIN matches AS m ON m.id = own.match_id
           WHERE user_id = :user_id AND own.day = :day AND absent AND server_id = :server_id
             AND NOT EXISTS (SELECT 1 FROM seasons
                             WHERE server_id = :server_id AND seasons.ended_at >= m.ended_at)""",
        user_id=user_id,
        **_likeness(like),
    )
    return count


async def unaccepted(tx: Transaction, like: Match, user_id: int, since: int) -> list[Match]:
    """Return the recent challenges of `like`'s server and day, by or to a member, that lapsed.

    A game between the same two members since then wipes one out.
    """
    return await _all(
        tx,
        """NOT INDEXED
           WHERE id IN (SELECT match_id FROM seats WHERE user_id = :user_id AND day = :day)
           AND server_id = :server_id AND waiting AND created_at > :since
           AND NOT EXISTS (
               SELECT 1 FROM seats AS a CROSS JOIN seats AS b USING (match_id)
               CROSS JOIN seats AS later_a ON later_a.user_id = a.user_id AND later_a.day = a.day
               CROSS JOIN seats AS later_b ON later_b.match_id = later_a.match_id
               CROSS JOIN matches AS later ON later.id = later_a.match_id
               WHERE a.match_id = m.id AND a.seat < b.seat AND later_b.user_id = b.user_id
                 AND later.id > m.id AND NOT later.waiting)""",
        user_id=user_id,
        since=since,
        **_likeness(like),
    )


async def is_board_in_play(
    tx: Transaction,
    server_id: int,
    channel_id: int,
    other_setups: Sequence[str],
    words: Collection[str],
) -> bool:
    """Say whether a list and a set-up share over half of the words of the shorter of the two.

    The set-ups are those of the server's live matches, and `other_setups`, which are JSON.
    """
    return await tx.finds_any(
        """WITH setups (setup) AS (
               SELECT setup FROM matches INDEXED BY live_matches
               WHERE ending IS NULL AND NOT waiting
                 AND (channel_id = :channel_id OR server_id = nullif(:server_id, :elsewhere))
               UNION SELECT value FROM json_each(:other_setups))
           SELECT 1
           FROM (SELECT row_number() OVER () AS number, setup FROM setups), json_tree(setup)
           WHERE type = 'text' AND typeof(key) = 'integer' GROUP BY number
           HAVING 2 * sum(atom IN (SELECT value FROM json_each(:words))) > min(count(*), :size)""",
        server_id=server_id,
        channel_id=channel_id,
        elsewhere=ELSEWHERE,
        other_setups=json.dumps(other_setups),
        words=json.dumps(list(words)),
        size=len(words),
    )


def _likeness(match: Match) -> dict[str, object]:
    return {"server_id": match.server_id, "mode": match.mode, "day": match.day}


async def _first(tx: Transaction, condition: str, /, **parameters: object) -> Match | None:
    found = await _all(tx, condition, **parameters)
    return found[0] if found else None


async def _all(tx: Transaction, condition: str, /, **parameters: object) -> list[Match]:
    return [_match(row) for row in await tx.fetch_rows(_MATCHES + condition, **parameters)]


def _match(row: sqlite3.Row) -> Match:
    columns = dict(row)
    for name, row_type in (("seats", Seat), ("hints", Hint), ("results", Result)):
        columns[name] = tuple(sorted(typed_row(row_type, each) for each in json.loads(row[name])))
    moves = sorted(json.loads(row["moves"]), key=lambda move: move["number"])
    columns["moves"] = tuple(Move(move["seat"], move["word"]) for move in moves)
    return typed_row(Match, columns)

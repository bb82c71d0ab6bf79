"""Each server's puzzle of the day, and who has tried it."""

import json
from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any

from bot.db import erasures, lookup, servers
from bot.db.records import Match
from bot.db.transaction import Transaction

PAST_DAILY = "daily past"
"""The key of the mode in which a missed day is played."""
_THE_DAY = "server_id = :server_id AND day = :day"


async def setup_of(tx: Transaction, server_id: int, day: date) -> dict[str, Any] | None:
    """Return a day's stored set-up, if it has been dealt."""
    sql = f"SELECT setup FROM dailies WHERE {_THE_DAY}"
    setup = await tx.fetch_value(sql, server_id=server_id, day=day)
    return dict(json.loads(setup)) if setup else None


async def propose(
    tx: Transaction, server_id: int, day: date, proposal: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the day's set-up, which is the first one that was proposed."""
    servers.ensure(tx, server_id)
    setup = await tx.fetch_value(
        """INSERT INTO dailies (server_id, day, setup) VALUES (:server_id, :day, :setup)
           ON CONFLICT DO UPDATE SET setup = setup RETURNING setup""",
        server_id=server_id,
        day=day,
        setup=json.dumps(proposal),
    )
    return dict(json.loads(setup))


async def close(tx: Transaction, server_id: int, day: date) -> None:
    """Record that a day's secret may now be told, so that the day takes no more tries."""
    sql = f"UPDATE dailies SET revealed = TRUE WHERE {_THE_DAY}"
    await tx.execute(sql, server_id=server_id, day=day)


async def is_closed(tx: Transaction, server_id: int, day: date) -> bool:
    sql = f"SELECT 1 FROM dailies WHERE {_THE_DAY} AND revealed"
    return await tx.finds_any(sql, server_id=server_id, day=day)


async def mark_weighed(tx: Transaction, match_id: int) -> bool:
    """Record that a try is in its player's evidence of luck. Return True only the first time."""
    sql = "UPDATE daily_tries SET weighed = TRUE WHERE match_id = :id AND NOT weighed RETURNING 1"
    return await tx.finds_any(sql, id=match_id)


async def try_of(tx: Transaction, server_id: int, day: date, user_id: int) -> Match | None:
    """Return a member's try at a day, if they have begun one."""
    sql = f"SELECT match_id FROM daily_tries WHERE {_THE_DAY} AND user_id = :user_id"
    match_id = await tx.fetch_value(sql, server_id=server_id, day=day, user_id=user_id)
    return None if match_id is None else await lookup.by_id(tx, match_id)


async def counted_try_of(tx: Transaction, server_id: int, day: date, user_id: int) -> Match | None:
    """Return a member's try at a day, on it or later. One that was called off does not count."""
    for find in (try_of, _late_try_of):
        match = await find(tx, server_id, day, user_id)
        if match and (match.results or not match.ending):
            return match
    return None


async def _late_try_of(tx: Transaction, server_id: int, day: date, user_id: int) -> Match | None:
    """Return the round in which a member played a day after it was over, if they have."""
    match_id = await tx.fetch_value(
        """SELECT id FROM seats CROSS JOIN matches ON id = match_id
           WHERE user_id = :user_id AND seats.day > :day AND server_id = :server_id
             AND mode = :mode AND json_extract(setup, '$.of_day') = :day
           ORDER BY id DESC""",
        user_id=user_id,
        server_id=server_id,
        mode=PAST_DAILY,
        day=day,
    )
    return None if match_id is None else await lookup.by_id(tx, match_id)


async def add_try(tx: Transaction, match: Match, user_id: int) -> None:
    await tx.execute(
        """INSERT INTO daily_tries (server_id, day, user_id, match_id)
           VALUES (:server_id, :day, :user_id, :match_id)""",
        server_id=match.server_id,
        day=match.day,
        user_id=user_id,
        match_id=match.id,
    )


async def note_crossing_off(tx: Transaction, match: Match) -> None:
    sql = "UPDATE daily_tries SET unaided = :guesses WHERE match_id = :id"
    await tx.execute(sql, guesses=match.position, id=match.id)


async def guesses_unaided(tx: Transaction, match_id: int) -> int:
    """Return how many guesses of a try were made before Cross off was turned on."""
    sql = "SELECT unaided FROM daily_tries WHERE match_id = :id"
    return int(await tx.fetch_value(sql, id=match_id) or 0)


async def seconds_given_back(tx: Transaction, match_id: int) -> int:
    """Return by how much a try's clock has been extended since its last guess, or its start."""
    sql = """SELECT deadline - patience - coalesce(
                 (SELECT max(made_at) FROM moves WHERE match_id = :id), created_at)
             FROM matches WHERE id = :id"""
    return int(await tx.fetch_value(sql, id=match_id))


async def excuse(tx: Transaction, match: Match) -> None:
    """Record that a try ended with no result, so that it breaks no streak."""
    await tx.execute("UPDATE daily_tries SET excused = TRUE WHERE match_id = :id", id=match.id)


async def excused(tx: Transaction, server_id: int) -> defaultdict[int, set[date]]:
    """Return, by member, the days on which their try ended with no result, or is still live."""
    days = defaultdict[int, set[date]](set)
    for row in await tx.fetch_rows(
        """SELECT user_id, day FROM daily_tries INDEXED BY excused_tries
           WHERE server_id = :server_id AND excused
           UNION ALL
           SELECT user_id, t.day FROM daily_tries AS t CROSS JOIN matches ON id = match_id
           WHERE t.server_id = :server_id AND ending IS NULL AND t.day >= (
               SELECT date(max(day), '-1 day') FROM daily_tries WHERE server_id = :server_id)""",
        server_id=server_id,
    ):
        days[row["user_id"]].add(date.fromisoformat(row["day"]))
    return days


async def remember_tries(tx: Transaction, user_id: int, now: int) -> None:
    """Keep a digest of each recent try by a member who is about to be erased."""
    for row in await tx.fetch_rows(
        """SELECT t.server_id, t.day, created_at
           FROM seats AS s CROSS JOIN daily_tries AS t USING (match_id)
           CROSS JOIN matches ON id = match_id
           WHERE s.user_id = :user_id AND s.day >= date(:since, 'unixepoch', '-1 day')
             AND created_at > :since""",
        user_id=user_id,
        since=now - erasures.GAMES_REMEMBERED_SECONDS,
    ):
        erasures.remember_game(tx, (row["server_id"], row["day"], user_id), row["created_at"])


async def tried_before_erasure(tx: Transaction, server_id: int, day: date, user_id: int) -> bool:
    return bool(await erasures.count_remembered(tx, [(server_id, day, user_id)]))

"""Each server's puzzle of the day, and who has tried it."""

import json
from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from typing import Any

from bot.store import erased, lookup, servers
from bot.store.database import Transaction
from bot.store.records import Match


async def setup_of(tx: Transaction, server_id: int, day: date) -> dict[str, Any] | None:
    setup = await tx.value(
        "SELECT setup FROM dailies WHERE server_id = ? AND day = ?", server_id, day.isoformat()
    )
    return dict(json.loads(setup)) if setup else None


async def settle(
    tx: Transaction, server_id: int, day: date, proposal: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the day's set-up, which is the first one proposed."""
    await servers.ensure(tx, server_id)
    setup = await tx.value(
        """INSERT INTO dailies (server_id, day, setup) VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET setup = setup RETURNING setup""",
        server_id,
        day.isoformat(),
        json.dumps(proposal),
    )
    return dict(json.loads(setup))


async def close(tx: Transaction, server_id: int, day: date) -> None:
    """Note that a day's secret may now be told, so that the day takes no more tries."""
    update = "UPDATE dailies SET revealed = TRUE WHERE server_id = ? AND day = ?"
    await tx.run(update, server_id, day.isoformat())


async def is_closed(tx: Transaction, server_id: int, day: date) -> bool:
    select = "SELECT revealed FROM dailies WHERE server_id = ? AND day = ?"
    return bool(await tx.value(select, server_id, day.isoformat()))


async def mark_weighed(tx: Transaction, match_id: int) -> bool:
    """Note that a try is in its player's evidence of luck. True only the first time."""
    update = "UPDATE daily_tries SET weighed = TRUE WHERE match_id = ? AND NOT weighed RETURNING 1"
    return bool(await tx.run(update, match_id))


async def tried(tx: Transaction, server_id: int, day: date, user_id: int) -> Match | None:
    match_id = await tx.value(
        "SELECT match_id FROM daily_tries WHERE server_id = ? AND day = ? AND user_id = ?",
        server_id,
        day.isoformat(),
        user_id,
    )
    return None if match_id is None else await lookup.by_id(tx, match_id)


async def add_try(tx: Transaction, match: Match, user_id: int) -> None:
    await tx.run(
        "INSERT INTO daily_tries (server_id, day, user_id, match_id) VALUES (?, ?, ?, ?)",
        match.server_id,
        match.day.isoformat(),
        user_id,
        match.id,
    )


async def note_crossing_off(tx: Transaction, match: Match) -> None:
    await tx.run("UPDATE daily_tries SET unaided = ? WHERE match_id = ?", match.position, match.id)


async def guesses_unaided(tx: Transaction, match_id: int) -> int:
    return int(await tx.value("SELECT unaided FROM daily_tries WHERE match_id = ?", match_id) or 0)


async def excuse(tx: Transaction, match: Match) -> None:
    await tx.run("UPDATE daily_tries SET excused = TRUE WHERE match_id = ?", match.id)


async def excused(tx: Transaction, server_id: int) -> defaultdict[int, set[date]]:
    """By member, the days on which their try ended with no result."""
    found = defaultdict[int, set[date]](set)
    select = "SELECT user_id, day FROM daily_tries INDEXED BY excused_tries"
    for user_id, day in await tx.run(f"{select} WHERE server_id = ? AND excused", server_id):
        found[user_id].add(date.fromisoformat(day))
    return found


async def outlast_erasure(tx: Transaction, user_id: int, now: int) -> None:
    """Keep a digest of each recent try by a member who is about to be erased."""
    recent = await tx.run(
        """SELECT t.server_id, t.day, s.user_id, created_at
           FROM seats AS s CROSS JOIN daily_tries AS t USING (match_id)
           CROSS JOIN matches ON id = match_id
           WHERE s.user_id = ? AND s.day >= date(?, 'unixepoch', '-1 day') AND created_at > ?""",
        user_id,
        now - erased.REMEMBERED_SECONDS,
        now - erased.REMEMBERED_SECONDS,
    )
    await erased.keep(tx, recent)


async def tried_before_erasure(tx: Transaction, server_id: int, day: date, user_id: int) -> bool:
    return bool(await erased.count(tx, [(server_id, day.isoformat(), user_id)]))


async def in_play(tx: Transaction, server_id: int, day: date) -> list[str]:
    return [json.dumps(await setup_of(tx, server_id, day))]

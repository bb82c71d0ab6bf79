"""Each server's puzzle of the day, and who has tried it."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any

from bot.store import lookup, servers
from bot.store.database import Transaction
from bot.store.records import Match


async def settle(
    tx: Transaction, server_id: int, day: date, proposal: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the day's set-up, which is the first one proposed."""
    await servers.ensure(tx, server_id)
    setup = await tx.value(
        """INSERT INTO dailies VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET setup = setup RETURNING setup""",
        server_id,
        day.isoformat(),
        json.dumps(proposal),
    )
    return dict(json.loads(setup))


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
        "INSERT INTO daily_tries VALUES (?, ?, ?, ?)",
        match.server_id,
        match.day.isoformat(),
        user_id,
        match.id,
    )

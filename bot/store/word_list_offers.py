"""An uploaded table's columns, kept until a manager chooses one. A server has one at most."""

import json
from collections.abc import Sequence
from typing import Any

from bot.store import servers
from bot.store.database import Transaction

KEPT_SECONDS = 3600


async def put(tx: Transaction, server_id: int, columns: Sequence[object], now: int) -> int:
    """Return the offer's id. It is never reused, so an older menu cannot choose from this one."""
    await servers.ensure(tx, server_id)
    offer_id = await tx.value(
        "REPLACE INTO word_list_offers (server_id, columns, offered_at) VALUES (?, ?, ?) "
        "RETURNING id",
        server_id,
        json.dumps(columns),
        now,
    )
    return int(offer_id)


async def column(tx: Transaction, server_id: int, offer_id: int, place: int, now: int) -> Any:
    """One column as it was put, or None if there is none or the offer has lapsed."""
    found = await tx.value(
        """SELECT json_extract(columns, ?) FROM word_list_offers
           WHERE id = ? AND server_id = ? AND offered_at > ?""",
        f"$[{place:d}]",
        offer_id,
        server_id,
        now - KEPT_SECONDS,
    )
    return found and json.loads(found)


async def drop(tx: Transaction, server_id: int) -> int | None:
    """Return the id of the offer that there was, if any."""
    offer_id: int | None = await tx.value(
        "DELETE FROM word_list_offers WHERE server_id = ? RETURNING id", server_id
    )
    return offer_id


async def drop_old(tx: Transaction, now: int) -> None:
    await tx.run("DELETE FROM word_list_offers WHERE offered_at <= ?", now - KEPT_SECONDS)

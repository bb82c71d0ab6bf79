"""Uploads, kept for an hour so that they can be undone or read another way.

A server has two at most: the last that replaced its list, and the last that has yet to.
"""

import json
from collections.abc import Sequence
from typing import Any

from bot.store import servers
from bot.store.database import Transaction

KEPT_SECONDS = 3600


async def put(tx: Transaction, server_id: int, file: bytes, now: int) -> int:
    """Return the offer's id. It is never reused, so an older card cannot act on this one."""
    await servers.ensure(tx, server_id)
    offer_id = await tx.value(
        """REPLACE INTO word_list_offers (server_id, columns, offered_at, file)
           VALUES (?, '[]', ?, ?) RETURNING id""",
        server_id,
        now,
        file,
    )
    return int(offer_id)


async def apply(tx: Transaction, server_id: int, offer_id: int, words: Sequence[str]) -> None:
    """Replace the server's list with an upload's words, and keep the old list for `undo`."""
    await tx.run(
        """UPDATE OR REPLACE word_list_offers
           SET applied = TRUE, earlier = (SELECT words FROM word_lists WHERE server_id = ?)
           WHERE id = ? AND NOT applied""",
        server_id,
        offer_id,
    )
    await servers.set_word_list(tx, server_id, words)


async def is_open(tx: Transaction, server_id: int, offer_id: int, now: int) -> bool:
    return bool(
        await tx.value(
            "SELECT 1 FROM word_list_offers WHERE id = ? AND server_id = ? AND offered_at > ?",
            offer_id,
            server_id,
            now - KEPT_SECONDS,
        )
    )


async def file(tx: Transaction, offer_id: int) -> bytes:
    return bytes(await tx.value("SELECT file FROM word_list_offers WHERE id = ?", offer_id))


async def undo(tx: Transaction, server_id: int, offer_id: int) -> None:
    """Bring back the list that an upload replaced, if it has replaced one."""
    select = "SELECT earlier FROM word_list_offers WHERE id = ? AND applied"
    for (earlier,) in await tx.run(select, offer_id):
        if earlier:
            await servers.set_word_list(tx, server_id, earlier.split())
        else:
            await servers.remove_word_list(tx, server_id)


async def set_menu(tx: Transaction, offer_id: int, ways: Sequence[object]) -> None:
    listed = json.dumps(ways)
    await tx.run("UPDATE word_list_offers SET columns = ? WHERE id = ?", listed, offer_id)


async def column(tx: Transaction, offer_id: int, place: int) -> Any:
    """One reading of the menu as it was set, or None."""
    found = await tx.value(
        "SELECT json_extract(columns, ?) FROM word_list_offers WHERE id = ?",
        f"$[{place:d}]",
        offer_id,
    )
    return found and json.loads(found)


async def drop(tx: Transaction, server_id: int) -> None:
    await tx.run("DELETE FROM word_list_offers WHERE server_id = ?", server_id)


async def drop_old(tx: Transaction, now: int) -> None:
    await tx.run("DELETE FROM word_list_offers WHERE offered_at <= ?", now - KEPT_SECONDS)

"""Servers' word lists, and the uploads that can still be undone or read another way.

A server has two uploads at most: the last that replaced its list, and the last that has yet to.
"""

import json
from collections.abc import Sequence
from typing import Any

from bot.db import servers
from bot.db.transaction import Transaction

KEPT_SECONDS = 3600


async def word_list(tx: Transaction, server_id: int) -> list[str]:
    words = await tx.fetch_value("SELECT words FROM word_lists WHERE server_id = :id", id=server_id)
    return str(words).split() if words else []


async def set_word_list(tx: Transaction, server_id: int, words: Sequence[str]) -> None:
    servers.ensure(tx, server_id)
    sql = "REPLACE INTO word_lists (server_id, words) VALUES (:id, :words)"
    await tx.execute(sql, id=server_id, words="\n".join(words))


async def remove_word_list(tx: Transaction, server_id: int) -> bool:
    """Delete a server's list, and say whether it had one."""
    sql = "DELETE FROM word_lists WHERE server_id = :id RETURNING 1"
    return await tx.finds_any(sql, id=server_id)


async def add_upload(tx: Transaction, server_id: int, file: bytes, now: int) -> int:
    """Keep a file, and return its id. That is never reused, so an older card cannot act on it."""
    servers.ensure(tx, server_id)
    upload_id: int = await tx.fetch_value(
        """REPLACE INTO word_list_offers (server_id, columns, offered_at, file)
           VALUES (:server_id, '[]', :now, :file) RETURNING id""",
        server_id=server_id,
        now=now,
        file=file,
    )
    return upload_id


async def apply(tx: Transaction, server_id: int, upload_id: int, words: Sequence[str]) -> None:
    """Replace the server's list with an upload's words, and keep the old list for `undo`."""
    await tx.execute(
        """UPDATE OR REPLACE word_list_offers
           SET applied = TRUE, earlier = (SELECT words FROM word_lists WHERE server_id = :server_id)
           WHERE id = :id AND NOT applied""",
        server_id=server_id,
        id=upload_id,
    )
    await set_word_list(tx, server_id, words)


async def undo(tx: Transaction, server_id: int, upload_id: int) -> None:
    """Bring back the list that an upload replaced, if it has replaced one."""
    sql = "SELECT earlier FROM word_list_offers WHERE id = :id AND applied"
    for earlier in await tx.fetch_column(sql, id=upload_id):
        if earlier:
            await set_word_list(tx, server_id, earlier.split())
        else:
            await remove_word_list(tx, server_id)


async def is_open(tx: Transaction, server_id: int, upload_id: int, now: int) -> bool:
    """Say whether an upload is this server's, and is still kept."""
    return await tx.finds_any(
        """SELECT 1 FROM word_list_offers
           WHERE id = :id AND server_id = :server_id AND offered_at > :since""",
        id=upload_id,
        server_id=server_id,
        since=now - KEPT_SECONDS,
    )


async def file(tx: Transaction, upload_id: int) -> bytes:
    sql = "SELECT file FROM word_list_offers WHERE id = :id"
    return bytes(await tx.fetch_value(sql, id=upload_id))


async def set_menu(tx: Transaction, upload_id: int, ways: Sequence[object]) -> None:
    """Keep the readings that a manager is being offered."""
    sql = "UPDATE word_list_offers SET columns = :ways WHERE id = :id"
    await tx.execute(sql, ways=json.dumps(ways), id=upload_id)


async def menu_entry(tx: Transaction, upload_id: int, place: int) -> Any:
    """Return one of the readings that `set_menu` kept, or None."""
    sql = "SELECT json_extract(columns, :path) FROM word_list_offers WHERE id = :id"
    found = await tx.fetch_value(sql, path=f"$[{place:d}]", id=upload_id)
    return found and json.loads(found)


async def delete_uploads(tx: Transaction, server_id: int) -> None:
    await tx.execute("DELETE FROM word_list_offers WHERE server_id = :id", id=server_id)


async def delete_old_uploads(tx: Transaction, now: int) -> None:
    sql = "DELETE FROM word_list_offers WHERE offered_at <= :since"
    await tx.execute(sql, since=now - KEPT_SECONDS)

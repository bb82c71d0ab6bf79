"""Which slash commands Discord already has."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.db.transaction import Transaction


async def last_digest(tx: Transaction, application_id: int) -> str | None:
    """Return the digest of the commands that were last sent to Discord."""
    sql = "SELECT digest FROM synced_commands WHERE application_id = :id"
    digest: str | None = await tx.fetch_value(sql, id=application_id)
    return digest


async def save_digest(tx: Transaction, application_id: int, digest: str) -> None:
    sql = "REPLACE INTO synced_commands (application_id, digest) VALUES (:id, :digest)"
    await tx.execute(sql, id=application_id, digest=digest)


def forget(path: Path) -> None:
    """Delete the record of the last sync, so that the next start sends the slash commands."""
    with suppress(sqlite3.Error):
        address = f"{path.resolve().as_uri()}?mode=rw"
        with closing(sqlite3.connect(address, uri=True)) as connection, connection:
            connection.execute("DELETE FROM synced_commands")

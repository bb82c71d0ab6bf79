"""Putting a backup in the database's place.

The backup is copied, checked, upgraded and cleared of erased members in a folder of its own. One
rename then puts it in place, so a kill at any moment leaves either database whole.
"""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot.client import Wordspar
from bot.clock import now
from bot.db import claims, erasures, files, lookup
from bot.ops import backups
from bot.ops.offline import offline_bot
from bot.ops.private_files import HAS_MODES
from bot.refusal import Refusal


@dataclass(frozen=True)
class Restored:
    """What a restore did."""

    kept: Path | None
    """Where the replaced database is, if there was one."""
    erased: int | None
    """How many members were erased again, or None if the record of erasures could not be read."""


def require_stopped(database: Path) -> None:
    if claims.held(database) != (None, []):
        raise Refusal(f"Wordspar is running on {database}. Stop it, and try again.")


def require_owner(database: Path) -> None:
    """Refuse to leave, as root, files that the bot's own account could not open."""
    nearest = next(path for path in (database, *database.absolute().parents) if path.exists())
    if HAS_MODES and os.geteuid() == 0 and nearest.stat().st_uid != 0:
        raise Refusal(f"{nearest} belongs to another account. Run this command as that one.")


def restore(database: Path, backup: Path) -> Restored:
    """Replace the database with a copy of a backup, and keep the one that was there."""
    database = database.resolve()
    folder = Path(f"{database}.restoring")
    with claims.claim(database, None, None), files.explained(database):
        shutil.rmtree(folder, ignore_errors=True)  # A killed restore leaves it.
        folder.mkdir(mode=0o700)
        try:
            copy = folder / database.name
            _copy_and_upgrade(backup, copy)
            times = _erasures_in(database)
            erased = asyncio.run(_bring_up_to_date(copy, times))
            kept = _keep(database, folder)
            _put_in_place(copy, database)
        finally:
            shutil.rmtree(folder)
    return Restored(kept, erased)


def _copy_and_upgrade(backup: Path, copy: Path) -> None:
    try:
        files.version(backup, newest=len(files.migrations()))
        files.back_up(backup, copy)
    except files.Damaged as damaged:
        raise Refusal(
            f"{backup} is damaged: {damaged.fault}. Nothing was changed. Try another backup."
        ) from None
    except files.Foreign:
        raise Refusal(f"{backup} is another program's database. Try another backup.") from None
    files.prepare(copy)


def _erasures_in(database: Path) -> dict[str, int] | None:
    """Return the time of each recent erasure by its digest, or None if they cannot be read."""
    with suppress(sqlite3.Error, UnicodeDecodeError), files.read_only(database) as connection:
        return dict(connection.execute("SELECT digest, erased_at FROM erasures"))
    return None


async def _bring_up_to_date(copy: Path, times: Mapping[str, int] | None) -> int | None:
    """Allow in a copy for what has happened since, and return how many members were erased."""
    async with offline_bot(copy) as bot:
        async with bot.database.write() as tx:
            for match in await lookup.all_live(tx):
                today = bot.configs[match.server_id].day(now())
                await bot.matches.mode_of(match).restored(tx, match, today, now())
        return None if times is None else await _erase_again(bot, times)


async def _erase_again(bot: Wordspar, times: Mapping[str, int]) -> int:
    """Erase the members who were erased after the copy was made, and return how many."""
    async with bot.database.read() as tx:
        user_ids = await erasures.members_to_erase(tx, times)
    for user_id in user_ids:
        await bot.privacy.erase(user_id, now())
    async with bot.database.write() as tx:
        erasures.add_records(tx, times)
    return len(user_ids)


def _keep(database: Path, folder: Path) -> Path | None:
    """Copy the database's files as they are, since a damaged one may yet be salvaged."""
    if not database.exists():
        return None
    _empty_log(database)
    kept = backups.replaced_name(database, datetime.now(UTC))
    for ending in ("-wal", ""):
        if (source := Path(f"{database}{ending}")).exists():
            partial = folder / "replaced.partial"
            shutil.copy(source, partial)
            _sync(partial)
            partial.replace(f"{kept}{ending}")
    return kept


def _put_in_place(copy: Path, database: Path) -> None:
    _empty_log(copy)
    _sync(copy)
    for ending in ("-wal", "-shm", "-journal"):  # SQLite would apply these to the new file.
        Path(f"{database}{ending}").unlink(missing_ok=True)
    copy.replace(database)


def _empty_log(path: Path) -> None:
    """Move a write-ahead log into its database, unless that is too damaged."""
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())

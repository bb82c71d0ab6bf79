"""A checked copy of the database each day, and the expiry of every copy that the bot makes.

Age is counted in days on which the bot has run, and never by subtracting two times. A wrong clock
then adds one day, however wrong it is. A day on which the backup failed is not counted at all.
"""

import asyncio
import glob
import logging
import shutil
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from bot.db import erasures, files
from bot.db.database import Database, StorageFailure
from bot.ops.environment import Settings
from bot.ops.notes import Backups, Retention, backups_file, retention_file
from bot.refusal import Refusal, Unavailable

log = logging.getLogger(__name__)

KEPT_DAYS = 7
_LOOK_SECONDS = 15 * 60
_DATE = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"


async def keep(settings: Settings, database: Database) -> None:
    """Tend the copies for as long as the bot runs. Of several processes, only shard 0's does."""
    while True:
        if 0 in (settings.shard_ids or [0]):
            await tend(settings, database, datetime.now(UTC).date())
        await asyncio.sleep(_LOOK_SECONDS)


async def tend(settings: Settings, database: Database, today: date) -> None:
    """Make the day's copy, and delete old copies and the records of erasures that outlived them."""
    erased_at: list[int] = []
    with suppress(StorageFailure):  # If the database is damaged, the copy will say so.
        async with database.report() as tx:
            erased_at = await erasures.times(tx)
    path, folder = settings.database, settings.backup_folder
    copying = asyncio.create_task(asyncio.to_thread(tend_files, path, folder, today, erased_at))
    try:
        expired = await asyncio.shield(copying)
    except asyncio.CancelledError:
        await copying  # The bot's own connection must be the last, or the log is left behind.
        raise
    if expired:
        with suppress(StorageFailure):  # They will be found again at the next look.
            async with database.write() as tx:
                erasures.drop(tx, expired)


def tend_files(
    database: Path, folder: Path | None, today: date, erased_at: Collection[int] = ()
) -> list[int]:
    """Make and delete copies, and note how things stand. With no folder, backups are off.

    Return those of the times `erased_at` whose erasures are older than every remaining copy.
    """
    note, expired = Backups(), []
    try:
        retention = _read_retention(database, folder)
        _remove_partial_copies(database, retention.folders)
        if folder:
            _copy(database, folder, today, retention.days)
        # Only now, so that no run of failures can cost a good copy.
        expired = _expire(database, retention, today, erased_at)
    except (Refusal, OSError) as fault:
        log.error("The daily backup failed: %s", fault)
        note.fault = str(fault)
    if folder:
        with suppress(OSError):
            copies = _daily_copies(database, [folder])
            if newest := max(copies, key=lambda copy: copy.stat().st_mtime, default=None):
                note.file, note.at = newest.absolute(), newest.stat().st_mtime
    with suppress(OSError):  # `status` tells of a full disk by itself.
        note.write(backups_file(database))
    return expired


def every_copy(database: Path, folder: Path | None) -> list[Path]:
    """Return the daily copies, and those that were made before upgrades and restores."""
    folders = _read_retention(database, folder).folders
    return [*_daily_copies(database, folders), *_occasional_copies(database)]


def _read_retention(database: Path, folder: Path | None) -> Retention:
    """Return the note, brought up to date with the present folder and the copies that exist."""
    retention = Retention.read(retention_file(database)) or Retention()
    retention.folders = {used for used in retention.folders if _daily_copies(database, [used])}
    if folder:
        retention.folders.add(folder.resolve())
    copied = set(_daily_copies(database, retention.folders).values())
    retention.days = sorted(copied.difference(retention.days)) + retention.days
    return retention


def _remove_partial_copies(database: Path, folders: Collection[Path]) -> None:
    """Delete what a kill left of copies that were being made."""
    files.remove_partial_copies(database.parent, _upgrade_pattern(database))
    for folder in folders:
        files.remove_partial_copies(folder, _daily_pattern(database))


def _copy(database: Path, folder: Path, today: date, days: list[date]) -> None:
    copy = folder / f"{database.stem}-{today}.db"
    # A copy with today's date is stale if another day came after it: the clock was wrong then.
    if copy.exists() and days[-1] == today:
        return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The database may be on the same disk, where a copy that filled it would refuse moves.
    if shutil.disk_usage(folder).free < database.stat().st_size + files.LEAST_FREE_BYTES:
        raise Unavailable(f"{folder} has no room for another copy. Make room on that disk.")
    files.back_up(database, copy)
    log.info("Backup: %s", copy)


def _expire(
    database: Path, retention: Retention, today: date, erased_at: Collection[int]
) -> list[int]:
    """Count today, delete the copies of days no longer kept, and return those days' erasures."""
    earlier = [day for day in retention.days if day != today]
    retention.days = [*earlier, today][-KEPT_DAYS:]
    retention.erasures = {time: retention.erasures.get(time, today) for time in erased_at}
    # A second upgrade from the same format replaces the file, so its name is not enough.
    upgrades = {copy: copy.stat().st_mtime_ns for copy in _occasional_copies(database)}
    retention.upgrades = {time: retention.upgrades.get(time, today) for time in upgrades.values()}
    retention.write(retention_file(database))

    copies = _daily_copies(database, retention.folders)
    copies |= {copy: retention.upgrades[time] for copy, time in upgrades.items()}
    for copy, day in copies.items():
        if day not in retention.days:
            copy.unlink()
    return [time for time, day in retention.erasures.items() if day not in retention.days]


def _daily_copies(database: Path, folders: Collection[Path]) -> dict[Path, date]:
    """Return the files named as this database's daily copies are, each with the day in its name."""
    found = {}
    for folder in folders:
        for copy in folder.glob(_daily_pattern(database)):
            with suppress(ValueError):  # No such date, so the file is the operator's.
                found[copy] = date.fromisoformat(copy.stem.removeprefix(f"{database.stem}-"))
    return found


def replaced_name(database: Path, at: datetime) -> Path:
    """Return where to keep a database that a restore replaces."""
    return database.with_name(f"{database.name}.replaced-{at:%Y-%m-%d-%H%M%S-%f}.bak")


def _occasional_copies(database: Path) -> list[Path]:
    """Return the copies that were made before upgrades and restores, with their logs."""
    replaced = database.parent.glob(f"{glob.escape(database.name)}.replaced-{_DATE}-*.bak*")
    return [*_upgrade_copies(database), *replaced]


def _upgrade_copies(database: Path) -> list[Path]:
    named = database.parent.glob(_upgrade_pattern(database))
    return [copy for copy in named if copy.suffixes[-2].removeprefix(".v").isdecimal()]


def _daily_pattern(database: Path) -> str:
    return f"{glob.escape(database.stem)}-{_DATE}.db"


def _upgrade_pattern(database: Path) -> str:
    return f"{glob.escape(database.name)}.v[0-9]*.bak"

"""Keeping the files that hold data or the token from the machine's other accounts."""

import logging
import os
import stat
from contextlib import suppress
from pathlib import Path

from bot.db import claims
from bot.ops import backups
from bot.ops.environment import ENV_FILE, Settings

log = logging.getLogger(__name__)

HAS_MODES = os.name == "posix"
"""On Windows, a file has the access rules of its folder instead."""

OTHERS = stat.S_IRWXG | stat.S_IRWXO
"""The bits of a mode that let other accounts in."""


def exposed(settings: Settings) -> list[Path]:
    """Return the files with data or the token whose mode lets other accounts in."""
    if not HAS_MODES:
        return []
    database, locks = settings.database.resolve(), claims.folder(settings.database)
    candidates = [database, Path(f"{database}-wal"), Path(f"{database}-shm")]
    if _holds_the_token(ENV_FILE):
        candidates.append(ENV_FILE)
    with suppress(OSError):  # A folder that cannot be read is reported when it is used.
        candidates += backups.every_copy(settings.database, settings.backup_folder)
    with suppress(OSError):
        candidates += [locks, *locks.iterdir()]
    return [file for file in candidates if _lets_others_in(file)]


def protect(settings: Settings) -> None:
    """Make private the files that were made or copied by hand, as a restored database is."""
    for file in exposed(settings):
        try:
            file.chmod(file.stat().st_mode & ~OTHERS)
        except FileNotFoundError:  # Another shard's process has just removed it.
            continue
        except OSError as error:
            log.warning(
                "Other accounts can read %s, and this one cannot change that: %s. Give the file "
                "to this account with chown, and restart.",
                file,
                error.strerror,
            )


def _lets_others_in(file: Path) -> bool:
    try:
        return bool(file.stat().st_mode & OTHERS)
    except OSError:
        return False


def _holds_the_token(file: Path) -> bool:
    """Say whether a `.env` has the token. One without it may be another program's too."""
    return file.is_file() and b"DISCORD_TOKEN" in file.read_bytes().upper()

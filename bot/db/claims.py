"""Which shards of a database are being served, so that no two processes answer one server.

A claim is SQLite's exclusive lock on an empty file. That works on every system, and ends with
the process, however it dies.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.db.files import explained
from bot.refusal import Refusal

_ALL = "all"
_WAIT_SECONDS = 10


@contextmanager
def claim(path: Path, count: int | None, ids: Sequence[int] | None) -> Iterator[None]:
    """Hold these shards, or all of them, unless a running process has any of their servers.

    No second process is let in at all if this SQLite is not safe for two.
    """
    wanted = [_ALL] if ids is None else [f"{number} of {count}" for number in ids]
    with ExitStack() as claimed:
        with explained(path):
            folder(path).mkdir(parents=True, exist_ok=True)
            with _turn(path) as taken:
                for other in taken:
                    if any(_clash(other, shard) for shard in wanted):
                        raise Refusal(_taken(path, other))
                if taken and (race := wal_reset_race()):
                    raise Refusal(f"Another Wordspar process is using {path}. {race}")
                for shard in wanted:
                    claimed.enter_context(_lock(folder(path) / f"{shard}.shard", 0))
        yield


def held(path: Path) -> tuple[int | None, list[int] | None]:
    """Return the shard count and ids that running processes have claimed, as `claim` takes them."""
    if not folder(path).exists():
        return None, []
    with explained(path), _turn(path) as taken:
        if _ALL in taken:
            return None, None
        shards = [name.split() for name in taken]
        return int(shards[0][-1]) if shards else None, [int(shard[0]) for shard in shards]


def folder(path: Path) -> Path:
    return Path(f"{path.resolve()}.locks")


def wal_reset_race() -> str | None:
    """Say why two processes must not write one database, or return None if they may."""
    version = sqlite3.sqlite_version_info
    first_mended = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))
    if version >= first_mended:
        return None
    return (
        f"SQLite {sqlite3.sqlite_version} has a rare fault, the WAL-reset race, that can damage a "
        "database which several processes write. Unset WORDSPAR_SHARD_IDS to run every shard in "
        "one process, or use a Python whose SQLite is 3.51.3 or later, 3.50.7 or 3.44.6."
    )


def _clash(one: str, other: str) -> bool:
    # Different counts divide the servers differently.
    return one == other or one.split()[-1] != other.split()[-1]


def _taken(path: Path, shard: str) -> str:
    served = "every shard" if shard == _ALL else f"shard {shard}"
    return (
        f"Another Wordspar process is serving {served} from {path}, so commands would be answered "
        "twice. Stop it first, or give every process the same WORDSPAR_SHARD_COUNT and its own "
        "WORDSPAR_SHARD_IDS."
    )


@contextmanager
def _turn(path: Path) -> Iterator[list[str]]:
    """Yield the claims that are held. One process looks at a time, lest two miss each other."""
    with _lock(folder(path) / "turn", _WAIT_SECONDS):
        yield [file.stem for file in sorted(folder(path).glob("*.shard")) if _is_held(file)]


@contextmanager
def _lock(file: Path, wait: float) -> Iterator[None]:
    with closing(sqlite3.connect(file, timeout=wait, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _is_held(file: Path) -> bool:
    try:
        with _lock(file, 0):
            return False
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname != "SQLITE_BUSY":
            raise
        return True

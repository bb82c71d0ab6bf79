"""Which shards of a database are being served, so that no two processes answer one server.

A claim is SQLite's exclusive lock on an empty file. That works on every system, and ends with
the process, however it dies.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.refusal import Refusal
from bot.store.files import explained

_ALL = "all"
_WAIT_SECONDS = 10


@contextmanager
def claim(path: Path, count: int | None, ids: Sequence[int] | None) -> Iterator[None]:
    """Hold these shards, or all of them, unless a running process has any of their servers."""
    wanted = [_ALL] if ids is None else [f"{number} of {count}" for number in ids]
    with ExitStack() as held:
        with explained(path):
            folder = Path(f"{path.resolve()}.locks")
            folder.mkdir(parents=True, exist_ok=True)
            # One process at a time looks and claims, or two could each find the other absent.
            with _lock(folder / "turn", _WAIT_SECONDS):
                for file in sorted(folder.glob("*.shard")):
                    if any(_clash(file.stem, shard) for shard in wanted) and _is_held(file):
                        raise Refusal(_taken(path, file.stem))
                for shard in wanted:
                    held.enter_context(_lock(folder / f"{shard}.shard", 0))
        yield


def race_warning(count: int | None, ids: Sequence[int] | None) -> str | None:
    """A warning, if these shards leave some to other processes and SQLite is not safe for that."""
    version = sqlite3.sqlite_version_info
    mended = version >= {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))
    if mended or ids is None or len(ids) == count:
        return None
    return (
        f"SQLite {sqlite3.sqlite_version} has a rare fault, the WAL-reset race, that can damage a "
        "database which several processes write. Run every shard in one process, or use a Python "
        "whose SQLite is 3.51.3 or later, 3.50.7 or 3.44.6."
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

"""The database as a file: creating, upgrading, copying and checking it.

These calls block. They run before the bot connects, or from the command line.
"""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from bot.refusal import Refusal, Unavailable

APPLICATION_ID = int.from_bytes(b"WSPR")


def migrations() -> list[str]:
    """The numbered scripts, in order. Format version n is the first n of them."""
    scripts = (files("bot.store") / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda file: file.name)]


def prepare(path: Path, scripts: Sequence[str] | None = None) -> None:
    """Create the database or bring it up to date, copying it first if it holds anything."""
    scripts = migrations() if scripts is None else scripts
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        found = version(path, newest=len(scripts))
        if 0 < found < len(scripts):
            back_up(path, path.with_name(f"{path.name}.v{found}.bak"))
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            for number, script in enumerate(scripts[found:], start=found + 1):
                _migrate(connection, number, script)
            connection.execute("PRAGMA journal_mode = WAL")


def version(path: Path, newest: int) -> int:
    """Read the format version, refusing a database that this program must not touch."""
    with _explained(path), _read_only(path) as connection:
        found, owner, tables = connection.execute(
            """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_user_version, pragma_application_id"""
        ).fetchone()
    if found > newest:
        raise Refusal(
            f"The database {path} has format {found}, newer than the {newest} that this Wordspar "
            "reads. It was left untouched. Upgrade Wordspar, or restore an older backup."
        )
    if tables and owner != APPLICATION_ID:
        raise Refusal(
            f"{path} is another program's database. Set WORDSPAR_DATABASE to a different file."
        )
    return int(found)


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent, single-file copy, even while the bot runs."""
    partial = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode=0o600)
        with _read_only(path) as source, closing(sqlite3.connect(partial)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        raise Unavailable(
            f"Cannot copy {path} to {copy}: {error}. Check that the folder exists and has room."
        ) from error


def damage(path: Path) -> list[str]:
    """List what SQLite's own checks find wrong."""
    with _explained(path), _read_only(path) as connection:
        faults = [fault for (fault,) in connection.execute("PRAGMA integrity_check(5)")]
        orphans = {table for table, *_ in connection.execute("PRAGMA foreign_key_check")}
    return [fault for fault in faults if fault != "ok"] + [
        f"rows of {table} have lost their parent" for table in sorted(orphans)
    ]


def _migrate(connection: sqlite3.Connection, number: int, script: str) -> None:
    try:
        # executescript applies statements one by one unless the transaction is in the script.
        connection.executescript(
            f"""BEGIN IMMEDIATE;
                {script};
                PRAGMA application_id = {APPLICATION_ID};
                PRAGMA user_version = {number};
                COMMIT;"""
        )
    except sqlite3.Error:
        connection.rollback()
        # Another shard's process may have got there first.
        if connection.execute("PRAGMA user_version").fetchone()[0] < number:
            raise


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise Unavailable(
            f"Cannot use the database {path}: {error}. Set WORDSPAR_DATABASE to a file in a "
            "folder that you can write to, on a disk with room."
        ) from error
    except sqlite3.DatabaseError as error:
        raise Refusal(
            f"Cannot read the database {path}: {error}. Restore a backup, or set "
            "WORDSPAR_DATABASE to a different file."
        ) from error

"""The database as a file: creating, upgrading, copying and checking it.

These calls block. They run before the bot connects, or from the command line.
"""

import glob
import os
import sqlite3
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from random import SystemRandom

from bot.refusal import Refusal, Unavailable

APPLICATION_ID = int.from_bytes(b"WSPR")
LEAST_FREE_BYTES = 50 * 1024 * 1024
"""With less room than this on its disk, the database is at risk."""
WRITE_PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;"
"""For every connection that writes. Without `fullfsync`, macOS leaves a commit in a disk cache."""

# How long to wait for another shard's process, which may be copying and upgrading the file.
_WAIT_SECONDS = 60
# Even after a million starts, an id fits in a control and is exact as a JSON number.
_MOST_IDS_SKIPPED = 2**32


class Foreign(Refusal):
    """A database that another program made."""


class Damaged(Refusal):
    """A database that cannot be trusted, with the steps that restore it."""

    def __init__(self, path: Path, fault: object) -> None:
        # SQLite's reports may run to several lines, under a heading.
        summary = str(fault).removeprefix("*** in database main ***\n").partition("\n")[0]
        super().__init__(
            f"The database {path} is damaged: {summary}. Restore a backup: stop the bot and run "
            "`wordspar restore`. Or set WORDSPAR_DATABASE to a different file."
        )
        self.fault = summary


def migrations() -> list[str]:
    """Return the numbered scripts, in order. Format version n is the first n of them."""
    scripts = (files("bot.db") / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda file: file.name)]


def prepare(path: Path, scripts: Sequence[str] | None = None) -> None:
    """Create the database or bring it up to date, copying it first if it holds anything.

    A damaged one is refused, since writing to it would make it worse.
    """
    scripts = migrations() if scripts is None else scripts
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        with closing(
            sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
        ) as connection:
            if path.with_name(f"{path.name}-journal").exists():
                # A write was cut short. Any read undoes it, but not on a read-only connection.
                connection.execute("PRAGMA user_version").fetchall()
            found = version(path, newest=len(scripts))
            if (fault := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise Damaged(path, fault)
            connection.executescript(WRITE_PRAGMAS)
            if found < len(scripts):
                _upgrade(connection, path, scripts)
            _use_wal(connection)
            _skip_ids(connection)


def version(path: Path, newest: int) -> int:
    """Read the format version, refusing a database that this program must not touch."""
    with explained(path), read_only(path) as connection:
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
        raise Foreign(
            f"{path} is another program's database. Set WORDSPAR_DATABASE to a different file."
        )
    return int(found)


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent, single-file copy, even while the bot runs.

    It takes the name `copy` only once it has been found sound.
    """
    if not (found := version(path, newest=sys.maxsize)):
        raise Damaged(path, "it is empty")
    partial = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
    with explained(path):
        try:
            remove_partial_copies(copy.parent, glob.escape(copy.name))
            partial.touch(mode=0o600)
            with read_only(path) as source, closing(sqlite3.connect(partial)) as target:
                target.executescript(WRITE_PRAGMAS)
                source.backup(target)
                target.execute("PRAGMA journal_mode = DELETE")
                if faults := _faults(target):
                    raise Damaged(path, faults[0])
                if found == len(migrations()):
                    _make_cards_due(target)
            partial.replace(copy)
        except (OSError, sqlite3.OperationalError) as error:
            raise Unavailable(
                f"Cannot copy {path} to {copy}: {error}. Check that the folder exists and has room."
            ) from error
        finally:
            with suppress(OSError):
                partial.unlink()


def _make_cards_due(copy: sqlite3.Connection) -> None:
    """Mark a copy's cards as due: by the time that it is restored, Discord shows later states."""
    with copy:
        copy.execute("UPDATE cards SET revision = revision + 1, nonce = random()")


def remove_partial_copies(folder: Path, pattern: str) -> None:
    """Delete what `back_up` left, when it was killed, of copies whose names match a glob."""
    for file in folder.glob(f"{pattern}.[0-9]*.partial*"):
        file.unlink(missing_ok=True)


def damage(path: Path) -> list[str]:
    """List what SQLite's own checks find wrong."""
    with explained(path), read_only(path) as connection:
        return _faults(connection)


def _faults(connection: sqlite3.Connection) -> list[str]:
    faults = [fault for (fault,) in connection.execute("PRAGMA integrity_check(5)")]
    if faults != ["ok"]:
        return faults
    orphans = {table for table, *_ in connection.execute("PRAGMA foreign_key_check")}
    return [f"rows of {table} have lost their parent" for table in sorted(orphans)]


def _upgrade(connection: sqlite3.Connection, path: Path, scripts: Sequence[str]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another shard's process may have got there first.
        found = version(path, newest=len(scripts))
        if 0 < found < len(scripts):
            back_up(path, path.with_name(f"{path.name}.v{found}.bak"))
        for script in scripts[found:]:
            # executescript would begin by committing, and so give up the lock.
            for statement in _statements(script):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(scripts)}")


def _skip_ids(connection: sqlite3.Connection) -> None:
    """Move every table's next id ahead by a random amount.

    Buttons carry ids, and outlive the database. A new file or a restored backup cannot know which
    ids are already on buttons, so each start continues from a place that no other start chooses.
    """
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute(
            """INSERT INTO sqlite_sequence (name, seq)
               SELECT name, 0 FROM sqlite_schema
               WHERE sql LIKE '%AUTOINCREMENT%'
                 AND name NOT IN (SELECT name FROM sqlite_sequence)"""
        )
        skipped = SystemRandom().randrange(_MOST_IDS_SKIPPED)
        connection.execute("UPDATE sqlite_sequence SET seq = seq + ?", [skipped])


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement  # A closing comment, or something unfinished that must not pass in silence.


def _use_wal(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock as it does for others, since that could deadlock.
    give_up = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > give_up:
                raise
            time.sleep(0.05)


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a connection that cannot change the data, and that works on a full disk too."""
    address = path.resolve().as_uri()
    with closing(sqlite3.connect(f"{address}?mode=ro", uri=True)) as connection:
        if _has_room_to_read(connection):
            yield connection
            return
    # With an exclusive lock, SQLite keeps the index in memory. That lock needs write access.
    with closing(sqlite3.connect(f"{address}?mode=rw", uri=True)) as connection:
        connection.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA query_only = ON;")
        yield connection


def _has_room_to_read(connection: sqlite3.Connection) -> bool:
    """Say whether there is room for the `-shm` file, which a first connection must write."""
    try:
        connection.execute("PRAGMA user_version").fetchall()
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith("SQLITE_IOERR_SHM"):
            raise
        return False
    return True


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure of this database, or of its folder, into a refusal that gives the remedy."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        if str(error) == "unsupported file format":  # A bad header. It has no code of its own.
            raise Damaged(path, error) from error
        raise Unavailable(
            f"Cannot use the database {path}: {error}. Set WORDSPAR_DATABASE to a file in a "
            "folder that you can write to, on a disk with room."
        ) from error
    except sqlite3.DatabaseError as error:
        raise Damaged(path, error) from error
    except UnicodeDecodeError as error:  # SQLite's own message quotes the garbled bytes.
        raise Damaged(path, "its schema is garbled") from error

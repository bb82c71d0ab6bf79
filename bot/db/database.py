"""The database's connections: one that writes, and two that read."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.db.files import WRITE_PRAGMAS
from bot.db.transaction import BatchingConnection, Transaction

# Short enough that a player hears of a locked file within an interaction's three seconds.
BUSY_SECONDS = 2
# Every move waits while a checkpoint waits for readers, so it soon gives up.
_CHECKPOINT_WAIT_MILLISECONDS = 50
_CHECKPOINT_SECONDS = 60

# At debug level aiosqlite logs every statement's values, secrets among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class StorageFailure(Exception):
    """The disk is full, locked, failing or damaged. The transaction changed nothing."""


_SAVEPOINT = "SAVEPOINT latest"


def _is_storage_failure(error: BaseException) -> bool:
    """Say whether the storage is at fault, and not the statement. Damage has no subclass."""
    return type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError)


class _Writer:
    """One connection, lent to one transaction at a time. Those that queue share a commit.

    The first of a batch puts its commit in the queue, behind whoever is already waiting. Each
    runs in a savepoint, so that it can be refused alone, and none returns before the commit.
    """

    def __init__(self, connection: aiosqlite.Connection, plain: BatchingConnection) -> None:
        self._connection = connection
        self._plain = plain
        """The same connection, without its thread."""
        self._thread_may_be_busy = False
        """A transaction of this batch was cancelled, perhaps with a statement still to run."""
        self._checkpoint_wanted = False
        self._lock = asyncio.Lock()
        self._commit: asyncio.Task[sqlite3.Error | None] | None = None
        self._failure: sqlite3.Error | None = None

    @asynccontextmanager
    async def transaction(self, *, quick: bool = False) -> AsyncIterator[Transaction]:
        known_failure, commit = self._failure, None
        try:
            async with self._lock:
                if self._failure is not known_failure:
                    # Otherwise each waiter in turn would sit out the same lock.
                    raise StorageFailure(str(self._failure))
                first = self._commit is None
                commit = self._commit or asyncio.create_task(self._commit_batch(known_failure))
                self._commit = commit
                async with self._savepoint(begin=first, quick=quick) as tx:
                    yield tx
        finally:
            # A refusal waits too, as it may rest on what the batch has written.
            if commit and (failure := await asyncio.shield(commit)):
                raise StorageFailure(str(failure)) from failure

    async def checkpoint(self) -> None:
        """Empty the write-ahead log after the next commit, when no transaction is open.

        From any other connection, a checkpoint would risk SQLite's WAL-reset race.
        """
        async with self.transaction():
            self._checkpoint_wanted = True

    async def wait_for_commit(self) -> None:
        if self._commit:
            await asyncio.wait([self._commit])  # A simulation's end may have cancelled it.

    @asynccontextmanager
    async def _savepoint(self, *, begin: bool, quick: bool) -> AsyncIterator[Transaction]:
        on_event_loop = quick and not self._thread_may_be_busy
        tx = Transaction(self._plain if on_event_loop else self._connection)
        try:
            if begin:
                await self._connection.execute_fetchall("BEGIN IMMEDIATE")
            # Releasing it would cost a trip to the database's thread. The commit releases all.
            tx.defer(_SAVEPOINT)
            try:
                yield tx
                await tx.flush()
            except BaseException as error:
                begun = (_SAVEPOINT, {}) not in tx.deferred
                tx.deferred.clear()
                if begun and not _is_storage_failure(error):
                    await tx.execute("ROLLBACK TO latest")
                raise
        except asyncio.CancelledError:
            self._thread_may_be_busy = True
            raise
        except sqlite3.Error as error:
            if _is_storage_failure(error):
                self._failure = error  # SQLite may have undone the whole batch, so all of it fails.
            raise

    async def _commit_batch(self, known_failure: sqlite3.Error | None) -> sqlite3.Error | None:
        """End the batch, and return the error that undid it, if any."""
        async with self._lock:
            try:
                if self._failure is known_failure:
                    await self._connection.commit()
                    await self._checkpoint_if_wanted()
                    return None
            except sqlite3.Error as error:
                self._failure = error
            finally:
                self._commit, self._thread_may_be_busy = None, False
            await self._connection.rollback()
            return self._failure

    async def _checkpoint_if_wanted(self) -> None:
        if not self._checkpoint_wanted:
            return
        self._checkpoint_wanted = False
        run = self._connection.execute_fetchall
        await run(f"PRAGMA busy_timeout = {_CHECKPOINT_WAIT_MILLISECONDS}")
        with suppress(sqlite3.Error):  # The batch is safe in the log, so it must not fail.
            await run("PRAGMA wal_checkpoint(TRUNCATE)")
        await run(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")


class _Reader:
    """One connection, lent to one snapshot at a time."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        try:
            async with self._lock:
                try:
                    await self._connection.execute_fetchall("BEGIN")
                    yield Transaction(self._connection)
                finally:
                    await self._connection.rollback()
        except sqlite3.Error as error:
            if _is_storage_failure(error):
                raise StorageFailure(str(error)) from error
            raise


class Database:
    """The open database. Every query runs inside `write`, `read` or `report`."""

    def __init__(self, writer: _Writer, reader: _Reader, reporter: _Reader) -> None:
        self._writer = writer
        self._reader = reader
        self._reporter = reporter
        self.listeners: dict[type, Callable[[Any], None]] = {}
        """By the type of row that a transaction announces. Each is called in the writing task."""

    @asynccontextmanager
    async def write(self, *, quick: bool = False) -> AsyncIterator[Transaction]:
        """Open a transaction, which is on disk once the block ends. Await only queries in it.

        A `quick` one touches only a few rows, which it finds by index. Its statements run on the
        event loop, since handing each to a thread takes longer than running it. The waits for
        the file's lock and for the commit are still the thread's.
        """
        async with self._writer.transaction(quick=quick) as tx:
            yield tx
        for row in tx.announcements:
            if listener := self.listeners.get(type(row)):
                listener(row)

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        """Open a snapshot of what has been committed."""
        return self._reader.transaction()

    def report(self) -> AbstractAsyncContextManager[Transaction]:
        """Open a snapshot for a read that may be long, on a connection that no move waits for."""
        return self._reporter.transaction()

    async def checkpoint(self) -> None:
        """Move the write-ahead log into the file and empty it, unless a long read is using it.

        Until then, both still hold what has been deleted.
        """
        await self._writer.checkpoint()

    async def checkpoint_regularly(self) -> None:
        """Checkpoint every minute. SQLite alone waits for a long log, which can take hours."""
        while True:
            await asyncio.sleep(_CHECKPOINT_SECONDS)
            with suppress(StorageFailure):  # Moves and `status` report it.
                await self.checkpoint()

    async def wait_for_commit(self) -> None:
        """Wait for the commit in progress. It outlives transactions that are cancelled."""
        await self._writer.wait_for_commit()


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Database]:
    """Open a database that `files.prepare` has made ready."""
    plain_writer = _open(path)
    async with (
        _with_thread(plain_writer) as writer,
        _with_thread(_open(path)) as reader,
        _with_thread(_open(path)) as reporter,
    ):
        await writer.executescript(WRITE_PRAGMAS)
        # temp_store keeps savepoints' journals, which hold secrets, out of the temporary folder.
        await writer.executescript("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;")
        for each in (reader, reporter):
            await each.executescript("PRAGMA query_only = ON;")
        database = Database(_Writer(writer, plain_writer), _Reader(reader), _Reader(reporter))
        try:
            yield database
        finally:
            await database.wait_for_commit()


def _open(path: Path) -> BatchingConnection:
    connection = BatchingConnection(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    return connection


def _with_thread(connection: sqlite3.Connection) -> aiosqlite.Connection:
    return aiosqlite.Connection(lambda: connection, iter_chunk_size=64)

"""The database's connections: one that writes, and two that read."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial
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

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._checkpoint_wanted = False
        self._lock = asyncio.Lock()
        self._commit: asyncio.Task[sqlite3.Error | None] | None = None
        self._failure: sqlite3.Error | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        known_failure, commit = self._failure, None
        try:
            async with self._lock:
                if self._failure is not known_failure:
                    # Otherwise each waiter in turn would sit out the same lock.
                    raise StorageFailure(str(self._failure))
                first = self._commit is None
                commit = self._commit or asyncio.create_task(self._commit_batch(known_failure))
                self._commit = commit
                async with self._savepoint(begin=first) as tx:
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
    async def _savepoint(self, *, begin: bool) -> AsyncIterator[Transaction]:
        tx = Transaction(self._connection)
        try:
            if begin:
                await tx.execute("BEGIN IMMEDIATE")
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
                self._commit = None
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

    def __init__(
        self,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        reporter: aiosqlite.Connection,
    ) -> None:
        self._writer = _Writer(writer)
        self._reader = _Reader(reader)
        self._reporter = _Reader(reporter)
        self.listeners: dict[type, Callable[[Any], None]] = {}
        """By the type of row that a transaction announces. Each is called in the writing task."""

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        """Open a transaction, which is on disk once the block ends. Await only queries in it."""
        async with self._writer.transaction() as tx:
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
    connection = partial(
        aiosqlite.connect,
        path,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        factory=BatchingConnection,
    )
    async with connection() as writer, connection() as reader, connection() as reporter:
        await writer.executescript(WRITE_PRAGMAS)
        # temp_store keeps savepoints' journals, which hold secrets, out of the temporary folder.
        await writer.executescript("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;")
        for each in (writer, reader, reporter):
            each.row_factory = sqlite3.Row
        for each in (reader, reporter):
            await each.executescript("PRAGMA query_only = ON;")
        database = Database(writer, reader, reporter)
        try:
            yield database
        finally:
            await database.wait_for_commit()

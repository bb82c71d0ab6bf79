"""Connections and transactions."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

from bot.store.files import WRITE_PRAGMAS

# Short enough that a player hears of a locked file within an interaction's three seconds.
BUSY_SECONDS = 2
# Every move waits while a checkpoint waits for readers, so it soon gives up.
_CHECKPOINT_WAIT_MILLISECONDS = 50
_CHECKPOINT_SECONDS = 60

# At debug level aiosqlite logs every statement's values, secrets among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class StorageFailure(Exception):
    """The disk is full, locked, failing or damaged. The transaction changed nothing."""


class Conflict(Exception):
    """A uniqueness constraint refused a write."""


_Statement = tuple[str, tuple[object, ...]]
_SAVEPOINT = "SAVEPOINT latest"


class _After(NamedTuple):
    """In place of a statement's values: those, and the statements that must run before it."""

    earlier: list[_Statement]
    values: tuple[object, ...]


class _Batching(sqlite3.Connection):
    """Takes several statements in one trip to its thread, which costs more than most of them."""

    def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
        if isinstance(values, _After):
            earlier, values = values
            for statement in earlier:
                super().execute(*statement)
        return super().execute(sql, values)


@dataclass(frozen=True)
class Transaction:
    _connection: aiosqlite.Connection
    news: list[object] = field(default_factory=list)
    """Rows that something is waiting for. The database's listeners get them after the commit."""
    _done: set[Hashable] = field(default_factory=set)
    _held: list[_Statement] = field(default_factory=list)

    async def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement and return its rows."""
        earlier, self._held[:] = self._held[:], []
        try:
            return list(await self._connection.execute_fetchall(sql, _After(earlier, values)))
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorname.endswith(("_UNIQUE", "_PRIMARYKEY")):
                raise Conflict(str(error)) from error
            raise

    def hold(self, sql: str, *values: object) -> None:
        """Keep a statement until the next is run, or `flush`, where any error of its is raised."""
        self._held.append((sql, values))

    async def flush(self) -> list[Any]:
        """Run the statements that are held, and return the rows of the last."""
        if not self._held:
            return []
        sql, values = self._held.pop()
        return await self.run(sql, *values)

    async def value(self, sql: str, *values: object) -> Any:
        """Run one statement and return the first column of its first row, or None."""
        rows = await self.run(sql, *values)
        return rows[0][0] if rows else None

    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        """Run one statement for each row of values, in one trip to the database's thread."""
        if rows:
            await self.flush()
            await self._connection.executemany(sql, rows)

    def first_time(self, step: Hashable) -> bool:
        """True only the first time that this transaction asks about a step."""
        first = step not in self._done
        self._done.add(step)
        return first


def _is_failure(error: BaseException) -> bool:
    """Whether the storage is at fault, and not the statement. Damage has no class of its own."""
    return type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError)


class _Writer:
    """One connection, lent to one transaction at a time. Those that queue share a commit.

    The first of a batch puts its commit in the queue, behind whoever is already waiting. Each
    runs in a savepoint, so that it can be refused alone, and none returns before the commit.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._checkpoint_wanted = False
        self._turn = asyncio.Lock()
        self._commit: asyncio.Task[sqlite3.Error | None] | None = None
        self._failure: sqlite3.Error | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        known_failure, commit = self._failure, None
        try:
            async with self._turn:
                if self._failure is not known_failure:
                    # Otherwise each waiter in turn would sit out the same lock.
                    raise StorageFailure(str(self._failure))
                first = self._commit is None
                commit = self._commit or asyncio.create_task(self._commit_in_turn(known_failure))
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

    async def settle(self) -> None:
        if self._commit:
            await asyncio.wait([self._commit])  # A simulation's end may have cancelled it.

    @asynccontextmanager
    async def _savepoint(self, *, begin: bool) -> AsyncIterator[Transaction]:
        held: list[_Statement] = []
        tx = Transaction(self._connection, _held=held)
        try:
            if begin:
                await tx.run("BEGIN IMMEDIATE")
            # Releasing it would cost a trip to the database's thread. The commit releases all.
            tx.hold(_SAVEPOINT)
            try:
                yield tx
                await tx.flush()
            except BaseException as error:
                begun, held[:] = (_SAVEPOINT, ()) not in held, []
                if begun and not _is_failure(error):
                    await tx.run("ROLLBACK TO latest")
                raise
        except sqlite3.Error as error:
            if _is_failure(error):
                self._failure = error  # SQLite may have undone the whole batch, so all of it fails.
            raise

    async def _commit_in_turn(self, known_failure: sqlite3.Error | None) -> sqlite3.Error | None:
        """End the batch, and return the error that undid it, if any."""
        async with self._turn:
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
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        try:
            async with self._turn:
                try:
                    await self._connection.execute_fetchall("BEGIN")
                    yield Transaction(self._connection)
                finally:
                    await self._connection.rollback()
        except sqlite3.Error as error:
            if _is_failure(error):
                raise StorageFailure(str(error)) from error
            raise


class Database:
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
        """By the type of news. Each is called in the task that wrote it, once it is on disk."""

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Transaction]:
        """All or nothing, and on disk once the block ends. Await only the store inside it."""
        async with self._writer.transaction() as tx:
            yield tx
        for news in tx.news:
            if listener := self.listeners.get(type(news)):
                listener(news)

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        """One snapshot of what has been committed."""
        return self._reader.transaction()

    def report(self) -> AbstractAsyncContextManager[Transaction]:
        """A snapshot for a read that may be long, on a connection that no move waits for."""
        return self._reporter.transaction()

    async def checkpoint(self) -> None:
        """Move the write-ahead log into the file and empty it, unless a long read is using it.

        Until then, both still hold what has been deleted.
        """
        await self._writer.checkpoint()

    async def checkpoint_regularly(self) -> None:
        """SQLite's own checkpoints wait for a long log, which takes a quiet bot hours."""
        while True:
            await asyncio.sleep(_CHECKPOINT_SECONDS)
            with suppress(StorageFailure):  # Moves and `status` report it.
                await self.checkpoint()

    async def settle(self) -> None:
        """Wait for the commit in progress. It outlives transactions that are cancelled."""
        await self._writer.settle()


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Database]:
    """Open a database that `files.prepare` has made ready."""
    connection = partial(
        aiosqlite.connect, path, timeout=BUSY_SECONDS, isolation_level=None, factory=_Batching
    )
    async with connection() as writer, connection() as reader, connection() as reporter:
        await writer.executescript(WRITE_PRAGMAS)
        # temp_store keeps savepoints' journals, which hold secrets, out of the temporary folder.
        await writer.executescript("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;")
        for looker in (reader, reporter):
            await looker.executescript("PRAGMA query_only = ON;")
        database = Database(writer, reader, reporter)
        try:
            yield database
        finally:
            await database.settle()

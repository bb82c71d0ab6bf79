"""Connections and transactions."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiosqlite

# Short enough that a player hears of a locked file within an interaction's three seconds.
BUSY_SECONDS = 2

# At debug level aiosqlite logs every statement's values, secrets among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class StorageFailure(Exception):
    """The disk is full, locked or failing. The transaction changed nothing."""


class Conflict(Exception):
    """A uniqueness constraint refused a write."""


@dataclass(frozen=True)
class Transaction:
    _connection: aiosqlite.Connection

    async def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement and return its rows."""
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorname.endswith(("_UNIQUE", "_PRIMARYKEY")):
                raise Conflict(str(error)) from error
            raise

    async def value(self, sql: str, *values: object) -> Any:
        """Run one statement and return the first column of its first row, or None."""
        rows = await self.run(sql, *values)
        return rows[0][0] if rows else None


class _Queue:
    """One connection, lent to one transaction at a time.

    Tasks that shared it freely would commit each other's half-done writes.
    """

    def __init__(self, connection: aiosqlite.Connection, begin: str) -> None:
        self._connection = connection
        self._begin = begin
        self._turn = asyncio.Lock()
        self._failures = 0

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        failures = self._failures
        async with self._turn:
            if self._failures != failures:
                # Otherwise each waiter in turn would sit out the same lock.
                raise StorageFailure("the transaction ahead failed")
            try:
                try:
                    await self._connection.execute_fetchall(self._begin)
                    yield Transaction(self._connection)
                    await self._connection.commit()
                except BaseException:
                    await self._connection.rollback()
                    raise
            except sqlite3.OperationalError as error:
                self._failures += 1
                raise StorageFailure(str(error)) from error


class Database:
    """A writer and a reader, so that a long leaderboard never holds up a move."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writes = _Queue(writer, "BEGIN IMMEDIATE")
        self._reads = _Queue(reader, "BEGIN")

    def write(self) -> AbstractAsyncContextManager[Transaction]:
        """All or nothing, and on disk once the block ends. Await only the store inside it."""
        return self._writes.transaction()

    def read(self) -> AbstractAsyncContextManager[Transaction]:
        return self._reads.transaction()


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[Database]:
    """Open a database that `files.prepare` has made ready."""
    async with (
        aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None) as writer,
        aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None) as reader,
    ):
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        await reader.executescript("PRAGMA query_only = ON;")
        yield Database(writer, reader)

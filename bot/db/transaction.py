"""Running statements in a transaction, and turning their rows into typed objects."""

import json
import sqlite3
from collections.abc import Callable, Hashable, Mapping
from datetime import date
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

import aiosqlite

T = TypeVar("T")
Parameters = Mapping[str, object]

sqlite3.register_adapter(date, date.isoformat)


class Conflict(Exception):
    """A uniqueness constraint refused a write."""


class _Batch(NamedTuple):
    """A statement's parameters, with the deferred statements that must run before it."""

    deferred: list[tuple[str, Parameters]]
    parameters: Parameters


class BatchingConnection(sqlite3.Connection):
    """A connection that takes several statements in one trip to its thread.

    That trip costs more than most statements do.
    """

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if not isinstance(parameters, _Batch):
            return super().execute(sql, parameters)
        for earlier_sql, earlier_parameters in parameters.deferred:
            super().execute(earlier_sql, earlier_parameters)
        return super().execute(sql, parameters.parameters)


class Transaction:
    """One transaction. Statements name their parameters, as in `WHERE id = :id`."""

    def __init__(self, connection: aiosqlite.Connection | BatchingConnection) -> None:
        self._connection = connection
        """aiosqlite's runs each statement in its thread, and a plain one on the event loop."""
        self.deferred: list[tuple[str, Parameters]] = []
        self.announcements: list[object] = []
        """Changed cards and new timers, which the database's listeners get after the commit."""
        self._steps_done: set[Hashable] = set()

    async def execute(self, sql: str, /, **parameters: object) -> None:
        """Run a statement. Raises `Conflict` if it breaks a uniqueness constraint."""
        await self.fetch_rows(sql, **parameters)

    def defer(self, sql: str, /, **parameters: object) -> None:
        """Have a statement run together with the next one, which raises any error of its."""
        self.deferred.append((sql, parameters))

    async def flush(self) -> None:
        """Run the deferred statements."""
        if self.deferred:
            sql, parameters = self.deferred.pop()
            await self.execute(sql, **parameters)

    async def fetch_rows(self, sql: str, /, **parameters: object) -> list[sqlite3.Row]:
        """Run a statement, and return its rows, whose columns are read by name."""
        batch, self.deferred = _Batch(self.deferred, parameters), []
        try:
            if isinstance(self._connection, BatchingConnection):
                return self._connection.execute(sql, batch).fetchall()
            return list(await self._connection.execute_fetchall(sql, batch))
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorname.endswith(("_UNIQUE", "_PRIMARYKEY")):
                raise Conflict(str(error)) from error
            raise

    async def fetch_all(self, row_type: type[T], sql: str, /, **parameters: object) -> list[T]:
        """Return each row as a dataclass or a named tuple, whose fields are its columns."""
        return [typed_row(row_type, row) for row in await self.fetch_rows(sql, **parameters)]

    async def fetch_one(self, row_type: type[T], sql: str, /, **parameters: object) -> T | None:
        """Return the first row as `fetch_all` would, or None if there is none."""
        rows = await self.fetch_rows(sql, **parameters)
        return typed_row(row_type, rows[0]) if rows else None

    async def fetch_column(self, sql: str, /, **parameters: object) -> list[Any]:
        """Return the values of a query that selects one column."""
        return [value for (value,) in await self.fetch_rows(sql, **parameters)]

    async def fetch_value(self, sql: str, /, **parameters: object) -> Any:
        """Return the one value that a query selects, or None if it finds no row."""
        values = await self.fetch_column(sql, **parameters)
        return values[0] if values else None

    async def finds_any(self, sql: str, /, **parameters: object) -> bool:
        """Say whether a query, or a `RETURNING` clause, gives any row."""
        return bool(await self.fetch_rows(sql, **parameters))

    def is_first_time(self, step: Hashable) -> bool:
        """Return True only the first time that this transaction asks about a step."""
        is_new = step not in self._steps_done
        self._steps_done.add(step)
        return is_new


def typed_row(row_type: type[T], row: sqlite3.Row | Mapping[str, Any]) -> T:
    """Build an object from named columns, converting each to its field's annotated type."""
    values = dict(row)
    for name, convert in _converters(cast(type, row_type)):
        if values.get(name) is not None:
            values[name] = convert(values[name])
    return row_type(**values)


@cache
def _converters(row_type: type) -> list[tuple[str, Callable[[Any], object]]]:
    """List the fields whose types SQLite lacks, each with the function that reads it."""
    converters: list[tuple[str, Callable[[Any], object]]] = []
    for name, annotation in get_type_hints(row_type).items():
        if isinstance(annotation, UnionType):  # As in `Ending | None`.
            annotation = get_args(annotation)[0]
        if annotation is date:
            converters.append((name, date.fromisoformat))
        elif annotation is bool or isinstance(annotation, EnumType):
            converters.append((name, annotation))
        elif get_origin(annotation) in (Mapping, list):
            converters.append((name, json.loads))
    return converters

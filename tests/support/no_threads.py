"""SQLite on the event loop's own thread: quicker, and no race decides what happens next.

Each statement still lets other tasks run. `tests/process` and `tests/bot/db` use the real threads.
"""

import asyncio
from collections.abc import Callable
from contextlib import contextmanager
from unittest.mock import Mock, patch

import aiosqlite.core

from bot.db import database


def do(future: asyncio.Future, work: Callable[[], object]) -> asyncio.Future:
    """As from a thread, the outcome comes only in the loop's next turn."""
    try:
        settle, outcome = aiosqlite.core.set_result, work()
    except Exception as error:
        settle, outcome = aiosqlite.core.set_exception, error
    future.get_loop().call_soon(settle, future, outcome)
    return future


class _NoQueue:
    def put_nowait(self, job) -> None:
        do(*job)


@contextmanager
def inline_sqlite():
    """Apply to the connections that are opened within the block. Their commits are not synced."""
    unsynced = database.WRITE_PRAGMAS + " PRAGMA synchronous = OFF;"
    with (
        patch.multiple(aiosqlite.core, SimpleQueue=_NoQueue, Thread=Mock()),
        patch.object(database, "WRITE_PRAGMAS", unsynced),
    ):
        yield

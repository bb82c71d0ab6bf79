"""SQLite on the event loop's own thread: quicker, and no race decides what happens next.

Each statement still lets other tasks run. `tests/process` and `tests/bot/db` use the real threads.
"""

import asyncio
from collections.abc import Callable
from unittest.mock import Mock, patch

import aiosqlite.core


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


def inline_sqlite():
    """A context manager. It applies to the connections that are opened within it."""
    return patch.multiple(aiosqlite.core, SimpleQueue=_NoQueue, Thread=Mock())

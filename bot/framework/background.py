"""Work that runs beside requests, and whose errors must stop nothing else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager

from bot.db.database import StorageFailure

log = logging.getLogger(__name__)


class BackgroundTasks:
    """Named tasks, of which only one with each name runs at a time."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}

    def start(self, name: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        """Start a task, unless one with this name is still running."""

        async def run() -> None:
            with errors_logged():
                await work()

        if name not in self._tasks:
            self._tasks[name] = asyncio.create_task(run())
            self._tasks[name].add_done_callback(lambda _: self._tasks.pop(name))

    def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()


@contextmanager
def errors_logged() -> Iterator[None]:
    """Log any error, and go on."""
    try:
        yield
    except StorageFailure as failure:
        log.error("The database failed: %s", failure)
    except Exception:
        log.exception("Upkeep failed")

"""Solver work in a process of its own, where it can hold up neither the event loop nor the GIL."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from bot.refusal import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_JOBS = 16
MOST_JOBS_EACH = 3


class Worker:
    """A bounded queue in front of one process, which starts with the first job."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: Counter[int] = Counter()

    async def run(self, user_id: int, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._jobs.total() >= MOST_JOBS or self._jobs[user_id] >= MOST_JOBS_EACH:
            raise Refusal("The solver is busy. That cost nothing: try again in a few seconds.")
        self._jobs[user_id] += 1
        try:
            return await self._submit(partial(job, *args, **kwargs))
        except BrokenExecutor:
            raise Refusal("The solver stopped short. That cost nothing: try again.") from None
        finally:
            self._jobs -= Counter([user_id])

    def _submit(self, job: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        if self._pool:
            try:
                return loop.run_in_executor(self._pool, job)
            except BrokenExecutor:
                log.warning("A solver process has died. Starting another.")
        self._pool = ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _settle_in, (self._niceness,)
        )
        return loop.run_in_executor(self._pool, job)

    def stop(self) -> None:
        """End the process at once. The jobs in hand are refused."""
        if pool := self._pool:
            self._pool = None
            # ProcessPoolExecutor has no public way to do this before Python 3.14.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown()


class Workers:
    """Two queues, so that a flood of hints cannot hold up a game."""

    def __init__(self) -> None:
        self.play = Worker(niceness=5)
        """Deals, and the bot opponent's moves."""
        self.advice = Worker(niceness=19)
        """Hints, reviews and `solve`."""

    def stop(self) -> None:
        self.advice.stop()
        self.play.stop()


def _settle_in(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, but the bot decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError):  # Windows has no nice.
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

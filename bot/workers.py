"""Solver work in a process of its own, where it can hold up neither the event loop nor the GIL."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import ParamSpec, TypeVar

from bot.refusal import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_JOBS = 16
MOST_JOBS_EACH = 3

_STOPPED_SHORT = "The solver stopped short. That cost nothing: try again."


class Worker:
    """A bounded queue in front of one process, which starts with the first job."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: Counter[int] = Counter()
        self._closed = False

    async def run(self, user_id: int, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._closed:
            raise Refusal(_STOPPED_SHORT)
        if self._jobs.total() >= MOST_JOBS or self._jobs[user_id] >= MOST_JOBS_EACH:
            raise Refusal("The solver is busy. That cost nothing: try again in a few seconds.")
        self._jobs[user_id] += 1
        pool = None
        try:
            outcome, pool = self._submit(partial(job, *args, **kwargs)), self._pool
            return await outcome
        except BrokenExecutor:
            if pool is self._pool:
                self._kill()  # The pool's own way to end the process is SIGTERM, which is blocked.
            raise Refusal(_STOPPED_SHORT) from None
        finally:
            self._jobs -= Counter([user_id])

    def _submit(self, job: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        if self._pool:
            try:
                return loop.run_in_executor(self._pool, job)
            except BrokenExecutor:
                log.warning("A solver process has died. Starting another.")
                self._kill()
        self._pool = ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _settle_in, (self._niceness,)
        )
        with _stop_signals_blocked():
            return loop.run_in_executor(self._pool, job)

    def close(self) -> None:
        """End the process, refusing the jobs in hand and all later ones."""
        self._closed = True
        self._kill()

    def _kill(self) -> None:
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
        """The bot opponent's moves."""
        self.advice = Worker(niceness=19)
        """Hints, reviews and `solve`."""

    def close(self) -> None:
        self.advice.close()
        self.play.close()


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """A process started in this block inherits the mask, and so is deaf from its first instant.

    Ctrl-C reaches the whole process group, but the bot decides when its workers stop.
    """
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # For Windows, which has no signal mask.
    with suppress(AttributeError):  # Windows has no nice.
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

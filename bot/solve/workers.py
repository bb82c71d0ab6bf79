"""Solver work in other processes, where it can hold up neither the event loop nor the GIL."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from multiprocessing.process import BaseProcess
from typing import NamedTuple, ParamSpec, Self, TypeVar

from bot.refusal import Refusal
from bot.text.language import N_, _

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_JOBS = 16
"""The jobs that one worker holds, with the one in hand. Chores are not counted."""
MOST_JOBS_EACH = 3
"""One member's jobs of one urgency. A server keeps this many places even in a full queue."""
_STUCK_SECONDS = 600

_BUSY = N_("The solver is busy. That cost nothing: try again in a few seconds.")
_STOPPED_SHORT = N_("The solver stopped short. That cost nothing: try again.")
_TOO_SLOW = N_("The solver stopped answering, so I restarted it. That cost nothing: try again.")


class Urgency(Enum):
    """The kind of a job, which sets its rank in the queue and its time limit."""

    MOVE = auto()
    """The bot's move in a live game."""
    PLAY = auto()
    """Setting up a game or a puzzle."""
    HINT = auto()
    REVIEW = auto()
    SOLVE = auto()
    """`solve`, and vetting word lists."""
    CHORE = auto()
    """Background work. It is never refused for lack of room, so its caller must bound it."""


# The lowest goes first. New games and hints share a rank, so that neither can starve the other.
_RANK = {
    Urgency.MOVE: 0,
    Urgency.PLAY: 1,
    Urgency.HINT: 1,
    Urgency.REVIEW: 2,
    Urgency.SOLVE: 3,
    Urgency.CHORE: 4,
}
LIVE_JOB_SECONDS = 20
"""The time limit of a move, a new game or a hint, without its wait in the queue."""
OTHER_JOB_SECONDS = 60
"""The limit of any other job. It is longer, as their process has the lowest priority."""


def _time_limit(urgency: Urgency) -> float:
    is_live = urgency in (Urgency.MOVE, Urgency.PLAY, Urgency.HINT)
    return LIVE_JOB_SECONDS if is_live else OTHER_JOB_SECONDS


class Asker(NamedTuple):
    """Who wants a job done, and how soon."""

    user_id: int
    server_id: int
    """0 outside a server, where each member counts as a server."""
    urgency: Urgency


class _Lane(NamedTuple):
    """The jobs that take one turn between them."""

    urgency: Urgency
    server_id: int
    lone_user_id: int

    @classmethod
    def of(cls, asker: Asker) -> Self:
        return cls(asker.urgency, asker.server_id, 0 if asker.server_id else asker.user_id)

    @property
    def rank(self) -> int:
        return _RANK[self.urgency]


@dataclass(eq=False)
class _Place:
    """One job's place in the queue."""

    user_id: int
    lane: _Lane
    called: asyncio.Event = field(default_factory=asyncio.Event)
    pushed_out: bool = False


class _FairQueue:
    """A bounded queue that serves one job at a time: by urgency, then each server in turn."""

    def __init__(self) -> None:
        self._lanes: dict[_Lane, list[_Place]] = {}  # In the order of their turns.
        self._serving: _Place | None = None

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[None]:
        place = _Place(asker.user_id, _Lane.of(asker))
        if asker.urgency is not Urgency.CHORE:
            self._make_room(place)
        self._lanes.setdefault(place.lane, []).append(place)
        self._call_next()
        try:
            await place.called.wait()
            if place.pushed_out:
                raise Refusal(_(_BUSY))
            yield
        finally:
            if not place.pushed_out:
                self._leave(place)

    @property
    def serving(self) -> Urgency | None:
        """The kind of the job whose turn it is."""
        return self._serving.lane.urgency if self._serving else None

    def _make_room(self, new: _Place) -> None:
        """Push a less urgent job out of a full queue, or one of a server that has too many."""
        held = [place for places in self._lanes.values() for place in places]
        held = [place for place in held if place.lane.urgency is not Urgency.CHORE]
        own = [p for p in held if (p.user_id, p.lane.urgency) == (new.user_id, new.lane.urgency)]
        if len(own) >= MOST_JOBS_EACH:
            raise Refusal(_(_BUSY))
        if len(held) < MOST_JOBS:
            return
        waiting = [place for place in reversed(held) if place is not self._serving]
        last = max(waiting, key=lambda place: (place.lane.rank, len(self._lanes[place.lane])))
        share = max(MOST_JOBS_EACH, len(self._lanes.get(new.lane, [])) + 1)
        if (last.lane.rank, len(self._lanes[last.lane])) <= (new.lane.rank, share):
            raise Refusal(_(_BUSY))
        last.pushed_out = True
        last.called.set()
        self._leave(last)

    def _leave(self, place: _Place) -> None:
        places = self._lanes[place.lane]
        places.remove(place)
        if place is self._serving:
            self._serving = None
            self._lanes[place.lane] = self._lanes.pop(place.lane)  # Its server goes to the back.
        if not places:
            del self._lanes[place.lane]
        self._call_next()

    def _call_next(self) -> None:
        if self._lanes and not self._serving:
            self._serving = self._lanes[min(self._lanes, key=lambda lane: lane.rank)][0]
            self._serving.called.set()


class Worker:
    """A bounded, fair queue in front of one process, which starts with the first job."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._started: set[BaseProcess] = set()
        self._queue = _FairQueue()
        self._refused: set[Urgency] = set()
        self.timed_out_at: float | None = None
        """When the last job ran out of time, by `time.monotonic`. None once another has ended."""

    async def run(self, asker: Asker, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do a job in its turn.

        Raises `Refusal` if the queue has no room for it, or if the process dies or passes the
        job's time limit. The next job then starts a new process.
        """
        async with self._queue.turn(asker):
            if asker.urgency in self._refused:
                raise Refusal(_(_STOPPED_SHORT))
            seconds = _time_limit(asker.urgency)
            try:
                async with asyncio.timeout(seconds):
                    result = await self._submit(partial(job, *args, **kwargs))
            except BrokenExecutor:
                self._kill()  # The pool's own way to end the process is SIGTERM, which is blocked.
                raise Refusal(_(_STOPPED_SHORT)) from None
            except TimeoutError:
                log.warning("A solver process gave no answer in %g s. Replacing it.", seconds)
                self.timed_out_at = time.monotonic()
                self._kill()
                raise Refusal(_(_TOO_SLOW)) from None
            self.timed_out_at = None
            return result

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
        others = set(multiprocessing.active_children())
        with _stop_signals_blocked():
            done = loop.run_in_executor(self._pool, job)
        # The pool does not name its process, and cannot kill it before Python 3.14.
        self._started = set(multiprocessing.active_children()) - others
        return done

    def refuse(self, urgency: Urgency) -> None:
        """Refuse the jobs of one kind from now on, including one that is in hand."""
        self._refused.add(urgency)
        if self._queue.serving is urgency:
            self._kill()

    def close(self) -> None:
        """End the process, refusing the jobs in hand and all later ones."""
        self._refused.update(Urgency)
        self._kill()

    def _kill(self) -> None:
        if pool := self._pool:
            self._pool = None
            for process in self._started:
                process.kill()
            # A process that is stuck in the kernel outlasts a kill, and must not hold the loop.
            pool.shutdown(wait=self.timed_out_at is None)


class Workers:
    """Two processes, so that no live game waits behind a long search."""

    def __init__(self) -> None:
        self.live = Worker(niceness=5)
        """The bot's moves, new games and puzzles, and hints."""
        self.background = Worker(niceness=19)
        """Reviews, grades, `solve` and vetting word lists."""

    @property
    def stuck(self) -> bool:
        """Whether the last job of either ran out of time, within the last ten minutes."""
        times = (worker.timed_out_at for worker in (self.live, self.background))
        return any(at is not None and time.monotonic() - at < _STUCK_SECONDS for at in times)

    def wind_down(self) -> None:
        """Refuse all but moves and new games. The rest can be asked for again, at no cost."""
        self.background.close()
        self.live.refuse(Urgency.HINT)

    def close(self) -> None:
        self.background.close()
        self.live.close()


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """Block the stop signals, so that a process started in the block ignores them from birth.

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

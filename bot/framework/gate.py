"""The way in for every command and button: once each, not too fast, and not while stopping."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto

COMMANDS_A_MINUTE = 60
MUTED_SECONDS = 120
_EVENTS_REMEMBERED = 20_000


class Admission(Enum):
    """What becomes of a request."""

    ADMIT = auto()
    TOO_FAST = auto()
    IGNORE = auto()


@dataclass
class _Pace:
    """The times of one member's latest requests."""

    times: deque[int] = field(default_factory=lambda: deque(maxlen=COMMANDS_A_MINUTE + 1))
    muted_until: int = 0


class Gate:
    """Admits requests, and knows when all that were admitted are done."""

    def __init__(self) -> None:
        self._seen: OrderedDict[Hashable, None] = OrderedDict()
        self._paces: OrderedDict[int, _Pace] = OrderedDict()
        self._working = 0
        self._idle = asyncio.Event()
        self._idle.set()
        self._open = True

    def admit(self, event_id: int, user_id: int, now: int) -> Admission:
        """Decide on a request. A member who is too fast is told so once, and then ignored."""
        # Discord may deliver an event twice, after a reconnection above all.
        if not self._open or not self.is_new(event_id):
            return Admission.IGNORE
        return self._admit_at_pace(user_id, now)

    def is_new(self, event: Hashable) -> bool:
        """Return True only the first time that it is asked about a recent event."""
        if event in self._seen:
            return False
        self._seen[event] = None
        if len(self._seen) > _EVENTS_REMEMBERED:
            self._seen.popitem(last=False)
        return True

    @contextmanager
    def working(self) -> Iterator[None]:
        """Mark work that `close` waits for."""
        self._count(1)
        try:
            yield
        finally:
            self._count(-1)

    def wait_for(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        """Have `close` wait for a task, even one that has yet to start."""
        self._count(1)
        task.add_done_callback(lambda _: self._count(-1))
        return task

    @property
    def is_open(self) -> bool:
        return self._open

    async def close(self) -> None:
        """Admit nothing more, and wait for what was admitted."""
        self._open = False
        await self._idle.wait()

    def _count(self, change: int) -> None:
        self._working += change
        if self._working:
            self._idle.clear()
        else:
            self._idle.set()

    def _admit_at_pace(self, user_id: int, now: int) -> Admission:
        pace = self._paces.setdefault(user_id, _Pace())
        if now < pace.muted_until:
            return Admission.IGNORE
        pace.times.append(now)
        self._paces.move_to_end(user_id)
        while next(iter(self._paces.values())).times[-1] < now - MUTED_SECONDS:
            self._paces.popitem(last=False)
        if len(pace.times) > COMMANDS_A_MINUTE and pace.times[0] > now - 60:
            pace.muted_until = now + MUTED_SECONDS
            return Admission.TOO_FAST
        return Admission.ADMIT

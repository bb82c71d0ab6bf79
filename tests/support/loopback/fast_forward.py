"""An event loop on which waiting takes no time, so that a test can sit out an outage of hours.

Time stands still while any socket has work to do, and otherwise jumps to the next timer. A thread's
work is done on the spot, so that no race with it decides what happens next. The bot and the
loopback must both run on it. `time.time` is true, except in a task that has a `HOST_CLOCK`.
"""

import asyncio
import gc
import selectors
import time
from collections.abc import Coroutine
from contextlib import ExitStack
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar
from unittest.mock import patch

import discord

from tests.support.no_threads import do, inline_sqlite

T = TypeVar("T")

_TICK = 1e-5


@dataclass
class WallClock:
    """A machine's wall clock. Setting it leaves `time.monotonic` alone."""

    ahead: float = 0
    """The seconds by which it is ahead of the true time, or behind if negative."""


HOST_CLOCK = ContextVar("the wall clock of this task's machine", default=WallClock())  # noqa: B039


class _Selector(selectors.DefaultSelector):
    def __init__(self) -> None:
        super().__init__()
        self.now = 1000.0

    def select(self, timeout=None):
        self.now += _TICK
        if ready := super().select(None if timeout is None else 0):
            return ready
        self.now += timeout
        return []


class _Loop(asyncio.SelectorEventLoop):
    def run_in_executor(self, _, work, *args):
        return do(self.create_future(), partial(work, *args))


def run(main: Coroutine[Any, Any, T], start: float | None = None) -> T:
    """As `asyncio.run`. The calendar begins at `start`, or else at noon UTC tomorrow."""
    selector = _Selector()
    offset = (start or (time.time() // 86_400 + 1.5) * 86_400) - selector.now
    with inline_sqlite(), ExitStack() as patches:
        for owner, name, stand_in in (
            (time, "monotonic", lambda: selector.now),
            (time, "time", lambda: selector.now + offset + HOST_CLOCK.get().ahead),
            (discord.utils, "utcnow", lambda: datetime.fromtimestamp(time.time(), UTC)),
        ):
            patches.enter_context(patch.object(owner, name, stand_in))
        # A killed bot's finalisers crash Python 3.11.7 if they run while pytest parses a source.
        patches.callback(gc.collect)
        with asyncio.Runner(loop_factory=lambda: _Loop(selector)) as runner:
            return runner.run(main)

"""When the machine itself stood still. A hypervisor may stop a busy core for 100 ms at a time.

A witness is a process that only sleeps, on one core. Nothing in the bot's event loop can hold it.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import monotonic, sleep
from typing import NamedTuple

_BEAT_SECONDS = 0.005
# Waiting for a turn on a busy core takes less, and is not excused.
_LEAST_PAUSE_SECONDS = 0.03


class Span(NamedTuple):
    """On the monotonic clock, which all processes share."""

    start: float
    end: float

    def seconds(self, without: Sequence["Span"] = ()) -> float:
        """Its length, less the most that it shares with any one of these."""
        shared = (min(self.end, other.end) - max(self.start, other.start) for other in without)
        return self.end - self.start - max([0, *shared])


@contextmanager
def witnessed() -> Iterator[list[Span]]:
    """The pauses of every core. The list is filled as the block ends."""
    pauses: list[Span] = []
    witnesses = [
        subprocess.Popen([sys.executable, "-m", __name__, str(core)], stdout=subprocess.PIPE)
        for core in os.sched_getaffinity(0)
    ]
    try:
        yield pauses
    finally:
        for witness in witnesses:
            witness.kill()
            seen = witness.communicate()[0].splitlines()
            pauses += (Span(*map(float, line.split())) for line in seen)


if __name__ == "__main__":
    os.sched_setaffinity(0, {int(sys.argv[1])})
    while True:
        due = monotonic() + _BEAT_SECONDS
        sleep(_BEAT_SECONDS)
        if monotonic() - due > _LEAST_PAUSE_SECONDS:
            print(due, monotonic(), flush=True)

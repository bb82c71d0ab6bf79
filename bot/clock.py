"""The bot's time. It advances by the monotonic clock, and only Discord can set it.

Each API response has a `Date` header. The time is set when that differs from it, and either the
host's clock or the response before agrees. So no one wrong reading ends a game, reveals a secret
or erases a server. Until Discord has answered, as in a simulation, the time is the host's.
"""

import logging
import time
from email.utils import parsedate_to_datetime
from functools import lru_cache
from typing import NamedTuple

import discord

log = logging.getLogger(__name__)

_TOLERANCE_SECONDS = 1
_WORTH_LOGGING_SECONDS = 60


class _Reading(NamedTuple):
    """The range in which one response puts Unix time minus monotonic time."""

    least: float
    most: float

    def allows(self, offset: float) -> bool:
        return self.least - _TOLERANCE_SECONDS <= offset <= self.most + _TOLERANCE_SECONDS

    def overlaps(self, other: "_Reading") -> bool:
        return self.least <= other.most and other.least <= self.most


class BotTime:
    """Unix time, as Discord has confirmed it."""

    def __init__(self) -> None:
        self._offset: float | None = None
        self._previous: _Reading | None = None

    def reset(self) -> None:
        """Follow the host's clock until Discord next answers."""
        self._offset = self._previous = None

    def now(self) -> float:
        return _host_time() if self._offset is None else time.monotonic() + self._offset

    def check(self, date: str, asked_at: float) -> None:
        """Take the `Date` of a response that has just come. `asked_at` is a monotonic time."""
        stated, answered_at = _unix_time(date), time.monotonic()
        # The header is rounded down to the second, and was written while the request was out.
        reading = _Reading(stated - answered_at, stated + 1 - asked_at)
        host_offset = _host_time() - answered_at
        previous, self._previous = self._previous, reading
        if self._offset is None:
            self._offset = host_offset
        if reading.allows(self._offset):
            return
        if reading.allows(host_offset):
            self._offset = host_offset
        elif previous and reading.overlaps(previous):
            self._offset = max(reading.least, previous.least)
            if abs(error := host_offset - self._offset) >= _WORTH_LOGGING_SECONDS:
                log.warning("This machine's clock is %+.0f s from Discord's, which is used.", error)


def _host_time() -> float:
    return discord.utils.utcnow().timestamp()  # A simulation can move this.


@lru_cache(maxsize=1)
def _unix_time(date: str) -> float:
    """Read a `Date` header. It is the same in all the responses of one second."""
    return parsedate_to_datetime(date).timestamp()


BOT_TIME = BotTime()
"""A process runs one bot at a time, and so has one time."""


TICK = "tick"
"""The event that makes the scheduler look for work that is due."""
WAKE_BY = "wake_by"
"""The event that asks the scheduler to do so no later than a given time."""


def moment() -> float:
    """Return the bot's Unix time, with its fraction of a second."""
    return BOT_TIME.now()


def now() -> int:
    """Return the bot's Unix time in whole seconds, which is how times are stored."""
    return int(moment())

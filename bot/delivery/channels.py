"""Who may send next in a channel, and how far a card has scrolled up it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from cachetools import LRUCache

from bot.db.cards import MessageRef

BURIED_UNDER = 5
"""With this many messages below it, a card is off a phone's screen."""
MOST_WAITING = 300
"""Five minutes of a channel's posts. Beyond that, an answer that is no live card is dropped."""

RateLimitWaits = list[asyncio.Task[Any]]
"""Requests that Discord has answered, and that now wait for their rate limit to refill."""


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class Channels:
    """Each channel's queues, and its members' latest messages."""

    def __init__(self) -> None:
        self._queues: dict[tuple[int, bool], _Queue] = {}
        self.refused: dict[tuple[int, str], dict[int, str]] = {}
        """By channel and reason, the names of the members whose refusal has yet to be posted."""
        self._recent: LRUCache[int, deque[int]] = LRUCache(5_000)

    @asynccontextmanager
    async def turn(self, channel_id: int, *, posting: bool = True) -> AsyncIterator[RateLimitWaits]:
        """Wait for a turn to send in a channel. Edits queue apart, as Discord limits them apart.

        The next turn begins once the requests that were added to the yielded list have returned.
        """
        queue = self._queues.setdefault((channel_id, posting), _Queue())
        queue.length += 1
        try:
            async with queue.lock:
                waits: RateLimitWaits = []
                yield waits
                await asyncio.gather(*waits, return_exceptions=True)
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[channel_id, posting]

    def is_jammed(self, channel_id: int) -> bool:
        """Say whether so many posts are waiting that another answer should be dropped."""
        queue = self._queues.get((channel_id, True))
        return bool(queue and queue.length >= MOST_WAITING)

    def note_message(self, channel_id: int, request_id: int) -> None:
        """Count a member's message or command, which pushes older cards up its channel."""
        self._recent.setdefault(channel_id, deque(maxlen=BURIED_UNDER)).append(request_id)

    def has_chat(self, channel_id: int) -> bool:
        """Say whether a channel has had enough messages to bury a card."""
        return len(self._recent.get(channel_id, ())) == BURIED_UNDER

    def is_buried(self, message: MessageRef) -> bool:
        """Say whether members' messages have pushed a message off a phone's screen."""
        # The bot's own messages do not count, or two cards would leap over each other for ever.
        recent = self._recent.get(message.channel_id, ())
        return len(recent) == BURIED_UNDER and min(recent) > message.message_id

"""Who may send next, in one channel and over all of them."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.store.cards import Posted

BURIED_UNDER = 5
"""With this many messages below it, a card is off a phone's screen."""
MOST_WAITING = 300
"""Five minutes of a channel's posts. Beyond that, an answer that is no live card is dropped."""
_CHANNELS_WATCHED = 5_000
# Of the limit. The rest is left for a burst of answers.
_SHARE_FOR_CHORES = 0.7


@dataclass
class _Lane:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0


class Traffic:
    """The order of the bot's requests. Answers go first, and chores use what is left."""

    def __init__(self, requests_a_second: float | None) -> None:
        self._pace = requests_a_second and requests_a_second * _SHARE_FOR_CHORES
        self._sent: deque[float] = deque(maxlen=max(int(self._pace or 0), 1))
        self._chores = asyncio.Lock()
        self._lanes: dict[tuple[int, bool], _Lane] = {}
        self._recent: OrderedDict[int, deque[int]] = OrderedDict()

    @asynccontextmanager
    async def turn(self, channel_id: int, *, posting: bool = True) -> AsyncIterator[None]:
        """First come, first served. Edits queue apart from posts, as Discord limits them apart."""
        lane = self._lanes.setdefault((channel_id, posting), _Lane())
        lane.users += 1
        try:
            async with lane.lock:
                self._sent.append(time.monotonic())
                yield
        finally:
            lane.users -= 1
            if not lane.users:
                del self._lanes[channel_id, posting]

    def is_jammed(self, channel_id: int) -> bool:
        lane = self._lanes.get((channel_id, True))
        return bool(lane and lane.users >= MOST_WAITING)

    async def spare(self, *, counted: bool = True) -> None:
        """Wait until one more request would hold up no answer.

        A chore whose request will take a `turn` is `counted` there instead.
        """
        if self._pace:
            async with self._chores:
                while (wait := self._wait_for_room()) > 0:  # noqa: ASYNC110  # Room comes with time.
                    await asyncio.sleep(wait)
                await asyncio.sleep(1 / self._pace)
                if counted:
                    self._sent.append(time.monotonic())

    def note(self, channel_id: int, request_id: int) -> None:
        """Count a member's message or command, which pushes older cards up its channel."""
        self._recent.setdefault(channel_id, deque(maxlen=BURIED_UNDER)).append(request_id)
        self._recent.move_to_end(channel_id)
        if len(self._recent) > _CHANNELS_WATCHED:
            self._recent.popitem(last=False)

    def buried(self, posted: Posted) -> bool:
        # The bot's own messages do not count, or two cards would leap over each other for ever.
        recent = self._recent.get(posted.channel_id, ())
        return len(recent) == BURIED_UNDER and min(recent) > posted.message_id

    def _wait_for_room(self) -> float:
        return self._sent[0] + 1 - time.monotonic() if len(self._sent) == self._sent.maxlen else 0

"""Every request to Discord passes here: it is counted, and given up on if it gets no answer."""

import asyncio
import time
from collections import deque
from collections.abc import Coroutine
from contextvars import ContextVar
from types import SimpleNamespace
from typing import Any

import aiohttp

from bot.clock import BOT_TIME

ANSWER_SECONDS = 15
# The part of Discord's limit that unasked requests may use. The rest is for a burst of answers.
_SHARE_FOR_BACKGROUND = 0.7
# Discord blocks an address that gets 10,000 answers of 401, 403 or 429 in ten minutes.
_MOST_REFUSALS, _REFUSAL_SECONDS = 2_000, 600

_ANSWERED = ContextVar[asyncio.Future[int] | None]("answered", default=None)


class Traffic:
    """The pace and the health of the bot's requests, as aiohttp reports them.

    `requests_a_second` is this process's share of Discord's limit. A simulation has none.
    """

    def __init__(self, requests_a_second: float | None) -> None:
        self.pace = requests_a_second and requests_a_second * _SHARE_FOR_BACKGROUND
        self.answered_at = self.failed_at = 0.0
        """When Discord last answered a request, and when it last failed to."""
        self.unanswered_since: float | None = None
        """By the calendar, since when every write has failed. A server's refusal is no failure."""
        self._sent: deque[float] = deque(maxlen=max(int(self.pace or 0), 1))
        self._refused: deque[float] = deque(maxlen=_MOST_REFUSALS)
        self._queues = {True: asyncio.Lock(), False: asyncio.Lock()}
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._began)
        self.trace.on_request_end.append(self._ended)
        self.trace.on_request_exception.append(self._failed)

    async def wait_for_room(self, *, urgent: bool = False) -> None:
        """Wait until one more request would hold up no answer. The urgent have their own queue."""
        if self.pace:
            async with self._queues[urgent]:
                while (wait := self._seconds_until_room(urgent)) > 0:  # noqa: ASYNC110
                    await asyncio.sleep(wait)
                await asyncio.sleep(1 / self.pace)

    def _seconds_until_room(self, urgent: bool) -> float:
        room_at = 0.0
        if len(self._sent) == self._sent.maxlen:
            room_at = self._sent[0] + 1
        if not urgent and len(self._refused) == _MOST_REFUSALS:
            room_at = max(room_at, self._refused[0] + _REFUSAL_SECONDS)
        return room_at - time.monotonic()

    async def _began(
        self, _: object, request: SimpleNamespace, about: aiohttp.TraceRequestStartParams
    ) -> None:
        request.began = time.monotonic()
        if about.method != "GET":
            self.unanswered_since = self.unanswered_since or time.time()
        if "Authorization" in about.headers:  # Interactions have none, and no limit.
            self._sent.append(time.monotonic())
        # Only the wire is timed. Cancelled in its wait on a global 429, discord.py would hang.
        request.limit = await asyncio.timeout(ANSWER_SECONDS).__aenter__()

    async def _ended(
        self, _: object, request: SimpleNamespace, about: aiohttp.TraceRequestEndParams
    ) -> None:
        await request.limit.__aexit__(None, None, None)
        response, answered = about.response, _ANSWERED.get()
        if response.status >= 500:
            self.failed_at = time.monotonic()
            return
        self.answered_at = time.monotonic()
        # Downloads have no token either, and may come from a cache with an old date.
        if "Authorization" in about.headers and (date := response.headers.get("Date")):
            BOT_TIME.check(date, request.began)
        if about.method != "GET" and response.status not in (401, 429):
            self.unanswered_since = None
        if response.status in (401, 403, 429):
            self._refused.append(self.answered_at)
        emptied = response.headers.get("X-RateLimit-Remaining") == "0"
        if answered and emptied and response.status == 200:
            answered.set_result(int((await response.json())["id"]))

    async def _failed(
        self, _: object, request: SimpleNamespace, about: aiohttp.TraceRequestExceptionParams
    ) -> None:
        self.failed_at = time.monotonic()
        await request.limit.__aexit__(type(about.exception), about.exception, None)


async def message_id_of(request: Coroutine[Any, Any, int], waits: list[asyncio.Task[Any]]) -> int:
    """Run a post or an edit, and return its message's id as soon as Discord has answered.

    A request that empties its rate limit returns only once that has refilled. It joins `waits`.
    """
    answered: asyncio.Future[int] = asyncio.get_running_loop().create_future()
    token = _ANSWERED.set(answered)
    task = asyncio.create_task(request)
    _ANSWERED.reset(token)
    await asyncio.wait([task, answered], return_when=asyncio.FIRST_COMPLETED)
    if task.done():
        return task.result()
    waits.append(task)
    return answered.result()

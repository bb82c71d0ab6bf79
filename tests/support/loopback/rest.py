"""The way of every REST request: it is logged, and may be delayed, limited or made to fail."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random

from aiohttp import web
from aiohttp.typedefs import Handler

from tests.support.loopback import wire
from tests.support.loopback.interactions import Interactions
from tests.support.loopback.limits import UNLIMITED, Limits
from tests.support.loopback.wire import Fault, Refused

TOKEN = "only.the-loopback.takes-this"
LATENCY = 0.1, 0.3

RATE_LIMITED = Fault(429, {"message": "You are being rate limited.", "retry_after": 0.2})
RATE_LIMITED_FOR_LONG = Fault(429, {"message": "You are being rate limited.", "retry_after": 600})
SERVER_ERROR = Fault(500, {"message": "500: Internal Server Error", "code": 0})
UNAVAILABLE = Fault(503, {"message": "503: Service Unavailable", "code": 0})
FORBIDDEN = Fault(403, {"message": "Missing Permissions", "code": 50013})
UNKNOWN_CHANNEL = Fault(404, {"message": "Unknown Channel", "code": 10003})
UNKNOWN_INTERACTION = Fault(404, {"message": "Unknown interaction", "code": 10062})
DROPPED = Fault(0, {})
"""No response: the connection is cut."""


@dataclass(slots=True)
class Request:
    """A line of the log."""

    at: float
    """When it reached Discord, by `time.monotonic`."""
    route: str
    channel_id: int | None
    status: int | None = None
    """None until its response is ready. That of a held response is here while it is held."""


class Rest:
    """A route's name is its handler's. `server.py` lists them all."""

    def __init__(
        self, interactions: Interactions, latency: Random | None, limits: Limits | None
    ) -> None:
        self._interactions = interactions
        self._faults: dict[tuple[str, bool], deque[Fault]] = {}
        self._held: dict[tuple[str, bool, int | None], asyncio.Event] = {}
        self.trouble: Callable[[Request, bool], Awaitable[Fault | None]] | None = None
        """Asked about every request, before its effect and `after`. It may take its time."""
        self.latency = latency
        self.limits = limits
        self.calls: Counter[str] = Counter()
        self.log: list[Request] = []

    def fail(self, route: str, *faults: Fault, after: bool = False) -> None:
        """Give these answers to the route's next requests, `after` they take effect or instead."""
        self._faults[route, after] = deque(faults)

    def hold(self, route: str, *, after: bool = False, channel: int | None = None) -> asyncio.Event:
        """Stall the route's requests until the event is set: `after` their effect, or before."""
        event = self._held[route, after, channel] = asyncio.Event()
        return event

    @web.middleware
    async def carry(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        route = request.match_info.handler.__name__
        if route == "connect":
            return await handler(request)
        each_way = self.latency.uniform(*LATENCY) / 2 if self.latency else 0
        if each_way:
            await asyncio.sleep(each_way)
        line = Request(time.monotonic(), route, self._channel_of(request))
        self.calls[route] += 1
        self.log.append(line)
        fault, headers = await self._interfere(line, after=False), UNLIMITED
        if not fault and self.limits and _is_limited(request):
            place = request.match_info.get("channel") or request.match_info.get("server", "")
            fault, headers = self.limits.admit(route, place)
        try:
            response = wire.refuse(fault) if fault else await handler(request)
        except Refused as refused:
            response = wire.refuse(refused.fault)
        line.status = response.status
        if not fault and (fault := await self._interfere(line, after=True)):
            response, line.status = wire.refuse(fault), fault.status
        if each_way:
            await asyncio.sleep(each_way)
        if fault is DROPPED and request.transport:
            request.transport.abort()
        response.headers.update(headers)
        return response

    async def _interfere(self, line: Request, *, after: bool) -> Fault | None:
        for channel in (None, line.channel_id):
            if held := self._held.get((line.route, after, channel)):
                await held.wait()
        faults = self._faults.get((line.route, after))
        return faults.popleft() if faults else self.trouble and await self.trouble(line, after)

    def _channel_of(self, request: web.Request) -> int | None:
        named = request.match_info
        if "token" in named:
            return self._interactions.by_token[named["token"]].channel_id
        return int(named["channel"]) if "channel" in named else None


def _is_limited(request: web.Request) -> bool:
    """Interactions, their webhooks and downloads are not."""
    return "token" not in request.match_info and "file" not in request.match_info

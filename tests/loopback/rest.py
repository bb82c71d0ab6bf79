"""The REST routes that the bot uses, and the ways in which they can be made to fail."""

import asyncio
import json
from collections import Counter, deque
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler

from tests.loopback import payloads
from tests.loopback.inbox import Answer, Inbox
from tests.loopback.payloads import BOT_ID, Json

TOKEN = "only.the-loopback.takes-this"

# Without these, discord.py sends one request at a time to each channel.
_NO_RATE_LIMIT = {
    "X-RateLimit-Bucket": "loopback",
    "X-RateLimit-Limit": "1000",
    "X-RateLimit-Remaining": "999",
    "X-RateLimit-Reset-After": "1",
}


class Fault(NamedTuple):
    status: int
    body: Json


RATE_LIMITED = Fault(429, {"message": "You are being rate limited.", "retry_after": 0.2})
RATE_LIMITED_FOR_LONG = Fault(429, {"message": "You are being rate limited.", "retry_after": 600})
SERVER_ERROR = Fault(500, {"message": "500: Internal Server Error", "code": 0})
UNAVAILABLE = Fault(503, {"message": "503: Service Unavailable", "code": 0})
FORBIDDEN = Fault(403, {"message": "Missing Permissions", "code": 50013})
UNKNOWN_CHANNEL = Fault(404, {"message": "Unknown Channel", "code": 10003})
UNKNOWN_INTERACTION = Fault(404, {"message": "Unknown interaction", "code": 10062})


class Rest:
    """A route's name is its handler's: `login`, `sync`, `send`, `typing`, `callback` and so on."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self._faults: dict[str, deque[Fault]] = {}
        self._held: dict[str, asyncio.Event] = {}
        self.calls: Counter[str] = Counter()
        self.interaction_channels: dict[str, int] = {}

    def fail(self, route: str, *faults: Fault) -> None:
        """Give these answers to the route's next requests."""
        self._faults[route] = deque(faults)

    def hold(self, route: str) -> asyncio.Event:
        """Leave the route's requests unanswered until the event is set."""
        return self._held.setdefault(route, asyncio.Event())

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._interfere])
        app.add_routes(
            [
                web.get("/users/@me", self.login),
                web.get("/oauth2/applications/@me", self.describe),
                web.get("/gateway/bot", self.locate_gateway),
                web.put("/applications/{application}/commands", self.sync),
                web.post("/channels/{channel}/messages", self.send),
                web.post("/channels/{channel}/typing", self.typing),
                web.post("/interactions/{id}/{token}/callback", self.callback),
                web.post("/webhooks/{application}/{token}", self.follow_up),
                web.patch("/webhooks/{application}/{token}/messages/@original", self.follow_up),
            ]
        )
        return app

    @web.middleware
    async def _interfere(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        route = request.match_info.handler.__name__
        self.calls[route] += 1
        if route in self._held:
            await self._held[route].wait()
        if faults := self._faults.get(route):
            status, body = faults.popleft()
            # Without Via, discord.py takes a 429 for a ban by Cloudflare.
            return _json(body, status, {"Via": "1.1 google"})
        return await handler(request)

    async def login(self, request: web.Request) -> web.Response:
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        return _json(payloads.user(BOT_ID))

    async def describe(self, _: web.Request) -> web.Response:
        return _json(payloads.application())

    async def locate_gateway(self, request: web.Request) -> web.Response:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json({"url": f"ws://{request.host}/", "shards": 1, "session_start_limit": limit})

    async def sync(self, request: web.Request) -> web.Response:
        owned = {"application_id": str(BOT_ID), "version": "1"}
        commands = await request.json()
        return _json([{**command, **owned, "id": str(n)} for n, command in enumerate(commands, 1)])

    async def send(self, request: web.Request) -> web.Response:
        body = await _body(request)
        message = payloads.message(int(request.match_info["channel"]), BOT_ID, body)
        quoted = body.get("message_reference")
        self._inbox.deliver(Answer(message, str(quoted["message_id"]) if quoted else None))
        return _json(message)

    async def typing(self, _: web.Request) -> web.Response:
        return web.Response(status=204, headers=_NO_RATE_LIMIT)

    async def callback(self, request: web.Request) -> web.Response:
        body = await _body(request)
        resource = {"type": body["type"]}
        if body["type"] in (4, 7):  # A new message or an edit. The others only defer.
            resource["message"] = self._answer_interaction(request, body["data"])
        return _json({"interaction": {"id": request.match_info["id"]}, "resource": resource})

    async def follow_up(self, request: web.Request) -> web.Response:
        return _json(self._answer_interaction(request, await _body(request)))

    def _answer_interaction(self, request: web.Request, body: Json) -> Json:
        token = request.match_info["token"]
        message = payloads.message(self.interaction_channels[token], BOT_ID, body)
        self._inbox.deliver(Answer(message, token))
        return message


async def _body(request: web.Request) -> Json:
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json()


def _json(body: object, status: int = 200, headers: Json = _NO_RATE_LIMIT) -> web.Response:
    # Given bytes, aiohttp adds no charset, with which discord.py would not read the body as JSON.
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, headers=headers, content_type="application/json")

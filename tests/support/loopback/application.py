"""The routes that a bot calls as it starts."""

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.payloads import BOT_ID
from tests.support.loopback.rest import TOKEN
from tests.support.loopback.wire import Refused, respond
from tests.support.messages import Json


async def login(request: web.Request) -> web.Response:
    if request.headers["Authorization"] != f"Bot {TOKEN}":
        raise Refused(401, 0, "401: Unauthorized")
    return respond(payloads.user(BOT_ID))


async def fetch_user(request: web.Request) -> web.Response:
    return respond(payloads.user(int(request.match_info["user"])))


class Application:
    """What its owner has allowed, and the commands that it last sent."""

    def __init__(self) -> None:
        self.allows_user_installs = False
        self.commands: list[Json] = []

    async def describe(self, _: web.Request) -> web.Response:
        installs = {kind: {} for kind in "01"[: 1 + self.allows_user_installs]}
        return respond(payloads.application() | {"integration_types_config": installs})

    async def sync(self, request: web.Request) -> web.Response:
        commands = await request.json()
        for_users = any(1 in (command.get("integration_types") or ()) for command in commands)
        if for_users and not self.allows_user_installs:
            raise Refused(400, 50035, "Invalid Form Body: the application has no such install")
        self.commands, owned = commands, {"application_id": str(BOT_ID), "version": "1"}
        return respond([{**each, **owned, "id": str(n)} for n, each in enumerate(commands, 1)])


async def locate_gateway(request: web.Request) -> web.Response:
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return respond({"url": f"ws://{request.host}/", "shards": 1, "session_start_limit": limit})

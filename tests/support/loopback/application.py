"""The routes that a bot calls as it starts."""

import re
from base64 import b64decode
from itertools import count

from aiohttp import web

from bot.ui.tile_images import painters
from tests.support.loopback import payloads
from tests.support.loopback.payloads import BOT_ID
from tests.support.loopback.rest import TOKEN
from tests.support.loopback.wire import Refused, respond
from tests.support.messages import Json

_LIMITED_INTENTS = 1 << 13 | 1 << 15 | 1 << 19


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
        self.edited: Json = {}
        """The fields that have been set, in place of a new application's."""
        self.emojis = {name: 10**18 + number for number, name in enumerate(painters())}
        """By name, their ids. It starts with every tile, as after the bot's first run."""
        self.most_emojis = 2000
        self._emoji_ids = count(2 * 10**18)

    async def list_emojis(self, _: web.Request) -> web.Response:
        return respond({"items": list(map(self._emoji, self.emojis))})

    async def upload_emoji(self, request: web.Request) -> web.Response:
        body = await request.json()
        name, image = body["name"], b64decode(body["image"].removeprefix("data:image/png;base64,"))
        is_valid = re.fullmatch(r"\w{2,32}", name, re.ASCII) and len(image) <= 256 * 1024
        if name in self.emojis or not is_valid or not image.startswith(b"\x89PNG"):
            raise Refused(400, 50035, "Invalid Form Body")
        if len(self.emojis) >= self.most_emojis:
            raise Refused(400, 30008, "Maximum number of emojis reached")
        self.emojis[name] = next(self._emoji_ids)
        return respond(self._emoji(name))

    def _emoji(self, name: str) -> Json:
        return {"id": str(self.emojis[name]), "name": name}

    async def describe(self, _: web.Request) -> web.Response:
        installs = {kind: {} for kind in "01"[: 1 + self.allows_user_installs]}
        return respond(
            payloads.application() | {"integration_types_config": installs} | self.edited
        )

    async def edit_application(self, request: web.Request) -> web.Response:
        body = await request.json()
        if body.get("flags", 0) & ~_LIMITED_INTENTS:
            raise Refused(400, 50035, "Invalid Form Body: that flag cannot be set")
        self.edited |= body
        return await self.describe(request)

    async def list_commands(self, _: web.Request) -> web.Response:
        owned = {"application_id": str(BOT_ID), "version": "1"}
        return respond([each | owned | {"id": str(n)} for n, each in enumerate(self.commands, 1)])

    async def sync(self, request: web.Request) -> web.Response:
        commands = await request.json()
        for_users = any(1 in (command.get("integration_types") or ()) for command in commands)
        if for_users and not self.allows_user_installs:
            raise Refused(400, 50035, "Invalid Form Body: the application has no such install")
        self.commands = commands
        return await self.list_commands(request)


async def locate_gateway(request: web.Request) -> web.Response:
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return respond({"url": f"ws://{request.host}/", "shards": 1, "session_start_limit": limit})

"""The routes that answer an interaction: its one callback, and then its webhook."""

import asyncio
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.loopback import wire
from tests.support.loopback.inbox import Answer, Inbox
from tests.support.loopback.posting import Posting
from tests.support.loopback.screen import Shown
from tests.support.loopback.wire import Refused, Upload
from tests.support.messages import EPHEMERAL, LOADING, Json

SECONDS_TO_ACKNOWLEDGE = 3
TOKEN_SECONDS = 15 * 60
MOST_FOLLOW_UPS = 5
"""Where only a member's own install reaches."""

_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE, _CHOICES = 4, 5, 6, 7, 8


@dataclass
class Interaction:
    """A slash command or a press, on its way to an answer."""

    token: str
    channel_id: int
    user_id: int
    pressed: int | None
    """The id of the message whose control was used."""
    acknowledged: asyncio.Future[float]
    """The seconds until its callback was taken."""
    answered: asyncio.Future[Answer]
    """The first message or edit made with its token. A loading message is neither."""
    sent_at: float = field(default_factory=lambda: time.monotonic())
    callback: int | None = None
    """The type of its callback."""
    original: int | None = None
    follow_ups: set[int] = field(default_factory=set)
    choices: list[Json] = field(default_factory=list)
    expired: bool = False


class Interactions:
    def __init__(self, posting: Posting, inbox: Inbox, *, lapse: bool) -> None:
        self._posting = posting
        self._inbox = inbox
        self._lapse = lapse
        self.by_token: dict[str, Interaction] = {}
        self.last_taps: dict[int, tuple[int, list[Json], float]] = {}
        """By member: the message whose button they last pressed, its controls then, and when."""

    def begin(self, token: str, channel_id: int, user_id: int, pressed: int | None) -> Interaction:
        futures = asyncio.get_running_loop().create_future(), self._inbox.expect(token)
        self.by_token[token] = Interaction(token, channel_id, user_id, pressed, *futures)
        return self.by_token[token]

    def expire_tokens(self) -> None:
        """End them all, as 15 minutes would."""
        for interaction in self.by_token.values():
            interaction.expired = True

    async def callback(self, request: web.Request) -> web.Response:
        body, uploads = await wire.read(request)
        interaction = self.by_token[request.match_info["token"]]
        waited = time.monotonic() - interaction.sent_at
        if interaction.callback:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if interaction.expired or (self._lapse and waited > SECONDS_TO_ACKNOWLEDGE):
            raise Refused(404, 10062, "Unknown interaction")
        message = await self._take(interaction, body["type"], body.get("data") or {}, uploads)
        interaction.callback = body["type"]
        interaction.original = int(message["id"]) if message else interaction.pressed
        if not interaction.acknowledged.done():
            interaction.acknowledged.set_result(waited)
        if request.query.get("with_response") not in ("1", "true"):
            return wire.no_content()
        about, resource = {"id": request.match_info["id"]}, {"type": body["type"]}
        if message:
            about["response_message_id"] = message["id"]
            about["response_message_loading"] = bool(message["flags"] & LOADING)
            about["response_message_ephemeral"] = bool(message["flags"] & EPHEMERAL)
            resource["message"] = message
        return wire.respond({"interaction": about, "resource": resource})

    async def follow_up(self, request: web.Request) -> web.Response:
        """The first one after a deferral fills in the loading message, and keeps its audience."""
        body, uploads = await wire.read(request)
        interaction = self._acknowledged(request)
        original = self._posting.screen.find(interaction.channel_id, interaction.original)
        if original and original.loading:
            message = self._edit(interaction, original, body, uploads)
        else:
            server = self._posting.servers.holding(interaction.channel_id)
            installed = server.joined or server.has_commands
            if not installed and len(interaction.follow_ups) >= MOST_FOLLOW_UPS:
                raise Refused(400, 40094, "Maximum number of follow up messages reached")
            message = await self._post(interaction, body, uploads)
            interaction.follow_ups.add(int(message["id"]))
        return wire.respond(message)

    async def fetch_response(self, request: web.Request) -> web.Response:
        return wire.respond(self._response(request).encoded)

    async def edit_response(self, request: web.Request) -> web.Response:
        body, uploads = await wire.read(request)
        shown = self._response(request)
        return wire.respond(self._edit(self._acknowledged(request), shown, body, uploads))

    async def delete_response(self, request: web.Request) -> web.Response:
        shown = self._response(request)
        self._posting.screen.remove(shown.channel_id, shown.id)
        return wire.no_content()

    async def _take(
        self, interaction: Interaction, kind: int, data: Json, uploads: list[Upload]
    ) -> Json | None:
        """Carry out a callback, and return the message that it made or changed."""
        channel_id, viewer = interaction.channel_id, interaction.user_id
        if kind == _MESSAGE:
            return await self._post(interaction, data, uploads)
        if kind == _THINKING:
            flags = data.get("flags", 0) | LOADING
            return (await self._posting.post(channel_id, {"flags": flags}, [], viewer))[0]
        if kind == _UPDATE and interaction.pressed:
            shown = self._posting.find(channel_id, interaction.pressed, viewer)
            return self._edit(interaction, shown, data, uploads)
        if kind == _CHOICES:
            interaction.choices = data["choices"]
        elif kind != _DEFERRED_UPDATE or not interaction.pressed:
            raise Refused(400, 50035, "Invalid Form Body: no such callback for this interaction")
        return None

    async def _post(self, interaction: Interaction, body: Json, uploads: list[Upload]) -> Json:
        channel_id, viewer = interaction.channel_id, interaction.user_id
        message, _ = await self._posting.post(channel_id, body, uploads, viewer)
        self._inbox.deliver(Answer(message, interaction.token))
        return message

    def _edit(
        self, interaction: Interaction, shown: Shown, body: Json, uploads: list[Upload]
    ) -> Json:
        message, _ = self._posting.edit(shown, body, uploads)
        self._inbox.deliver(Answer(message, interaction.token, edit=not shown.loading))
        return message

    def _acknowledged(self, request: web.Request) -> Interaction:
        interaction = self.by_token[request.match_info["token"]]
        if interaction.expired or time.monotonic() - interaction.sent_at > TOKEN_SECONDS:
            raise Refused(401, 50027, "Invalid Webhook Token")
        if not interaction.callback:
            raise Refused(404, 10015, "Unknown Webhook")
        return interaction

    def _response(self, request: web.Request) -> Shown:
        """By id, a token reaches only messages that it made. A pressed one is `@original`."""
        interaction, named = self._acknowledged(request), request.match_info["message"]
        if named == "@original":
            message_id = interaction.original
        else:
            message_id = int(named)
            own = {interaction.original, *interaction.follow_ups} - {interaction.pressed}
            if message_id not in own:
                raise Refused(404, 10008, "Unknown Message")
        return self._posting.find(interaction.channel_id, message_id, interaction.user_id)

"""What a new message or an edit of the bot's does, by whichever route it came."""

from dataclasses import dataclass

import discord

from tests.support.loopback import payloads
from tests.support.loopback.files import Files
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.payloads import BOT_ID
from tests.support.loopback.screen import Ping, Screen, Shown
from tests.support.loopback.servers import Server, Servers
from tests.support.loopback.wire import Refused, Upload
from tests.support.messages import EPHEMERAL, LOADING, Json

_BLANK = {"content": "", "embeds": [], "components": []}


@dataclass
class Posting:
    servers: Servers
    screen: Screen
    files: Files
    gateway: Gateway

    async def post(
        self, channel_id: int, body: Json, uploads: list[Upload], viewer: int | None = None
    ) -> tuple[Json, Shown]:
        """`viewer` is the member who alone sees it, should it be ephemeral."""
        server = self.servers.holding(channel_id)
        message = payloads.message(channel_id, BOT_ID, body)
        message["flags"] |= EPHEMERAL * server.forces_private
        message["attachments"] = [self.files.attach(upload) for upload in uploads]
        if quoted := body.get("message_reference"):
            message["type"] = discord.MessageType.reply.value
            message["message_reference"] = {
                "channel_id": str(channel_id),
                "message_id": str(quoted["message_id"]),
            }
        shown = self.screen.show(message, viewer if message["flags"] & EPHEMERAL else None)
        if not shown.viewer:
            self._notify(server, message, body)
            if self.gateway.echoes:
                extra = {"guild_id": str(server.id), "nonce": body.get("nonce")}
                await self.gateway.tell(server.id, "MESSAGE_CREATE", message | extra)
        return message, shown

    def edit(self, shown: Shown, body: Json, uploads: list[Upload]) -> tuple[Json, Shown]:
        """A field that is left out stays as it was. An edit notifies nobody."""
        message = shown.payload
        message |= {key: body[key] or blank for key, blank in _BLANK.items() if key in body}
        if "attachments" in body:
            kept = {str(file["id"]) for file in body["attachments"] or []}
            message["attachments"] = [file for file in message["attachments"] if file["id"] in kept]
        message["attachments"] += [self.files.attach(upload) for upload in uploads]
        message["flags"] &= ~LOADING
        message["edited_timestamp"] = discord.utils.utcnow().isoformat()
        return message, self.screen.show(message, shown.viewer)

    def find(self, channel_id: int, message_id: int, viewer: int | None = None) -> Shown:
        self.servers.holding(channel_id)
        shown = self.screen.find(channel_id, message_id)
        if not shown or shown.viewer not in (None, viewer):
            raise Refused(404, 10008, "Unknown Message")
        return shown

    def _notify(self, server: Server, message: Json, body: Json) -> None:
        allowed = body.get("allowed_mentions")
        if allowed is None:
            allowed = {"parse": ["users", "roles", "everyone"], "replied_user": True}
        content, channel_id = message["content"], int(message["channel_id"])
        if "@" not in content and not allowed.get("replied_user"):
            return

        def let_through(kind: str, named: list[int]) -> set[int]:
            listed = map(int, allowed.get(kind, ()))
            return set(named) if kind in allowed.get("parse", ()) else set(named) & set(listed)

        users = let_through("users", payloads.users_in(content))
        if allowed.get("replied_user") and (reference := message.get("message_reference")):
            quoted = self.screen.find(channel_id, int(reference["message_id"]))
            users |= {int(quoted.payload["author"]["id"])} if quoted else set()
        roles = let_through("roles", payloads.roles_in(content)) & server.roles.keys()
        if "everyone" in allowed.get("parse", ()) and "@everyone" in content:
            roles.add(server.id)
        if not server.permissions_of(BOT_ID).mention_everyone:
            roles = {role for role in roles if server.roles[role].mentionable}
        if users or roles:
            self.screen.pings.append(Ping(int(message["id"]), channel_id, users, roles))

"""The routes under /channels."""

import json
import math
import time
from datetime import timedelta

import discord
from aiohttp import web
from cachetools import TTLCache

from tests.support.loopback import wire
from tests.support.loopback.inbox import Answer, Inbox
from tests.support.loopback.posting import Posting
from tests.support.loopback.screen import Shown
from tests.support.loopback.servers import Server
from tests.support.loopback.wire import Fault, Refused

_LONGEST_NONCE = 25


def too_many_old_edits(retry_after: float) -> Fault:
    """Error 30046, which comes as a rate limit."""
    message = "Maximum number of edits to messages older than 1 hour reached."
    return Fault(429, {"message": message, "code": 30046, "retry_after": retry_after})


class Channels:
    def __init__(self, posting: Posting, inbox: Inbox) -> None:
        self._posting = posting
        self._inbox = inbox
        self._nonces: TTLCache[str, Shown] = TTLCache(math.inf, 180, lambda: time.monotonic())
        self.old_edits_wait: float | None = None
        """If set, an edit to a message over an hour old is refused, with this `retry_after`."""

    def expire_nonces(self) -> None:
        """Forget them all, as Discord does after a few minutes."""
        self._nonces.clear()

    async def channel(self, request: web.Request) -> web.Response:
        return wire.respond(self._server(request).channel(_channel_id(request)))

    async def typing(self, request: web.Request) -> web.Response:
        self._server(request, "send_messages")
        return wire.no_content()

    async def history(self, request: web.Request) -> web.Response:
        """Newest first, and with no nonces: only the answer to a send has one."""
        channel_id, query = _channel_id(request), request.query
        self._server(request, "read_message_history")
        after, before = int(query.get("after", 0)), int(query.get("before", 1 << 64))
        limit = int(query.get("limit", 50))
        messages = (shown.payload for shown in self._posting.screen.messages(channel_id))
        found = [message for message in messages if after < int(message["id"]) < before]
        return wire.respond((found[:limit] if "after" in query else found[-limit:])[::-1])

    async def send(self, request: web.Request) -> web.Response:
        channel_id = _channel_id(request)
        body, uploads = await wire.read(request)
        server = self._server(request, "send_messages")
        if thread := server.threads.get(channel_id):
            if thread.locked:
                raise Refused(403, 160005, "Thread is locked")
            if thread.archived:
                thread.archived = False
                await self._posting.gateway.tell(
                    server.id, "THREAD_UPDATE", server.channel(channel_id)
                )
        nonce = str(body.get("nonce", ""))
        if len(nonce) > _LONGEST_NONCE:
            raise Refused(400, 50035, "Invalid Form Body: the nonce is too long")
        if body.get("enforce_nonce") and nonce in self._nonces:
            # The earlier message is the answer. If that has been deleted, so is Unknown Message.
            earlier = self._nonces[nonce]
            shown = self._posting.find(earlier.channel_id, earlier.id)
        else:
            message, shown = await self._posting.post(channel_id, body, uploads)
            quoted = message.get("message_reference")
            self._inbox.deliver(Answer(message, quoted and quoted["message_id"]))
            if not nonce:
                return wire.respond(shown.encoded)
            self._nonces[nonce] = shown
        return wire.respond(b'%b, "nonce": %b}' % (shown.encoded[:-1], json.dumps(nonce).encode()))

    async def fetch(self, request: web.Request) -> web.Response:
        return wire.respond(self._find(request).encoded)

    async def edit(self, request: web.Request) -> web.Response:
        body, uploads = await wire.read(request)
        if not (shown := self._find(request)).by_bot:
            raise Refused(403, 50005, "Cannot edit a message authored by another user")
        if (thread := self._server(request).threads.get(shown.channel_id)) and thread.archived:
            raise Refused(400, 50083, "Thread is archived")
        age = discord.utils.utcnow() - discord.utils.snowflake_time(shown.id)
        if self.old_edits_wait is not None and age > timedelta(hours=1):
            return wire.refuse(too_many_old_edits(self.old_edits_wait))
        message, shown = self._posting.edit(shown, body, uploads)
        self._inbox.deliver(Answer(message, None, edit=True))
        return wire.respond(shown.encoded)

    async def delete(self, request: web.Request) -> web.Response:
        if not self._find(request).by_bot:
            raise Refused(403, 50013, "Missing Permissions")
        self._posting.screen.remove(_channel_id(request), int(request.match_info["message"]))
        return wire.no_content()

    def _server(self, request: web.Request, needs: str = "view_channel") -> Server:
        server = self._posting.servers.holding(_channel_id(request))
        allowed = server.bot_may(_channel_id(request))
        if not allowed.view_channel:
            raise Refused(403, 50001, "Missing Access")
        if not getattr(allowed, needs):
            raise Refused(403, 50013, "Missing Permissions")
        return server

    def _find(self, request: web.Request) -> Shown:
        self._server(request)
        return self._posting.find(_channel_id(request), int(request.match_info["message"]))


def _channel_id(request: web.Request) -> int:
    return int(request.match_info["channel"])

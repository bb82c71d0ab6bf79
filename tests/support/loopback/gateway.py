"""The gateway: IDENTIFY, heartbeats, events by shard, and RESUME."""

import asyncio
import json
import socket as sockets
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field

import discord
from aiohttp import WSMsgType, web

from tests.support.loopback import payloads
from tests.support.loopback.servers import Servers
from tests.support.messages import Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACK = 0, 1, 2, 6, 10, 11
_REQUEST_MEMBERS, _INVALID_SESSION = 8, 9
_HEARTBEAT_SECONDS = 41.25
_DISALLOWED_INTENTS = 4014


@dataclass
class Session:
    socket: web.WebSocketResponse
    request: web.Request
    shard_id: int
    shard_count: int
    intents: discord.Intents
    sequence: int = 0
    resumes: int = 0
    withheld: list[str] | None = None
    """While it is silent, the frames that wait."""
    history: deque[str] = field(default_factory=lambda: deque(maxlen=100))

    def holds(self, server_id: int) -> bool:
        return (server_id >> 22) % self.shard_count == self.shard_id

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": _DISPATCH, "s": self.sequence, "t": event, "d": data})
        self.history.append(frame)
        await self.send(frame)

    async def send(self, frame: str) -> None:
        if self.withheld is not None:
            self.withheld.append(frame)
            return
        with suppress(ConnectionError):  # It waits in the history for a RESUME.
            await self.socket.send_str(frame)

    @asynccontextmanager
    async def silent(self) -> AsyncIterator[None]:
        """Keep the connection open, and let nothing through until the block ends."""
        socket, self.withheld = self.socket, []
        yield
        frames, self.withheld = self.withheld or [], None
        for frame in frames if socket is self.socket else ():
            await self.send(frame)

    @contextmanager
    def together(self) -> Iterator[None]:
        """Send the events of the block in one packet, so that the bot reads them at once."""
        connection = self.request.transport.get_extra_info("socket")
        connection.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_CORK, 1)
        try:
            yield
        finally:
            connection.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_CORK, 0)

    async def invalidate(self) -> None:
        """End the session for good, so that the bot misses events and must identify again."""
        await self.send(json.dumps({"op": _INVALID_SESSION, "d": False}))

    def drop(self) -> None:
        """Cut the connection with no goodbye."""
        if self.request.transport:
            self.request.transport.abort()


class Gateway:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers
        self.sessions: list[Session] = []
        self.connections = 0
        self.grants_message_content = True
        self.echoes = False
        """Whether the bot hears its own public messages, as it does on Discord."""
        self.greeting = asyncio.Event()
        """Clear it to leave new connections waiting for their HELLO."""
        self.greeting.set()

    def session_of(self, server_id: int) -> Session:
        return next(session for session in reversed(self.sessions) if session.holds(server_id))

    async def tell(self, server_id: int, event: str, data: Json) -> None:
        """Send an event, unless the bot has yet to connect."""
        if any(session.holds(server_id) for session in self.sessions):
            await self.session_of(server_id).dispatch(event, data)

    async def beat(self) -> None:
        """Keep connections alive where the bot's own heartbeats, which run on real time, cannot."""
        while True:
            await asyncio.sleep(_HEARTBEAT_SECONDS)
            for session in self.sessions[-1:]:
                await session.send(json.dumps({"op": _ACK}))

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        self.connections += 1
        await self.greeting.wait()
        with suppress(ConnectionError):
            await socket.send_json(
                {"op": _HELLO, "d": {"heartbeat_interval": _HEARTBEAT_SECONDS * 1000}}
            )
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, request, frame.json())
        return socket

    async def _receive(
        self, socket: web.WebSocketResponse, request: web.Request, frame: Json
    ) -> None:
        if frame["op"] == _HEARTBEAT:
            await socket.send_json({"op": _ACK})
        elif frame["op"] == _REQUEST_MEMBERS:
            chunk = {key: frame["d"][key] for key in ("guild_id", "nonce")}
            chunk |= {"members": [], "chunk_index": 0, "chunk_count": 1}
            await self.tell(int(chunk["guild_id"]), "GUILD_MEMBERS_CHUNK", chunk)
        elif frame["op"] == _IDENTIFY:
            await self._identify(socket, request, frame["d"])
        elif frame["op"] == _RESUME:
            await self._resume(socket, request, frame["d"])

    async def _identify(
        self, socket: web.WebSocketResponse, request: web.Request, asked: Json
    ) -> None:
        intents = discord.Intents(asked["intents"])
        if intents.message_content and not self.grants_message_content:
            await socket.close(code=_DISALLOWED_INTENTS)
            return
        shard_id, shard_count = asked.get("shard", (0, 1))
        session = Session(socket, request, shard_id, shard_count, intents)
        held = [key for key, each in self._servers.items() if each.joined and session.holds(key)]
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "application": payloads.application(),
            "guilds": [{"id": str(server_id), "unavailable": True} for server_id in held],
            "shard": [shard_id, shard_count],
            "session_id": str(len(self.sessions)),
            "resume_gateway_url": f"ws://{request.host}/",
        }
        self.sessions.append(session)
        await session.dispatch("READY", ready)
        for server_id in held:
            await session.dispatch("GUILD_CREATE", self._servers[server_id].payload())

    async def _resume(
        self, socket: web.WebSocketResponse, request: web.Request, asked: Json
    ) -> None:
        """Replay what the bot missed, and at Discord's worst, the requests that it did not."""
        session = self.sessions[int(asked["session_id"])]
        session.socket, session.request, session.withheld = socket, request, None
        for frame in list(session.history):
            event = json.loads(frame)
            if event["s"] > asked["seq"] or event["t"] in ("MESSAGE_CREATE", "INTERACTION_CREATE"):
                await socket.send_str(frame)
        await session.dispatch("RESUMED", {})
        session.resumes += 1

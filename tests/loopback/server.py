"""The whole of the loopback Discord, on one port."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

from aiohttp import web

from tests.loopback.gateway import Gateway
from tests.loopback.inbox import Inbox
from tests.loopback.launcher import HOST
from tests.loopback.member import Member
from tests.loopback.rest import Rest


def server_id(number: int) -> int:
    """The id of the nth server. With two shards, even ones are on 0 and odd ones on 1."""
    return (1_000_000 + number) << 22


class Loopback:
    def __init__(self, servers: int, channels_each: int) -> None:
        self._channels = {
            server: [server + 1 + number for number in range(channels_each)]
            for server in map(server_id, range(servers))
        }
        self._member_ids = count(1000)
        self.inbox = Inbox()
        self.rest = Rest(self.inbox)
        self.gateway = Gateway(self._channels)
        self.port = 0

    def member(self, server: int = 0, channel: int = 0) -> Member:
        """Someone new, in the nth channel of the nth server."""
        where = server_id(server), self._channels[server_id(server)][channel]
        return Member(next(self._member_ids), *where, self.gateway, self.rest, self.inbox)

    def delete_channel(self, server_id: int, channel_id: int) -> None:
        """Leave a channel out of the sessions that begin from now on."""
        self._channels[server_id].remove(channel_id)


@asynccontextmanager
async def serve(servers: int = 2, channels_each: int = 2) -> AsyncIterator[Loopback]:
    loopback = Loopback(servers, channels_each)
    app = loopback.rest.application()
    app.router.add_get("/", loopback.gateway.connect)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0).start()
        loopback.port = runner.addresses[0][1]
        yield loopback
    finally:
        await runner.cleanup()

"""The servers' scheduled events, of which the bot may list any and create or delete its own."""

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.payloads import BOT_ID
from tests.support.loopback.servers import Servers
from tests.support.loopback.wire import Refused, no_content, read, respond
from tests.support.messages import Json

_SCHEDULED = 1


class ScheduledEvents:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers
        self.by_id: dict[str, Json] = {}

    def routes(self) -> list[web.RouteDef]:
        events = "/guilds/{server}/scheduled-events"
        return [
            web.get(events, self.list_events),
            web.post(events, self.create_event),
            web.delete(events + "/{event}", self.delete_event),
        ]

    async def list_events(self, request: web.Request) -> web.Response:
        server_id = request.match_info["server"]
        return respond([event for event in self.by_id.values() if event["guild_id"] == server_id])

    async def create_event(self, request: web.Request) -> web.Response:
        self._require_permission(request)
        body, _ = await read(request)
        event = body | {
            "id": str(payloads.snowflake()),
            "guild_id": request.match_info["server"],
            "creator_id": str(BOT_ID),
            "status": _SCHEDULED,
        }
        self.by_id[event["id"]] = event
        return respond(event)

    async def delete_event(self, request: web.Request) -> web.Response:
        self._require_permission(request)
        if not self.by_id.pop(request.match_info["event"], None):
            raise Refused(404, 10070, "Unknown Guild Scheduled Event")
        return no_content()

    def _require_permission(self, request: web.Request) -> None:
        server = self._servers[int(request.match_info["server"])]
        if not server.permissions_of(BOT_ID).create_events:
            raise Refused(403, 50013, "Missing Permissions")

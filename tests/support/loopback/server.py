"""The whole of the loopback Discord, on one port."""

from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager
from itertools import count
from random import Random

import discord
from aiohttp import web

from tests.support.loopback import application, payloads
from tests.support.loopback.channels import Channels
from tests.support.loopback.files import Files
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.inbox import Inbox
from tests.support.loopback.interactions import Interactions
from tests.support.loopback.launcher import HOST
from tests.support.loopback.limits import Limits
from tests.support.loopback.member import Member
from tests.support.loopback.payloads import BOT_ID, UPLOAD_LIMIT
from tests.support.loopback.posting import Posting
from tests.support.loopback.rest import Rest
from tests.support.loopback.scheduled_events import ScheduledEvents
from tests.support.loopback.screen import Screen
from tests.support.loopback.servers import Role, Server, Servers, Thread, server_id, server_of
from tests.support.messages import Readable

_PRIVATE_THREADS = 1 << 20  # Their ids begin this far above their server's.


class Loopback:
    """With `latency`, a request takes 100 to 300 ms, and an interaction lapses in three seconds."""

    def __init__(
        self, servers: int, channels_each: int, *, latency: bool = False, limits: bool = False
    ) -> None:
        ids = map(server_id, range(servers))
        self.servers = Servers({each: Server(each, channels_each) for each in ids})
        self._member_ids = count(1000)
        self.application = application.Application()
        self.inbox = Inbox()
        self.screen = Screen()
        self.files = Files()
        self.scheduled_events = ScheduledEvents(self.servers)
        self.gateway = Gateway(self.servers)
        self._posting = Posting(self.servers, self.screen, self.files, self.gateway)
        self.channels = Channels(self._posting, self.inbox)
        self.interactions = Interactions(self._posting, self.inbox, lapse=latency)
        self.rest = Rest(
            self.interactions, Random(1) if latency else None, Limits() if limits else None
        )
        self.port = 0

    def member(self, server: int = 0, channel: int = 0, *, manager: bool = False) -> Member:
        """Someone new, in the nth channel of the nth server."""
        home, member_id = self.servers[server_id(server)], next(self._member_ids)
        if manager:
            home.managers.holders.add(member_id)
        where = home.id, home.channels[channel]
        return Member(member_id, *where, self._posting, self.interactions, self.inbox)

    def together(self, server: int = 0) -> AbstractContextManager[None]:
        """What the members of the nth server send within the block reaches the bot at once."""
        return self.gateway.session_of(server_id(server)).together()

    async def add_role(
        self, server: int = 0, *, position: int = 1, mentionable: bool = True, **permissions: bool
    ) -> Role:
        home, granted = self.servers[server_id(server)], discord.Permissions(**permissions)
        role = Role(payloads.snowflake(), "role", granted.value, position, mentionable)
        home.roles[role.id] = role
        event = {"guild_id": str(home.id), "role": role.payload()}
        await self.gateway.tell(home.id, "GUILD_ROLE_CREATE", event)
        return role

    async def let_bot_manage_roles(self, server: int = 0) -> Role:
        """Give it a role at position 50, which is below the managers'."""
        role = await self.add_role(server, position=50, mentionable=False, manage_roles=True)
        role.holders.add(BOT_ID)
        home = self.servers[server_id(server)]
        event = home.member(BOT_ID, user=payloads.user(BOT_ID), guild_id=str(home.id))
        await self.gateway.tell(home.id, "GUILD_MEMBER_UPDATE", event)
        return role

    async def edit_role(self, role: Role, server: int = 0, **permissions: bool) -> None:
        role.permissions = discord.Permissions(**permissions).value
        event = {"guild_id": str(server_id(server)), "role": role.payload()}
        await self.gateway.tell(server_id(server), "GUILD_ROLE_UPDATE", event)

    async def deny(self, channel_id: int, **permissions: bool) -> None:
        """Keep these permissions from the bot in a channel, and no others."""
        home = self.servers.holding(channel_id)
        home.denied[channel_id] = discord.Permissions(**permissions)
        await self.gateway.tell(home.id, "CHANNEL_UPDATE", home.channel(channel_id))

    async def set_thread(self, thread_id: int, **state: bool) -> None:
        """Make a thread in its server's first channel, or archive or lock it."""
        home = self.servers[server_of(thread_id)]
        event = "THREAD_UPDATE" if thread_id in home.threads else "THREAD_CREATE"
        home.threads[thread_id] = Thread(home.channels[0], **state)
        await self.gateway.tell(home.id, event, home.channel(thread_id))

    def add_private_thread(self, server: int = 0) -> int:
        """A private thread that the bot is not in, and is not told of. Return its id."""
        home = self.servers[server_id(server)]
        thread_id = home.id + _PRIVATE_THREADS + len(home.threads)
        home.threads[thread_id] = Thread(home.channels[0], private=True)
        return thread_id

    async def add_bot_to_thread(self, thread_id: int) -> None:
        """Make the bot a member of a private thread, as mentioning it there does."""
        home = self.servers[server_of(thread_id)]
        home.threads[thread_id].has_bot = True
        await self.gateway.tell(home.id, "THREAD_CREATE", home.channel(thread_id))
        joined = home.channel(thread_id)["thread_metadata"]["archive_timestamp"]
        member = {"id": str(thread_id), "user_id": str(BOT_ID), "join_timestamp": joined}
        event = {"id": str(thread_id), "guild_id": str(home.id), "member_count": 2}
        event["added_members"] = [member | {"flags": 0}]
        await self.gateway.tell(home.id, "THREAD_MEMBERS_UPDATE", event)

    async def remove_bot_from_thread(self, thread_id: int) -> None:
        home = self.servers[server_of(thread_id)]
        home.threads[thread_id].has_bot = False
        event = {"id": str(thread_id), "guild_id": str(home.id), "member_count": 1}
        event["removed_member_ids"] = [str(BOT_ID)]
        await self.gateway.tell(home.id, "THREAD_MEMBERS_UPDATE", event)

    def add_place(
        self, *, group_dm: bool = False, forces_private: bool = False, commands_only: bool = False
    ) -> int:
        """A group DM, or a server that has not added the bot. Return its number, for `member`.

        With `commands_only` the server has added the slash commands, so every member has them.
        """
        number = len(self.servers)
        place = self.servers[server_id(number)] = Server(server_id(number), 1, joined=False)
        place.is_group_dm, place.forces_private = group_dm, forces_private
        place.has_commands = commands_only
        # A server's own commands need no Use External Apps, so there it is left off.
        allowed = discord.Permissions(use_external_apps=not (forces_private or commands_only))
        place.roles[place.id].permissions |= allowed.value
        return number

    async def add_bot_to_server(self, server: int) -> None:
        """Follow the invite link, in a server that `add_place` made."""
        home = self.servers[server_id(server)]
        home.joined = True
        joined = {key: value for key, value in home.payload().items() if key != "unavailable"}
        await self.gateway.tell(home.id, "GUILD_CREATE", joined)

    async def remove_bot_from_server(self, server: int) -> None:
        home = self.servers[server_id(server)]
        home.joined = False
        await self.gateway.tell(home.id, "GUILD_DELETE", {"id": str(home.id)})

    async def delete_message(self, card: Readable) -> None:
        """Delete a message as a moderator would."""
        self.screen.remove(card.channel_id, card.id)
        home = server_of(card.channel_id)
        event = {"id": str(card.id), "channel_id": str(card.channel_id), "guild_id": str(home)}
        await self.gateway.tell(home, "MESSAGE_DELETE", event)

    def delete_channel(self, server_id: int, channel_id: int) -> None:
        """Delete a channel, with no word of it to a bot that is connected."""
        self.servers[server_id].channels.remove(channel_id)
        self.screen.clear(channel_id)

    async def delete_channel_live(self, server_id: int, channel_id: int) -> None:
        self.delete_channel(server_id, channel_id)
        event = payloads.channel(channel_id) | {"guild_id": str(server_id)}
        await self.gateway.tell(server_id, "CHANNEL_DELETE", event)

    def routes(self) -> list[web.RouteDef]:
        channel, webhook = "/channels/{channel}", "/webhooks/{application}/{token}"
        message, response = channel + "/messages/{message}", webhook + "/messages/{message}"
        role = "/guilds/{server}/members/{user}/roles/{role}"
        return [
            web.get("/", self.gateway.connect),
            web.get("/users/@me", application.login),
            web.get("/users/{user}", application.fetch_user),
            web.get("/oauth2/applications/@me", self.application.describe),
            web.get("/gateway/bot", application.locate_gateway),
            web.patch("/applications/@me", self.application.edit_application),
            web.get("/applications/{application}/commands", self.application.list_commands),
            web.put("/applications/{application}/commands", self.application.sync),
            web.get("/applications/{application}/emojis", self.application.list_emojis),
            web.post("/applications/{application}/emojis", self.application.upload_emoji),
            web.post(channel + "/messages", self.channels.send),
            web.delete(message, self.channels.delete),
            web.patch(message, self.channels.edit),
            web.get(message, self.channels.fetch),
            web.get(channel + "/messages", self.channels.history),
            web.post(channel + "/typing", self.channels.typing),
            web.get(channel, self.channels.channel),
            web.post("/interactions/{id}/{token}/callback", self.interactions.callback),
            web.post(webhook, self.interactions.follow_up),
            web.get(response, self.interactions.fetch_response),
            web.patch(response, self.interactions.edit_response),
            web.delete(response, self.interactions.delete_response),
            web.get("/guilds/{server}/members/{user}", self.servers.fetch_member),
            web.put(role, self.servers.give_role),
            web.delete(role, self.servers.take_role),
            web.get("/attachments/{file}", self.files.download),
            *self.scheduled_events.routes(),
        ]


@asynccontextmanager
async def serve(
    servers: int = 2, channels_each: int = 2, *, latency: bool = False, limits: bool = False
) -> AsyncIterator[Loopback]:
    loopback = Loopback(servers, channels_each, latency=latency, limits=limits)
    app = web.Application(middlewares=[loopback.rest.carry], client_max_size=10 * UPLOAD_LIMIT)
    app.add_routes(loopback.routes())
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0).start()
        loopback.port = runner.addresses[0][1]
        loopback.files.address = f"http://{HOST}:{loopback.port}"
        yield loopback
    finally:
        await runner.cleanup()

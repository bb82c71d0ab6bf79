"""The servers: their channels, their roles, and who holds each role."""

from dataclasses import dataclass, field

import discord
from aiohttp import web

from bot.client import PERMISSIONS
from tests.support.loopback import payloads
from tests.support.loopback.payloads import BOT_ID
from tests.support.loopback.wire import Refused, no_content, respond
from tests.support.messages import Json

_MANAGING = discord.Permissions(manage_guild=True, manage_roles=True)


def server_id(number: int) -> int:
    """The id of the nth server. With two shards, even ones are on 0 and odd ones on 1."""
    return (1_000_000 + number) << 22


def server_of(channel_id: int) -> int:
    return channel_id >> 22 << 22


@dataclass
class Role:
    id: int
    name: str
    permissions: int
    position: int
    mentionable: bool = False
    holders: set[int] = field(default_factory=set)

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(self.permissions),
            "position": self.position,
            "mentionable": self.mentionable,
        }


@dataclass
class Thread:
    parent_id: int
    archived: bool = False
    locked: bool = False
    private: bool = False
    has_bot: bool = False
    """Whether the bot is a member, which matters only in a private thread."""

    @property
    def shuts_out_bot(self) -> bool:
        return self.private and not self.has_bot


class Server:
    """Unless it has `joined`, the bot is no member, and only interactions reach it from there."""

    def __init__(self, id: int, channels: int, *, joined: bool = True) -> None:
        self.id = id
        self.joined = joined
        self.bot_joined_at: str | None = None
        """Unless it is set, that was long ago."""
        self.is_group_dm = False
        self.forces_private = False
        self.has_commands = False
        """It has added the application's commands, though not its bot."""
        self.installer: int | None = None
        """The first to send a command. The others have only the controls."""
        self.threads: dict[int, Thread] = {}
        self.denied: dict[int, discord.Permissions] = {}
        """By channel, what an overwrite keeps from the bot."""
        self.channels = [id + 1 + number for number in range(channels)]
        self.managers = Role(id + (1 << 21), "Managers", _MANAGING.value, position=100)
        everyone = Role(id, "@everyone", PERMISSIONS.value, position=0)
        self.roles = {role.id: role for role in (everyone, self.managers)}

    def roles_of(self, user_id: int) -> list[Role]:
        return [role for role in self.roles.values() if user_id in role.holders]

    def permissions_of(self, user_id: int) -> discord.Permissions:
        value = self.roles[self.id].permissions
        for role in self.roles_of(user_id):
            value |= role.permissions
        return discord.Permissions(value)

    def bot_may(self, channel_id: int) -> discord.Permissions:
        thread = self.threads.get(channel_id)
        if thread and thread.shuts_out_bot:
            return discord.Permissions.none()
        return self.app_permissions(channel_id)

    def app_permissions(self, channel_id: int) -> discord.Permissions:
        """What an interaction says that the bot may do. It ignores who is in a private thread."""
        thread = self.threads.get(channel_id)
        denied = self.denied.get(thread.parent_id if thread else channel_id, discord.Permissions())
        if denied.view_channel or not self.joined:
            return discord.Permissions.none()
        return self.permissions_of(BOT_ID) & ~denied

    def channel(self, channel_id: int) -> Json:
        channel = payloads.channel(channel_id) | {"guild_id": str(self.id)}
        if self.is_group_dm:
            return {"id": str(channel_id), "type": 3, "name": None, "icon": None, "owner_id": "1"}
        if thread := self.threads.get(channel_id):
            state = thread.archived, thread.locked, thread.private
            return channel | payloads.thread(thread.parent_id, *state)
        if denied := self.denied.get(channel_id):
            overwrite = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(denied.value)}
            channel["permission_overwrites"] = [overwrite]
        return channel

    def member(self, user_id: int, **fields: object) -> Json:
        return payloads.member(roles=[str(role.id) for role in self.roles_of(user_id)], **fields)

    def payload(self) -> Json:
        roles = [role.payload() for role in self.roles.values()]
        bot = self.member(BOT_ID, user=payloads.user(BOT_ID))
        bot["joined_at"] = self.bot_joined_at or bot["joined_at"]
        active = [
            self.channel(key)
            for key, thread in self.threads.items()
            if not (thread.archived or thread.shuts_out_bot)
        ]
        channels = [*map(self.channel, self.channels)]
        return payloads.guild(self.id, channels, roles, bot) | {"threads": active}


class Servers(dict[int, Server]):
    """Every server by its id, with the routes that change a member's roles."""

    def holding(self, channel_id: int) -> Server:
        server = self.get(server_of(channel_id))
        if not server or channel_id not in (*server.channels, *server.threads):
            raise Refused(404, 10003, "Unknown Channel")
        return server

    async def fetch_member(self, request: web.Request) -> web.Response:
        server, user_id = self[int(request.match_info["server"])], int(request.match_info["user"])
        return respond(server.member(user_id, user=payloads.user(user_id)))

    async def give_role(self, request: web.Request) -> web.Response:
        self._assignable(request).holders.add(int(request.match_info["user"]))
        return no_content()

    async def take_role(self, request: web.Request) -> web.Response:
        self._assignable(request).holders.discard(int(request.match_info["user"]))
        return no_content()

    def _assignable(self, request: web.Request) -> Role:
        server = self[int(request.match_info["server"])]
        if not (role := server.roles.get(int(request.match_info["role"]))):
            raise Refused(404, 10011, "Unknown Role")
        highest = max((own.position for own in server.roles_of(BOT_ID)), default=0)
        if not server.permissions_of(BOT_ID).manage_roles or role.position >= highest:
            raise Refused(403, 50013, "Missing Permissions")
        return role

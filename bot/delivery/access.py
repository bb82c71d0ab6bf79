"""Whether the bot can use a channel. Routes, clocks, ranking and events all ask here."""

from contextlib import suppress
from enum import Enum, auto

import discord
from cachetools import LRUCache

from bot.db.records import DIRECT

CachedChannel = discord.abc.GuildChannel | discord.Thread


class Obstacle(Enum):
    """What keeps the bot from reading and editing its messages in a channel."""

    NOT_IN_SERVER = auto()
    """It is a group DM, or a server that has not added the bot."""
    NOT_IN_THREAD = auto()
    LOCKED_THREAD = auto()
    HIDDEN = auto()


class ChannelAccess:
    """What the bot knows of its access to channels, from discord.py's cache and from requests.

    Where there is an obstacle, only an interaction's token can show a message.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._foreign_threads: LRUCache[int, None] = LRUCache(10_000)
        """Private threads that the bot is not in. discord.py's permissions overlook that."""

    def can_use(self, server_id: int, channel_id: int) -> bool:
        return self.obstacle(server_id, channel_id) is None

    def obstacle(self, server_id: int, channel_id: int) -> Obstacle | None:
        """Return what is in the way. A channel that is not cached may be an archived thread."""
        if server_id == DIRECT:
            return None
        if not self._client.get_guild(server_id):
            return Obstacle.NOT_IN_SERVER
        if channel_id in self._foreign_threads:
            return Obstacle.NOT_IN_THREAD
        channel = self.channel(server_id, channel_id)
        if isinstance(channel, discord.Thread) and channel.locked:
            return Obstacle.LOCKED_THREAD
        return None if permissions(channel).view_channel else Obstacle.HIDDEN

    def channel(self, server_id: int, channel_id: int) -> CachedChannel | None:
        """Return a cached channel. discord.py's `get_channel` would search every server."""
        if server := self._client.get_guild(server_id):
            return server.get_channel_or_thread(channel_id)
        return None

    def note_request_in(self, channel: object) -> None:
        """Learn from an interaction: an active private thread is cached if the bot is in it."""
        if not isinstance(channel, discord.Thread) or not channel.is_private() or channel.archived:
            return
        if not self.channel(channel.guild.id, channel.id):
            self._foreign_threads[channel.id] = None

    def note_joined(self, thread: discord.Thread) -> None:
        self._foreign_threads.pop(thread.id, None)

    def note_removed(self, thread: discord.Thread) -> None:
        if thread.is_private() and not permissions(thread).manage_threads:
            self._foreign_threads[thread.id] = None

    def forget_threads(self) -> None:
        """Start afresh with a new gateway session, whose cache holds the bot's threads."""
        self._foreign_threads.clear()


def permissions(channel: object) -> discord.Permissions:
    """Return what the bot may do in a channel. Where that is not known, all is worth a try."""
    if isinstance(channel, CachedChannel) and channel.guild.me:
        with suppress(discord.ClientException):  # A thread whose parent is not in the cache.
            return channel.permissions_for(channel.guild.me)
    return discord.Permissions.all()

"""Following what happens in servers: joins and departures, and changes to channels and roles."""

from functools import partial
from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from bot.clock import now
from bot.db.servers import Shard
from bot.delivery.failures import FAILURES
from bot.framework.background import BackgroundTasks, errors_logged

if TYPE_CHECKING:
    from bot.client import Wordspar


class ServerChanges(commands.Cog):
    """Pauses or ends the games of a channel that is lost, and retries when one may be back."""

    def __init__(self, bot: "Wordspar") -> None:
        self._bot = bot
        self._tasks = BackgroundTasks()

    async def cog_unload(self) -> None:
        self._tasks.cancel()

    @commands.Cog.listener()
    async def on_shard_connect(self, _: int) -> None:
        self._bot.access.forget_threads()  # Before its servers arrive and cards are retried.

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        if shard := self._bot.connected_shard(shard_id):
            self._tasks.start(shard, partial(self._check_channels, shard))

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_update")
    async def _note_server_change(self, server: discord.Guild, *_: object) -> None:
        self._bot.scheduler.note_change(server.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener("on_member_update")
    async def _note_change_within(
        self, changed: discord.abc.GuildChannel | discord.Role | discord.Member, *_: object
    ) -> None:
        self._bot.scheduler.note_change(changed.guild.id)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._bot.access.note_joined(thread)
        self._bot.scheduler.note_change(thread.guild.id)

    @commands.Cog.listener()
    async def on_thread_remove(self, thread: discord.Thread) -> None:
        self._bot.access.note_removed(thread)
        if not self._bot.access.can_use(thread.guild.id, thread.id):
            with errors_logged():
                await self._bot.upkeep.pause_channel(thread.id, now())

    @commands.Cog.listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        if update.data["thread_metadata"].get("locked"):
            with errors_logged():
                await self._bot.upkeep.pause_channel(update.thread_id, now())
        else:
            self._bot.scheduler.note_change(update.guild_id)

    @commands.Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        await self._bot.upkeep.joined(server.id)
        self._bot.scheduler.note_change(server.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self._bot.upkeep.left(server.id, now())
        self._bot.scheduler.note_change(server.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.on_channel_gone(channel.guild.id, channel.id)
        if shard := self._bot.connected_shard(channel.guild.shard_id):
            await self._check_channels(shard, only=channel.guild)  # Its threads have gone with it.

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.on_channel_gone(thread.guild_id, thread.thread_id)

    @commands.Cog.listener()
    async def on_channel_gone(self, server_id: int, channel_id: int) -> None:
        """End a deleted channel's games. The outbox dispatches this if a send finds it gone."""
        with errors_logged():
            await self._bot.upkeep.channel_gone(server_id, channel_id, now())

    async def _check_channels(self, shard: Shard, only: discord.Guild | None = None) -> None:
        """Look for channels in use that were deleted or locked without the bot's being told."""
        for server_id, channel_id in await self._bot.upkeep.channels_in_use(shard):
            server = self._bot.get_guild(server_id)
            if not server or server.unavailable or server.shard_id != shard.id:
                continue
            if only in (None, server):
                await self._check_channel(server, channel_id)

    async def _check_channel(self, server: discord.Guild, channel_id: int) -> None:
        channel = server.get_channel_or_thread(channel_id)
        if not channel:  # An archived thread is not in the cache.
            await self._bot.traffic.wait_for_room()
            try:
                channel = await server.fetch_channel(channel_id)
            except FAILURES as error:
                if isinstance(error, discord.NotFound):
                    await self.on_channel_gone(server.id, channel_id)
        if isinstance(channel, discord.Thread) and channel.locked:
            await self._bot.upkeep.pause_channel(channel_id, now())

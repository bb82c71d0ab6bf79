"""The clock: deadlines, timers and departures, for this process's shards only."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.client import Wordspar
from bot.services.upkeep import SWEEP_SECONDS, Upkeep
from bot.store.database import StorageFailure
from bot.store.servers import Shard
from bot.store.timers import Timer
from cogs.chat import sending
from cogs.chat.clock import TICK, moment, now
from cogs.chat.registry import registry_of
from cogs.delivery.alarms import Alarms
from cogs.delivery.link import Link
from cogs.delivery.lost_time import LostTime
from cogs.delivery.outbox import outbox_of

log = logging.getLogger(__name__)

_ROLL_CALL_SECONDS = 3600
# With no more time than this left, a silence of the gateway costs a player something.
_SHORT_CLOCK_SECONDS = 180


class Clock(commands.Cog):
    """Sleeps until something is due. No card or timer can hold it up."""

    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._upkeep = Upkeep(bot.database, bot.matches, bot.configs)
        self._next_roll_call: dict[int, int] = {}
        """By shard, from when its servers are known."""
        self._wake_at = 0
        self._changed: set[int] = set()
        """The servers in which something that was refused may now be allowed."""
        self._outbox, self._link = outbox_of(bot), Link(bot)
        self._lost_time = LostTime(bot, self._link)
        handlers = lambda: registry_of(bot).alarms  # noqa: E731
        self._alarms = Alarms(bot, handlers, self._outbox.retries, self._lost_time, self._wake_by)
        self._chores: dict[object, asyncio.Task[None]] = {}

    async def cog_load(self) -> None:
        with _logged():
            await self._upkeep.refund_unsent_hints(self._bot.serves)
        self._bot.database.listeners[Timer] = self._alarms.hear
        await self._bot.add_cog(self._link, override=True)
        await self._bot.add_cog(self._lost_time, override=True)
        self._start("clock", self._run())

    async def cog_unload(self) -> None:
        self._bot.database.listeners.pop(Timer, None)
        self._alarms.close()
        for chore in self._chores.values():
            chore.cancel()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._next_roll_call[shard_id] = 0
        self._bot.access.forget_threads()
        self._wake_by(0)
        if shard := self._connected(shard_id):
            self._start((shard, "channels"), self._check_channels(shard))

    @commands.Cog.listener()
    async def on_shard_resumed(self, _: int) -> None:
        self._wake_by(0)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_update")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener("on_member_update")
    async def _note_change(self, changed: Any, *_: object) -> None:
        self._changed.add(getattr(changed, "guild", changed).id)
        self._wake_by(now() + 1)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._bot.access.note_joined(thread)
        await self._note_change(thread)

    @commands.Cog.listener()
    async def on_thread_remove(self, thread: discord.Thread) -> None:
        self._bot.access.note_removed(thread)
        if not self._bot.access.can_use(thread.guild.id, thread.id):
            with _logged():
                await self._upkeep.channel_locked(thread.id, now())

    @commands.Cog.listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        if update.data["thread_metadata"].get("locked"):
            with _logged():
                await self._upkeep.channel_locked(update.thread_id, now())
        else:
            await self._note_change(discord.Object(update.guild_id))

    @commands.Cog.listener()
    async def on_wake_by(self, time: int) -> None:
        self._wake_by(time)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._upkeep.joined(guild.id)
        await self._note_change(guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._upkeep.left(guild.id, now())

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.on_channel_gone(channel.guild.id, channel.id)
        if shard := self._connected(channel.guild.shard_id):  # Its threads have gone with it.
            await self._check_channels(shard, only=channel.guild)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.on_channel_gone(thread.guild_id, thread.thread_id)

    @commands.Cog.listener()
    async def on_channel_gone(self, server_id: int, channel_id: int) -> None:
        with _logged():
            await self._upkeep.channel_gone(server_id, channel_id, now())

    async def _run(self) -> None:
        while self._bot.gate.is_open:
            self._wake_at = now() + SWEEP_SECONDS
            for shard in filter(None, map(self._connected, list(self._next_roll_call))):
                with _logged():
                    await self.sweep(shard)
            self._bot.dispatch(TICK)
            while 0 < (wait := self._wake_at - moment()) < SWEEP_SECONDS + 1:
                with suppress(TimeoutError):
                    await self._bot.wait_for(TICK, timeout=wait)

    def _wake_by(self, time: int) -> None:
        if time < self._wake_at:
            self._wake_at = time
            self._bot.dispatch(TICK)

    def _connected(self, shard_id: int) -> Shard | None:
        shard = self._bot.get_shard(shard_id)
        return Shard(shard_id, shard.shard_count or 1) if shard and not shard.is_closed() else None

    async def sweep(self, shard: Shard) -> None:
        """Do whatever is due: end overdue games, ring timers, and take up waiting cards."""
        if self._changed:
            await self._retry_changed()
        soon = partial(self._upkeep.runs_out, shard, now() + _SHORT_CLOCK_SECONDS)
        outage = await self._link.seconds_lost(shard.id, soon)
        if outage is not None:
            at, recovering = await self._lost_time.before_sweep(shard, outage)
            if not recovering:  # After downtime, a card first gets its chance.
                await self._upkeep.call_off_unseen(shard, at)
            await self._upkeep.expire(shard, at)
            await self._alarms.sweep(shard)
            self._wake_by(await self._upkeep.next_deadline(shard) or self._wake_at)
        await self._outbox.sweep(shard)
        if not 0 < self._next_roll_call[shard.id] - now() <= _ROLL_CALL_SECONDS:
            self._next_roll_call[shard.id] = now() + _ROLL_CALL_SECONDS
            present = self._bot.servers_present()
            self._start((shard, "roll call"), self._upkeep.erase_departed(shard, present, now()))

    async def _retry_changed(self) -> None:
        changed, self._changed = self._changed, set()
        self._alarms.note_change(changed)
        try:
            await self._upkeep.retry(changed, now())
        except StorageFailure:
            self._changed |= changed  # A blocked timer has nothing else to wake it.
            raise

    def _start(self, name: object, chore: Coroutine[Any, Any, None]) -> None:
        """Run a chore apart from the others, unless it is running already."""

        async def run() -> None:
            with _logged():
                await chore

        if name in self._chores:
            chore.close()
        else:
            self._chores[name] = asyncio.create_task(run())
            self._chores[name].add_done_callback(lambda _: (self._chores.pop(name), chore.close()))

    async def _check_channels(self, shard: Shard, only: discord.Guild | None = None) -> None:
        """Ask about channels that are in use but not in the cache, as archived threads are not."""
        for server_id, channel_id in await self._upkeep.channels_in_use(shard):
            server = self._bot.get_guild(server_id)
            if not server or server.unavailable or server.shard_id != shard.id:
                continue
            if only not in (None, server):
                continue
            if not (channel := server.get_channel_or_thread(channel_id)):
                await self._bot.traffic.spare()
                try:
                    channel = await server.fetch_channel(channel_id)
                except sending.FAILURES as error:
                    if isinstance(error, discord.NotFound):
                        await self.on_channel_gone(server_id, channel_id)
            if isinstance(channel, discord.Thread) and channel.locked:
                await self._upkeep.channel_locked(channel_id, now())


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except StorageFailure as failure:
        log.error("The database failed: %s", failure)
    except Exception:
        # An error that escaped would stop the clock for good.
        log.exception("Upkeep failed")


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Clock(bot))

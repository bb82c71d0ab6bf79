"""The clock: it expires idle games and erases departed servers, for this process's shards only."""

import asyncio
import logging

import discord
from discord.ext import commands, tasks

from bot.client import Wordspar
from bot.hosts.upkeep import SWEEP_SECONDS, Upkeep
from bot.store.database import StorageFailure
from bot.store.servers import Shard
from cogs.chat.call import now
from cogs.chat.game import game_of
from cogs.chat.sending import announce

log = logging.getLogger(__name__)

_ROLL_CALL_SECONDS = 3600


class Clock(commands.Cog):
    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._upkeep = Upkeep(bot.database, bot.table, bot.configs)
        self._next_roll_call: dict[int, int] = {}
        """By shard, from when its servers are known."""

    async def cog_load(self) -> None:
        self._sweep.start()

    async def cog_unload(self) -> None:
        self._sweep.cancel()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._next_roll_call[shard_id] = 0
        await self._tend(shard_id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._upkeep.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._upkeep.left(guild.id, now())

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def _sweep(self) -> None:
        for shard_id in list(self._next_roll_call):
            await self._tend(shard_id)

    async def _tend(self, shard_id: int) -> None:
        bot, connection = self._bot, self._bot.get_shard(shard_id)
        if not connection or connection.is_closed():
            return
        shard = Shard(shard_id, connection.shard_count or 1)
        try:
            unavailable = [guild.id for guild in bot.guilds if guild.unavailable]
            while ended := await self._upkeep.expire(shard, unavailable, now()):
                with bot.gate.in_hand():
                    await asyncio.gather(
                        *(announce(bot, match, game_of(bot, match).show(match)) for match in ended)
                    )
            if now() >= self._next_roll_call[shard_id]:
                self._next_roll_call[shard_id] = now() + _ROLL_CALL_SECONDS
                await self._upkeep.erase_departed(shard, [guild.id for guild in bot.guilds], now())
        except StorageFailure as failure:
            log.error("The database failed: %s", failure)
        except Exception:
            # An error that escaped would stop the loop for good.
            log.exception("Upkeep failed on shard %d", shard_id)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Clock(bot))

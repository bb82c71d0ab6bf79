"""The simulated server that both demos play on."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.client import Wordspar
from bot.settings import Settings
from bot.store import files
from bot.store.database import connect
from bot.workers import Workers


@dataclass
class Server:
    env: simcord.Env
    channel: simcord.ChannelHandle
    members: dict[str, simcord.MemberActor]
    """By name in lower case. Alice manages the server."""
    _ticked: float = field(default_factory=time.perf_counter)

    async def tick(self) -> None:
        """Move the simulated clock, which otherwise stands still, by the real time gone by."""
        now = time.perf_counter()
        self.env.backend.advance_clock(now - self._ticked)
        self._ticked = now
        # simcord refuses a click that comes while it settles, so this must be brief.
        await self.env.settle(idle=0.001)


@asynccontextmanager
async def simulated_server() -> AsyncIterator[Server]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    workers = Workers()
    with TemporaryDirectory(prefix="wordspar-demo-") as folder:
        # Built without reading the environment, so the demo cannot reach a real database.
        settings = Settings.model_construct(database=Path(folder, "demo.db"), shard_count=1)
        files.prepare(settings.database)
        async with connect(settings.database) as database:
            bot = Wordspar(settings, database, workers)
            simulation = simcord.Env(bot, settle_timeout=60)
            simulation.backend.advance_clock((datetime.now(UTC) - simulation.now()).total_seconds())
            simulation.backend.bot_user.name = "Wordspar"
            await simulation.start()
            try:
                yield await _furnish(simulation)
            finally:
                await simulation.shutdown()
                workers.close()


async def _furnish(env: simcord.Env) -> Server:
    guild = env.create_guild("Wordspar demo")
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    members = {
        "alice": guild.add_member(env.create_user("alice", global_name="Alice"), roles=[managers]),
        "bob": guild.add_member(env.create_user("bob", global_name="Bob")),
    }
    channel = guild.create_text_channel("games")
    await env.settle()
    return Server(env, channel, members)

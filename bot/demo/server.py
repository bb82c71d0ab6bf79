"""The simulated server that both demos play on."""

import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import discord
import simcord

from bot.client import Wordspar
from bot.db import files
from bot.db.database import connect
from bot.demo.simcord_internals import Simulation
from bot.solve.workers import Workers

TICK_SECONDS = 0.5

Mentionable = simcord.MemberActor | simcord.RoleHandle | simcord.ChannelHandle


@dataclass
class Server:
    """One channel and its members."""

    env: Simulation
    channel: simcord.ChannelHandle
    members: dict[str, simcord.MemberActor]
    """By name in lower case. Alice manages the server."""
    _ticked: float = field(default_factory=time.perf_counter)
    forms: dict[int, simcord.InteractionResult] = field(default_factory=dict)
    """The form that each member has open in the terminal, by their id."""

    async def tick(self) -> None:
        """Move the simulated clock, which otherwise stands still, by the real time gone by."""
        before, self._ticked = self._ticked, time.perf_counter()
        await self.env.let_pass(self._ticked - before)

    @property
    def guild(self) -> simcord.GuildHandle:
        assert self.channel.guild
        return self.channel.guild

    @property
    def mentionables(self) -> dict[str, Mentionable]:
        """The roles, the members and the channel, by the way each is typed."""
        roles = (role for role in self.guild.roles.values() if role.id != self.guild.id)
        return {
            **{f"@{role.name}": role for role in roles},
            **{f"@{name.title()}": member for name, member in self.members.items()},
            f"#{self.channel.name}": self.channel,
        }

    @property
    def mentions(self) -> dict[str, str]:
        """Discord's form of each mention, by the way it is typed."""
        bot = self.env.backend.bot_user
        named = {typed: each.mention for typed, each in self.mentionables.items()}
        return {**named, f"@{bot.name}": f"<@{bot.id}>"}

    def with_mentions(self, text: str) -> str:
        """Return what Discord's message box would send for this text."""
        known = {typed.lower(): mention for typed, mention in self.mentions.items()}
        return re.sub(r"[@#]\w+", lambda name: known.get(name[0].lower(), name[0]), text)


@asynccontextmanager
async def simulated_server(language: str = "en") -> AsyncIterator[Server]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    workers = Workers()
    with TemporaryDirectory(prefix="wordspar-demo-") as folder:
        path = Path(folder, "demo.db")
        files.prepare(path)
        async with connect(path) as database:
            bot = Wordspar(database, workers, shard_count=1)
            simulation = Simulation(bot, settle_timeout=60)
            simulation.backend.advance_clock((datetime.now(UTC) - simulation.now()).total_seconds())
            simulation.backend.bot_user.name = "Wordspar"
            await simulation.start()
            try:
                await bot.tiles.check()
                yield await _furnish(simulation, language)
            finally:
                await simulation.shutdown()
                workers.close()


async def _furnish(env: Simulation, language: str) -> Server:
    """Set a server up, and then add the bot to it."""
    with env.joining("Wordspar demo") as guild:
        managing = discord.Permissions(manage_guild=True, manage_roles=True)
        managers = guild.create_role("Managers", permissions=managing)
        # Each new role goes below the others, so both the bot and a manager may give these.
        for name in ("Champion", "Regulars"):
            guild.create_role(name, mentionable=True)
        members = {
            name: guild.add_member(env.create_user(name, global_name=name.title()), roles=roles)
            for name, roles in (("alice", [managers]), ("bob", []), ("carol", []))
        }
        channel = guild.create_text_channel("games")
        if language != "en":
            await cast(Wordspar, env.bot).configs.store(guild.id, {"language": language}, now=0)
    await env.settle()
    return Server(env, channel, members)

"""The Discord client: it holds the shared services and loads the features."""

import logging
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.clock import BOT_TIME
from bot.db import lookup
from bot.db.database import Database, StorageFailure
from bot.db.records import DIRECT
from bot.db.servers import Shard
from bot.delivery.access import ChannelAccess
from bot.delivery.emojis import TileEmojis
from bot.delivery.outbox import Outbox
from bot.delivery.traffic import Traffic
from bot.framework.background import BackgroundTasks
from bot.framework.components import ComponentsCog
from bot.framework.connection import Connection
from bot.framework.gate import Gate
from bot.framework.lost_time import LostTime
from bot.framework.prefix import prefixes, read_leniently
from bot.framework.registry import Registry
from bot.framework.scheduler import Scheduler
from bot.framework.server_changes import ServerChanges
from bot.framework.sync import sync_if_changed, sync_later
from bot.last_hour import LastHour
from bot.matches.hints import HintService
from bot.matches.privacy import PrivacyService
from bot.matches.service import MatchService
from bot.matches.upkeep import UpkeepService
from bot.servers.service import ConfigService
from bot.solve.workers import Workers
from bot.text import catalogues

log = logging.getLogger(__name__)

EXTENSIONS = (
    "cogs.secret.cog",
    "cogs.duel.cog",
    "cogs.duel.learn.cog",
    "cogs.secret.friends.cog",
    "cogs.secret.daily.cog",
    "cogs.secret.race.cog",
    "cogs.duel.tournament.cog",
    "cogs.events.night.cog",
    "cogs.puzzles.cog",
    "cogs.general.any_game",
    "cogs.general.my_games",
    "cogs.solve.cog",
    "cogs.scores.cog",
    "cogs.admin.moderation.cog",
    "cogs.admin.config.cog",
    "cogs.secret.wordlists.cog",
    "cogs.general.privacy",
    "cogs.general.help",
    "cogs.admin.welcome.cog",
    "cogs.general.errors",
)
"""The features, in the order in which `!help` lists them. One with settings goes before config."""

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class Wordspar(commands.AutoShardedBot):
    """The bot. The database and the workers are lent to it, and outlive it.

    `requests_a_second` is this process's share of Discord's limit. A simulation has none.
    """

    def __init__(
        self,
        database: Database,
        workers: Workers,
        *,
        prefix: str = "!",
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        message_content: bool = True,
        requests_a_second: float | None = None,
    ) -> None:
        BOT_TIME.reset()
        self.traffic = Traffic(requests_a_second)
        super().__init__(
            _prefixes,
            case_insensitive=True,
            strip_after_prefix=True,
            help_command=None,
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            http_trace=self.traffic.trace,
            # A command that works in more places says so itself.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None means all of them.
        )
        self.database = database
        self.workers = workers
        self.gate = Gate()
        self.last_hour = LastHour()
        self.access = ChannelAccess(self)
        self.registry = Registry(self)
        self.configs = ConfigService(database, prefix, self.registry.cogs)
        self.matches = MatchService(database, self.registry.cogs)
        self.hints = HintService(database, self.matches)
        self.privacy = PrivacyService(database, self.matches, self.registry.cogs)
        self.upkeep = UpkeepService(database, self.matches, self.configs, self.registry.cogs)
        self.tiles = TileEmojis(self)
        self.outbox = Outbox(self)
        self.connection = Connection(self)
        self.lost_time = LostTime(self, self.connection)
        self.scheduler = Scheduler(self)
        self.requests_a_second = requests_a_second
        self._before_identify: dict[int, discord.Guild] = {}
        self._tasks = BackgroundTasks()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        self._before_identify |= {g.id: g for g in self.guilds if g.shard_id == shard_id}
        await super().before_identify_hook(shard_id, initial=initial)

    def servers_present(self) -> list[int]:
        """Return the servers that have the bot, without any that left between two sessions.

        discord.py keeps such a server in its cache, where a new session replaces all the others.
        """
        stale = {
            key: old for key, old in self._before_identify.items() if self.get_guild(key) is old
        }
        self._before_identify = stale
        return [server.id for server in self.guilds if server.id not in stale]

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    @property
    def allows_user_installs(self) -> bool:
        """Whether the application lets a member install it for themselves."""
        return bool(self.application and self.application.user_integration_config)

    def shard_of(self, server_id: int) -> Shard:
        count = self.shard_count or 1
        return Shard((server_id >> 22) % count, count)

    def connected_shard(self, shard_id: int) -> Shard | None:
        """Return one of this process's shards, unless its connection is closed."""
        shard = self.get_shard(shard_id)
        return Shard(shard_id, shard.shard_count or 1) if shard and not shard.is_closed() else None

    def serves(self, server_id: int) -> bool:
        """Say whether a server is on one of this process's shards."""
        return not self.shard_ids or self.shard_of(server_id).id in self.shard_ids

    async def setup_hook(self) -> None:
        await self.configs.load()
        await self.add_cog(self.outbox)
        await self.load_features()
        for cog in (self.connection, self.lost_time, self.scheduler):
            await self.add_cog(cog)
        await self.add_cog(ServerChanges(self))
        await self.add_cog(ComponentsCog(self))
        if self.allows_user_installs:
            link = discord.utils.oauth_url(
                self.application_id or 0, scopes=["applications.commands"]
            )
            log.info("Link for a member's own install: %s&integration_type=1", link)
        if wait := await sync_if_changed(self):
            self._tasks.start("sync", partial(sync_later, self, wait))
        if self.requests_a_second:  # A simulation that wants tiles uploads them itself.
            self._tasks.start("tiles", self.tiles.keep_complete)
        log.info("Invite link: %s", self.invite_link)

    async def load_features(self) -> None:
        for extension in EXTENSIONS:
            await self.load_extension(extension)

    async def close(self) -> None:
        self._tasks.cancel()
        await super().close()

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers.", self.user, len(self.guilds))

    async def on_message(self, message: discord.Message, /) -> None:
        await self.connection.note_event(message)
        if message.author != self.user:
            self.outbox.channels.note_message(message.channel.id, message.id)
        if message.author.bot or message.is_system():
            return
        ctx = await self.get_context(message)
        if ctx.prefix:
            read_leniently(ctx)
            catalogues.speak(await self._language_of(message))
        await self.invoke(ctx)

    async def _language_of(self, message: discord.Message) -> str:
        """Return the language to answer in. In direct messages, the member's last game decides."""
        if message.guild:
            return self.configs[message.guild.id].language
        with suppress(StorageFailure):  # The command itself will report it.
            async with self.database.read() as tx:
                if live := await lookup.here(tx, message.channel.id, message.author.id):
                    return live[-1].language
                if match := await lookup.last_finished(
                    tx, [lookup.Place(DIRECT)], message.author.id
                ):
                    return match.language
        return self.configs[DIRECT].language


def _prefixes(bot: Wordspar, message: discord.Message) -> list[str]:
    config = bot.configs[message.guild.id if message.guild else DIRECT]
    return prefixes(bot, message, config.prefix)

"""The Discord client: it holds the shared services and loads the features."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress

import discord
from aiohttp import ClientError
from discord import app_commands
from discord.ext import commands

from bot import catalogues, typed
from bot.access import ChannelAccess
from bot.clock import BOT_TIME
from bot.gate import Gate
from bot.services.configs import Configs
from bot.services.matches import MatchService
from bot.settings import Settings
from bot.store import commands as synced
from bot.store import lookup
from bot.store.database import Database, StorageFailure
from bot.store.records import DIRECT
from bot.store.servers import Shard
from bot.traffic import Traffic
from bot.translator import SlashTranslator
from bot.workers import Workers

log = logging.getLogger(__name__)

EXTENSIONS = (
    "cogs.wiring",
    "cogs.secret.cog",
    "cogs.duel.cog",
    "cogs.secret.daily.feature",
    "cogs.secret.race.feature",
    "cogs.duel.tournament.feature",
    "cogs.night.feature",
    "cogs.puzzles.feature",
    "cogs.any_game",
    "cogs.solve.cog",
    "cogs.scores",
    "cogs.activity.feature",
    "cogs.moderation.feature",
    "cogs.admin",
    "cogs.privacy",
    "cogs.help",
    "cogs.welcome.feature",
    "cogs.buttons",
    "cogs.errors",
    "cogs.upkeep",
    "cogs.own_install",
)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


# Commands that are refused for a passing reason are sent again after this long, or as told.
_SYNC_SECONDS = 300
_SYNC_TRIES = 12


class Wordspar(commands.AutoShardedBot):
    """The bot. The database and the workers are lent to it, and outlive it.

    `requests_a_second` is this process's share of Discord's limit. A simulation has none.
    """

    def __init__(
        self,
        settings: Settings,
        database: Database,
        workers: Workers,
        *,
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
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]  # None means all of them.
        )
        self.database = database
        self.workers = workers
        self.gate = Gate()
        self.access = ChannelAccess(self)
        self.configs = Configs(database, settings.prefix)
        self.matches = MatchService(database)
        self.requests_a_second = requests_a_second
        self._before_identify: dict[int, discord.Guild] = {}
        self._syncing: asyncio.Task[None] | None = None

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        self._before_identify |= {g.id: g for g in self.guilds if g.shard_id == shard_id}
        await super().before_identify_hook(shard_id, initial=initial)

    def servers_present(self) -> list[int]:
        """The cache keeps a server that left between two sessions. A new one replaces the rest."""
        stale = {
            key: old for key, old in self._before_identify.items() if self.get_guild(key) is old
        }
        self._before_identify = stale
        return [server.id for server in self.guilds if server.id not in stale]

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    def shard_of(self, server_id: int) -> Shard:
        count = self.shard_count or 1
        return Shard((server_id >> 22) % count, count)

    def serves(self, server_id: int) -> bool:
        """Whether a server is on one of this process's shards."""
        return not self.shard_ids or self.shard_of(server_id).id in self.shard_ids

    async def setup_hook(self) -> None:
        await self.configs.load()
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        application_id = self.application_id or 0
        if wait := await self._sync_if_changed(application_id):
            self._syncing = asyncio.create_task(self._sync_later(application_id, wait))
        log.info("Invite link: %s", self.invite_link)

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers.", self.user, len(self.guilds))

    async def on_message(self, message: discord.Message, /) -> None:
        if message.author.bot or message.is_system():
            return
        ctx = await self.get_context(message)
        if ctx.prefix:
            typed.make_allowances(ctx)
            catalogues.speak(await self._language_of(message))
        await self.invoke(ctx)

    async def _language_of(self, message: discord.Message) -> str:
        """A typed message has no locale, so in direct messages the member's last game decides."""
        if message.guild:
            return self.configs[message.guild.id].language
        with suppress(StorageFailure):  # The command itself will report it.
            async with self.database.read() as tx:
                live = await lookup.current(tx, message.channel.id, message.author.id)
                if match := live or await lookup.last_finished(tx, DIRECT, message.author.id):
                    return match.language
        return self.configs[DIRECT].language

    async def _sync_later(self, application_id: int, wait: float) -> None:
        for _ in range(_SYNC_TRIES):
            await asyncio.sleep(wait)
            if not (wait := await self._sync_if_changed(application_id)):
                return

    async def _sync_if_changed(self, application_id: int) -> float:
        """Return the seconds after which to try again, or 0 if there is no need."""
        # Discord limits how often commands may be created, and most starts change none.
        payload = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        described = json.dumps([payload, catalogues.digest()], sort_keys=True)
        digest = hashlib.sha256(described.encode()).hexdigest()
        async with self.database.read() as tx:
            if await synced.last_synced(tx, application_id) == digest:
                return 0
        try:
            await self.tree.set_translator(SlashTranslator())
            await self.tree.sync()
        except (discord.HTTPException, discord.RateLimited, ClientError, OSError) as error:
            log.warning("Slash commands were not updated, and will be sent again: %s", error)
            return error.retry_after if isinstance(error, discord.RateLimited) else _SYNC_SECONDS
        finally:
            await self.tree.set_translator(None)
        async with self.database.write() as tx:
            await synced.set_synced(tx, application_id, digest)
        log.info("Sent %d slash commands to Discord.", len(payload))
        return 0


def _prefixes(bot: Wordspar, message: discord.Message) -> list[str]:
    config = bot.configs[message.guild.id if message.guild else DIRECT]
    return typed.prefixes(bot, message, config.prefix)

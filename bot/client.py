"""The Discord client: it holds the hosts and loads the cogs."""

import hashlib
import json
import logging

import discord
from discord.ext import commands

from bot import typed
from bot.gate import Gate
from bot.hosts.configs import Configs
from bot.hosts.table import Table
from bot.settings import Settings
from bot.store import commands as synced
from bot.store.database import Database
from bot.store.records import DIRECT
from bot.workers import Workers

log = logging.getLogger(__name__)

EXTENSIONS = (
    "cogs.secret",
    "cogs.duel",
    "cogs.table",
    "cogs.solve",
    "cogs.scores",
    "cogs.admin",
    "cogs.privacy",
    "cogs.help",
    "cogs.buttons",
    "cogs.errors",
    "cogs.upkeep",
)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class Wordspar(commands.AutoShardedBot):
    """The database and the workers are lent to it, and outlive it."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        workers: Workers,
        *,
        message_content: bool = True,
    ) -> None:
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
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]  # None means all of them.
        )
        self.database = database
        self.workers = workers
        self.gate = Gate()
        self.configs = Configs(database, settings.prefix)
        self.table = Table(database)

    async def setup_hook(self) -> None:
        await self.configs.load()
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        application_id = self.application_id or 0
        await self._sync_if_changed(application_id)
        log.info(
            "Invite link: %s", discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
        )

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers.", self.user, len(self.guilds))

    async def on_message(self, message: discord.Message, /) -> None:
        if message.author.bot:
            return
        ctx = await self.get_context(message)
        if ctx.prefix:
            typed.make_allowances(ctx)
        await self.invoke(ctx)

    async def _sync_if_changed(self, application_id: int) -> None:
        # Discord limits how often commands may be created, and most starts change none.
        payload = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        async with self.database.read() as tx:
            if await synced.last_synced(tx, application_id) == digest:
                return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            log.warning("Slash commands were not updated, so the next start will try: %s", error)
            return
        async with self.database.write() as tx:
            await synced.set_synced(tx, application_id, digest)
        log.info("Sent %d slash commands to Discord.", len(payload))


def _prefixes(bot: Wordspar, message: discord.Message) -> list[str]:
    config = bot.configs[message.guild.id if message.guild else DIRECT]
    return typed.prefixes(bot, message, config.prefix)

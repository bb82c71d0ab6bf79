"""Sending the slash commands to Discord, when they have changed."""

import asyncio
import hashlib
import json
import logging
from typing import TYPE_CHECKING

import discord

from bot.db import synced_commands
from bot.delivery.failures import FAILURES
from bot.framework.translator import SlashTranslator
from bot.text import catalogues

if TYPE_CHECKING:
    from bot.client import Wordspar

log = logging.getLogger(__name__)

# Commands that are refused for a passing reason are sent again after this long, or as told.
_RETRY_SECONDS = 300
_MOST_RETRIES = 12


async def sync_if_changed(bot: "Wordspar") -> float:
    """Sync the commands if need be. Return the seconds after which to try again, or 0."""
    # Discord limits how often commands may be created, and most starts change none.
    application_id = bot.application_id or 0
    payload = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    described = json.dumps([payload, catalogues.digest()], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest()
    async with bot.database.read() as tx:
        if await synced_commands.last_digest(tx, application_id) == digest:
            return 0
    try:
        await bot.tree.set_translator(SlashTranslator())
        await bot.tree.sync()
    except FAILURES as error:
        log.warning("Slash commands were not updated, and will be sent again: %s", error)
        return error.retry_after if isinstance(error, discord.RateLimited) else _RETRY_SECONDS
    finally:
        await bot.tree.set_translator(None)
    async with bot.database.write() as tx:
        await synced_commands.save_digest(tx, application_id, digest)
    log.info("Sent %d slash commands to Discord.", len(payload))
    return 0


async def sync_later(bot: "Wordspar", wait: float) -> None:
    """Try again after a sync has failed."""
    for _ in range(_MOST_RETRIES):
        await asyncio.sleep(wait)
        wait = await sync_if_changed(bot)
        if not wait:
            return

"""Keeping the application's emojis complete. Until a tile is there, cards do without it."""

import asyncio
import logging
from typing import TYPE_CHECKING

import discord

from bot.clock import moment
from bot.db.records import DIRECT
from bot.delivery.failures import FAILURES, is_temporary
from bot.ui import tile_images
from bot.ui.tiles import TileIds

if TYPE_CHECKING:
    from bot.client import Wordspar

log = logging.getLogger(__name__)

CHECK_SECONDS = 600
"""Discord sends no event when the host deletes an emoji, so the list is read this often."""
_RETRY_SECONDS = 60
_REFUSED_SECONDS = 6 * 3600


class TileEmojis:
    """The ids of the tiles that the application has."""

    def __init__(self, bot: "Wordspar") -> None:
        self._bot = bot
        self.ids: dict[str, int] = {}
        """By name. It is changed in place."""
        self._may_upload_at = 0.0

    def for_server(self, server_id: int) -> TileIds:
        return self.ids if self._bot.configs[server_id].tiles else {}

    async def keep_complete(self) -> None:
        """Check the tiles for as long as the bot runs."""
        while True:
            try:
                await self.check()
                wait: float = CHECK_SECONDS
            except discord.RateLimited as limited:
                wait = limited.retry_after
            except FAILURES as error:
                log.warning("The tiles will be checked again: %s", type(error).__name__)
                wait = _RETRY_SECONDS if is_temporary(error) else CHECK_SECONDS
            await asyncio.sleep(wait)

    async def check(self) -> None:
        """Read which tiles there are and, in the process of the first shard, upload the others."""
        painters = tile_images.painters()
        listed = await self._bot.fetch_application_emojis()
        self.ids.clear()
        self.ids.update({emoji.name: emoji.id for emoji in listed if emoji.name in painters})
        if not self._bot.serves(DIRECT) or moment() < self._may_upload_at:
            return
        for name in [name for name in painters if name not in self.ids]:
            image = await asyncio.to_thread(painters[name])
            await self._bot.traffic.wait_for_room()
            try:
                self.ids[name] = (
                    await self._bot.create_application_emoji(name=name, image=image)
                ).id
            except discord.HTTPException as error:
                if is_temporary(error):
                    raise
                self._may_upload_at = moment() + _REFUSED_SECONDS
                log.warning("Discord refused a tile, so some cards stay in plain text: %s", error)
                return

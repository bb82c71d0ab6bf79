"""The card that greets a server which has just added the bot."""

from dataclasses import replace

import discord
from discord.ext import commands

from bot.client import Wordspar
from bot.clock import now
from bot.db import cards
from bot.db.cards import CardKind
from bot.delivery.permissions import missing_to_send
from bot.framework import Cog, Context, control, live_card
from bot.servers.config import Config
from bot.servers.service import SETTINGS
from bot.text.catalogues import speak
from bot.text.language import _
from bot.ui import Content, LiveCard, Reply, button, lines
from cogs.admin.config import panel
from cogs.admin.welcome import store
from cogs.general.help import front_page

WELCOME_CARD = CardKind("welcome", int)
"""By the server's id."""
# A server that has had the bot for longer needs no welcome, even if the database is new.
_STILL_NEW_SECONDS = 7 * 24 * 3600


class WelcomeCog(Cog):
    """Posts one welcome in each server, with buttons to play and a menu of languages."""

    @commands.Cog.listener()
    async def on_guild_available(self, server: discord.Guild) -> None:
        """Welcome a server that added the bot while it was down, which brings no join event."""
        joined_at = server.me and server.me.joined_at
        if joined_at and now() - joined_at.timestamp() < _STILL_NEW_SECONDS:
            await self.on_guild_join(server)

    @commands.Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        channels = filter(None, [server.system_channel, *server.text_channels])
        if channel := next((each for each in channels if not missing_to_send(each)), None):
            async with self.bot.database.write() as tx:
                if await store.mark_welcomed(tx, server.id):
                    await cards.show(tx, WELCOME_CARD.id(server.id), server.id, channel.id)

    @live_card(WELCOME_CARD)
    async def draw(self, server_id: int) -> LiveCard:
        return LiveCard(self._welcome(self.bot.configs[server_id]), final=True)

    @control("welcome")
    async def choose_language(
        self, ctx: Context, setting: str, menu_number: int, code: str
    ) -> Reply:
        config = await self.bot.configs.change(ctx, "language", code)
        speak(config.language)
        return ctx.in_place(self._welcome(config))

    def _welcome(self, config: Config) -> Content:
        page = front_page(self.bot, in_server=True)
        *start_buttons, _menu_of_pages = page.controls
        controls = [
            *start_buttons,
            button(_("Settings"), panel.OPEN, "own"),
            *panel.menus("language", SETTINGS["language"], config, action="welcome"),
        ]
        more = _("`!help` has the rest. Managers can set me up under Settings.")
        return replace(page, text=lines(page.text, more), controls=controls)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(WelcomeCog(bot))

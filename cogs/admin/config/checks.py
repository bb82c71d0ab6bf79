"""Checking settings against the server: its channels, its roles and the bot's permissions."""

import re
from typing import cast

import discord

from bot.client import Wordspar
from bot.delivery.permissions import find_channel, permissions_warning
from bot.framework import Context
from bot.refusal import Refusal
from bot.servers.config import Config
from bot.servers.service import read_value
from bot.servers.settings import CHANNEL, Picker
from bot.text.language import _

_MOST_PROBLEMS = 8


async def check_value(bot: Wordspar, name: str, text: str, manager: discord.Member) -> None:
    """Refuse a value that names something of another server's, or that its feature refuses."""
    server, settings = manager.guild, bot.configs.settings
    if not (value := read_value(name, text, settings)):
        return
    if Picker.CHANNEL in settings[name].menus:
        for channel_id in CHANNEL.findall(text):
            if not isinstance(await find_channel(server, int(channel_id)), discord.abc.Messageable):
                raise Refusal(_("That is no text channel of this server. Type # and pick one."))
    for role_id in re.findall(r"<@&(\d+)>", text):
        if not (role := server.get_role(int(role_id))) or role.is_default():
            raise Refusal(_("Name a role of this server other than everyone: type @ and pick it."))
    for cog in bot.registry.cogs:
        if name in cog.settings:
            cog.check_setting(name, value, manager)


async def find_problems(ctx: Context, config: Config) -> list[str]:
    """Return a sentence for each thing that keeps the server's settings from working."""
    server = cast(discord.Guild, ctx.source.guild)
    channels = map(server.get_channel_or_thread, config.channels or [ctx.channel_id])
    found = [permissions_warning(channel) for channel in channels if channel]
    if config.channels_lost:
        found.append(_("⚠️ The only game channel was deleted, so games now open in every channel."))
    for cog in ctx.bot.registry.cogs:
        found += await cog.setting_problems(server, config)
    return list(dict.fromkeys(filter(None, found)))[:_MOST_PROBLEMS]

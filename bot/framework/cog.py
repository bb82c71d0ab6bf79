"""The base class of every feature's cog."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.framework.command import Command
from bot.framework.leaderboard import Leaderboard
from bot.matches.modes import Mode
from bot.servers.config import Config
from bot.servers.hooks import FeatureHooks
from bot.servers.settings import Setting
from bot.ui import Control

if TYPE_CHECKING:
    from bot.client import Wordspar


class HelpPage(NamedTuple):
    """A game's part of `!help`. Each text is marked with `N_`."""

    title: str
    rules: str
    scoring: str


class Cog(commands.Cog, FeatureHooks):
    """A feature: its commands, and all that the rest of the bot knows of it.

    Mark its handlers with `@command`, `@control`, `@on_timer` and `@live_card`. Set the
    attributes and override the methods, here and in `FeatureHooks`, that it needs.
    """

    category = ""
    """The heading of its commands in `!help commands`, marked with `N_`."""
    server_only = False
    """Its commands work only in a server that has added the bot."""
    help_page: HelpPage | None = None
    modes: Sequence[Mode] = ()
    leaderboards: Sequence[Leaderboard] = ()
    settings: Mapping[str, Setting[Any]] = MappingProxyType({})
    """What it adds to `!config`, by the name that managers type."""

    def __init__(self, bot: "Wordspar") -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        self.bot.registry.add(self)
        # Discord refuses a command that names an install which the application does not allow.
        if self.bot.allows_user_installs and not self.server_only:
            self._offer_to_user_installs()

    async def cog_unload(self) -> None:
        self.bot.registry.remove(self)

    def start_buttons(self) -> list[Control]:
        """Return the buttons under its help page, which start a game for whoever presses."""
        return []

    def more_buttons(self) -> list[Control]:
        """Return further buttons for its help page, for which the first page has no room."""
        return []

    def panel_buttons(self) -> list[Control]:
        """Return the buttons that it adds to the panel of `!config`."""
        return []

    def check_setting(self, name: str, value: Any, manager: discord.Member) -> None:
        """Raise `Refusal` if a manager may not give one of its settings this value."""

    async def setting_problems(self, server: discord.Guild, config: Config) -> list[str]:
        """Return a sentence for each thing that keeps its settings from working just now."""
        return []

    def _offer_to_user_installs(self) -> None:
        for command in self.get_commands():
            if isinstance(command, Command) and not command.extras["server_only"]:
                slash = cast(app_commands.Command[Any, ..., Any], command.app_command)
                slash.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
                slash.allowed_contexts = app_commands.AppCommandContext(private_channel=True)

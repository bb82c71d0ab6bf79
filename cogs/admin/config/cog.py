"""`!config`, and the controls of its panel."""

import re
from typing import Annotated, Any, cast

import discord
from discord import app_commands

from bot.client import Wordspar
from bot.delivery.sending import Interaction
from bot.framework import Cog, Context, Converter, command, control, seasons
from bot.framework.options import MENTION, choices
from bot.matches.scores import ScoreService
from bot.refusal import Refusal
from bot.servers.config import Config
from bot.servers.settings import Picker, Setting
from bot.servers.zones import suggest_zones, zone_label
from bot.text.catalogues import speak
from bot.text.language import N_, _
from bot.text.reading.options import read_options, untranslated
from bot.text.reading.words import pieces
from bot.ui import (
    Answer,
    Content,
    Origin,
    Reply,
    Tone,
    bold_name,
    cancel_button,
    danger_button,
    lines,
)
from cogs.admin.config import cards, panel
from cogs.admin.config.checks import check_value, find_problems

_RESET = "reset"


class _SettingName(Converter):
    """The first word of `!config`, as in `timezone Berlin`, `time zone Berlin` or `turn=5`."""

    def take(self, ctx: Context, text: str) -> tuple[str | None, str]:
        names = list(ctx.bot.configs.settings)
        text = " ".join(text.split())
        if "".join(text.lower().split()[:2]) in ctx.bot.configs.settings:
            text = text.replace(" ", "", 1)
        first, *rest = re.split(r"\s*=\s+|(?<=\w)=|\s+", text, maxsplit=1)
        if untranslated(pieces(first), [_RESET]) == [_RESET]:  # A near miss is never sent there.
            return _RESET, "".join(rest)
        (name,) = read_options(first, names)
        return name, "".join(rest)


class ConfigCog(Cog):
    """Shows and changes the settings of `bot.servers` and of every loaded cog."""

    category = N_("For managers")
    server_only = True

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self._scores = ScoreService(bot.database)
        names = choices([*bot.configs.settings, _RESET])
        app_commands.choices(setting=names)(self.config.app_command)

    # `default_permissions` only hides the slash command. `requires` is what guards it.
    @command(
        aliases=["settings"], usage="[setting value|reset]", requires=[Context.require_manager]
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(setting="What to change", value="Its new value, or `default`")
    async def config(
        self, ctx: Context, *, setting: Annotated[str, _SettingName()] = "", value: str = ""
    ) -> Reply:
        """Show or change settings

        `!config` alone is a panel of them all. `!config timezone Berlin`, say, changes one.
        """
        if not setting:
            return Answer(await self._panel(ctx, ctx.config), private=not ctx.typed)
        if setting == _RESET:
            return await self._reset(ctx, value)
        return await self._set(ctx, setting, value)

    @config.autocomplete("value")
    async def suggest_zones(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        zones = suggest_zones(typed) if interaction.namespace.setting == "timezone" else []
        return choices(map(zone_label, zones))

    async def _set(self, ctx: Context, name: str, value: str) -> Reply:
        setting = self.bot.configs.settings[name]
        if not value:
            raise Refusal(cards.how_to_set(name, setting))
        gives_only_a_time = re.fullmatch(r"[^#]*\d[^#]*", value)
        if Picker.CHANNEL in setting.menus and gives_only_a_time:
            channel, *_when = setting.parts(setting.of(ctx.config))
            value = f"{channel} {value}"
        config = await self._change(ctx, name, value)
        return cards.changed(config, setting, await find_problems(ctx, config))

    async def _reset(self, ctx: Context, what: str) -> Reply:
        """Put a setting back to its default, or else offer to reset the leaderboards."""
        if MENTION.search(what):
            raise Refusal(_("A reset is for everyone. `!member` deals with one member."))
        (name,) = read_options(what.replace(" ", ""), [*self.bot.configs.settings, "leaderboard"])
        if name and name != "leaderboard":
            return await self._set(ctx, name, "default")
        question = _(
            "{player}, end this season, and start every leaderboard and rating afresh? "
            "Its standings are kept, as are members' streaks. This cannot be undone.",
            player=bold_name(ctx.name),
        )
        yes = danger_button(_("Reset the leaderboards"), "reset", await self._scores.season(ctx))
        return Answer(Content(question, controls=[yes, cancel_button(ctx.user_id)]), private=True)

    @control("reset")
    async def reset_leaderboards(self, ctx: Context, season: int) -> Reply:
        ctx.require_manager()
        ctx.require_recent("config reset")
        await self._scores.reset(ctx, season)
        ctx.defer_if_slow()
        text = lines(
            _("{player} has ended the season. Everyone starts level.", player=bold_name(ctx.name)),
            await seasons.final_leaders(ctx, season),
            _("`!top season {number}` shows its standings.", number=season),
        )
        title = _("Season {number}", number=season)
        return Answer(Content(text, title, Tone.WON), origin=Origin.REPLACE)

    @control(panel.OPEN)
    async def open_panel(self, ctx: Context, name: str = "") -> Reply:
        """Show a setting's page, or the first. "own" asks for a private copy of the first."""
        ctx.require_manager()
        if name == "own":
            return Answer(await self._panel(ctx, ctx.config), private=True)
        if name:
            self._named_setting(ctx, name)
        return ctx.in_place(await self._panel(ctx, ctx.config, name))

    @control(panel.CHOOSE)
    async def choose(self, ctx: Context, name: str, menu_number: int, *chosen: str) -> Reply:
        setting = self._named_setting(ctx, name)
        value = panel.as_typed(setting, ctx.config, menu_number, chosen, ctx.channel_id)
        config = await self._change(ctx, name, value)
        has_more_parts = len(setting.menus) > 1 and not setting.front_row
        return ctx.in_place(await self._panel(ctx, config, name if has_more_parts else ""))

    @control(panel.SET)
    async def set_by_button(self, ctx: Context, name: str, value: str) -> Reply:
        self._named_setting(ctx, name)
        return ctx.in_place(await self._panel(ctx, await self._change(ctx, name, value)))

    def _named_setting(self, ctx: Context, name: str) -> Setting[Any]:
        """Return the setting that a control names, if the member may change it."""
        ctx.require_manager()
        if name not in self.bot.configs.settings:
            raise Refusal(_("That setting no longer exists. `!config` shows those that do."))
        return self.bot.configs.settings[name]

    async def _change(self, ctx: Context, name: str, value: str) -> Config:
        await check_value(self.bot, name, value, cast(discord.Member, ctx.author))
        config = await self.bot.configs.change(ctx, name, value)
        speak(config.language)
        return config

    async def _panel(self, ctx: Context, config: Config, name: str = "") -> Content:
        settings, problems = self.bot.configs.settings, await find_problems(ctx, config)
        if name:
            return panel.setting_page(config, name, settings[name], problems)
        buttons = [each for cog in self.bot.registry.cogs for each in cog.panel_buttons()]
        return panel.first_page(config, settings, problems, buttons)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(ConfigCog(bot))

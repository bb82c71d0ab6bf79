"""The settings by taps. Each control stands for a typed `!config`, and goes the same way."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.servers.config import Config
from bot.servers.service import SettingsByName
from bot.servers.settings import MOST_CHANNELS, Menu, Picker, Setting
from bot.servers.times import unmistakable
from bot.text.language import _, translated
from bot.ui import Content, Control, button, dotted, lines, menu
from bot.ui.controls import control_id
from cogs.admin.config import cards

OPEN, CHOOSE, SET = "settings", "setting-menu", "setting"
"""The actions of the panel's controls."""
# Of a message's five rows, one is for the menu of the other settings, and one for buttons.
_FRONT_ROWS = 3
_TEXT_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]


def first_page(
    config: Config, settings: SettingsByName, problems: Sequence[str], buttons: Sequence[Control]
) -> Content:
    """Show every setting, with menus for the commonest and a button for each switch."""
    commonest = [name for name, setting in settings.items() if setting.front_row]
    commonest.sort(key=lambda name: settings[name].front_row)
    controls = [each for name in commonest for each in menus(name, settings[name], config)]
    labels = {name: _(setting.label) for name, setting in settings.items()}
    controls = [*controls[:_FRONT_ROWS], menu(_("Change another setting…"), labels, OPEN)]
    for name, setting in settings.items():
        if isinstance(on := setting.of(config), bool):
            label = f"{_(setting.label)}: {setting.show(on)}"
            controls.append(button(label, SET, name, "off" if on else "on"))
    return replace(cards.overview(config, settings, problems), controls=[*controls, *buttons])


def setting_page(
    config: Config, name: str, setting: Setting[Any], problems: Sequence[str]
) -> Content:
    """Show one setting, with its menus."""
    typed = _("You can also type it, as in {example}.", example=cards.example(name, setting))
    off_by_default = setting.of(Config(prefix="")) is None
    undo = _("Turn off") if off_by_default else _("Back to the default")
    buttons = [button(undo, SET, name, "default"), button(_("All settings"), OPEN)]
    text = lines(cards.row(config, setting), translated(setting.purpose), typed, *problems)
    return Content(text, _("Settings"), controls=[*menus(name, setting, config), *buttons])


def menus(name: str, setting: Setting[Any], config: Config, action: str = CHOOSE) -> list[Control]:
    """Make a setting's menus. Where it has several, each shows the part that it stands at."""
    parts = setting.parts(setting.of(config))
    return [
        _menu(kind, _(setting.label), parts[number] if parts else "", action, name, number)
        for number, kind in enumerate(setting.menus)
    ]


def as_typed(
    setting: Setting[Any], config: Config, number: int, chosen: Sequence[str], channel_id: int
) -> str:
    """Return the typed value that a choice in one of a setting's menus stands for.

    If the setting needs a channel and none has been chosen, it gets `channel_id`.
    """
    parts = list(setting.parts(setting.of(config)) or [""])
    parts[number] = " ".join(_typed_choice(setting.menus[number], value) for value in chosen)
    for place, kind in enumerate(setting.menus):
        if kind is Picker.CHANNEL and not parts[place]:
            parts[place] = f"<#{channel_id}>"
    return " ".join(parts)


def _typed_choice(kind: Menu, value: str) -> str:
    if kind is Picker.ROLE:
        return f"<@&{value}>"
    if time := re.fullmatch(r"(\d\d?):(\d\d)", value):  # A menu uses the 24-hour clock.
        return unmistakable(60 * int(time[1]) + int(time[2]))
    return f"<#{value}>" if isinstance(kind, Picker) else value


def _menu(kind: Menu, label: str, present: str, action: str, *arguments: object) -> Control:
    custom_id = control_id(action, *arguments)
    if kind is Picker.ROLE:
        prompt = dotted(label, _("choose a role"))
        return discord.ui.RoleSelect(custom_id=custom_id, placeholder=prompt)
    if kind is Picker.CHANNEL:
        prompt = dotted(label, _("choose a channel"))
        return discord.ui.ChannelSelect(
            custom_id=custom_id, placeholder=prompt, channel_types=_TEXT_CHANNELS
        )
    if kind is Picker.CHANNELS:
        return discord.ui.ChannelSelect(
            custom_id=custom_id,
            placeholder=dotted(label, _("choose channels")),
            channel_types=[*_TEXT_CHANNELS, discord.ChannelType.forum],
            max_values=MOST_CHANNELS,
        )
    options = kind()
    return menu(dotted(label, options.get(present, present)), options, action, *arguments)

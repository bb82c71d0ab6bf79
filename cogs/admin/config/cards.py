"""A server's settings, as its managers see them."""

from collections.abc import Sequence
from typing import Any

from bot.servers.config import Config
from bot.servers.service import SettingsByName
from bot.servers.settings import Setting
from bot.text.language import _
from bot.ui import Content, lines, paragraphs


def overview(config: Config, settings: SettingsByName, problems: Sequence[str]) -> Content:
    """Show every setting. The problems come last, as a phone shows a tall card's end."""
    rows = (f"{row(config, setting)} · `{name}`" for name, setting in settings.items())
    how = _("`!config reset` ends the season, and starts the leaderboards afresh.")
    return Content(paragraphs(lines(*rows, how), lines(*problems)), _("Settings"))


def changed(config: Config, setting: Setting[Any], problems: Sequence[str]) -> Content:
    saved = f"{_('Saved.')} {row(config, setting)}"
    return Content(lines(saved, *problems, _("`!config` shows every setting.")))


def how_to_set(name: str, setting: Setting[Any]) -> str:
    how = _("Give the new value too, as in {example}.", example=example(name, setting))
    return f"{how} {_(setting.purpose)}" if setting.purpose else how


def example(name: str, setting: Setting[Any]) -> str:
    return f"`!config {name} {setting.example}`"


def row(config: Config, setting: Setting[Any]) -> str:
    """Show a setting's label and its present value."""
    value = setting.of(config)
    return f"**{_(setting.label)}:** {_('off') if value is None else setting.show(value)}"

"""Reading and changing a server's settings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from datetime import timedelta
from typing import Any

import data
from bot.db import servers
from bot.db.database import Database
from bot.db.records import ELSEWHERE
from bot.servers.config import Config
from bot.servers.context import BaseContext
from bot.servers.hooks import FeatureHooks
from bot.servers.language_names import read_language
from bot.servers.settings import (
    Picker,
    Setting,
    read_channels,
    read_minutes,
    read_prefix,
    read_switch,
)
from bot.servers.zones import common_zones, read_zone, zone_label
from bot.text import catalogues
from bot.text.language import N_, _, duration
from bot.text.reading.words import pieces

_MOST_EXCUSED = 100
_FIELDS = {field.name for field in fields(Config)}

SettingsByName = Mapping[str, Setting[Any]]
"""Settings, by the name that managers type."""


def _time_limit(key: str, label: str, example: str, *offered: int) -> Setting[int]:
    def show(minutes: int) -> str:
        return duration(60 * minutes)

    menus = [lambda: {str(minutes): show(minutes) for minutes in offered}]
    return Setting(key, read_minutes, label, example, show, menus=menus)


SETTINGS: dict[str, Setting[Any]] = {
    "language": Setting(
        "language",
        read_language,
        N_("Language"),
        "es",
        catalogues.own_name,
        N_("It sets my messages, and the words of new games."),
        [lambda: {code: catalogues.own_name(code) for code in data.languages()}],
    ),
    "prefix": Setting(
        "prefix",
        read_prefix,
        N_("Prefix"),
        "?",
        "` {} `".format,
        menus=[lambda: {prefix: prefix for prefix in ("!", "?", ".", "$", "w!")}],
    ),
    "channels": Setting(
        "channels",
        read_channels,
        N_("Game channels"),
        "#games",
        lambda channels: ", ".join(f"<#{channel}>" for channel in channels) or _("all"),
        N_("Games can be started only in those channels."),
        [Picker.CHANNELS],
    ),
    "timezone": Setting(
        "time_zone",
        read_zone,
        N_("Time zone"),
        "Berlin",
        lambda zone: f"`{zone_label(zone)}`",
        N_("It sets where days and weeks begin."),
        [common_zones],
        front_row=2,
    ),
    "challenge": _time_limit("challenge_minutes", N_("To accept"), "10 min", 2, 5, 15, 60, 1440),
    "turn": _time_limit("turn_minutes", N_("Duel turn"), "5 min", 1, 2, 5, 10, 60, 1440),
    "round": _time_limit("round_minutes", N_("Time for a guess"), "2 h", 10, 60, 240, 1440),
    "hints": Setting(
        "hints",
        read_switch,
        N_("Hints"),
        "off",
        lambda on: _("on") if on else _("off"),
        menus=[lambda: {"on": _("on"), "off": _("off")}],
    ),
    "tiles": Setting(
        "tiles",
        read_switch,
        N_("Letter tiles"),
        "off",
        lambda on: _("on") if on else _("off"),
        N_("With tiles off, cards are plain text, which suits screen readers."),
        menus=[lambda: {"on": _("on"), "off": _("off")}],
    ),
}
"""The settings that belong to no feature. `ConfigService.settings` has them all."""
_ELSEWHERE = Config(prefix="/")  # No typed command is heard there.


class ConfigService:
    """Every server's settings, held in memory, as every message needs its prefix.

    Only one process serves a server, so they cannot go stale.
    """

    def __init__(self, database: Database, prefix: str, features: Sequence[FeatureHooks]) -> None:
        self._database = database
        self._features = features
        self._default = Config(prefix)
        self._changed: dict[int, Config] = {}
        self.settings: SettingsByName = SETTINGS

    def __getitem__(self, server_id: int) -> Config:
        return _ELSEWHERE if server_id == ELSEWHERE else self._changed.get(server_id, self._default)

    async def load(self) -> None:
        async with self._database.read() as tx:
            stored = await servers.configs(tx)
        self._changed = {key: self._read(value) for key, value in stored.items()}

    def forget(self, server_id: int) -> None:
        self._changed.pop(server_id, None)

    def channels(self) -> Iterator[tuple[int, int]]:
        """Yield the server and id of every game channel."""
        for server_id, config in self._changed.items():
            yield from ((server_id, channel_id) for channel_id in config.channels)

    async def change(self, ctx: BaseContext, setting: str, text: str) -> Config:
        """Set one setting from a manager's text, and return the server's new settings."""
        ctx.require_manager()
        change = {self.settings[setting].key: read_value(setting, text, self.settings)}
        if setting == "channels":
            change["channels_lost"] = None
        return await self.store(ctx.server_id, change, ctx.now)

    async def drop_channel(self, server_id: int, channel_id: int, now: int) -> None:
        """Take a deleted channel off a server's list of game channels."""
        channels = self[server_id].channels
        if channel_id in channels:
            left = [other for other in channels if other != channel_id]
            await self.store(server_id, {"channels": left, "channels_lost": not left}, now)

    async def store(self, server_id: int, changes: Mapping[str, Any], now: int) -> Config:
        """Store changed values, tell every feature, and return the server's new settings."""
        async with self._database.write() as tx:
            before = self[server_id]
            after = self._read(await servers.configure(tx, server_id, changes))
            # Until a server has played, nothing hangs on its date, which can follow the zone.
            if after.time_zone != before.time_zone and await servers.has_played(tx, server_id):
                calendar = _calendar_after_move(before, after, now)
                after = self._read(await servers.configure(tx, server_id, calendar))
            for feature in self._features:
                await feature.settings_changed(tx, server_id, before, after, now)
        self._changed[server_id] = after
        return after

    def _read(self, stored: Mapping[str, Any]) -> Config:
        own = {key: stored[key] for key in stored.keys() & _FIELDS}
        if "language" in own:  # Its folder may have gone since.
            own["language"] = catalogues.nearest(own["language"])
        of_features = {key: stored[key] for key in stored.keys() - _FIELDS}
        return replace(self._default, **own, of_features=of_features)


def read_value(setting: str, text: str, known: SettingsByName = SETTINGS) -> object:
    """Read a manager's text as a setting's stored value, or as None for its default."""
    return None if pieces(text) in (["default"], ["reset"]) else known[setting].read(text.strip())


def _calendar_after_move(before: Config, after: Config, now: int) -> dict[str, Any]:
    """Return the settings that keep a change of zone from repeating a day or costing a streak."""
    today = before.day(now)
    excused = set(before.excused_days)
    if after.end_of(today) < before.end_of(today):
        days = range((after.day(now) - today).days + 1)
        excused |= {str(today), *(str(today + timedelta(days=day)) for day in days)}
    return {"earliest_day": str(today), "excused_days": sorted(excused)[-_MOST_EXCUSED:]}

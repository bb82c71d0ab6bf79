"""Reading and changing a server's settings."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from bot.config import PREFIX_RULE, Config, is_prefix
from bot.hosts.actor import Actor
from bot.refusal import Refusal, quoted
from bot.store import servers
from bot.store.database import Database
from bot.words import nearest, pieces, tidy

MOST_CHANNELS = 25
MOST_MINUTES = 7 * 24 * 60
_MINUTES_IN = {"": 1, "m": 1, "h": 60, "d": 24 * 60}


class Configs:
    """Held in memory, as every message needs its prefix. Only one process serves a server."""

    def __init__(self, database: Database, prefix: str) -> None:
        self._database = database
        self._default = Config(prefix)
        self._changed: dict[int, Config] = {}

    def __getitem__(self, server_id: int) -> Config:
        return self._changed.get(server_id, self._default)

    async def load(self) -> None:
        async with self._database.read() as tx:
            stored = await servers.configs(tx)
        self._changed = {key: replace(self._default, **value) for key, value in stored.items()}

    def forget(self, server_id: int) -> None:
        self._changed.pop(server_id, None)

    async def change(self, actor: Actor, setting: str, text: str) -> Config:
        actor.require_manager()
        key, read = SETTINGS[setting]
        value = None if pieces(text) == ["default"] else read(text.strip())
        async with self._database.write() as tx:
            stored = await servers.configure(tx, actor.server_id, {key: value})
        config = self._changed[actor.server_id] = replace(self._default, **stored)
        return config


def _prefix(text: str) -> str:
    prefix = text[1:-1] if re.fullmatch("[\"'`“‘].+[\"'`”’]", text) else text
    if not is_prefix(prefix):
        raise Refusal(f"{quoted(text)} cannot be the prefix. {PREFIX_RULE}")
    return prefix


def _channels(text: str) -> list[int]:
    if pieces(text) in (["all"], ["any"]):
        return []
    mention = r"<#(\d{1,20})>"
    channels = list(dict.fromkeys(map(int, re.findall(mention, text))))
    if not channels or set(pieces(re.sub(mention, " ", text))) - {"and"}:
        raise Refusal(
            "Choose channels by typing # and picking them, or say `!config channels all`."
        )
    if len(channels) > MOST_CHANNELS:
        raise Refusal(f"That is {len(channels)} channels. Choose {MOST_CHANNELS} at most.")
    return channels


@cache
def _zones() -> dict[str, str]:
    """Each zone by its full name and by its city."""
    zones = sorted(available_timezones() - {"localtime", "Factory"}, key=lambda z: ("/" in z, z))
    # Etc/GMT+2 is two hours behind Greenwich, so nobody who types GMT+2 means it.
    cities = {z.rpartition("/")[2].lower(): z for z in reversed(zones) if "GMT" not in z}
    return cities | {zone.lower(): zone for zone in zones}


def _time_zone(text: str) -> str:
    name = "_".join(pieces(text))
    if name in _zones():
        return _zones()[name]
    near = nearest(name, _zones(), cutoff=0.8) if not re.search(r"\d", name) else None
    raise Refusal(
        f"I do not know the time zone {quoted(text)}. Name a large city in it, such as "
        f"`{_zones()[near] if near else 'Europe/Berlin'}`."
    )


def _minutes(text: str) -> int:
    parts = re.fullmatch(r"(\d{1,6}) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?|)\.?", tidy(text))
    minutes = int(parts[1]) * _MINUTES_IN[parts[2][:1]] if parts else 0
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refusal("Give whole minutes, hours or days, up to 7 days: `15 min` or `2 h`, say.")
    return minutes


def _switch(text: str) -> bool:
    answer = " ".join(pieces(text))
    if answer not in ("on", "yes", "true", "off", "no", "false"):
        raise Refusal(f"{quoted(text)} is neither `on` nor `off`. Say one of those.")
    return answer in ("on", "yes", "true")


SETTINGS: dict[str, tuple[str, Callable[[str], object]]] = {
    "prefix": ("prefix", _prefix),
    "channels": ("channels", _channels),
    "timezone": ("time_zone", _time_zone),
    "challenge": ("challenge_minutes", _minutes),
    "turn": ("turn_minutes", _minutes),
    "round": ("round_minutes", _minutes),
    "hints": ("hints", _switch),
}
"""By the name that managers type: the field of Config, and how to read its value."""

"""The features' declarations, gathered and checked as each is loaded."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from discord.ext import commands

from bot.client import Wordspar
from bot.services.configs import SETTINGS
from cogs.chat.call import Action
from cogs.chat.controls import read_id
from cogs.chat.feature import Feature
from cogs.chat.game import Board
from cogs.delivery.alarms import Alarm
from cogs.delivery.outbox import outbox_of
from cogs.delivery.topic import Topic

T = TypeVar("T")


class BadRegistration(Exception):
    """Two features claim one name, or one lacks a part. It is a bug, so the bot does not start."""


class Registry(commands.Cog):
    """The one place that knows which feature handles what."""

    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self.features: Sequence[Feature] = ()
        self.handlers: Mapping[str, Action] = {}
        self.topics: Mapping[str, Topic] = {}
        self.alarms: Mapping[str, Alarm] = {}
        self.leaderboards: Mapping[str, Board] = {}

    def add(self, new: Feature) -> None:
        """Take in a feature, in place of an earlier one of the same name."""
        name = new.cog.qualified_name
        every = [*(old for old in self.features if old.cog.qualified_name != name), new]
        services = _gather("game", ({f.game.game: f.service} for f in every if f.game))
        handlers = _gather("control", (f.controls for f in every))
        topics = _gather("topic", (f.topics for f in every))
        alarms = _gather("timer", (f.alarms for f in every))
        modes = _gather("mode", ({mode.key: mode for mode in f.modes} for f in every))
        boards = _gather("leaderboard", ({b.ladder.mode: b for b in f.boards} for f in every))
        settings = _gather("setting", (SETTINGS, *(f.settings for f in every)))
        exports = _gather("export", (f.exports for f in every))
        if gaps := _gaps(new, handlers):
            raise BadRegistration(f"{name} lacks {', '.join(gaps)}.")
        self.features, self.handlers, self.leaderboards = every, handlers, boards
        self.topics, self.alarms = topics, alarms
        outbox_of(self._bot).kinds = topics
        matches, configs = self._bot.matches, self._bot.configs
        matches.hosts |= {game: service for game, service in services.items() if service}
        matches.modes, matches.exporters = modes, exports
        matches.events = [f.event for f in every if f.event]
        matches.organisers = [f.organiser for f in every if f.organiser]
        matches.erasers = [f.erase for f in every if f.erase]
        matches.setups_in_play = [f.in_play for f in every if f.in_play]
        matches.standing_watchers = [f.on_standing for f in every if f.on_standing]
        configs.settings = settings
        configs.watchers = [f.on_settings for f in every if f.on_settings]


async def add_feature(bot: Wordspar, feature: Feature) -> None:
    registry_of(bot).add(feature)
    await bot.add_cog(feature.cog)


def registry_of(bot: Wordspar) -> Registry:
    registry = bot.get_cog(Registry.__cog_name__)
    assert isinstance(registry, Registry)
    return registry


def _gather(kind: str, offers: Iterable[Mapping[str, T]]) -> dict[str, T]:
    gathered: dict[str, T] = {}
    for offer in offers:
        if both := gathered.keys() & offer.keys():
            raise BadRegistration(f"Two features declare the {kind} {min(both)!r}.")
        gathered |= offer
    return gathered


def _gaps(feature: Feature, handlers: Mapping[str, Action]) -> list[str]:
    actions = (read_id(control.custom_id or "")[0] for control in feature.starters())
    gaps = [f"a handler for {action!r}" for action in actions if action not in handlers]
    if keys := {mode.key for mode in feature.modes}:
        by_points = (board.ladder.mode for board in feature.boards if not board.rank)
        gaps += [f"the mode {mode!r}" for mode in by_points if mode not in keys]
    return gaps + ["a service"] * bool(feature.game and not feature.service)

"""Which loaded cog handles what."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from bot.db.cards import CardKind
from bot.db.records import Match
from bot.db.timers import Timer, TimerKind
from bot.delivery.outbox import CardHandler
from bot.framework.cog import Cog
from bot.framework.game import GameCog
from bot.framework.handlers import Handled, handlers_of
from bot.framework.leaderboard import Leaderboard
from bot.servers.service import SETTINGS
from bot.ui import Reply
from bot.ui.controls import read_id

if TYPE_CHECKING:
    from bot.client import Wordspar

T = TypeVar("T")
Name = TypeVar("Name")


class BadRegistration(Exception):
    """Two cogs claim one name, or one lacks a part. It is a bug, so the cog is not loaded."""


class TimerHandler(NamedTuple):
    kind: TimerKind[Any]
    run: Callable[[Timer, Any], Awaitable[None]]


class Registry:
    """The loaded cogs, and their handlers by name. `Cog.cog_load` adds each cog to it."""

    def __init__(self, bot: "Wordspar") -> None:
        self._bot = bot
        self._places: dict[str, int] = {}
        """Each cog's place in the order of loading, which it keeps if it is reloaded."""
        self.cogs: list[Cog] = []
        """It is changed in place, as the services hold it too."""
        self.controls: Mapping[str, Callable[..., Awaitable[Reply]]] = {}
        self.timers: Mapping[str, TimerHandler] = {}
        self.games: Mapping[str, GameCog] = {}
        self.leaderboards: Mapping[str, Leaderboard] = {}
        self._handlers: dict[Cog, list[tuple[Handled, Callable[..., Any]]]] = {}

    def game_of(self, match: Match) -> GameCog:
        return self.games[match.game]

    def add(self, cog: Cog) -> None:
        self._places.setdefault(cog.qualified_name, len(self._places))
        self._handlers[cog] = list(handlers_of(cog))
        try:
            self._index()
            self._check(cog)
        except BadRegistration:
            self.remove(cog)
            raise

    def remove(self, cog: Cog) -> None:
        del self._handlers[cog]
        self._index()

    def _index(self) -> None:
        cogs = sorted(self._handlers, key=lambda cog: self._places[cog.qualified_name])
        controls, timers, cards = [], [], []
        for cog in cogs:
            for handled, method in self._handlers[cog]:
                if isinstance(handled, TimerKind):
                    timers.append((handled.name, TimerHandler(handled, method)))
                elif isinstance(handled, CardKind):
                    cards.append((handled.name, CardHandler(handled, method)))
                else:
                    controls.append((handled, method))
        games = [(cog.game, cog) for cog in cogs if isinstance(cog, GameCog)]
        boards = [(board.key, board) for cog in cogs for board in cog.leaderboards]
        modes = [((mode.key, mode.shared), mode) for cog in cogs for mode in cog.modes]
        settings = [setting for cog in cogs for setting in cog.settings.items()]
        self.cogs[:] = cogs
        self.controls = _by_name("control", controls)
        self.timers = _by_name("timer", timers)
        self.games = _by_name("game", games)
        self.leaderboards = _by_name("leaderboard", boards)
        self._bot.outbox.handlers = _by_name("card", cards)
        self._bot.matches.modes = _by_name("mode", modes)
        self._bot.configs.settings = _by_name("setting", [*SETTINGS.items(), *settings])

    def _check(self, cog: Cog) -> None:
        for start_button in cog.start_buttons():
            action, _arguments = read_id(start_button.custom_id or "")
            if action not in self.controls:
                raise BadRegistration(f"{cog.qualified_name} lacks a handler for {action!r}.")
        if isinstance(cog, GameCog) and not cog.modes:
            raise BadRegistration(f"{cog.qualified_name} lacks a mode.")
        for board in cog.leaderboards:
            ranks_a_mode = type(board).standings is Leaderboard.standings
            if ranks_a_mode and board.key not in [mode.key for mode in cog.modes]:
                raise BadRegistration(f"{cog.qualified_name} lacks the mode {board.key!r}.")


def _by_name(what: str, named: Iterable[tuple[Name, T]]) -> dict[Name, T]:
    found: dict[Name, T] = {}
    for name, item in named:
        if name in found:
            raise BadRegistration(f"Two cogs declare the {what} {name!r}.")
        found[name] = item
    return found

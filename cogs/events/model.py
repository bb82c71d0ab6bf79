"""An event and its players. A race and a tournament each add their own fields."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeVar

from bot.db.cards import CardId, CardKind
from bot.db.timers import Timer, TimerKind

LOBBY_SECONDS = 120
LEAST_TO_START = 2
LEAST_TO_RANK = 3
MOST_PLAYERS = 200


class Stage(StrEnum):
    """How far an event has got."""

    LOBBY = "lobby"
    HEAT = "heat"
    """A race's heat is being played."""
    PAUSE = "pause"
    """A race is between heats."""
    RUNNING = "running"
    """A tournament is pairing its players."""
    CLOSING = "closing"
    """A tournament's time is up, and its last games are being finished."""
    OVER = "over"
    LAPSED = "lapsed"
    """Too few joined."""
    STOPPED = "stopped"


class PlayerKey(NamedTuple):
    """The key of a player's private card, which serves them through a whole event."""

    event_id: int
    player_id: int


@dataclass(frozen=True, kw_only=True)
class Event:
    """Something that a channel plays as many matches. One that is not stored yet has no ids."""

    card_kind: ClassVar[CardKind[int]]
    """Its public card. The name is also its command's, and begins each of its controls' actions."""
    stage_timer: ClassVar[TimerKind[int]]
    """The countdown to the end of its present stage."""

    id: int = 0
    server_id: int = 0
    channel_id: int = 0
    day: date = date.min
    stage: Stage = Stage.LOBBY
    deadline: int = 0
    """When the present stage ends."""

    @property
    def live(self) -> bool:
        return self.stage not in (Stage.OVER, Stage.LAPSED, Stage.STOPPED)

    @property
    def in_lobby(self) -> bool:
        return self.stage is Stage.LOBBY

    @property
    def card(self) -> CardId:
        return self.card_kind.id(self.id)

    def countdown(self, seconds: int, now: int) -> Timer:
        """Make the timer that ends the present stage."""
        return self.stage_timer.countdown(self.id, self.server_id, seconds, now)


@dataclass(frozen=True, kw_only=True)
class Player(ABC):
    """A member's place in one event."""

    card_kind: ClassVar[CardKind[PlayerKey]]

    id: int
    event_id: int
    user_id: int
    name: str
    maker: bool
    """They opened the lobby."""
    points: int

    @property
    def card(self) -> CardId:
        return self.card_kind.id(PlayerKey(self.event_id, self.id))

    @property
    @abstractmethod
    def played(self) -> bool:
        """Whether they have done enough to be given a place."""

    @property
    def score(self) -> tuple[int, ...]:
        """Their points, and then any tie-breaks."""
        return (self.points,)


E = TypeVar("E", bound=Event)
P = TypeVar("P", bound=Player)


def placed(players: Sequence[P]) -> list[tuple[int, P]]:
    """Give each player their place, given the leader first. Equal scores share one."""
    places: dict[tuple[int, ...], int] = {}
    return [(places.setdefault(p.score, place), p) for place, p in enumerate(players, start=1)]

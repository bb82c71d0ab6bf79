"""A match as it is stored, with its seats, moves, hints and results."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

DIRECT = 0
"""The server id under which direct messages are kept."""
ELSEWHERE = 1
"""The same for games in a group DM, or in any other channel that the bot cannot use."""
NO_SERVER = DIRECT, ELSEWHERE


class Ending(StrEnum):
    """How a match ended."""

    PLAYED = "played"
    RESIGNED = "resigned"
    TIMED_OUT = "timed out"
    STOPPED = "stopped"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    NO_SHOW = "no show"
    """Time ran out on a player who had yet to move."""
    CLOSED = "closed"
    """It ended through another match: its board was closed, or a game took its place."""
    CHANNEL_GONE = "channel gone"
    """Its channel was deleted, or its card could not be shown there for a day."""


class Audience(StrEnum):
    """Who sees a match's live card."""

    CHANNEL = "channel"
    PLAYER = "player"


class Seat(NamedTuple):
    """A player in a match. The bot has no `user_id`, and an erased member no `name` either."""

    number: int
    user_id: int | None
    name: str | None
    live: bool = True
    """They are playing: they have accepted, have not left, and the match has not ended."""
    ranked: bool = False


class Move(NamedTuple):
    seat: int
    word: str


class Hint(NamedTuple):
    position: int
    seat: int


class Result(NamedTuple):
    """What one player got from a match. In a rated mode, `points` is the change of rating."""

    seat: int
    ranked: bool
    won: bool
    points: int
    guesses: int | None = None
    mu: float | None = None
    sigma: float | None = None


@dataclass(frozen=True, kw_only=True)
class Match:
    """One game as it is stored: its set-up, its seats, and all that has happened in it."""

    id: int = 0
    server_id: int
    channel_id: int
    game: str
    mode: str
    shared: bool = False
    """Anyone in the channel may join it."""
    waiting: bool = False
    """It is a challenge that has not been accepted."""
    day: date
    time_limit: int
    """The seconds allowed for each move."""
    deadline: int = 0
    ending: Ending | None = None
    setup: Mapping[str, Any] = field(repr=False)
    """What was dealt, as JSON. Each game reads it through its own subclass of `Setup`."""
    seats: tuple[Seat, ...]
    moves: tuple[Move, ...] = ()
    hints: tuple[Hint, ...] = ()
    results: tuple[Result, ...] = ()
    audience: Audience | None = None
    assisted: bool = False
    one_clock: bool = False
    """Its time limit is for the whole match, and not for each move."""
    parent_id: int | None = None
    """The match whose board this one is a try at, where several members play one board apart."""
    paused_at: int = field(default=0, compare=False)
    """Since when its clock has waited for its card to be shown. It is 0 while the clock runs."""
    message_id: int | None = field(default=None, compare=False)
    """The message that last showed it."""

    @property
    def played_as(self) -> str:
        """The mode that runs it. A match of an event may count as one of another `mode`."""
        return str(self.setup.get("event", self.mode))

    @property
    def in_event(self) -> bool:
        """Whether it is a game of a race or a tournament."""
        return "event" in self.setup

    @property
    def is_practice(self) -> bool:
        """Whether it is another try at a finished game, from one of that game's positions."""
        return "given" in self.setup

    @property
    def position(self) -> int:
        """How many moves have been made."""
        return len(self.moves)

    @property
    def digest(self) -> str:
        """A few characters that tell its moves from others of the same number.

        After a restore from a backup, a match can come to one `position` by two different ways.
        """
        return f"{zlib.crc32(' '.join(move.word for move in self.moves).encode()):08x}"[:6]

    def deadline_if_shown(self, now: int) -> int:
        """Return when time runs out, for a card that is drawn now."""
        if not self.paused_at:
            return self.deadline
        return self.deadline + now - self.paused_at if self.one_clock else now + self.time_limit

    @property
    def language(self) -> str:
        """The language that it was dealt in."""
        return str(self.setup.get("language", "en"))

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def is_played_by(self, user_id: int) -> bool:
        return any(seat.live and seat.user_id == user_id for seat in self.seats)

    def rival_of(self, user_id: int | None) -> Seat | None:
        """Return the other member of a match between two."""
        if self.shared:
            return None
        return next((seat for seat in self.seats if seat.user_id not in (None, user_id)), None)

    def slot_of(self, seat: Seat) -> str:
        """Name the sort of match that this is for a player. They have one of each in a channel."""
        if self.in_event:
            return "event"
        if self.shared:
            return f"{self.mode} shared"
        if self.parent_id:
            return f"{self.mode} {self.parent_id}"
        if self.is_practice:
            return f"{self.mode} practice"
        if rival := self.rival_of(seat.user_id):
            return f"{self.mode} {rival.user_id}"
        return f"{self.mode} open" if self.waiting else self.mode

    def hinted(self, seat: int) -> bool:
        return any(hint.seat == seat for hint in self.hints)

    @property
    def hinted_positions(self) -> int:
        """In how many positions a hint was taken."""
        return len({hint.position for hint in self.hints})

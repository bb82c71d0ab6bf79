"""What the shared services ask of a feature, without knowing which it is."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple, Protocol

from bot.config import Config
from bot.services.actor import Actor
from bot.store.cards import Subject
from bot.store.database import Transaction
from bot.store.records import Ending

Exporter = Callable[[Transaction, int], Awaitable[object]]
"""Given a member: what is kept of them, ready for JSON."""

Eraser = Callable[[Transaction, int, Collection[int], int], Awaitable[None]]
"""Given a member, the servers that they played in, and the time.

It is called before their matches are erased, and again in the step that erases the last of them.
"""

StandingWatcher = Callable[[Transaction, int, int, Config, int], Awaitable[None]]
"""Called as a moderator marks a member, with the server, the member, its settings and the time."""

InPlay = Callable[[Transaction, int, date], Awaitable[Sequence[str]]]
"""Given a server and its date: the JSON of set-ups that `!solve` must not give away."""


Agenda = Callable[[Transaction, int, date], Awaitable[str]]
"""Given a server and a date: a line about what is planned for that day, or nothing."""


class EventState(NamedTuple):
    channel_id: int
    live: bool
    in_lobby: bool


class Tally(NamedTuple):
    """What a server has played of one kind of event."""

    events: int
    """Those that got past their lobby."""
    matches: Mapping[str, int]
    """How many of their matches are stored under each mode other than the event's own."""


class ChannelEvent(Protocol):
    """Something that a channel plays as many matches, which members join between those."""

    key: str
    """Its command, and the topic of its public card."""
    name: str

    async def card_in(self, tx: Transaction, channel_id: int) -> Subject | None:
        """The card of the channel's event, while that is on."""

    async def state_of(self, tx: Transaction, card: Subject) -> EventState | None:
        """None if the card is of another kind of event, or its event is no longer stored."""

    async def tally(self, tx: Transaction, server_id: int, since: date, until: date) -> Tally: ...

    async def open_lobby(
        self, tx: Transaction, server_id: int, channel_id: int, day: date, seconds: int, now: int
    ) -> Subject:
        """Begin one that is nobody's, and starts in so many seconds. Return its card, to show."""

    async def close_lobby(self, tx: Transaction, card: Subject, now: int) -> None:
        """Call one off if it has not started."""

    async def call_off(
        self, tx: Transaction, channel_id: int, ending: Ending, now: int
    ) -> Subject | None:
        """End the channel's event with no result, and return its card, if it has one."""

    async def has_a_stake(self, tx: Transaction, actor: Actor) -> bool:
        """Whether calling the channel's event off would spare this member a ranked result."""

    async def waiting_for(self, tx: Transaction, actor: Actor) -> str:
        """What to tell a member who is in the channel's event and has no match, or nothing."""

    async def leave(self, tx: Transaction, actor: Actor) -> Subject | None:
        """Take out a member who resigns with no match, and return the card that shows it."""


class Placing(NamedTuple):
    place: int
    user_id: int
    name: str


class Billing(NamedTuple):
    """What an organiser adds to an event's card."""

    title: str
    ping_role: int | None
    afterword: str
    """For the podium."""


class Organiser(Protocol):
    """Something that holds events of any kind. It knows each by its card."""

    async def billing(self, tx: Transaction, card: Subject) -> Billing | None:
        """None for an event that is not its own."""

    async def refuse_if_reserved(self, tx: Transaction, actor: Actor, seconds: int) -> None:
        """Raise Refusal if it needs the actor's channel within so many seconds."""

    async def ended(
        self, tx: Transaction, server_id: int, card: Subject, placings: Sequence[Placing], now: int
    ) -> None:
        """An event, whosever it is, has been played out, or has lapsed at its time."""

"""An event's lobby: who may open, leave and start it, and how the event is called off."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import Generic, NamedTuple, Protocol, TypeVar

from bot.language import _
from bot.refusal import Refusal
from bot.services.actor import Actor
from bot.services.hooks import Billing, EventState, Placing, Tally
from bot.services.matches import MatchService
from bot.services.seating import Busy
from bot.store import cards, lookup
from bot.store.cards import Subject
from bot.store.database import Database, Transaction
from bot.store.records import Ending, Match

LOBBY_SECONDS = 120
LEAST_TO_START = 2
LEAST_TO_RANK = 3
MOST_PLAYERS = 200


class Event(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def server_id(self) -> int: ...
    @property
    def channel_id(self) -> int: ...
    @property
    def card(self) -> Subject: ...
    @property
    def live(self) -> bool: ...
    @property
    def in_lobby(self) -> bool: ...
    @property
    def deadline(self) -> int: ...


class Player(Protocol):
    @property
    def user_id(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def maker(self) -> bool: ...
    @property
    def played(self) -> bool: ...
    @property
    def score(self) -> tuple[int, ...]:
        """Their points, and then any tie-breaks."""


E = TypeVar("E", bound=Event)
P = TypeVar("P", bound=Player)


class Sentences(NamedTuple):
    """What the lobby says in which an event is named. Each is marked with `N_`."""

    gone: str
    over: str
    begun: str
    not_in: str
    waiting: str


class Lobbies(ABC, Generic[E, P]):
    """The `ChannelEvent` of one kind of event, which adds its own rules and its own store."""

    key: str
    name: str
    says: Sentences

    def __init__(self, database: Database, matches: MatchService) -> None:
        self._database = database
        self._matches = matches

    @abstractmethod
    async def by_id(self, tx: Transaction, event_id: int, /) -> E | None: ...

    @abstractmethod
    async def in_channel(self, tx: Transaction, channel_id: int) -> E | None:
        """The live one."""

    @abstractmethod
    async def players(self, tx: Transaction, event_id: int, /) -> Sequence[P]:
        """The leader first."""

    @abstractmethod
    async def player(self, tx: Transaction, event_id: int, user_id: int, /) -> P | None: ...

    @abstractmethod
    async def remove(self, tx: Transaction, player: P, /) -> None: ...

    @abstractmethod
    async def abandon(self, tx: Transaction, event: E, now: int, *, lapsed: bool) -> None:
        """End it with no result: it has lapsed, or else been stopped."""

    @abstractmethod
    async def open_lobby(
        self, tx: Transaction, server_id: int, channel_id: int, day: date, seconds: int, now: int
    ) -> Subject: ...

    @abstractmethod
    async def tally(self, tx: Transaction, server_id: int, since: date, until: date) -> Tally: ...

    async def state_of(self, tx: Transaction, card: Subject) -> EventState | None:
        if card.topic != self.key or not (event := await self.by_id(tx, int(card.key))):
            return None
        return EventState(event.channel_id, event.live, event.in_lobby)

    async def refuse_if_reserved(self, tx: Transaction, actor: Actor, seconds: int) -> None:
        """Refuse an event of `seconds`, after its lobby, that would run into a scheduled one."""
        for organiser in self._matches.organisers:
            await organiser.refuse_if_reserved(tx, actor, LOBBY_SECONDS + seconds)

    async def card_in(self, tx: Transaction, channel_id: int) -> Subject | None:
        event = await self.in_channel(tx, channel_id)
        return event.card if event else None

    async def recall(self, tx: Transaction, actor: Actor) -> Subject | None:
        """Bring down the card of an event that is on here, of any kind: a channel has only one."""
        for kind in self._matches.events:
            if card := await kind.card_in(tx, actor.channel_id):
                await cards.show(tx, card, actor.server_id, actor.channel_id, rise=True)
                return card
        return None

    async def billing(self, tx: Transaction, event: E) -> Billing | None:
        for organiser in self._matches.organisers:
            if billing := await organiser.billing(tx, event.card):
                return billing
        return None

    async def report(self, tx: Transaction, event: E, now: int) -> None:
        """Tell the organisers of an event that has lapsed, or been played out."""
        played = [player for player in await self.players(tx, event.id) if player.played]
        placings = [Placing(place, p.user_id, p.name) for place, p in placed(played)]
        for organiser in self._matches.organisers:
            await organiser.ended(tx, event.server_id, event.card, placings, now)

    async def leave_lobby(self, actor: Actor, event_id: int) -> Subject:
        async with self._database.write() as tx:
            event = await self.lobby(tx, actor, event_id)
            return await self._leave(tx, event, await self.own_entry(tx, event, actor), actor.now)

    async def starter(self, tx: Transaction, actor: Actor, event_id: int) -> tuple[E, P]:
        """Its maker starts an event. If they have left, anyone in it may."""
        event = await self.lobby(tx, actor, event_id)
        own = await self.own_entry(tx, event, actor)
        if await self.billing(tx, event):
            raise Refusal(_("This one starts by itself {when}.", when=f"<t:{event.deadline}:R>"))
        if not own.maker and any(player.maker for player in await self.players(tx, event.id)):
            raise Refusal(_("Only the member who opened this lobby can start it early."))
        return event, own

    async def admit(self, tx: Transaction, event: E, actor: Actor, entered: int) -> None:
        if entered >= MOST_PLAYERS:
            raise Refusal(_("It is full, with {most} players.", most=MOST_PLAYERS))
        await refuse_if_busy(tx, event, actor)

    async def close_lobby(self, tx: Transaction, card: Subject, now: int) -> None:
        if (event := await self.by_id(tx, int(card.key))) and event.in_lobby:
            await self.abandon(tx, event, now, lapsed=False)

    async def call_off(
        self, tx: Transaction, channel_id: int, ending: Ending, now: int
    ) -> Subject | None:
        if not (event := await self.in_channel(tx, channel_id)):
            return None
        await self.abandon(tx, event, now, lapsed=False)
        return event.card

    async def has_a_stake(self, tx: Transaction, actor: Actor) -> bool:
        event = await self.in_channel(tx, actor.channel_id)
        played = [p.user_id for p in await self.players(tx, event.id) if p.played] if event else []
        return actor.user_id in played and len(played) >= LEAST_TO_RANK

    async def waiting_for(self, tx: Transaction, actor: Actor) -> str:
        event = await self.in_channel(tx, actor.channel_id)
        entered = event and await self.player(tx, event.id, actor.user_id)
        return _(self.says.waiting) if entered else ""

    async def leave(self, tx: Transaction, actor: Actor) -> Subject | None:
        event = await self.in_channel(tx, actor.channel_id)
        if event and event.in_lobby and (own := await self.player(tx, event.id, actor.user_id)):
            return await self._leave(tx, event, own, actor.now)
        return None

    async def own_entry(self, tx: Transaction, event: E, actor: Actor) -> P:
        if player := await self.player(tx, event.id, actor.user_id):
            return player
        raise Refusal(_(self.says.not_in))

    async def named(self, tx: Transaction, actor: Actor, event_id: int) -> E:
        event = await self.by_id(tx, event_id)
        if not event or event.server_id != actor.server_id:
            raise Refusal(_(self.says.gone))
        return event

    async def live(self, tx: Transaction, actor: Actor, event_id: int) -> E:
        if not (event := await self.named(tx, actor, event_id)).live:
            raise Refusal(_(self.says.over))
        return event

    async def lobby(self, tx: Transaction, actor: Actor, event_id: int) -> E:
        if not (event := await self.live(tx, actor, event_id)).in_lobby:
            raise Refusal(_(self.says.begun))
        return event

    async def _leave(self, tx: Transaction, event: E, player: P, now: int) -> Subject:
        await self.remove(tx, player)
        if not await self.players(tx, event.id) and not await self.billing(tx, event):
            await self.abandon(tx, event, now, lapsed=True)
        return event.card


def placed(players: Sequence[P]) -> list[tuple[int, P]]:
    """Given the leader first, each with their place. Equal scores share one."""
    places: dict[tuple[int, ...], int] = {}
    return [(places.setdefault(p.score, place), p) for place, p in enumerate(players, start=1)]


async def busy_with(tx: Transaction, channel_id: int, user_id: int) -> Match | None:
    """The live match that keeps a member from a game of this channel's event.

    That is any match of theirs in the channel, or else a game of an event anywhere else.
    """
    live = await lookup.played_by(tx, user_id)
    for match in live:
        if match.channel_id == channel_id:
            return match
    return next((match for match in live if match.in_event), None)


async def refuse_if_busy(tx: Transaction, event: Event, actor: Actor) -> None:
    if not (match := await busy_with(tx, event.channel_id, actor.user_id)):
        return
    if match.channel_id == event.channel_id:
        raise Busy(match)
    # The answer may be public, so it does not say where: that may be a private channel.
    raise Refusal(_("You have a game in another race or tournament. Finish it first."))

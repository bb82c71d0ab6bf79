"""What every event has: a lobby that members open, join, leave and start, and a way to stop it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, Generic, NamedTuple, cast

from bot.db import cards, lookup, timers
from bot.db.cards import CardId
from bot.db.database import Database
from bot.db.records import Match
from bot.db.transaction import Transaction
from bot.matches.seating import Busy
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import _
from cogs.events.model import LEAST_TO_RANK, LOBBY_SECONDS, MOST_PLAYERS, E, Event, P, Stage, placed
from cogs.events.organiser import EventTitle, Organiser, Placing
from cogs.events.store import EventStore


class Sentences(NamedTuple):
    """The refusals that name a kind of event. Each is marked with `N_`."""

    gone: str
    over: str
    begun: str
    not_in: str
    no_match: str


class Tally(NamedTuple):
    """What a server has played of one kind of event."""

    events: int
    """How many got past their lobby."""
    matches: Mapping[str, int]
    """How many of their matches are stored under each mode other than the event's own."""


class EventService(ABC, Generic[E, P]):
    """Runs the lobby of one kind of event. A subclass adds the play that follows.

    A method that a member's request calls returns the card that answers them.
    """

    name: str
    says: Sentences
    store: EventStore[E, P]

    def __init__(self, database: Database, cogs: Sequence[object]) -> None:
        self._database = database
        self._cogs = cogs

    @property
    def key(self) -> str:
        """The event's command."""
        return self.store.event_type.card_kind.name

    @abstractmethod
    def longest_seconds(self, event: E) -> int:
        """Return how long an event can last, after its lobby."""

    @abstractmethod
    def another_like(self, event: E) -> E:
        """Return a new event with the options of a finished one."""

    @abstractmethod
    async def enter(self, tx: Transaction, event: E, ctx: BaseContext, *, maker: bool) -> P:
        """Add the member to an event, through `admit`, or refuse if it is too late."""

    @abstractmethod
    async def abandon(self, tx: Transaction, event: E, stage: Stage, now: int) -> None:
        """End an event with no result, as `Stage.LAPSED` or `Stage.STOPPED`."""

    @abstractmethod
    async def tally(self, tx: Transaction, server_id: int, since: date, until: date) -> Tally:
        """Count a server's events of a period, for `!stats server`."""

    async def open(self, ctx: BaseContext, event: E) -> CardId:
        """Open a lobby with the member in it, or else repost the card of the event that is on."""
        ctx.require_game_channel()
        event = replace(event, server_id=ctx.server_id, channel_id=ctx.channel_id, day=ctx.today)
        async with self._database.write() as tx:
            if running := await event_in(tx, event_services(self._cogs), ctx.channel_id):
                await cards.show(tx, running.card, ctx.server_id, ctx.channel_id, repost=True)
                return running.card
            for organiser in self._organisers():
                await organiser.refuse_if_reserved(
                    tx, ctx, LOBBY_SECONDS + self.longest_seconds(event)
                )
            event = await self._create(tx, event, LOBBY_SECONDS, ctx.now)
            await self.enter(tx, event, ctx, maker=True)
            await cards.show(tx, event.card, ctx.server_id, ctx.channel_id)
        return event.card

    async def open_another(self, ctx: BaseContext, event_id: int) -> CardId:
        async with self._database.read() as tx:
            last = await self.named(tx, ctx, event_id)
        return await self.open(ctx, self.another_like(last))

    async def open_empty(
        self, tx: Transaction, server_id: int, channel_id: int, day: date, seconds: int, now: int
    ) -> E:
        """Open a lobby for an organiser, with the usual options, that starts in so many seconds."""
        event = self.store.event_type(server_id=server_id, channel_id=channel_id, day=day)
        return await self._create(tx, event, seconds, now)

    async def admit(
        self, tx: Transaction, event: E, ctx: BaseContext, *, maker: bool, **columns: object
    ) -> P:
        """Store the member as a player, unless the event is full or they are busy."""
        if await self.store.count_players(tx, event.id) >= MOST_PLAYERS:
            raise Refusal(_("It is full, with {most} players.", most=MOST_PLAYERS))
        await refuse_if_busy(tx, event, ctx)
        return await self.store.add_player(
            tx, event, user_id=ctx.user_id, name=ctx.name, maker=maker, **columns
        )

    async def leave_lobby(self, ctx: BaseContext, event_id: int) -> CardId:
        async with self._database.write() as tx:
            event = await self.lobby(tx, ctx, event_id)
            await self.leave(tx, event, await self.own_entry(tx, event, ctx), ctx.now)
        return event.card

    async def leave(self, tx: Transaction, event: E, player: P, now: int) -> None:
        """Take a player out of a lobby. One that is left empty lapses, unless it is scheduled."""
        await self.store.remove_player(tx, player)
        if not await self.store.count_players(tx, event.id) and not await self.title(tx, event):
            await self.abandon(tx, event, Stage.LAPSED, now)

    async def require_starter(self, tx: Transaction, ctx: BaseContext, event: E) -> P:
        """Return the member's entry if they may start a lobby: it is theirs, or has no maker."""
        own = await self.own_entry(tx, event, ctx)
        if await self.title(tx, event):
            raise Refusal(_("This one starts by itself {when}.", when=f"<t:{event.deadline}:R>"))
        if not own.maker and any(each.maker for each in await self.store.players(tx, event.id)):
            raise Refusal(_("Only the member who opened this lobby can start it early."))
        return own

    async def has_a_stake(self, tx: Transaction, event: E, ctx: BaseContext) -> bool:
        """Say whether stopping an event would spare the member a ranked result."""
        played = [each.user_id for each in await self.store.players(tx, event.id) if each.played]
        return ctx.user_id in played and len(played) >= LEAST_TO_RANK

    async def title(self, tx: Transaction, event: E) -> EventTitle | None:
        """Return how an event's organiser presents it, or None if a member opened it."""
        for organiser in self._organisers():
            if title := await organiser.event_title(tx, event):
                return title
        return None

    async def report_end(self, tx: Transaction, event: E, now: int) -> None:
        """Tell the organisers of an event that has lapsed, or been played out."""
        played = [each for each in await self.store.players(tx, event.id) if each.played]
        placings = [Placing(place, each.user_id, each.name) for place, each in placed(played)]
        for organiser in self._organisers():
            await organiser.event_ended(tx, event, placings, now)

    async def own_entry(self, tx: Transaction, event: E, ctx: BaseContext) -> P:
        if player := await self.store.player(tx, event.id, ctx.user_id):
            return player
        raise Refusal(_(self.says.not_in))

    async def named(self, tx: Transaction, ctx: BaseContext, event_id: int) -> E:
        """Return the event that a control names."""
        event = await self.store.by_id(tx, event_id)
        if not event or event.server_id != ctx.server_id:
            raise Refusal(_(self.says.gone))
        return event

    async def live(self, tx: Transaction, ctx: BaseContext, event_id: int) -> E:
        """Return the event that a control names, or refuse if it is over."""
        if not (event := await self.named(tx, ctx, event_id)).live:
            raise Refusal(_(self.says.over))
        return event

    async def lobby(self, tx: Transaction, ctx: BaseContext, event_id: int) -> E:
        """Return the event that a control names, or refuse if it has begun."""
        if not (event := await self.live(tx, ctx, event_id)).in_lobby:
            raise Refusal(_(self.says.begun))
        return event

    async def _create(self, tx: Transaction, event: E, lobby_seconds: int, now: int) -> E:
        event = await self.store.create(tx, event)
        timers.put(tx, event.countdown(lobby_seconds, now))
        return event

    def _organisers(self) -> list[Organiser]:
        return [cog for cog in self._cogs if isinstance(cog, Organiser)]


AnyEventService = EventService[Any, Any]


class HasEventService:
    """Marks a cog as running a kind of event, so that `event_services` finds it."""

    service: AnyEventService


def event_services(cogs: Iterable[object]) -> list[AnyEventService]:
    """Return the service of each kind of event that is loaded."""
    return [cog.service for cog in cogs if isinstance(cog, HasEventService)]


async def event_in(
    tx: Transaction, services: Iterable[AnyEventService], channel_id: int
) -> Event | None:
    """Return a channel's live event, of whichever kind. It has one at most."""
    for service in services:
        if event := await service.store.in_channel(tx, channel_id):
            return cast(Event, event)
    return None


async def event_game_of(tx: Transaction, user_id: int) -> Match | None:
    """Return a member's live game of a race or a tournament. They have one at most, anywhere."""
    return next((match for match in await lookup.played_by(tx, user_id) if match.in_event), None)


async def refuse_if_busy(tx: Transaction, event: Event, ctx: BaseContext) -> None:
    if not (match := await event_game_of(tx, ctx.user_id)):
        return
    if match.channel_id == event.channel_id:
        raise Busy(match)
    # The answer may be public, so it does not say where: that may be a private channel.
    raise Refusal(_("You have a game in another race or tournament. Finish it first."))

"""What can be done with a match of any game: find it, charge a hint, and end it early."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from bot.language import _
from bot.refusal import Refusal
from bot.services import seating
from bot.services.actor import Actor
from bot.services.hooks import ChannelEvent, Eraser, Exporter, InPlay, Organiser, StandingWatcher
from bot.services.modes import PLAIN, Mode
from bot.store import boards, cards, lookup, matches, timers
from bot.store.cards import Subject
from bot.store.database import Database, StorageFailure, Transaction
from bot.store.records import Ending, Hint, Match, Seat
from bot.store.timers import Timer

UNSENT_HINT = "unsent hint"
"""The timer that takes a charge back unless the advice is known to have arrived."""
_HINT_SECONDS = 120


class OwnGame(Refusal):
    """Stopping it would spare the one who asks a ranked result."""


class GameService(Protocol):
    """What runs one game's matches against the store."""

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        """Settle a begun match in which `seat` resigns or, given None, time runs out."""


class MatchService:
    """Where the features' services and modes meet the commands that serve them all."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.hosts: dict[str, GameService] = {}
        """By game."""
        self.modes: dict[str, Mode] = {}
        self.events: Sequence[ChannelEvent] = ()
        self.organisers: Sequence[Organiser] = ()
        self.setups_in_play: Sequence[InPlay] = ()
        self.exporters: Mapping[str, Exporter] = {}
        self.standing_watchers: Sequence[StandingWatcher] = ()
        self.erasers: Sequence[Eraser] = ()

    def mode_of(self, match: Match) -> Mode:
        return self.modes.get(match.played_as, PLAIN)

    async def current(self, actor: Actor) -> Match | None:
        """As `live`, for a caller who needs no reason why there is none."""
        async with self._database.read() as tx:
            return await lookup.current(tx, actor.channel_id, actor.user_id)

    async def live(self, actor: Actor, match_id: int | None = None) -> Match:
        async with self._database.read() as tx:
            return await seating.live_match(tx, actor, match_id)

    async def by_id(self, match_id: int) -> Match | None:
        async with self._database.read() as tx:
            return await lookup.by_id(tx, match_id)

    async def recall(self, match: Match) -> Match:
        """Make a match's card due, so that it can be shown again, and return the match as it is."""
        with suppress(StorageFailure):  # It can still be shown, as a message that is not kept.
            async with self._database.write() as tx:
                await cards.touch_match(tx, match.id)
                return await lookup.by_id(tx, match.id) or match
        return match

    async def finished(self, actor: Actor, match_id: int | None = None) -> Match:
        """The match that a control names, or else the actor's last one in this server."""
        async with self._database.read() as tx:
            if match_id is None:
                match = await lookup.last_finished(tx, actor.place_id, actor.user_id)
            else:
                match = await seating.own_match(tx, actor, match_id)
        if not match:
            raise Refusal(_("You have not finished a game here yet. Try `!secret` first."))
        if not match.ending:
            raise Refusal(_("Your last game is still being played. Try again once it is over."))
        return match

    async def last_of(self, actor: Actor, user_id: int) -> Match:
        """Another member's last match in this server, if the actor may see its review."""
        actor.require_server(_("Here `!review` shows only your own games."))
        async with self._database.read() as tx:
            match = await lookup.last_finished(tx, actor.server_id, user_id)
        if not match:
            raise Refusal(_("That member has not finished a game here yet."))
        return await self.reviewable(actor, match.id)

    async def reviewable(self, actor: Actor, match_id: int) -> Match:
        """A match that has ended, if it is the actor's own or seeing it spoils nothing."""
        async with self._database.read() as tx:
            match = await seating.named_match(tx, actor, match_id)
        if not match.ending:
            raise Refusal(_("That game is still being played. Try again once it is over."))
        if not match.seat_of(actor.user_id) and not await self.reveals(actor, match):
            raise Refusal(_("That review would spoil a game that others are still to play."))
        return match

    async def reveals(self, actor: Actor, match: Match) -> bool:
        async with self._database.read() as tx:
            return await self.mode_of(match).reveals(tx, match, actor.today)

    async def playing(self, actor: Actor) -> bool:
        """Whether the actor has a begun game anywhere."""
        async with self._database.read() as tx:
            return any(not match.waiting for match in await lookup.played_by(tx, actor.user_id))

    async def in_play(self, actor: Actor, words: Collection[str]) -> bool:
        """Whether a list is mostly a board that is being played in the actor's server."""
        if not actor.in_server:
            return False
        async with self._database.report() as tx:
            where = actor.server_id, actor.today
            more = [setup for find in self.setups_in_play for setup in await find(tx, *where)]
            overlaps = await boards.overlaps(tx, actor.server_id, more, words)
        return any(2 * shared > min(size, len(words)) for shared, size in overlaps)

    async def hintable(self, actor: Actor, match_id: int | None = None) -> tuple[Match, Seat]:
        if not actor.config.hints:
            raise Refusal(_("Hints are off in this server. `!review` helps once the game is over."))
        match = await self.live(actor, match_id)
        if match.waiting:
            raise Refusal(_("The game has not begun. Ask again once the challenge is accepted."))
        if reason := self.mode_of(match).no_hints:
            raise Refusal(_(reason))
        return match, seating.live_seat(match, actor)

    async def pledge_hint(self, actor: Actor, match: Match) -> tuple[Match, Timer | None]:
        """Charge a hint that has yet to arrive. Pass the timer to `keep_hint` or `refund_hint`."""
        async with self._database.write() as tx:
            match = await seating.unchanged(tx, actor, match)
            seat, pledge = seating.live_seat(match, actor).number, None
            if Hint(match.position, seat) not in match.hints:
                key = f"{match.id}.{match.position}.{seat}"
                pledge = Timer(UNSENT_HINT, key, match.server_id, actor.now + _HINT_SECONDS)
                await timers.put(tx, pledge)
            return await matches.add_hint(tx, match, seat), pledge

    async def keep_hint(self, pledge: Timer) -> None:
        async with self._database.write() as tx:
            await timers.take(tx, pledge)

    async def refund_hint(self, pledge: Timer) -> None:
        match_id, position, seat = map(int, pledge.key.split("."))
        async with self._database.write() as tx:
            if await timers.take(tx, pledge):
                await matches.remove_hint(tx, match_id, Hint(position, seat))

    async def resign(self, actor: Actor, match_id: int | None = None) -> Match:
        async with self._database.write() as tx:
            match = await seating.live_match(tx, actor, match_id)
            return await self.forfeit(tx, match, seating.live_seat(match, actor), actor.now)

    async def waiting_for(self, actor: Actor) -> str:
        """What an event in the channel has to tell a member who has no match in it."""
        async with self._database.read() as tx:
            return "".join([await event.waiting_for(tx, actor) for event in self.events])

    async def leave_event(self, actor: Actor) -> Subject | None:
        async with self._database.write() as tx:
            for event in self.events:
                if card := await event.leave(tx, actor):
                    return card
        return None

    async def stop_event(self, actor: Actor) -> Subject | None:
        actor.require_moderator()
        async with self._database.write() as tx:
            for event in self.events:
                if await event.has_a_stake(tx, actor):
                    raise OwnGame(_("You cannot stop a ranked game that you are playing in."))
                if card := await event.call_off(tx, actor.channel_id, Ending.STOPPED, actor.now):
                    return card
        return None

    async def stop(self, actor: Actor, user_id: int | None) -> Match:
        """End a member's game, or the channel's, with no result. A shared one loses only them."""
        actor.require_moderator()
        async with self._database.write() as tx:
            match = await _to_stop(tx, actor, user_id)
            seat = None if user_id is None else match.seat_of(user_id)
            others_stay = match.shared and seat and any(s.live for s in match.seats if s != seat)
            own = match.seat_of(actor.user_id)
            if own and (own == seat or not others_stay) and _has_a_stake(match, own):
                raise OwnGame(_("You cannot stop a ranked game of your own. `!resign` ends it."))
            if seat and others_stay:
                return await matches.put_seat(tx, match, seat._replace(live=False))
            return await self.call_off(tx, match, Ending.STOPPED, actor.now)

    async def call_off(self, tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
        """End a match with no result."""
        await self._ensure_card(tx, match)
        return await self.mode_of(match).finish(tx, match, ending, now)

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        await self._ensure_card(tx, match)
        if match.waiting:
            return await seating.call_off(tx, match, seat, now)
        return await self.hosts[match.game].forfeit(tx, match, seat, now)

    async def _ensure_card(self, tx: Transaction, match: Match) -> None:
        """A game that keeps no live card must still be told of an end that was not its doing."""
        if not match.audience:
            await PLAIN.show(tx, match)


async def _to_stop(tx: Transaction, actor: Actor, user_id: int | None) -> Match:
    if user_id is None:
        found = await lookup.in_channel(tx, actor.channel_id)
        preferred = [match for match in found if match.shared]
    else:
        found = await lookup.played_by(tx, user_id)
        found = [match for match in found if match.server_id == actor.server_id] or [
            match
            for match in await lookup.involving(tx, user_id)
            if match.server_id == actor.server_id and match.waiting
        ]
        preferred = [match for match in found if match.channel_id == actor.channel_id]
    found = preferred or found
    if not found:
        raise Refusal(_("There is no such game to stop. It may have ended already."))
    if len(found) > 1:
        raise Refusal(_("There are several games. Use `!stop @member` in the game's channel."))
    return found[0]


def _has_a_stake(match: Match, seat: Seat) -> bool:
    """Whether stopping would spare a player a ranked result. In a shared game it takes a move."""
    moved = any(move.seat == seat.number for move in match.moves)
    return seat.live and seat.ranked and (moved or not match.shared)

"""What can be done with a match of any game: find it, charge a hint, and end it early."""

from typing import Protocol

from bot.hosts import seating
from bot.hosts.actor import Actor
from bot.refusal import Refusal
from bot.store import lookup, matches
from bot.store.database import Database, Transaction
from bot.store.records import Ending, Match, Seat


class Host(Protocol):
    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        """Settle a begun match in which `seat` resigns or, given None, time runs out."""


class Table:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.hosts: dict[str, Host] = {}
        """By game. Each game adds its own as it is loaded."""

    async def current(self, actor: Actor) -> Match | None:
        """As `live`, for a caller who needs no reason why there is none."""
        async with self._database.read() as tx:
            return await lookup.current(tx, actor.channel_id, actor.user_id)

    async def live(self, actor: Actor, match_id: int | None = None) -> Match:
        async with self._database.read() as tx:
            return await seating.live_match(tx, actor, match_id)

    async def finished(self, actor: Actor, match_id: int | None = None) -> Match:
        """The match that a control names, or else the actor's last one in this server."""
        async with self._database.read() as tx:
            if match_id is None:
                match = await lookup.last_finished(tx, actor.server_id, actor.user_id)
            else:
                match = await seating.own_match(tx, actor, match_id)
        if not match:
            raise Refusal("You have not finished a game here yet. Try `!secret` first.")
        if not match.ending:
            raise Refusal("Your last game is still being played. Try again once it is over.")
        return match

    async def playing(self, actor: Actor) -> bool:
        """Whether the actor has a begun game anywhere, or could join one in this channel."""
        async with self._database.read() as tx:
            here = await lookup.current(tx, actor.channel_id, actor.user_id)
            anywhere = await lookup.played_by(tx, actor.user_id)
        return any(match and not match.waiting for match in (here, *anywhere))

    async def hintable(self, actor: Actor, match_id: int | None = None) -> tuple[Match, Seat]:
        if not actor.config.hints:
            raise Refusal("Hints are off in this server. `!review` helps once the game is over.")
        match = await self.live(actor, match_id)
        if match.waiting:
            raise Refusal("The game has not begun. Ask again once the challenge is accepted.")
        return match, seating.live_seat(match, actor)

    async def charge_hint(self, actor: Actor, match: Match) -> Match:
        async with self._database.write() as tx:
            match = await seating.unchanged(tx, actor, match)
            return await matches.add_hint(tx, match, seating.live_seat(match, actor).number)

    async def resign(self, actor: Actor, match_id: int | None = None) -> Match:
        async with self._database.write() as tx:
            match = await seating.live_match(tx, actor, match_id)
            return await self.forfeit(tx, match, seating.live_seat(match, actor), actor.now)

    async def stop(self, actor: Actor, user_id: int | None) -> Match:
        """End a member's game, or the channel's, with no result."""
        actor.require_manager()
        async with self._database.write() as tx:
            if user_id is None:
                found = await lookup.in_channel(tx, actor.channel_id)
                preferred = [match for match in found if match.shared]
            else:
                everywhere = await lookup.played_by(tx, user_id)
                found = [match for match in everywhere if match.server_id == actor.server_id]
                preferred = [match for match in found if match.channel_id == actor.channel_id]
            found = preferred or found
            if not found:
                raise Refusal("There is no such game to stop. It may have ended already.")
            if len(found) > 1:
                raise Refusal("There are several games. Use `!stop @member` in the game's channel.")
            (match,) = found
            if (own := match.seat_of(actor.user_id)) and own.ranked and not match.shared:
                raise Refusal("You cannot stop a ranked game of your own. `!resign` ends it.")
            return await matches.end(tx, match, Ending.STOPPED, actor.now)

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        if match.waiting:
            return await seating.call_off(tx, match, seat, now)
        return await self.hosts[match.game].forfeit(tx, match, seat, now)

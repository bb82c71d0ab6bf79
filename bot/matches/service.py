"""What can be done with a match of any game: find it, and end it early."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from bot.db import cards, lookup, matches
from bot.db.cards import CardId
from bot.db.database import Database, StorageFailure
from bot.db.records import DIRECT, Ending, Match, Seat
from bot.db.transaction import Transaction
from bot.matches import listing, seating
from bot.matches.modes import Mode
from bot.matches.seating import OwnGame
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.servers.hooks import FeatureHooks
from bot.text.language import N_, _

_NOTHING_TO_STOP = N_("There is no such game to stop. It may have ended already.")


class MatchService:
    """Finds and ends matches, whichever game they are of."""

    def __init__(self, database: Database, features: Sequence[FeatureHooks]) -> None:
        self._database = database
        self._features = features
        self.modes: Mapping[tuple[str, bool], Mode] = {}
        """The loaded cogs' modes, by their `key` and whether they are `shared`."""

    def mode_of(self, match: Match) -> Mode:
        return self.modes[match.played_as, match.shared]

    async def here(self, ctx: BaseContext) -> list[Match]:
        """Return the member's live matches in this channel, and the one that it shares."""
        async with self._database.read() as tx:
            return await lookup.here(tx, ctx.channel_id, ctx.user_id)

    async def live(self, ctx: BaseContext, match_id: int | None = None) -> Match:
        """Return the live match that a control names, or else the member's in this channel."""
        async with self._database.read() as tx:
            return await seating.live_match(tx, ctx, match_id)

    async def by_id(self, match_id: int) -> Match | None:
        async with self._database.read() as tx:
            return await lookup.by_id(tx, match_id)

    async def existing(self, match_id: int) -> Match:
        """Return the match that a control names, whoever's it is, or refuse if it is gone."""
        if match := await self.by_id(match_id):
            return match
        raise Refusal(_(seating.GONE))

    async def redraw(self, match: Match) -> Match:
        """Have a match's card sent again, and return the match as it now is."""
        with suppress(StorageFailure):  # It can still be shown, as a message that is not kept.
            async with self._database.write() as tx:
                await cards.redraw_match(tx, match.id)
                return await lookup.by_id(tx, match.id) or match
        return match

    async def finished(self, ctx: BaseContext, match_id: int | None = None) -> Match:
        """Return the finished match that a control names, or else the member's last one here."""
        async with self._database.read() as tx:
            if match_id is None:
                match = await lookup.last_finished(tx, listing.places(ctx), ctx.user_id)
            else:
                match = await seating.own_match(tx, ctx, match_id)
        if not match:
            raise Refusal(_("You have not finished a game here yet. Try `!secret` first."))
        if not match.ending:
            raise Refusal(_("Your last game is still being played. Try again once it is over."))
        return match

    async def last_of(self, ctx: BaseContext, user_id: int) -> Match:
        """Return another member's last match in this server, if the member may review it."""
        ctx.require_server(_("Here `!review` shows only your own games."))
        async with self._database.read() as tx:
            match = await lookup.last_finished(tx, [lookup.Place(ctx.server_id)], user_id)
        if not match:
            raise Refusal(_("That member has not finished a game here yet."))
        return await self.reviewable(ctx, match.id)

    async def reviewable(self, ctx: BaseContext, match_id: int) -> Match:
        """Return a finished match, if it is the member's own or seeing it spoils nothing."""
        async with self._database.read() as tx:
            match = await seating.named_match(tx, ctx, match_id)
        if not match.ending:
            raise Refusal(_("That game is still being played. Try again once it is over."))
        if not match.seat_of(ctx.user_id) and not await self.may_reveal(ctx, match):
            raise Refusal(_("That review would spoil a game that others are still to play."))
        return match

    async def may_reveal(self, ctx: BaseContext, match: Match) -> bool:
        """Say whether all of a finished match may be shown by now."""
        async with self._database.read() as tx:
            return await self.mode_of(match).may_reveal(tx, match, ctx.today)

    async def anywhere(self, ctx: BaseContext) -> list[Match]:
        """Return the member's live matches in every channel, other than challenges."""
        async with self._database.read() as tx:
            return [match for match in await lookup.played_by(tx, ctx.user_id) if not match.waiting]

    async def is_board_in_play(self, ctx: BaseContext, words: Collection[str]) -> bool:
        """Say whether a list is mostly a board that is in play in the member's server or chat."""
        if ctx.server_id == DIRECT:
            return False
        setups = []
        async with self._database.report() as tx:
            for feature in self._features:
                setups += await feature.setups_in_play(tx, ctx.server_id, ctx.today)
            return await lookup.is_board_in_play(tx, ctx.server_id, ctx.channel_id, setups, words)

    async def resign(self, ctx: BaseContext, match_id: int | None = None) -> Match:
        async with self._database.write() as tx:
            match = await seating.live_match(tx, ctx, match_id)
            return await self.forfeit(tx, match, seating.live_seat(match, ctx), ctx.now)

    async def why_no_match(self, ctx: BaseContext) -> str:
        """Return what the channel's event has to tell a member who has no match in it."""
        async with self._database.read() as tx:
            for feature in self._features:
                if reason := await feature.why_no_match(tx, ctx):
                    return reason
        return ""

    async def leave_event(self, ctx: BaseContext) -> CardId | None:
        """Take the member out of the channel's lobby, and return its card, if they were in one."""
        async with self._database.write() as tx:
            for feature in self._features:
                if card := await feature.leave_event(tx, ctx):
                    return card
        return None

    async def stop_event(self, ctx: BaseContext) -> CardId | None:
        """End the channel's event with no result, and return its card, if it had one."""
        ctx.require_moderator()
        async with self._database.write() as tx:
            for feature in self._features:
                if card := await feature.stop_event(tx, ctx):
                    return card
        return None

    async def stop(
        self, ctx: BaseContext, user_id: int | None, match_id: int | None = None
    ) -> Match:
        """End a member's game, or the channel's, with no result. A shared one loses only them."""
        ctx.require_moderator()
        async with self._database.write() as tx:
            if match_id is None:
                match = await _to_stop(tx, ctx, user_id)
            elif (match := await seating.named_match(tx, ctx, match_id)).ending:
                raise Refusal(_(_NOTHING_TO_STOP))
            seat = None if user_id is None else match.seat_of(user_id)
            others_stay = match.shared and seat and any(s.live for s in match.seats if s != seat)
            own = match.seat_of(ctx.user_id)
            ends_own_play = own == seat or not others_stay
            if own and ends_own_play and _has_a_stake(match, own):
                raise OwnGame(_("You cannot stop a ranked game of your own. `!resign` ends it."))
            if seat and others_stay:
                return await matches.put_seat(tx, match, seat._replace(live=False))
            return await self.call_off(tx, match, Ending.STOPPED, ctx.now)

    async def call_off(self, tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
        """End a match with no result."""
        return await self.mode_of(match).finish(tx, match, ending, now)

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        """Settle a match that `seat` leaves or, given None, in which time has run out."""
        if match.waiting:
            return await seating.end_challenge(tx, match, seat, now)
        return await self.mode_of(match).forfeit(tx, match, seat, now)


async def _to_stop(tx: Transaction, ctx: BaseContext, user_id: int | None) -> Match:
    """Return the one match that `!stop` can mean: a member's, or else the channel's."""
    if user_id is None:
        # Stopping a board for friends stops its tries.
        found = [m for m in await lookup.in_channel(tx, ctx.channel_id) if not m.parent_id]
        preferred = [match for match in found if match.shared]
    else:
        named = [m for m in await lookup.involving(tx, user_id) if m.server_id == ctx.server_id]
        own = [m for m in named if m.is_played_by(user_id) or not (m.waiting or m.shared)]
        found = own or [challenge for challenge in named if challenge.waiting]
        preferred = [match for match in found if match.channel_id == ctx.channel_id]
    found = preferred or found
    if not found:
        raise Refusal(_(_NOTHING_TO_STOP))
    if len(found) > 1 and user_id and preferred:
        raise seating.SeveralGames(found, _("They have several games here. Which should I stop?"))
    if len(found) > 1:
        raise Refusal(_("There are several games. Use `!stop @member` in the game's channel."))
    return found[0]


def _has_a_stake(match: Match, seat: Seat) -> bool:
    """Say whether stopping would spare a player a ranked result. A shared game takes a move."""
    moved = any(move.seat == seat.number for move in match.moves)
    return seat.live and seat.ranked and (moved or not match.shared)

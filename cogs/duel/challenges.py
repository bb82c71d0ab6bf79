"""Getting two players into a duel: challenges, answers and rematches."""

from dataclasses import replace
from typing import NamedTuple

from bot.db import cards, lookup, matches
from bot.db.database import Database
from bot.db.records import Ending, Match, Seat
from bot.db.transaction import Transaction
from bot.games.duel.rules import Side
from bot.matches import seating
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import N_, _, duration, ngettext
from cogs.duel import dealing, pace, store, turns
from cogs.duel.bot_games import USUAL_LEVEL, BotGameService
from cogs.duel.dealing import Terms
from cogs.duel.friendlies import why_friendly
from cogs.duel.modes import MODES
from cogs.duel.setup import GAME, DuelSetup, is_against_bot, is_slow

# A challenge pings its target, so a run of unwanted ones is cut short.
_MOST_UNACCEPTED, _WITHIN_MINUTES = 3, 30
MOST_GAMES = 10
"""How many duels, drafts and challenges with other members one member may have in a channel."""


class Rival(NamedTuple):
    user_id: int
    name: str


class ChallengeService:
    """Starts duels and drafts between members, and rematches."""

    def __init__(self, database: Database, bot_games: BotGameService) -> None:
        self._database = database
        self._bot_games = bot_games

    async def challenge(self, ctx: BaseContext, terms: Terms, rival: Rival | None) -> Match:
        """Challenge a member, or anyone. Challenging back, at the same pace, accepts."""
        ctx.require_company(_("Here you can play me, with `!{mode} bot`.", mode=terms.mode))
        if rival and rival.user_id == ctx.user_id:
            raise Refusal(
                _("You cannot challenge yourself. Try a friend, or `!{mode} bot`.", mode=terms.mode)
            )
        match = await dealing.for_members(ctx, terms)
        seats = [ctx.seat(terms.side)]
        async with self._database.write() as tx:
            if rival:
                for waiting in await _open_to(tx, ctx, rival.user_id):
                    if waiting.mode == terms.mode and is_slow(waiting) == terms.slow:
                        return await _accept(tx, ctx, waiting)
                await _refuse_pestering(tx, ctx, match, rival)
                seats.append(Seat(terms.side.other, *rival, live=False))
            await _refuse_too_many(tx, ctx)
            friendly = await why_friendly(tx, match, ctx.user_id, rival and rival.user_id)
            match = replace(
                match,
                waiting=True,
                time_limit=pace.challenge_seconds(match, ctx.config),
                seats=tuple(sorted(seats)),
                setup=replace(DuelSetup.of(match), friendly=friendly).to_stored(),
            )
            return await seating.start(tx, ctx, match, MODES[match.mode])

    async def rematch(self, ctx: BaseContext, last: Match) -> Match:
        """Play `last`'s opponent again.

        Sides swap from the pair's newest game, so that an old button cannot keep first pick.
        """
        other = _opponent(last, ctx)
        if other.name is None:
            raise Refusal(
                _("That opponent has left Wordspar. `!{mode}` finds you another.", mode=last.mode)
            )
        async with self._database.read() as tx:
            newest = await lookup.last_between(tx, last, ctx.user_id, other.user_id) or last
        terms = _swapped(newest, ctx)._replace(slow=is_slow(last))
        if other.user_id is None:
            return await self._bot_games.start(ctx, terms, DuelSetup.of(last).bot or USUAL_LEVEL)
        return await self.challenge(ctx, terms, Rival(other.user_id, other.name))

    async def make_slow(self, ctx: BaseContext, match_id: int) -> Match:
        """Turn a waiting challenge into a slow one. Either of its members may."""
        async with self._database.write() as tx:
            match = await _waiting(tx, ctx, match_id)
            if not match.seat_of(ctx.user_id):
                raise Refusal(_("That challenge is someone else's, so you cannot change it."))
            return await _made_slow(tx, ctx, match)

    async def reopen(self, ctx: BaseContext, match_id: int) -> Match:
        """Make a slow challenge like the member's quick one that has lapsed."""
        async with self._database.read() as tx:
            lapsed = await seating.named_match(tx, ctx, match_id)
        setup, own = DuelSetup.of(lapsed), lapsed.seat_of(ctx.user_id)
        if not own or own.number != setup.challenger:
            raise Refusal(_("That challenge is someone else's, so you cannot change it."))
        first = None if setup.first is None else Side(setup.first)
        guest = lapsed.rival_of(ctx.user_id)
        rival = Rival(guest.user_id, guest.name) if guest and guest.user_id and guest.name else None
        return await self.challenge(
            ctx, Terms(lapsed.mode, Side(own.number), first, slow=True), rival
        )

    async def accept(
        self, ctx: BaseContext, *, by: int | None = None, match_id: int | None = None
    ) -> Match:
        """Accept the challenge that a control names, or else one that waits, made `by` a member."""
        async with self._database.write() as tx:
            if match_id is None:
                match = _only(await _open_to(tx, ctx, by) or (await _own(tx, ctx))[:1])
            else:
                match = await _waiting(tx, ctx, match_id)
            return await _accept(tx, ctx, match)

    async def decline(
        self, ctx: BaseContext, *, by: int | None = None, match_id: int | None = None
    ) -> Match:
        """Turn down a challenge, or withdraw the member's own."""
        async with self._database.write() as tx:
            if match_id is None:
                named = [m for m in await _open_to(tx, ctx, by) if m.seat_of(ctx.user_id)]
                own = [m for m in await _own(tx, ctx) if by is None or m.seat_of(by)]
                match = _only(named + own)
            else:
                match = await _waiting(tx, ctx, match_id)
            seat = match.seat_of(ctx.user_id)
            if not seat:
                raise Refusal(
                    _("That challenge is not yours to turn down. You can just let it be.")
                )
            return await seating.end_challenge(tx, match, seat, ctx.now)

    async def withdraw(self, ctx: BaseContext, match_id: int) -> Match:
        async with self._database.write() as tx:
            match = await _waiting(tx, ctx, match_id)
            if not match.is_played_by(ctx.user_id):
                raise Refusal(_("Only the member who made that challenge can withdraw it."))
            return await seating.end_challenge(tx, match, match.seat_of(ctx.user_id), ctx.now)


def _opponent(match: Match, ctx: BaseContext) -> Seat:
    return next(seat for seat in match.seats if seat.user_id != ctx.user_id)


def _swapped(last: Match, ctx: BaseContext) -> Terms:
    """Give the member the other side. First pick stays with its side, and so changes hands."""
    side, first = Side(_opponent(last, ctx).number), DuelSetup.of(last).first
    return Terms(last.mode, side, None if first is None else Side(first))


async def _accept(tx: Transaction, ctx: BaseContext, match: Match) -> Match:
    host = next(seat for seat in match.seats if seat.live)
    if host.user_id == ctx.user_id:
        raise Refusal(
            _("That is your own challenge. Wait for an answer, or `!decline` to drop it.")
        )
    if len(match.seats) == 2 and not match.seat_of(ctx.user_id):
        raise Refusal(
            _("That challenge is for someone else. Make your own with `!{mode}`.", mode=match.mode)
        )
    await _refuse_too_many(tx, ctx)
    await _withdraw_others_between(tx, ctx, match, host)
    match = replace(match, day=ctx.today)
    announced = DuelSetup.of(match).friendly  # A slow challenge outlasts the day that made it so.
    ranked = not (announced or await why_friendly(tx, match, ctx.user_id, host.user_id))
    match = await matches.begin(tx, match, pace.turn_seconds(match, ctx.config), ctx.now)
    # The guest sits first, since the host's slot is named after them.
    guest = ctx.seat(Side(host.number).other)
    match = await seating.sit(tx, ctx, replace(match, seats=(host,)), guest._replace(ranked=ranked))
    match = await seating.sit(tx, ctx, match, host._replace(ranked=ranked))
    await turns.begin_first_turn(tx, match, guest.number, ctx.now)
    return await store.note_veterans(tx, match)


async def _withdraw_others_between(
    tx: Transaction, ctx: BaseContext, match: Match, host: Seat
) -> None:
    """End the two members' other challenges to each other, which this game would stand in for."""
    for other in await lookup.in_channel(tx, match.channel_id):
        between_them = {seat.user_id for seat in other.seats} == {ctx.user_id, host.user_id}
        if other.waiting and other.mode == match.mode and between_them and other.id != match.id:
            await matches.end(tx, other, Ending.CLOSED, ctx.now)


async def _made_slow(tx: Transaction, ctx: BaseContext, match: Match) -> Match:
    setup = replace(DuelSetup.of(match), slow_in=ctx.config.time_zone)
    match = await matches.save_setup(tx, match, setup.to_stored())
    if match.time_limit == (seconds := pace.challenge_seconds(match, ctx.config)):
        await cards.redraw_match(tx, match.id)
        return match
    return await matches.set_time_limit(tx, match, seconds, ctx.now)


async def _refuse_too_many(tx: Transaction, ctx: BaseContext) -> None:
    here = await lookup.here(tx, ctx.channel_id, ctx.user_id)
    duels = [match for match in here if match.game == GAME and not match.in_event]
    if sum(not is_against_bot(match) for match in duels) >= MOST_GAMES:
        reason = N_(
            "You have {most} games and challenges with members here, which is the most. "
            "Finish one first. `!games` lists them."
        )
        raise Refusal(_(reason, most=MOST_GAMES))


async def _open_to(tx: Transaction, ctx: BaseContext, by: int | None) -> list[Match]:
    """Return the challenges here that name the member or, failing those, the ones for anyone."""
    named, for_anyone = [], []
    for match in await lookup.in_channel(tx, ctx.channel_id):
        if match.game == GAME and match.waiting and (by is None or match.is_played_by(by)):
            seat = match.seat_of(ctx.user_id)
            if seat and not seat.live:
                named.append(match)
            elif not seat and len(match.seats) == 1:
                for_anyone.append(match)
    return named or for_anyone


async def _own(tx: Transaction, ctx: BaseContext) -> list[Match]:
    """Return the member's own challenges here."""
    return [match for match in await lookup.here(tx, ctx.channel_id, ctx.user_id) if match.waiting]


async def _waiting(tx: Transaction, ctx: BaseContext, match_id: int) -> Match:
    match = await seating.named_match(tx, ctx, match_id)
    if match.ending or not match.waiting:
        raise seating.MovedOn(match)
    return match


def _only(found: list[Match]) -> Match:
    if not found:
        raise Refusal(_("No challenge is waiting for you in this channel. Make one with `!duel`."))
    if len(found) > 1:
        raise seating.SeveralGames(found, _("Several challenges are waiting. Which do you mean?"))
    return found[0]


async def _refuse_pestering(tx: Transaction, ctx: BaseContext, match: Match, rival: Rival) -> None:
    since = ctx.now - _WITHIN_MINUTES * 60
    unaccepted = sum(
        earlier.seats[1 - DuelSetup.of(earlier).challenger].user_id == rival.user_id
        for earlier in await lookup.unaccepted(tx, match, ctx.user_id, since)
        if earlier.game == GAME and len(earlier.seats) == 2
    )
    if unaccepted >= _MOST_UNACCEPTED:
        raise Refusal(
            ngettext(
                "Your last challenge to them has led nowhere. "
                "Wait {time}, or open one to anyone with `!{mode}`.",
                "Your last {count} challenges to them have led nowhere. "
                "Wait {time}, or open one to anyone with `!{mode}`.",
                unaccepted,
                time=duration(_WITHIN_MINUTES * 60),
                mode=match.mode,
            )
        )

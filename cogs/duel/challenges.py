"""Getting two players into a duel: challenges, answers and rematches."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random, SystemRandom
from typing import NamedTuple

from bot.db import cards, lookup, marks, matches
from bot.db.database import Database
from bot.db.marks import Mark
from bot.db.records import NO_SERVER, Ending, Match, Seat
from bot.db.transaction import Transaction
from bot.games.duel.deal import deal, deal_pool
from bot.games.duel.draft import Game
from bot.games.duel.opponent import LEVELS, suited_deal
from bot.games.duel.rules import Side
from bot.matches import scoring, seating
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.solve.workers import Urgency, Worker
from bot.text.language import N_, _, duration, ngettext
from cogs.duel import pace, store, turns
from cogs.duel.modes import DRAFT_MODE, DUEL_MODE
from cogs.duel.service import DuelService
from cogs.duel.setup import (
    DRAFT,
    DUEL,
    GAME,
    DuelSetup,
    is_against_bot,
    is_draft,
    is_slow,
    replay,
    setup_of,
    words_so_far,
)
from data import duel_words

BOT_NAME = "Wordspar"
USUAL_LEVEL = "medium"
NO_SHOWS, PLAYED_ENOUGH, OUTSIDE = "no-shows", "played enough", "outside a server"
"""The reasons for which a game between members is a friendly."""
# A challenge pings its target, so a run of unwanted ones is cut short.
_MOST_UNACCEPTED, _WITHIN_MINUTES = 3, 30
MOST_GAMES = 10
"""How many duels, drafts and challenges with other members one member may have in a channel."""
_MODES = {DUEL: DUEL_MODE, DRAFT: DRAFT_MODE}


class Terms(NamedTuple):
    """What a challenger asks to play."""

    mode: str
    side: Side = Side.ALICE
    """The challenger's."""
    first: Side | None = None
    """Who picks first in a draft, or None to draw lots."""
    slow: bool = False


class Rival(NamedTuple):
    user_id: int
    name: str


class ChallengeService:
    """Starts duels and drafts, between members or against the bot."""

    def __init__(self, database: Database, duels: DuelService, worker: Worker) -> None:
        self._database = database
        self._duels = duels
        self._worker = worker

    async def challenge(self, ctx: BaseContext, terms: Terms, rival: Rival | None) -> Match:
        """Challenge a member, or anyone. Challenging your challenger back accepts."""
        ctx.require_company(_("Here you can play me, with `!{mode} bot`.", mode=terms.mode))
        if rival and rival.user_id == ctx.user_id:
            raise Refusal(
                _("You cannot challenge yourself. Try a friend, or `!{mode} bot`.", mode=terms.mode)
            )
        match = await _deal(ctx, terms)
        seats = [ctx.seat(terms.side)]
        async with self._database.write() as tx:
            if rival:
                for waiting in await _open_to(tx, ctx, rival.user_id):
                    if waiting.mode == terms.mode:
                        if terms.slow and not is_slow(waiting):
                            waiting = await _made_slow(tx, ctx, waiting)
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
            return await seating.start(tx, ctx, match, _MODES[match.mode])

    async def against_bot(self, ctx: BaseContext, terms: Terms, level: str) -> Match:
        """Start a game in which the member has the side that wins with best play."""
        # Finding such a deal is a search, which in a thread would slow every other game.
        words, rng = duel_words(ctx.config.language), Random(SystemRandom().random())
        asker = ctx.asking(Urgency.PLAY)
        dealt = await self._worker.run(asker, _dealt, terms, words, rng, level)
        return await self._start_with_bot(ctx, terms.mode, _setup(ctx, dealt, terms), level)

    async def retry(self, ctx: BaseContext, last: Match, position: int, side: Side) -> Match:
        """Give the member a side in a position of a finished game, against the perfect bot."""
        dealt = DuelSetup.of(last)
        given = words_so_far(replace(last, moves=last.moves[:position]))
        setup = DuelSetup(
            challenger=side, hands=dealt.hands, pool=dealt.pool, first=dealt.first, given=given
        )
        return await self._start_with_bot(ctx, DRAFT if is_draft(last) else DUEL, setup, LEVELS[-1])

    async def _start_with_bot(
        self, ctx: BaseContext, mode: str, setup: DuelSetup, level: str
    ) -> Match:
        side = Side(setup.challenger)
        seats = tuple(sorted([ctx.seat(side), Seat(side.other, None, BOT_NAME)]))
        match = replace(
            _new_match(ctx, mode, replace(setup, bot=level, favoured=True)), seats=seats
        )
        opening = await self._duels.bot_moves(ctx, match, replay(match))
        async with self._database.write() as tx:
            match = await seating.start(tx, ctx, match, _MODES[match.mode])
            match = await store.note_veterans(tx, match)
            return await self._duels.store_moves(tx, match, opening, ctx.now)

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
            return await self.against_bot(ctx, terms, DuelSetup.of(last).bot or USUAL_LEVEL)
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
                match = _only(named or own)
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


async def _deal(ctx: BaseContext, terms: Terms) -> Match:
    words = duel_words(ctx.config.language)
    dealt = await asyncio.to_thread(_dealt, terms, words, SystemRandom())
    return _new_match(ctx, terms.mode, _setup(ctx, dealt, terms))


def _setup(ctx: BaseContext, dealt: Game, terms: Terms) -> DuelSetup:
    slow_in = ctx.config.time_zone if terms.slow else None
    return replace(setup_of(dealt, terms.side), slow_in=slow_in)


def _dealt(terms: Terms, words: Sequence[str], rng: Random, level: str | None = None) -> Game:
    """Deal a game. Given the bot's level, the challenger gets the side that wins."""
    favourite = terms.side if level else None
    if terms.mode == DRAFT:
        first = rng.choice(list(Side)) if terms.first is None else terms.first
        return deal_pool(words, first, rng, favourite)
    one = partial(deal, words, rng, favourite)
    return suited_deal(one, terms.side, level) if level else one()


def _new_match(ctx: BaseContext, mode: str, setup: DuelSetup) -> Match:
    match = seating.new_match(ctx, GAME, mode, ctx.config.turn_minutes, setup)
    return replace(match, time_limit=pace.turn_seconds(match, ctx.config))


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
    ranked = not await why_friendly(tx, match, ctx.user_id, host.user_id)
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
            await matches.end(tx, other, Ending.WITHDRAWN, ctx.now)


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


async def why_friendly(tx: Transaction, match: Match, user_id: int, rival_id: int | None) -> str:
    """Return why a game between these two would not count, or nothing if it would."""
    if match.server_id in NO_SERVER:
        return OUTSIDE
    pair = [user_id] if rival_id is None else [user_id, rival_id]
    for player in pair:
        if await marks.is_unranked(tx, match.server_id, player):
            return Mark.UNRANKED
        if await lookup.count_no_shows(tx, match, player) >= scoring.MOST_NO_SHOWS:
            return NO_SHOWS
    for player, rival in permutations(pair, 2):
        if await lookup.count_ranked(tx, match, player, rival) >= scoring.RANKED_DUELS_A_DAY:
            return PLAYED_ENOUGH
    return ""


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

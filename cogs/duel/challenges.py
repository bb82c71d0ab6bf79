"""Getting two players into a duel: challenges, answers and rematches."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random, SystemRandom
from typing import NamedTuple

from bot import scoring
from bot.games.duel.deal import deal, deal_pool
from bot.games.duel.draft import Game
from bot.games.duel.opponent import LEVELS, suited_deal
from bot.games.duel.rules import Side
from bot.language import _, duration, ngettext
from bot.refusal import Refusal
from bot.services import seating
from bot.services.actor import Actor
from bot.store import lookup, marks, matches
from bot.store.database import Database, Transaction
from bot.store.marks import Mark
from bot.store.records import NO_SERVER, Match, Seat
from bot.workers import Urgency
from cogs.duel import turns
from cogs.duel.duels import Duels, store_moves
from cogs.duel.modes import MODES
from cogs.duel.stored import DRAFT, DUEL, GAME, is_draft, replay, setup_of, words_so_far
from data import duel_words

BOT_NAME = "Wordspar"
NO_SHOWS, PLAYED_ENOUGH, OUTSIDE = "no-shows", "played enough", "outside a server"
"""The reasons for which a game between members is a friendly."""
# A challenge pings its target, so a run of unwanted ones is cut short.
_MOST_UNACCEPTED, _WITHIN_MINUTES = 3, 30


class Terms(NamedTuple):
    mode: str
    side: Side = Side.ALICE
    """The challenger's."""
    first: Side | None = None
    """Who picks first in a draft, or None to draw lots."""


class Rival(NamedTuple):
    user_id: int
    name: str


class Challenges:
    """The service that starts duels and drafts."""

    def __init__(self, database: Database, duels: Duels) -> None:
        self._database = database
        self._duels = duels

    async def challenge(self, actor: Actor, terms: Terms, rival: Rival | None) -> Match:
        """Challenge a member, or anyone. Challenging your challenger back accepts."""
        actor.require_company(_("Here you can play me, with `!{mode} bot`.", mode=terms.mode))
        if rival and rival.user_id == actor.user_id:
            raise Refusal(
                _("You cannot challenge yourself. Try a friend, or `!{mode} bot`.", mode=terms.mode)
            )
        match = await _deal(actor, terms)
        seats = [actor.seat(terms.side)]
        async with self._database.write() as tx:
            if rival:
                for waiting in await _open_to(tx, actor, rival.user_id):
                    if waiting.mode == terms.mode:
                        return await _accept(tx, actor, waiting)
                await _refuse_pestering(tx, actor, match, rival)
                seats.append(Seat(terms.side.other, *rival, live=False))
            patience = seating.time_limit(match.server_id, actor.config.challenge_minutes)
            friendly = await why_friendly(tx, match, actor.user_id, rival and rival.user_id)
            match = replace(
                match,
                waiting=True,
                patience=patience,
                seats=tuple(sorted(seats)),
                setup={**match.setup, "friendly": friendly},
            )
            return await seating.start(tx, actor, match, MODES[terms.mode])

    async def against_bot(self, actor: Actor, terms: Terms, level: str) -> Match:
        """The actor has the side that wins with best play, so that every level can be beaten."""
        # Finding such a deal is a search, which in a thread would slow every other game.
        words, rng = duel_words(actor.config.language), Random(SystemRandom().random())
        asker = actor.asking(Urgency.PLAY)
        dealt = await self._duels.worker.run(asker, _dealt, terms, words, rng, level)
        match = _new_match(actor, terms.mode, setup_of(dealt, terms.side))
        return await self._seat_bot(actor, match, level)

    async def retry(self, actor: Actor, last: Match, position: int, side: Side) -> Match:
        """Take the side that wins from a position of a finished game, against the perfect bot."""
        setup = {key: last.setup[key] for key in ("hands", "pool", "first") if key in last.setup}
        given = words_so_far(replace(last, moves=last.moves[:position]))
        mode = DRAFT if is_draft(last) else DUEL
        match = _new_match(actor, mode, {**setup, "challenger": side, "given": given})
        return await self._seat_bot(actor, match, LEVELS[-1])

    async def _seat_bot(self, actor: Actor, match: Match, level: str) -> Match:
        side = Side(match.setup["challenger"])
        seats = tuple(sorted([actor.seat(side), Seat(side.other, None, BOT_NAME)]))
        match = replace(match, setup={**match.setup, "bot": level, "favoured": True}, seats=seats)
        opening = await self._duels.bot_moves(actor, match, replay(match))
        async with self._database.write() as tx:
            match = await seating.start(tx, actor, match, MODES[match.mode])
            return await store_moves(tx, match, opening, actor.now)

    async def rematch(self, actor: Actor, last: Match) -> Match:
        """Play `last`'s opponent again.

        Sides swap from the pair's newest game, so that an old button cannot keep first pick.
        """
        other = _opponent(last, actor)
        if other.name is None:
            raise Refusal(
                _("That opponent has left Wordspar. `!{mode}` finds you another.", mode=last.mode)
            )
        async with self._database.read() as tx:
            newest = await lookup.last_between(tx, last, actor.user_id, other.user_id) or last
        if other.user_id is None:
            return await self.against_bot(actor, _swapped(newest, actor), last.setup["bot"])
        return await self.challenge(
            actor, _swapped(newest, actor), Rival(other.user_id, other.name)
        )

    async def accept(self, actor: Actor, *, by: int | None, match_id: int | None = None) -> Match:
        async with self._database.write() as tx:
            if match_id is None:
                match = _only(await _open_to(tx, actor, by) or await _own(tx, actor), "accept")
            else:
                match = await _waiting(tx, actor, match_id)
            return await _accept(tx, actor, match)

    async def decline(self, actor: Actor, *, by: int | None, match_id: int | None = None) -> Match:
        """Turn down a challenge, or withdraw the actor's own."""
        async with self._database.write() as tx:
            if match_id is None:
                named = [m for m in await _open_to(tx, actor, by) if m.seat_of(actor.user_id)]
                own = [m for m in await _own(tx, actor) if by is None or m.seat_of(by)]
                match = _only(named or own, "decline")
            else:
                match = await _waiting(tx, actor, match_id)
            seat = match.seat_of(actor.user_id)
            if not seat:
                raise Refusal(
                    _("That challenge is not yours to turn down. You can just let it be.")
                )
            return await seating.call_off(tx, match, seat, actor.now)

    async def withdraw(self, actor: Actor, match_id: int) -> Match:
        async with self._database.write() as tx:
            match = await _waiting(tx, actor, match_id)
            if not _made_by(match, actor.user_id):
                raise Refusal(_("Only the member who made that challenge can withdraw it."))
            return await seating.call_off(tx, match, match.seat_of(actor.user_id), actor.now)


def _opponent(match: Match, actor: Actor) -> Seat:
    return next(seat for seat in match.seats if seat.user_id != actor.user_id)


def _swapped(last: Match, actor: Actor) -> Terms:
    """The actor takes the other side. First pick stays with its side, and so changes hands."""
    first = Side(last.setup["first"]) if is_draft(last) else None
    return Terms(last.mode, Side(_opponent(last, actor).number), first)


async def _deal(actor: Actor, terms: Terms) -> Match:
    words = duel_words(actor.config.language)
    dealt = await asyncio.to_thread(_dealt, terms, words, SystemRandom())
    return _new_match(actor, terms.mode, setup_of(dealt, terms.side))


def _dealt(terms: Terms, words: Sequence[str], rng: Random, level: str | None = None) -> Game:
    """Given the level of the bot, the challenger is dealt the side that wins."""
    favourite = terms.side if level else None
    if terms.mode == DRAFT:
        first = rng.choice(list(Side)) if terms.first is None else terms.first
        return deal_pool(words, first, rng, favourite)
    one = partial(deal, words, rng, favourite)
    return suited_deal(one, terms.side, level) if level else one()


def _new_match(actor: Actor, mode: str, setup: Mapping[str, object]) -> Match:
    return seating.new_match(actor, GAME, mode, actor.config.turn_minutes, setup)


async def _accept(tx: Transaction, actor: Actor, match: Match) -> Match:
    host = next(seat for seat in match.seats if seat.live)
    if host.user_id == actor.user_id:
        raise Refusal(
            _("That is your own challenge. Wait for an answer, or `!decline` to drop it.")
        )
    if len(match.seats) == 2 and not match.seat_of(actor.user_id):
        raise Refusal(
            _("That challenge is for someone else. Make your own with `!{mode}`.", mode=match.mode)
        )
    for own in await _own(tx, actor):
        await seating.call_off(tx, own, own.seat_of(actor.user_id), actor.now)
    ranked = not await why_friendly(tx, match, actor.user_id, host.user_id)
    for seat in (host, actor.seat(Side(host.number).other)):
        match = await seating.sit(tx, actor, match, seat._replace(ranked=ranked))
    seconds = seating.time_limit(match.server_id, actor.config.turn_minutes)
    match = await matches.begin(tx, match, seconds, actor.now)
    await turns.begin_turn(tx, match, actor.now, at_once=replay(match).turn == host.number)
    return match


async def why_friendly(tx: Transaction, match: Match, user_id: int, rival_id: int | None) -> str:
    """Why a game between these two would not count, or nothing if it would."""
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


async def _open_to(tx: Transaction, actor: Actor, by: int | None) -> list[Match]:
    """The challenges here that name the actor, or failing those, the ones for anyone."""
    named, for_anyone = [], []
    for match in await lookup.in_channel(tx, actor.channel_id):
        if match.game == GAME and match.waiting and (by is None or _made_by(match, by)):
            seat = match.seat_of(actor.user_id)
            if seat and not seat.live:
                named.append(match)
            elif not seat and len(match.seats) == 1:
                for_anyone.append(match)
    return named or for_anyone


def _made_by(match: Match, user_id: int) -> bool:
    return any(seat.live and seat.user_id == user_id for seat in match.seats)


async def _own(tx: Transaction, actor: Actor) -> list[Match]:
    """The actor's own challenge here, if there is one."""
    match = await lookup.current(tx, actor.channel_id, actor.user_id)
    return [match] if match and match.waiting else []


async def _waiting(tx: Transaction, actor: Actor, match_id: int) -> Match:
    match = await seating.named_match(tx, actor, match_id)
    if match.ending or not match.waiting:
        raise seating.MovedOn(match)
    return match


def _only(found: list[Match], verb: str) -> Match:
    if not found:
        raise Refusal(_("No challenge is waiting for you in this channel. Make one with `!duel`."))
    if len(found) > 1:
        raise Refusal(
            _("Several challenges are waiting. Say whose, with `!{command} @member`.", command=verb)
        )
    return found[0]


async def _refuse_pestering(tx: Transaction, actor: Actor, match: Match, rival: Rival) -> None:
    since = actor.now - _WITHIN_MINUTES * 60
    unaccepted = sum(
        earlier.seats[1 - earlier.setup["challenger"]].user_id == rival.user_id
        for earlier in await lookup.unaccepted(tx, match, actor.user_id, since)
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

"""A tournament's way from its lobby to its podium, and the rounds of pairing in between."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from bot.db import cards, lookup, matches, timers
from bot.db.database import Database
from bot.db.records import Ending, Match, Seat
from bot.db.timers import Timer, TimerKind
from bot.db.transaction import Transaction
from bot.games.duel import arena
from bot.games.duel.deal import deal_pool
from bot.games.duel.draft import Draft
from bot.games.duel.rules import Side
from bot.text.language import LANGUAGE
from cogs.duel.friendlies import why_friendly
from cogs.duel.setup import DRAFT, GAME
from cogs.duel.store import note_veterans
from cogs.duel.tournament.mode import PAIRED, TURN_SECONDS, PairedSetup
from cogs.duel.tournament.store import CALL_TIMER, TOURNAMENT, Entrant, Tournament, tournaments
from cogs.events.model import LEAST_TO_RANK, LEAST_TO_START, Stage
from cogs.events.service import EventService, event_game_of
from data import duel_words

ROUND_TIMER = TimerKind("tournament round", int)
"""The timer that pairs whoever is free, and checks on the games, until the last has ended."""
LOST_CARD_SECONDS = 45
"""How long a game waits for a player whose card only a press of theirs can bring back."""


class PairingService:
    """Moves tournaments on. Games are begun one to a transaction, between others' moves."""

    def __init__(self, database: Database, lobby: EventService[Tournament, Entrant]) -> None:
        self._database = database
        self._lobby = lobby

    async def end_stage(self, timer: Timer, tournament_id: int, now: int) -> None:
        """Start a tournament whose lobby's time is up, or close one whose own time is."""
        async with self._database.write() as tx:
            tournament = await tournaments.by_id(tx, tournament_id)
            if not tournament or not await timers.take(tx, timer):
                return
            if not tournament.in_lobby:
                await tournaments.set_stage(tx, tournament, Stage.CLOSING)
            elif await tournaments.count_players(tx, tournament.id) >= LEAST_TO_START:
                await begin(tx, tournament, now)
            else:
                await tournaments.set_stage(tx, tournament, Stage.LAPSED)
                await self._lobby.report_end(tx, tournament, now)

    async def play_round(self, timer: Timer, tournament_id: int, now: int) -> None:
        """Check on the entrants, pair those who are free, and set the next round or end."""
        async with self._database.read() as tx:
            tournament = await tournaments.by_id(tx, tournament_id)
            entrants = await tournaments.players(tx, tournament_id)
        if not tournament:
            return
        for entrant in entrants:
            if _needs_attention(entrant, tournament):
                async with self._database.write() as tx:
                    await _attend_to(tx, tournament, entrant.id, now)
        if tournament.stage is Stage.RUNNING:
            await self._pair(tournament, entrants, now)
        if not tournament.live:
            return
        async with self._database.write() as tx:
            if not await timers.take(tx, timer):
                return
            if tournament.stage is Stage.RUNNING or any(each.playing for each in entrants):
                timers.put(tx, timer._replace(due=arena.next_round(now + 1)))
            else:
                await self._end(tx, tournament.id, now)

    async def _pair(self, tournament: Tournament, entrants: Sequence[Entrant], now: int) -> None:
        present = [each for each in entrants if each.has_card and not each.paused]
        free = [
            arena.Free(each.id, each.free_at, each.points, each.last_rival, each.run)
            for each in present
            if each.free_at is not None and each.free_at <= now and each.card_is_current
        ]
        free_soon = sum((each.free_at or now) <= now + arena.REMATCH_SECONDS for each in present)
        rng, words = SystemRandom(), duel_words(LANGUAGE.get().code)
        for first, second in arena.pair(free, now, others=free_soon > len(free)):
            draft = await asyncio.to_thread(deal_pool, words, rng.choice(list(Side)), rng)
            by_side = [first.id, second.id] if draft.first is Side.ALICE else [second.id, first.id]
            async with self._database.write() as tx:
                await _begin_game(tx, tournament.id, by_side, draft, now)

    async def _end(self, tx: Transaction, tournament_id: int, now: int) -> None:
        tournament = await tournaments.by_id(tx, tournament_id)
        if not tournament or not tournament.live:
            return
        played = sum(entrant.played for entrant in await tournaments.players(tx, tournament.id))
        await tournaments.move_to_present_season(tx, tournament)
        await tournaments.set_stage(tx, tournament, Stage.OVER, ranked=played >= LEAST_TO_RANK)
        await cards.show(
            tx, tournament.card, tournament.server_id, tournament.channel_id, repost=True
        )
        await self._lobby.report_end(tx, tournament, now)


async def begin(tx: Transaction, tournament: Tournament, now: int) -> None:
    """Start the tournament's clock and its rounds. A maker who has no card yet is pinged."""
    timers.put(tx, tournament.countdown(60 * tournament.minutes, now))
    await tournaments.set_stage(tx, tournament, Stage.RUNNING)
    timers.put(tx, ROUND_TIMER.at(tournament.id, tournament.server_id, now))
    timers.put(tx, CALL_TIMER.at(tournament.id, tournament.server_id, now + 2))
    if any(
        each.maker and not each.has_card for each in await tournaments.players(tx, tournament.id)
    ):
        await cards.show(
            tx, tournament.card, tournament.server_id, tournament.channel_id, ping=True
        )


async def _begin_game(
    tx: Transaction, tournament_id: int, by_side: Sequence[int], draft: Draft, now: int
) -> None:
    tournament = await tournaments.by_id(tx, tournament_id)
    if not tournament or tournament.stage is not Stage.RUNNING:
        return
    alice, bob = [await _if_still_free(tx, tournament, each) for each in by_side]
    if not alice or not bob:
        return
    match = Match(
        server_id=tournament.server_id,
        channel_id=tournament.channel_id,
        game=GAME,
        mode=DRAFT,
        day=tournament.day,
        time_limit=TURN_SECONDS,
        setup={},
        seats=(),
    )
    setup = PairedSetup(
        challenger=draft.first,
        pool=draft.pool,
        first=draft.first,
        language=LANGUAGE.get().code,
        friendly=await why_friendly(tx, match, alice.user_id, bob.user_id),
        event=TOURNAMENT,
        tournament=tournament.id,
        entrants=by_side,
        most_wins=arena.wins_that_score(tournament.minutes),
    )
    sides = {Side.ALICE: alice, Side.BOB: bob}
    seats = tuple(
        Seat(side, entrant.user_id, entrant.name, ranked=not setup.friendly)
        for side, entrant in sides.items()
    )
    match = await PAIRED.start(tx, replace(match, setup=setup.to_stored(), seats=seats), now)
    await note_veterans(tx, match)
    for side, entrant in sides.items():
        run = arena.run_after(entrant.run, first=side is draft.first)
        rival_id = sides[side.other].id
        paired = replace(entrant, free_at=None, match_id=match.id, last_rival=rival_id, run=run)
        await tournaments.save(tx, paired)


async def _if_still_free(
    tx: Transaction, tournament: Tournament, entrant_id: int
) -> Entrant | None:
    """Return an entrant who can be given a game. One who is busy with another is paused."""
    entrant = await tournaments.player_by_id(tx, entrant_id)
    if not entrant or entrant.paused or entrant.playing:
        return None
    if not await event_game_of(tx, entrant.user_id):
        return entrant
    await tournaments.save(tx, replace(entrant, paused=True))
    await cards.redraw(tx, entrant.card)
    await cards.redraw(tx, tournament.card)
    return None


def _needs_attention(entrant: Entrant, tournament: Tournament) -> bool:
    """Say whether an entrant's card has just been lost or found, or their game cannot go on."""
    if not tournament.live:
        return entrant.playing
    known_lost = entrant.missed is not None
    if entrant.has_card:
        return known_lost
    return entrant.playing or not known_lost


async def _attend_to(tx: Transaction, tournament: Tournament, entrant_id: int, now: int) -> None:
    """Record a card that is lost or back, and call off a game that cannot go on.

    The wait is counted in rounds, so that downtime is no part of it, and only while an opponent
    or the podium is held up. After a restart, when every card is lost, a game keeps.
    """
    if not (entrant := await tournaments.player_by_id(tx, entrant_id)):
        return
    match = await lookup.by_id(tx, entrant.match_id or 0) if entrant.playing else None
    rival = await tournaments.player_by_id(tx, entrant.last_rival) if match else None
    lost, was_lost = not entrant.has_card, entrant.missed is not None
    if lost != was_lost:
        await cards.redraw(tx, tournament.card)
        if rival and rival.has_card:
            await cards.redraw(tx, rival.card)
    missed = entrant.missed or 0
    if match and lost and PAIRED.card(match) == entrant.card:  # It is their turn.
        await matches.pause_clock(tx, match.id, now)
        if tournament.stage is Stage.CLOSING or (rival and rival.has_card):
            missed += arena.ROUND_SECONDS
    await tournaments.save(tx, replace(entrant, missed=missed if lost else None))
    if match and not tournament.live:
        await PAIRED.finish(tx, match, Ending.STOPPED, now)
    elif match and lost and missed > LOST_CARD_SECONDS:
        await PAIRED.finish(tx, match, Ending.CHANNEL_GONE, now)

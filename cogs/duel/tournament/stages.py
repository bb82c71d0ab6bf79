"""A tournament's way from its lobby to its podium, and the rounds of pairing in between."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from random import SystemRandom

from bot.games.duel import arena
from bot.games.duel.deal import deal_pool
from bot.games.duel.draft import Draft
from bot.games.duel.rules import Side
from bot.language import LANGUAGE
from bot.store import cards, lookup, timers
from bot.store.database import Database, Transaction
from bot.store.records import Ending, Match, Seat
from bot.store.timers import Timer
from cogs.duel.challenges import why_friendly
from cogs.duel.stored import DRAFT, GAME, setup_of
from cogs.duel.tournament import store
from cogs.duel.tournament.mode import PAIRED, TURN_SECONDS
from cogs.duel.tournament.store import TOURNAMENT, Entrant, Stage, Tournament
from cogs.events.service import LEAST_TO_RANK, LEAST_TO_START, busy_with
from data import duel_words

ROUND = "tournament round"
"""The timer that pairs whoever is free, and looks after the games, until the last has ended."""
LOST_CARD_SECONDS = 45
"""How long a game waits for a player whose card only a press of theirs can bring back."""


class Stages:
    """What moves tournaments on. Games are begun one to a transaction, between others' moves."""

    def __init__(
        self, database: Database, report: Callable[[Transaction, Tournament, int], Awaitable[None]]
    ) -> None:
        self._database = database
        self._report = report

    async def advance(self, timer: Timer, now: int) -> None:
        """The lobby's time is up, or the bell goes."""
        async with self._database.write() as tx:
            tournament = await store.by_id(tx, int(timer.key))
            if not tournament or not await timers.take(tx, timer):
                return
            if not tournament.in_lobby:
                await store.set_stage(tx, tournament, Stage.CLOSING)
            elif await store.head_count(tx, tournament.id) >= LEAST_TO_START:
                await begin(tx, tournament, now)
            else:
                await store.set_stage(tx, tournament, Stage.LAPSED)
                await self._report(tx, tournament, now)

    async def play_round(self, timer: Timer, now: int) -> None:
        async with self._database.read() as tx:
            tournament = await store.by_id(tx, int(timer.key))
            entrants = await store.entrants(tx, int(timer.key))
        if not tournament:
            return
        for entrant in entrants:
            lost = entrant.missed is None or entrant.playing
            in_doubt = entrant.missed is not None if entrant.has_card else lost
            if in_doubt if tournament.live else entrant.playing:
                async with self._database.write() as tx:
                    await _look_after(tx, tournament, entrant.id, now)
        if tournament.stage is Stage.RUNNING:
            await self._pair(tournament, entrants, now)
        if tournament.live:
            async with self._database.write() as tx:
                if not await timers.take(tx, timer):
                    return
                if tournament.stage is Stage.RUNNING or any(each.playing for each in entrants):
                    await timers.put(tx, timer._replace(due=arena.next_round(now + 1)))
                else:
                    await self._end(tx, tournament.id, now)

    async def _pair(self, tournament: Tournament, entrants: Sequence[Entrant], now: int) -> None:
        present = [each for each in entrants if each.has_card and not each.paused]
        free = [
            arena.Free(each.id, each.free_at, each.points, each.last_rival, each.run)
            for each in present
            if each.free_at is not None and each.free_at <= now and each.card_is_true
        ]
        soon = sum((each.free_at or now) <= now + arena.REMATCH_SECONDS for each in present)
        rng, words = SystemRandom(), duel_words(LANGUAGE.get().code)
        for first, second in arena.pair(free, now, others=soon > len(free)):
            draft = await asyncio.to_thread(deal_pool, words, rng.choice(list(Side)), rng)
            by_side = (first.id, second.id)[:: 1 if draft.first is Side.ALICE else -1]
            async with self._database.write() as tx:
                await _begin_game(tx, tournament.id, by_side, draft, now)

    async def _end(self, tx: Transaction, tournament_id: int, now: int) -> None:
        if not (tournament := await store.by_id(tx, tournament_id)) or not tournament.live:
            return
        played = sum(entrant.played for entrant in await store.entrants(tx, tournament.id))
        await store.move_to_present_season(tx, tournament)
        await store.set_stage(tx, tournament, Stage.OVER, ranked=played >= LEAST_TO_RANK)
        await cards.show(tx, tournament.card, *_where(tournament), rise=True)
        await self._report(tx, tournament, now)


async def count_down(tx: Transaction, tournament: Tournament, seconds: int, now: int) -> None:
    timer = timers.countdown(TOURNAMENT, tournament.id, tournament.server_id, seconds, now)
    await timers.put(tx, timer)


async def begin(tx: Transaction, tournament: Tournament, now: int) -> None:
    await count_down(tx, tournament, 60 * tournament.minutes, now)
    await store.set_stage(tx, tournament, Stage.RUNNING)
    await timers.put(tx, Timer(ROUND, str(tournament.id), tournament.server_id, now))
    if any(each.maker and not each.has_card for each in await store.entrants(tx, tournament.id)):
        await cards.show(tx, tournament.card, *_where(tournament), ring=True)


async def _begin_game(
    tx: Transaction, tournament_id: int, by_side: Sequence[int], draft: Draft, now: int
) -> None:
    tournament = await store.by_id(tx, tournament_id)
    if not tournament or tournament.stage is not Stage.RUNNING:
        return
    two = [entrant for each in by_side if (entrant := await _still_free(tx, tournament, each))]
    if len(two) < 2:
        return
    setup = {
        **setup_of(draft, draft.first),
        "language": LANGUAGE.get().code,
        "event": TOURNAMENT,
        "tournament": tournament.id,
        "entrants": list(by_side),
        "most_wins": arena.wins_that_score(tournament.minutes),
    }
    match = Match(
        server_id=tournament.server_id,
        channel_id=tournament.channel_id,
        game=GAME,
        mode=DRAFT,
        day=tournament.day,
        patience=TURN_SECONDS,
        setup=setup,
        seats=(),
    )
    friendly = await why_friendly(tx, match, two[0].user_id, two[1].user_id)
    seats = (
        Seat(side, each.user_id, each.name, ranked=not friendly) for side, each in enumerate(two)
    )
    match = replace(match, setup={**setup, "friendly": friendly}, seats=tuple(seats))
    match = await PAIRED.start(tx, match, now)
    for side in Side:
        run = arena.run_after(two[side].run, first=side is draft.first)
        paired = two[side]._replace(free_at=None, match_id=match.id, last_rival=by_side[side.other])
        await store.save(tx, paired._replace(run=run))


async def _still_free(tx: Transaction, tournament: Tournament, entrant_id: int) -> Entrant | None:
    """One who has another game in the channel, or a game in another event, is paused."""
    entrant = await store.entrant_by_id(tx, entrant_id)
    if not entrant or entrant.paused or entrant.playing:
        return None
    if not await busy_with(tx, tournament.channel_id, entrant.user_id):
        return entrant
    await store.save(tx, entrant._replace(paused=True))
    await cards.touch(tx, entrant.card)
    await cards.touch(tx, tournament.card)
    return None


async def _look_after(tx: Transaction, tournament: Tournament, entrant_id: int, now: int) -> None:
    """Note a card that is lost or back, and call off a game that cannot go on.

    The wait is counted in rounds, so that downtime is no part of it, and only while an opponent
    or the podium is held up. After a restart, when every card is lost, a game keeps.
    """
    if not (entrant := await store.entrant_by_id(tx, entrant_id)):
        return
    match = await lookup.by_id(tx, entrant.match_id or 0) if entrant.playing else None
    rival = match and await store.entrant_by_id(tx, entrant.last_rival or 0)
    missed = None if entrant.has_card else entrant.missed or 0
    if (missed is None) != (entrant.missed is None):
        for card in [tournament.card, *([rival.card] if rival and rival.has_card else [])]:
            await cards.touch(tx, card)
    if match and missed is not None and PAIRED.card(match) == entrant.card:
        await store.hold_clock(tx, match.id, now)
        if tournament.stage is Stage.CLOSING or (rival and rival.has_card):
            missed += arena.ROUND_SECONDS
    await store.save(tx, entrant._replace(missed=missed))
    if match and not tournament.live:
        await PAIRED.finish(tx, match, Ending.STOPPED, now)
    elif match and (missed or 0) > LOST_CARD_SECONDS:
        await PAIRED.finish(tx, match, Ending.CHANNEL_GONE, now)


def _where(tournament: Tournament) -> tuple[int, int]:
    return tournament.server_id, tournament.channel_id

"""A race's way from its lobby, through heats and pauses, to its end. Timers drive it."""

from dataclasses import replace
from typing import NamedTuple

from bot.db import cards, lookup, timers
from bot.db.database import Database
from bot.db.records import Ending, Match, Seat
from bot.db.timers import Timer, TimerKind
from bot.db.transaction import Transaction
from bot.text.language import LANGUAGE
from cogs.events.model import LEAST_TO_RANK, LEAST_TO_START, Stage
from cogs.events.service import EventService, event_game_of
from cogs.secret.race.mode import HEAT, HEAT_SECONDS, HeatSetup, is_round_of, stop_waiting_for
from cogs.secret.race.store import CALL_TIMER, RACE, STAGE_TIMER, Race, Racer, races
from cogs.secret.setup import GAME, RoundSetup, deal_bundled

PAUSE_SECONDS = 8
RANKED_RACES_A_DAY = 3


class StageKey(NamedTuple):
    race_id: int
    heat: int
    stage: str


ROUNDS_TIMER = TimerKind("race rounds", StageKey)
"""The timer that brings each racer's round, and their card, up to a new stage."""


class HeatService:
    """Moves races on. A crowd's rounds are handled one to a transaction, between others' moves."""

    def __init__(self, database: Database, lobby: EventService[Race, Racer]) -> None:
        self._database = database
        self._lobby = lobby

    async def end_stage(self, timer: Timer, race_id: int, now: int) -> None:
        """Go on to whatever follows a race's lobby, heat or pause."""
        async with self._database.read() as tx:
            race = await races.by_id(tx, race_id)
        if not race or not race.live:
            return
        next_board = None
        if race.stage is not Stage.HEAT:
            next_board = await deal_bundled(race.level, LANGUAGE.get().code)
        async with self._database.write() as tx:
            if not await timers.take(tx, timer):
                return
            if race.in_lobby and await races.count_players(tx, race.id) < LEAST_TO_START:
                await set_stage(tx, replace(race, stage=Stage.LAPSED), now)
                await self._lobby.report_end(tx, race, now)
            elif next_board:
                await begin_heat(tx, race, next_board, now)
            else:
                await self._end_heat(tx, race, timer, now)

    async def _end_heat(self, tx: Transaction, race: Race, timer: Timer, now: int) -> None:
        last_deadline = await _last_deadline(tx, race, now)
        if last_deadline > now:  # Someone's board came late.
            timers.put(tx, timer._replace(due=last_deadline, span=HEAT_SECONDS[race.level]))
            await cards.redraw(tx, race.card)
        elif race.heat < race.heats and not await _is_deserted(tx, race):
            await set_stage(tx, replace(race, stage=Stage.PAUSE), now, PAUSE_SECONDS)
        else:
            await _end_race(tx, race, now)
            await self._lobby.report_end(tx, race, now)

    async def update_rounds(self, race_id: int, now: int) -> None:
        """End the rounds of a heat that is over, and deal those of one that has begun."""
        async with self._database.read() as tx:
            racer_ids = [racer.id for racer in await races.players(tx, race_id)]
        for racer_id in racer_ids:
            async with self._database.write() as tx:
                race, racer = await races.by_id(tx, race_id), await races.player_by_id(tx, racer_id)
                if race and racer:
                    await _update_round(tx, race, racer, now)
                    await cards.redraw(tx, racer.card)


async def set_stage(tx: Transaction, race: Race, now: int, seconds: int | None = None) -> None:
    """Store a race's new stage, with how long it lasts if it is to end."""
    await races.save(tx, race)
    if seconds is None:
        timers.cancel(tx, STAGE_TIMER, race.id)
    else:
        timers.put(tx, race.countdown(seconds, now))
    timers.put(tx, ROUNDS_TIMER.at(StageKey(race.id, race.heat, race.stage), race.server_id, now))


async def begin_heat(tx: Transaction, race: Race, setup: RoundSetup, now: int) -> None:
    race = replace(race, stage=Stage.HEAT, heat=race.heat + 1, setup=setup.to_stored())
    await races.await_racers(tx, race)
    await set_stage(tx, race, now, HEAT_SECONDS[race.level])
    timers.put(tx, CALL_TIMER.at(race.id, race.server_id, now + 2))
    if any(racer.awaited and not racer.pressed for racer in await races.players(tx, race.id)):
        await cards.show(tx, race.card, race.server_id, race.channel_id, ping=True)


async def deal_round(tx: Transaction, race: Race, racer: Racer, now: int) -> None:
    """Start a racer's round. One who was not awaited has only what is left of the heat."""
    full = HEAT_SECONDS[race.level]
    setup = HeatSetup(**race.setup, event=RACE, race=race.id, racer=racer.id, heat=race.heat)
    match = Match(
        server_id=race.server_id,
        channel_id=race.channel_id,
        game=GAME,
        mode=RACE,
        day=race.day,
        time_limit=full if racer.awaited else max(min(race.deadline - now, full), 1),
        one_clock=True,
        setup=setup.to_stored(),
        seats=(Seat(0, racer.user_id, racer.name),),
        assisted=race.assisted,
    )
    match = await HEAT.start(tx, match, now)
    await races.add_round(tx, racer.id, race.heat, match.id)


async def _update_round(tx: Transaction, race: Race, racer: Racer, now: int) -> None:
    match = await event_game_of(tx, racer.user_id)
    running = race.stage is Stage.HEAT
    if match and is_round_of(match, race):
        if running and HeatSetup.of(match).heat == race.heat:
            return
        await HEAT.settle(tx, match, Ending.TIMED_OUT, now)
        match = await event_game_of(tx, racer.user_id)
    if running and racer.awaited:
        if match:
            await stop_waiting_for(tx, race, racer.id, 0, now)
        else:
            await deal_round(tx, race, racer, now)


async def _last_deadline(tx: Transaction, race: Race, now: int) -> int:
    """Return when the last of a heat's rounds runs out of time."""
    deadlines = [0]
    for match in await lookup.in_channel(tx, race.channel_id):
        if is_round_of(match, race) and not await _awaits_press(tx, match):
            deadlines.append(match.deadline_if_shown(now))
    return max(deadlines)


async def _awaits_press(tx: Transaction, match: Match) -> bool:
    """Say whether a round's clock waits for a board that only its racer's press can bring."""
    if not match.paused_at:
        return False
    delivery = await cards.status(tx, HEAT.card(match))
    return not delivery or delivery.awaits_press


async def _is_deserted(tx: Transaction, race: Race) -> bool:
    """Say whether nobody has guessed or joined for two heats."""
    racers = await races.players(tx, race.id)
    return all(racer.last_active_heat < race.heat - 1 for racer in racers)


async def _end_race(tx: Transaction, race: Race, now: int) -> None:
    await races.move_to_present_season(tx, race)
    if sum(racer.played for racer in await races.players(tx, race.id)) >= LEAST_TO_RANK:
        await races.rank(tx, race, RANKED_RACES_A_DAY)
    await set_stage(tx, replace(race, stage=Stage.OVER), now)
    await cards.show(tx, race.card, race.server_id, race.channel_id, repost=True)

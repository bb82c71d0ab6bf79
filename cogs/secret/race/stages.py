"""A race's way from its lobby, through heats and pauses, to its end. Timers drive it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.language import LANGUAGE
from bot.store import cards, lookup, timers
from bot.store.database import Database, Transaction
from bot.store.records import Ending, Match, Seat
from bot.store.timers import Timer
from cogs.events.service import LEAST_TO_RANK, LEAST_TO_START, busy_with
from cogs.secret.race import store as races
from cogs.secret.race.mode import HEAT, HEAT_SECONDS, release
from cogs.secret.race.store import RACE, Race, Racer, Stage
from cogs.secret.rounds import deal_bundled
from cogs.secret.stored import GAME, Setup

ROUNDS = "race rounds"
"""The timer that brings each racer's round, and their card, up to a new stage."""
PAUSE_SECONDS = 8
RANKED_RACES_A_DAY = 3


class Stages:
    """What moves races on. A crowd's rounds are handled one to a transaction, between others'."""

    def __init__(
        self, database: Database, report: Callable[[Transaction, Race, int], Awaitable[None]]
    ) -> None:
        self._database = database
        self._report = report

    async def advance(self, timer: Timer, now: int) -> None:
        """A stage's time is up."""
        async with self._database.read() as tx:
            race = await races.by_id(tx, int(timer.key))
        if not race or not race.live:
            return
        language = LANGUAGE.get().code
        setup = None if race.stage is Stage.HEAT else await deal_bundled(race.level, language)
        async with self._database.write() as tx:
            if not await timers.take(tx, timer):
                return
            entered, _ = await races.head_count(tx, race.id)
            if race.stage is Stage.HEAT and (last := await _last_deadline(tx, race, now)) > now:
                await timers.put(tx, timer._replace(due=last, span=HEAT_SECONDS[race.level]))
                await cards.touch(tx, race.card)
            elif race.stage is Stage.LOBBY and entered < LEAST_TO_START:
                await enter(tx, replace(race, stage=Stage.LAPSED), now)
                await self._report(tx, race, now)
            elif setup:
                await begin_heat(tx, race, setup, now)
            elif race.heat < race.heats and not await _abandoned(tx, race):
                await enter(tx, replace(race, stage=Stage.PAUSE), now, PAUSE_SECONDS)
            else:
                await _end(tx, race, now)
                await self._report(tx, race, now)

    async def tend_rounds(self, timer: Timer, now: int) -> None:
        async with self._database.read() as tx:
            racers = await races.racers(tx, race_id := int(timer.key.partition(".")[0]))
        for racer in racers:
            async with self._database.write() as tx:
                race, fresh = await races.by_id(tx, race_id), await races.racer_by_id(tx, racer.id)
                if race and fresh:
                    await _tend_round(tx, race, fresh, now)
                    await cards.touch(tx, fresh.card)


async def enter(tx: Transaction, race: Race, now: int, seconds: int | None = None) -> None:
    """Store a race's new stage, and how long it lasts."""
    await races.save(tx, race)
    if seconds is None:
        await timers.cancel(tx, races.RACE, race.id)
    else:
        await timers.put(tx, timers.countdown(races.RACE, race.id, race.server_id, seconds, now))
    if race.stage is not Stage.LOBBY:
        key = f"{race.id}.{race.heat}.{race.stage}"
        await timers.put(tx, Timer(ROUNDS, key, race.server_id, now))


async def begin_heat(tx: Transaction, race: Race, setup: Setup, now: int) -> None:
    race = replace(race, stage=Stage.HEAT, heat=race.heat + 1, setup=setup)
    await races.await_racers(tx, race)
    await enter(tx, race, now, HEAT_SECONDS[race.level])
    if any(racer.awaited and not racer.pressed for racer in await races.racers(tx, race.id)):
        await cards.show(tx, race.card, race.server_id, race.channel_id, ring=True)


async def deal_round(tx: Transaction, race: Race, racer: Racer, now: int) -> None:
    """Its clock starts with its board. A racer who was not awaited has what is left of the heat."""
    full = HEAT_SECONDS[race.level]
    match = Match(
        server_id=race.server_id,
        channel_id=race.channel_id,
        game=GAME,
        mode=RACE,
        day=race.day,
        patience=full if racer.awaited else max(min(race.deadline - now, full), 1),
        one_clock=True,
        setup={**race.setup, "event": RACE, "race": race.id, "racer": racer.id, "heat": race.heat},
        seats=(Seat(0, racer.user_id, racer.name),),
        assisted=race.assisted,
    )
    await races.add_round(tx, racer.id, race.heat, (await HEAT.start(tx, match, now)).id)


async def _tend_round(tx: Transaction, race: Race, racer: Racer, now: int) -> None:
    match = await busy_with(tx, race.channel_id, racer.user_id)
    running = race.stage is Stage.HEAT
    if match and match.mode == RACE and match.setup["race"] == race.id:
        if running and match.setup["heat"] == race.heat:
            return
        await HEAT.settle(tx, match, Ending.TIMED_OUT, now)
        match = await busy_with(tx, race.channel_id, racer.user_id)
    if running and racer.awaited:
        if match:
            await release(tx, race, racer.id, 0, now)
        else:
            await deal_round(tx, race, racer, now)


async def _last_deadline(tx: Transaction, race: Race, now: int) -> int:
    """When the last round's time is up. A board that only a press can bring is not waited for."""
    deadlines = [0]
    for match in await lookup.in_channel(tx, race.channel_id):
        if match.mode == RACE and match.setup["race"] == race.id:
            card = await cards.find(tx, HEAT.card(match)) if match.unseen else None
            if not match.unseen or (card and card.not_before != cards.PARKED):
                deadlines.append(match.deadline_if_shown(now))
    return max(deadlines)


async def _abandoned(tx: Transaction, race: Race) -> bool:
    """Nobody has guessed or joined for two heats, so it only keeps the channel from another."""
    racers = await races.racers(tx, race.id)
    return all(max(racer.last_heat, racer.first_heat - 1) < race.heat - 1 for racer in racers)


async def _end(tx: Transaction, race: Race, now: int) -> None:
    await races.move_to_present_season(tx, race)
    if sum(bool(racer.last_heat) for racer in await races.racers(tx, race.id)) >= LEAST_TO_RANK:
        await races.rank(tx, race, RANKED_RACES_A_DAY)
    await enter(tx, replace(race, stage=Stage.OVER), now)
    await cards.show(tx, race.card, race.server_id, race.channel_id, rise=True)

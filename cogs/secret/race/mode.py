"""One racer's round in one heat."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.db import cards, timers
from bot.db.cards import CardId
from bot.db.records import Audience, Ending, Match, Result, Seat
from bot.db.transaction import Transaction
from bot.games.secret.race import heat_points
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import N_, _
from cogs.events.model import PlayerKey, Stage
from cogs.secret.modes import RoundMode
from cogs.secret.race.store import RACE, RACER_CARD, Race, races
from cogs.secret.setup import RoundSetup, replay

HEAT_SECONDS = {"easy": 90, "normal": 180}


@dataclass(frozen=True, kw_only=True)
class HeatSetup(RoundSetup):
    race: int
    racer: int
    heat: int


class HeatMode(RoundMode):
    """A private round on a heat's board. It has one clock, and the racer's card shows it."""

    key = RACE
    audience = Audience.PLAYER
    name = N_("Race")
    why_no_hints = N_("A race has no hints. `!review` shows the best play once the heat is over.")
    allows_crossing_off = False
    repeatable = False

    def heading(self, match: Match) -> str:
        return _("Heat {heat}", heat=HeatSetup.of(match).heat)

    def resignation_question(self, match: Match, seat: Seat) -> str:
        return _("Give up this heat? You score nothing in it, and stay in the race.")

    def card(self, match: Match) -> CardId:
        setup = HeatSetup.of(match)
        return RACER_CARD.id(PlayerKey(setup.race, setup.racer))

    async def before_guess(self, tx: Transaction, match: Match, ctx: BaseContext) -> None:
        if not await _race_if_running(tx, match):
            raise Refusal(_("That heat is over."))
        if not match.moves:
            setup = HeatSetup.of(match)
            await races.update_racer(tx, setup.racer, last_heat=setup.heat)

    async def may_reveal(self, tx: Transaction, match: Match, today: date) -> bool:
        return not await _race_if_running(tx, match)

    async def before_review(self, tx: Transaction, match: Match) -> None:
        if await _race_if_running(tx, match):
            raise Refusal(_("Others are still playing that heat. Review it once it is over."))

    async def settle(self, tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
        setup = HeatSetup.of(match)
        race, racer = await races.by_id(tx, setup.race), await races.player_by_id(tx, setup.racer)
        if not race or race.stage is Stage.STOPPED:
            return await self.finish(tx, match, Ending.STOPPED, now)
        if racer and ending is Ending.RESIGNED and not match.moves and race.heat < race.heats:
            await races.update_racer(tx, racer.id, first_heat=race.heat + 1)  # They are not away.
        if not racer or not match.moves:
            return await self.finish(tx, match, ending, now)
        won, points = replay(match).won, 0
        if won:
            limit = HEAT_SECONDS[race.level]
            seconds_left = match.deadline_if_shown(now) - now
            points = heat_points(match.position, limit - seconds_left, limit)
        paid = [Result(0, racer.ranked, won, points, match.position)]
        return await self.finish(tx, match, ending, now, paid)

    async def finish(
        self, tx: Transaction, match: Match, ending: Ending, now: int, paid: Sequence[Result] = ()
    ) -> Match:
        if race := await _race_if_running(tx, match):
            points = sum(result.points for result in paid)
            await stop_waiting_for(tx, race, HeatSetup.of(match).racer, points, now)
        return await super().finish(tx, match, ending, now, paid)


HEAT = HeatMode()


async def stop_waiting_for(
    tx: Transaction, race: Race, racer_id: int, points: int, now: int
) -> None:
    """Give a racer their points for a heat. After the last racer, the heat's time is up."""
    await races.add_points(tx, racer_id, points)
    await cards.redraw(tx, race.card)
    if not await races.awaits_anyone(tx, race):
        timers.put(tx, race.countdown(0, now))


def is_round_of(match: Match, race: Race) -> bool:
    return match.mode == RACE and HeatSetup.of(match).race == race.id


async def _race_if_running(tx: Transaction, match: Match) -> Race | None:
    """Return a round's race, if that round's heat is still on."""
    setup = HeatSetup.of(match)
    race = await races.by_id(tx, setup.race)
    return race if race and race.stage is Stage.HEAT and race.heat == setup.heat else None

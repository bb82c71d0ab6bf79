"""What members do with a race beyond its lobby: start it, and ask for their board."""

from dataclasses import replace
from datetime import date

from bot.db import cards
from bot.db.cards import CardId
from bot.db.records import Match
from bot.db.transaction import Transaction
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import N_, _
from cogs.events.model import Stage
from cogs.events.service import EventService, Sentences, Tally, refuse_if_busy
from cogs.secret.race import heats
from cogs.secret.race.mode import HEAT_SECONDS
from cogs.secret.race.store import Race, Racer, races
from cogs.secret.setup import deal_bundled


class RaceService(EventService[Race, Racer]):
    name = N_("Race")
    store = races
    says = Sentences(
        gone=N_("That race no longer exists. `!race` makes another."),
        over=N_("That race is over. `!race` makes another."),
        begun=N_("That race has begun. Press Play on its card."),
        not_in=N_("You are not in that race."),
        no_match=N_("You are in this channel's race. Press Play on its card."),
    )

    def longest_seconds(self, event: Race) -> int:
        return event.heats * HEAT_SECONDS[event.level] + (event.heats - 1) * heats.PAUSE_SECONDS

    def another_like(self, event: Race) -> Race:
        return Race(heats=event.heats, level=event.level, assisted=event.assisted)

    async def enter(self, tx: Transaction, event: Race, ctx: BaseContext, *, maker: bool) -> Racer:
        if event.heat == event.heats:
            raise Refusal(_("The last heat has begun. You can join the next race."))
        return await self.admit(
            tx, event, ctx, maker=maker, first_heat=event.heat + 1, pressed=not maker
        )

    async def play(self, ctx: BaseContext, race_id: int) -> CardId:
        """Join, or come back after sitting out, and be dealt a round if a heat is on."""
        async with self._database.write() as tx:
            race = await self.live(tx, ctx, race_id)
            racer = await races.player(tx, race.id, ctx.user_id)
            racer = racer or await self.enter(tx, race, ctx, maker=False)
            if not racer.pressed:
                await races.update_racer(tx, racer.id, pressed=True)
                await cards.redraw(tx, race.card)
            in_heat = race.stage is Stage.HEAT and racer.first_heat <= race.heat
            if in_heat and not await races.round_of(tx, racer.id, race.heat):
                await refuse_if_busy(tx, race, ctx)
                await races.update_racer(tx, racer.id, awaited=True)
                await cards.redraw(tx, race.card)
                await heats.deal_round(tx, race, racer, ctx.now)
            elif race.stage is Stage.PAUSE and racer.last_heat < race.heat:
                await refuse_if_busy(tx, race, ctx)
                await races.update_racer(tx, racer.id, first_heat=race.heat + 1)
            await cards.show(tx, racer.card, race.server_id, race.channel_id, private=True)
        return racer.card

    async def start(self, ctx: BaseContext, race_id: int) -> None:
        """Begin the first heat before the lobby's time is up."""
        async with self._database.read() as tx:
            race = await self.lobby(tx, ctx, race_id)
            own = await self.require_starter(tx, ctx, race)
        setup = await deal_bundled(race.level, ctx.config.language)
        async with self._database.write() as tx:
            await races.update_racer(tx, own.id, pressed=True)
            await heats.begin_heat(tx, await self.lobby(tx, ctx, race_id), setup, ctx.now)

    async def finished_round(self, ctx: BaseContext, race_id: int, heat: int) -> Match:
        async with self._database.read() as tx:
            racer = await self.own_entry(tx, await self.named(tx, ctx, race_id), ctx)
            match = await races.round_of(tx, racer.id, heat)
        if not match or not match.ending or not match.moves:
            raise Refusal(_("You have no finished round in heat {heat} to review.", heat=heat))
        return match

    async def abandon(self, tx: Transaction, event: Race, stage: Stage, now: int) -> None:
        await races.delete_results(tx, event)
        await heats.set_stage(tx, replace(event, stage=stage), now)

    async def tally(self, tx: Transaction, server_id: int, since: date, until: date) -> Tally:
        return Tally(await races.count_begun(tx, server_id, since, until), matches={})

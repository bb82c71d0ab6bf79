"""What members do with a race: make it, join it, leave it, start it, and ask for their board."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from bot.language import N_, _
from bot.refusal import Refusal
from bot.services.actor import Actor
from bot.services.hooks import Tally
from bot.store import cards
from bot.store.cards import Subject
from bot.store.database import Transaction
from bot.store.records import Match
from cogs.events.service import LOBBY_SECONDS, Lobbies, Sentences, refuse_if_busy
from cogs.secret.race import stages as race_stages
from cogs.secret.race import store as races
from cogs.secret.race.mode import HEAT_SECONDS
from cogs.secret.race.store import Race, Racer, Stage
from cogs.secret.rounds import deal_bundled

HEATS = 5
MOST_HEATS = 10


class Entries(Lobbies[Race, Racer]):
    """A race's members. Most methods return the card that answers them."""

    key, name = races.RACE, N_("Race")
    says = Sentences(
        gone=N_("That race no longer exists. `!race` makes another."),
        over=N_("That race is over. `!race` makes another."),
        begun=N_("That race has begun. Press Play on its card."),
        not_in=N_("You are not in that race."),
        waiting=N_("You are in this channel's race. Press Play on its card."),
    )
    by_id, in_channel = staticmethod(races.by_id), staticmethod(races.in_channel)
    players, player = staticmethod(races.racers), staticmethod(races.racer)
    remove = staticmethod(races.remove)

    async def make(self, actor: Actor, heats: int, level: str, *, assisted: bool) -> Subject:
        actor.require_server(_("Here you can play `!secret`."))
        actor.require_game_channel()
        if not 1 <= heats <= MOST_HEATS:
            raise Refusal(_("A race has 1 to {most} heats.", most=MOST_HEATS))
        race = Race(
            server_id=actor.server_id,
            channel_id=actor.channel_id,
            day=actor.today,
            heats=heats,
            level=level,
            assisted=assisted,
        )
        async with self._database.write() as tx:
            if running := await self.recall(tx, actor):
                return running
            longest = heats * HEAT_SECONDS[level] + (heats - 1) * race_stages.PAUSE_SECONDS
            await self.refuse_if_reserved(tx, actor, longest)
            race = await _create(tx, race, LOBBY_SECONDS, actor.now)
            await self._enter(tx, race, actor, maker=True)
            await cards.show(tx, race.card, race.server_id, race.channel_id)
        return race.card

    async def make_another(self, actor: Actor, race_id: int) -> Subject:
        async with self._database.read() as tx:
            last = await self.named(tx, actor, race_id)
        return await self.make(actor, last.heats, last.level, assisted=last.assisted)

    async def play(self, actor: Actor, race_id: int) -> Subject:
        """Join, or come back after sitting out, and be dealt a round if a heat is on."""
        async with self._database.write() as tx:
            race = await self.live(tx, actor, race_id)
            racer = await races.racer(tx, race.id, actor.user_id)
            racer = racer or await self._enter(tx, race, actor)
            if not racer.pressed:
                await races.note_press(tx, racer.id)
                await cards.touch(tx, race.card)
            in_heat = race.stage is Stage.HEAT and racer.first_heat <= race.heat
            if in_heat and not await races.round_of(tx, racer.id, race.heat):
                await refuse_if_busy(tx, race, actor)
                await races.set_awaited(tx, racer.id)
                await cards.touch(tx, race.card)
                await race_stages.deal_round(tx, race, racer, actor.now)
            elif race.stage is Stage.PAUSE and racer.last_heat < race.heat:
                await refuse_if_busy(tx, race, actor)
                await races.bring_back(tx, racer.id, race.heat + 1)
            await cards.show(tx, racer.card, race.server_id, race.channel_id, private=True)
        return racer.card

    async def start(self, actor: Actor, race_id: int) -> None:
        async with self._database.read() as tx:
            race, own = await self.starter(tx, actor, race_id)
        setup = await deal_bundled(race.level, actor.config.language)
        async with self._database.write() as tx:
            await races.note_press(tx, own.id)
            await race_stages.begin_heat(tx, await self.lobby(tx, actor, race_id), setup, actor.now)

    async def own_round(self, actor: Actor, race_id: int, heat: int) -> Match:
        async with self._database.read() as tx:
            racer = await self.own_entry(tx, await self.named(tx, actor, race_id), actor)
            match = await races.round_of(tx, racer.id, heat)
        if not match or not match.ending or not match.moves:
            raise Refusal(_("You have no finished round in heat {heat} to review.", heat=heat))
        return match

    async def tally(self, tx: Transaction, server_id: int, since: date, until: date) -> Tally:
        return Tally(await races.count_begun(tx, server_id, since, until), matches={})

    async def open_lobby(
        self, tx: Transaction, server_id: int, channel_id: int, day: date, seconds: int, now: int
    ) -> Subject:
        race = Race(
            server_id=server_id,
            channel_id=channel_id,
            day=day,
            heats=HEATS,
            level="easy",
            assisted=False,
        )
        return (await _create(tx, race, seconds, now)).card

    async def abandon(self, tx: Transaction, event: Race, now: int, *, lapsed: bool) -> None:
        await races.void(tx, event)
        stage = Stage.LAPSED if lapsed else Stage.STOPPED
        await race_stages.enter(tx, replace(event, stage=stage), now)

    async def _enter(
        self, tx: Transaction, race: Race, actor: Actor, *, maker: bool = False
    ) -> Racer:
        if race.heat == race.heats:
            raise Refusal(_("The last heat has begun. You can join the next race."))
        entered, _awaited = await races.head_count(tx, race.id)
        await self.admit(tx, race, actor, entered)
        return await races.enter(tx, race, actor.user_id, actor.name, maker=maker)


async def erase(tx: Transaction, user_id: int, server_ids: Collection[int], now: int) -> None:
    await races.erase(tx, user_id)


async def _create(tx: Transaction, race: Race, seconds: int, now: int) -> Race:
    race = await races.create(tx, race)
    await race_stages.enter(tx, race, now, seconds)
    return race

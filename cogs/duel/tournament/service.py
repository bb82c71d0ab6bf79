"""What members do with a tournament: make it, join it, start it, pause, and come back."""

from collections.abc import Collection
from datetime import date

from bot.language import N_, _
from bot.refusal import Refusal
from bot.services.actor import Actor
from bot.services.hooks import Tally
from bot.store import cards, lookup, timers
from bot.store.cards import Subject
from bot.store.database import Transaction
from bot.store.timers import Timer
from cogs.duel.stored import DRAFT
from cogs.duel.tournament import stages, store
from cogs.duel.tournament.store import TOURNAMENT, Entrant, Finished, Stage, Tournament
from cogs.events.service import LEAST_TO_START, LOBBY_SECONDS, Lobbies, Sentences, refuse_if_busy

MINUTES, LEAST_MINUTES, MOST_MINUTES = 20, 5, 120


class Entries(Lobbies[Tournament, Entrant]):
    """A tournament's members. Most methods return the card that answers them."""

    key, name = TOURNAMENT, N_("Tournament")
    says = Sentences(
        gone=N_("That tournament no longer exists. `!tournament` makes another."),
        over=N_("That tournament is over. `!tournament` makes another."),
        begun=N_("That tournament has begun. Press Play or Pause on its card."),
        not_in=N_("You are not in that tournament."),
        waiting=N_("You are in this channel's tournament, and have no game just now."),
    )
    by_id, in_channel = staticmethod(store.by_id), staticmethod(store.in_channel)
    players, player = staticmethod(store.entrants), staticmethod(store.entrant)
    remove = staticmethod(store.remove)

    async def make(self, actor: Actor, minutes: int) -> Subject:
        actor.require_server(_("Here you can play me, with `!{mode} bot`.", mode="draft"))
        actor.require_game_channel()
        where = actor.server_id, actor.channel_id
        async with self._database.write() as tx:
            if running := await self.recall(tx, actor):
                return running
            await self.refuse_if_reserved(tx, actor, 60 * minutes)
            tournament = await _create(tx, *where, actor.today, minutes)
            await stages.count_down(tx, tournament, LOBBY_SECONDS, actor.now)
            await self._enter(tx, tournament, actor, maker=True)
            await cards.show(tx, tournament.card, *where)
        return tournament.card

    async def make_another(self, actor: Actor, tournament_id: int) -> Subject:
        async with self._database.read() as tx:
            last = await self.named(tx, actor, tournament_id)
        return await self.make(actor, last.minutes)

    async def play(self, actor: Actor, tournament_id: int) -> Subject:
        """Join, or come back from a pause, and be shown one's card."""
        async with self._database.write() as tx:
            tournament = await self.live(tx, actor, tournament_id)
            entrant = await store.entrant(tx, tournament.id, actor.user_id)
            if not entrant:
                entrant = await self._enter(tx, tournament, actor)
            elif entrant.paused:
                if entrant.free_at is not None:  # A pause is no time in the queue.
                    await refuse_if_busy(tx, tournament, actor)
                    entrant = entrant._replace(free_at=max(entrant.free_at, actor.now))
                await store.save(tx, entrant._replace(paused=False))
                await cards.touch(tx, tournament.card)
            return await _show(tx, tournament, entrant)

    async def pause(self, actor: Actor, tournament_id: int) -> Subject:
        """A game that has begun is still played out."""
        async with self._database.write() as tx:
            tournament = await self.live(tx, actor, tournament_id)
            entrant = await self.own_entry(tx, tournament, actor)
            await store.save(tx, entrant._replace(paused=True))
            await cards.touch(tx, tournament.card)
            return await _show(tx, tournament, entrant)

    async def refresh(self, actor: Actor, tournament_id: int) -> Subject:
        async with self._database.write() as tx:
            tournament = await self.named(tx, actor, tournament_id)
            return await _show(tx, tournament, await self.own_entry(tx, tournament, actor))

    async def start(self, actor: Actor, tournament_id: int) -> Subject:
        async with self._database.write() as tx:
            tournament, own = await self.starter(tx, actor, tournament_id)
            if await store.head_count(tx, tournament.id) < LEAST_TO_START:
                raise Refusal(_("A tournament takes two. Start it once someone else has joined."))
            await _show(tx, tournament, own)
            await stages.begin(tx, tournament, actor.now)
        return own.card

    async def games(self, actor: Actor, tournament_id: int) -> list[Finished]:
        async with self._database.read() as tx:
            own = await self.own_entry(tx, await self.named(tx, actor, tournament_id), actor)
            if games := await store.games(tx, own):
                return games
        raise Refusal(_("You have no finished game in that tournament to review."))

    async def tally(self, tx: Transaction, server_id: int, since: date, until: date) -> Tally:
        begun, drafts = await store.count_begun(tx, server_id, since, until)
        return Tally(begun, {DRAFT: drafts})

    async def open_lobby(
        self, tx: Transaction, server_id: int, channel_id: int, day: date, seconds: int, now: int
    ) -> Subject:
        tournament = await _create(tx, server_id, channel_id, day, MINUTES)
        await stages.count_down(tx, tournament, seconds, now)
        return tournament.card

    async def abandon(self, tx: Transaction, event: Tournament, now: int, *, lapsed: bool) -> None:
        await timers.cancel(tx, TOURNAMENT, event.id)
        await store.set_stage(tx, event, Stage.LAPSED if lapsed else Stage.STOPPED)
        await timers.put(tx, Timer(stages.ROUND, str(event.id), event.server_id, now))

    async def has_a_stake(self, tx: Transaction, actor: Actor) -> bool:
        match = await lookup.current(tx, actor.channel_id, actor.user_id)
        rated = match and match.played_as == TOURNAMENT and match.seats[0].ranked
        return bool(rated) or await super().has_a_stake(tx, actor)

    async def _enter(
        self, tx: Transaction, tournament: Tournament, actor: Actor, *, maker: bool = False
    ) -> Entrant:
        if tournament.stage is Stage.CLOSING:
            raise Refusal(_("Its time is up. You can join the next tournament."))
        await self.admit(tx, tournament, actor, await store.head_count(tx, tournament.id))
        return await store.enter(tx, tournament, actor.user_id, actor.name, actor.now, maker=maker)


async def erase(tx: Transaction, user_id: int, server_ids: Collection[int], now: int) -> None:
    await store.erase(tx, user_id)


async def _create(
    tx: Transaction, server_id: int, channel_id: int, day: date, minutes: int
) -> Tournament:
    new = Tournament(server_id=server_id, channel_id=channel_id, day=day, minutes=minutes)
    return await store.create(tx, new)


async def _show(tx: Transaction, tournament: Tournament, entrant: Entrant) -> Subject:
    await cards.show(tx, entrant.card, tournament.server_id, tournament.channel_id, private=True)
    return entrant.card

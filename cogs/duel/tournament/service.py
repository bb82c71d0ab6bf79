"""What members do with a tournament beyond its lobby: start it, pause, and come back."""

from dataclasses import replace
from datetime import date

from bot.db import cards, timers
from bot.db.cards import CardId
from bot.db.transaction import Transaction
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import N_, _
from cogs.duel.setup import DRAFT
from cogs.duel.tournament import pairing
from cogs.duel.tournament.store import STAGE_TIMER, Entrant, FinishedGame, Tournament, tournaments
from cogs.events.model import LEAST_TO_START, Stage
from cogs.events.service import EventService, Sentences, Tally, event_game_of, refuse_if_busy


class TournamentService(EventService[Tournament, Entrant]):
    name = N_("Tournament")
    store = tournaments
    says = Sentences(
        gone=N_("That tournament no longer exists. `!tournament` makes another."),
        over=N_("That tournament is over. `!tournament` makes another."),
        begun=N_("That tournament has begun. Press Play or Pause on its card."),
        not_in=N_("You are not in that tournament."),
        no_match=N_("You are in this channel's tournament, and have no game just now."),
    )

    def longest_seconds(self, event: Tournament) -> int:
        return 60 * event.minutes

    def another_like(self, event: Tournament) -> Tournament:
        return Tournament(minutes=event.minutes)

    async def enter(
        self, tx: Transaction, event: Tournament, ctx: BaseContext, *, maker: bool
    ) -> Entrant:
        if event.stage is Stage.CLOSING:
            raise Refusal(_("Its time is up. You can join the next tournament."))
        return await self.admit(tx, event, ctx, maker=maker, free_at=ctx.now)

    async def play(self, ctx: BaseContext, tournament_id: int) -> CardId:
        """Join, or come back from a pause, and be shown one's card."""
        async with self._database.write() as tx:
            tournament = await self.live(tx, ctx, tournament_id)
            entrant = await tournaments.player(tx, tournament.id, ctx.user_id)
            if not entrant:
                entrant = await self.enter(tx, tournament, ctx, maker=False)
            elif entrant.paused:
                if entrant.free_at is not None:  # A pause is no time in the queue.
                    await refuse_if_busy(tx, tournament, ctx)
                    entrant = replace(entrant, free_at=max(entrant.free_at, ctx.now))
                await tournaments.save(tx, replace(entrant, paused=False))
                await cards.redraw(tx, tournament.card)
            return await _show(tx, tournament, entrant)

    async def pause(self, ctx: BaseContext, tournament_id: int) -> CardId:
        """Stop being paired. A game that has begun is still played out."""
        async with self._database.write() as tx:
            tournament = await self.live(tx, ctx, tournament_id)
            entrant = await self.own_entry(tx, tournament, ctx)
            await tournaments.save(tx, replace(entrant, paused=True))
            await cards.redraw(tx, tournament.card)
            return await _show(tx, tournament, entrant)

    async def refresh(self, ctx: BaseContext, tournament_id: int) -> CardId:
        async with self._database.write() as tx:
            tournament = await self.named(tx, ctx, tournament_id)
            return await _show(tx, tournament, await self.own_entry(tx, tournament, ctx))

    async def start(self, ctx: BaseContext, tournament_id: int) -> CardId:
        """Begin pairing before the lobby's time is up."""
        async with self._database.write() as tx:
            tournament = await self.lobby(tx, ctx, tournament_id)
            own = await self.require_starter(tx, ctx, tournament)
            if await tournaments.count_players(tx, tournament.id) < LEAST_TO_START:
                raise Refusal(_("A tournament takes two. Start it once someone else has joined."))
            await _show(tx, tournament, own)
            await pairing.begin(tx, tournament, ctx.now)
        return own.card

    async def games(self, ctx: BaseContext, tournament_id: int) -> list[FinishedGame]:
        async with self._database.read() as tx:
            own = await self.own_entry(tx, await self.named(tx, ctx, tournament_id), ctx)
            if games := await tournaments.games(tx, own):
                return games
        raise Refusal(_("You have no finished game in that tournament to review."))

    async def abandon(self, tx: Transaction, event: Tournament, stage: Stage, now: int) -> None:
        timers.cancel(tx, STAGE_TIMER, event.id)
        await tournaments.set_stage(tx, event, stage)
        timers.put(tx, pairing.ROUND_TIMER.at(event.id, event.server_id, now))  # It ends the games.

    async def has_a_stake(self, tx: Transaction, event: Tournament, ctx: BaseContext) -> bool:
        match = await event_game_of(tx, ctx.user_id)
        in_rated_game = match and match.channel_id == event.channel_id and match.seats[0].ranked
        return bool(in_rated_game) or await super().has_a_stake(tx, event, ctx)

    async def tally(self, tx: Transaction, server_id: int, since: date, until: date) -> Tally:
        begun, drafts = await tournaments.count_begun(tx, server_id, since, until)
        return Tally(begun, {DRAFT: drafts})


async def _show(tx: Transaction, tournament: Tournament, entrant: Entrant) -> CardId:
    await cards.show(tx, entrant.card, tournament.server_id, tournament.channel_id, private=True)
    return entrant.card

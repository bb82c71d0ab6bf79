"""One game of a tournament: a draft like any other, shown on its two players' own cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.db import cards, matches
from bot.db.cards import CardId
from bot.db.records import Audience, Ending, Match, Result, Seat
from bot.db.transaction import Transaction
from bot.games.duel import arena
from bot.games.duel.rules import Side
from bot.text.language import N_, _, duration
from cogs.duel.modes import DraftMode
from cogs.duel.setup import DuelSetup, replay, would_call_off
from cogs.duel.tournament.store import (
    ENTRANT_CARD,
    TOURNAMENT,
    TOURNAMENT_CARD,
    Entrant,
    tournaments,
)
from cogs.events.model import PlayerKey

TURN_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class PairedSetup(DuelSetup):
    tournament: int
    entrants: Sequence[int]
    """The id of each side's entrant."""
    most_wins: int
    """How many wins over one opponent score."""


class PairedMode(DraftMode):
    """A draft between two entrants. It counts for their ratings as well as for the tournament."""

    key = TOURNAMENT
    audience = Audience.PLAYER
    why_no_hints = N_("A tournament has no hints. You can review each game once it is over.")

    def card(self, match: Match) -> CardId:
        return _card(match, replay(match).turn)

    def card_for(self, match: Match, user_id: int) -> CardId:
        seat = match.seat_of(user_id)
        return _card(match, seat.number) if seat else self.card(match)

    def resignation_question(self, match: Match, seat: Seat) -> str:
        question = N_("Resign this game? It counts as a loss, and you wait {time} for the next.")
        if would_call_off(match, seat.number):
            question = N_("Call this game off? It has no result, and you wait {time} for the next.")
        return _(question, time=duration(arena.RESIGNED_SECONDS))

    async def show(self, tx: Transaction, match: Match) -> None:
        """Give both players their cards. The mover's is the one that starts the clock."""
        mover = replay(match).turn
        for side in Side:
            await cards.show(
                tx,
                _card(match, side),
                match.server_id,
                match.channel_id,
                private=True,
                match_id=match.id,
                starts_clock=side is mover,
            )

    async def begin_turn(self, tx: Transaction, match: Match, now: int) -> None:
        await self.show(tx, match)

    async def settle(
        self, tx: Transaction, match: Match, loser: Side, ending: Ending, now: int
    ) -> Match:
        if ending is Ending.TIMED_OUT:
            delivery = await cards.status(tx, _card(match, loser))
            if delivery and delivery.awaits_press:  # It never showed the time that was given back.
                await matches.pause_clock(tx, match.id, now)
                return match
        return await super().settle(tx, match, loser, ending, now)

    async def finish(
        self, tx: Transaction, match: Match, ending: Ending, now: int, paid: Sequence[Result] = ()
    ) -> Match:
        """Finish a game, score it for the tournament, and free its entrants for the next."""
        setup = PairedSetup.of(match)
        won = {result.seat: result.won for result in paid}
        loser = next((seat for seat in won if not won[seat]), None)
        if not paid:
            loser = await tournaments.absent_seat(tx, match.id)
        for side, entrant_id in enumerate(setup.entrants):
            if not (entrant := await tournaments.player_by_id(tx, entrant_id)):
                continue
            if side in won:
                entrant = await _scored(tx, entrant, setup.most_wins, won=won[side])
            resigned = side == loser and ending in (Ending.RESIGNED, Ending.WITHDRAWN)
            away = side == loser and ending in (Ending.TIMED_OUT, Ending.NO_SHOW)
            free_at = arena.free_from(now, resigned=resigned)
            await tournaments.save(
                tx, replace(entrant, free_at=free_at, paused=entrant.paused or away)
            )
        await cards.redraw(tx, TOURNAMENT_CARD.id(setup.tournament))
        return await super().finish(tx, match, ending, now, paid)


PAIRED = PairedMode()


async def _scored(tx: Transaction, entrant: Entrant, most_wins: int, *, won: bool) -> Entrant:
    await tournaments.add_game(tx, entrant, won=won)
    if not won:
        return replace(entrant, losses=entrant.losses + 1)
    if await tournaments.wins_over_last_rival(tx, entrant) > most_wins:
        return replace(entrant, wins=entrant.wins + 1)
    return replace(entrant, wins=entrant.wins + 1, points=entrant.points + 1)


def _card(match: Match, side: int) -> CardId:
    setup = PairedSetup.of(match)
    return ENTRANT_CARD.id(PlayerKey(setup.tournament, setup.entrants[side]))

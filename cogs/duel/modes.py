"""The two ways to play the wording duel, and what each pays."""

from datetime import date

from bot.db import matches, results
from bot.db.records import Ending, Match, Result, Seat
from bot.db.transaction import Transaction
from bot.games.duel.rules import Side
from bot.matches import scoring
from bot.matches.modes import Mode
from bot.text.language import _
from cogs.duel import pace, store, turns
from cogs.duel.setup import DRAFT, DUEL, has_moved, is_against_bot, is_slow, replay, would_call_off


class DuelMode(Mode):
    """A duel with dealt hands. A ranked win scores a point."""

    key = DUEL

    def resignation_question(self, match: Match, seat: Seat) -> str:
        if match.waiting:
            return _("Withdraw your challenge? That costs nothing.")
        if would_call_off(match, seat.number):
            return _(
                "Call this draft off? You have not picked, so it counts only as a missed game."
            )
        return super().resignation_question(match, seat)

    async def begin_turn(self, tx: Transaction, match: Match, now: int) -> None:
        """See that the player to move will hear of it."""
        await turns.begin_turn(tx, match, now)

    async def restored(self, tx: Transaction, match: Match, today: date, now: int) -> None:
        """Begin a slow turn again, as its player may think that they have moved."""
        if is_slow(match) and not match.waiting:
            match = await matches.set_time_limit(tx, match, match.time_limit, now)
            await turns.begin_turn(tx, match, now)

    async def settle(
        self, tx: Transaction, match: Match, loser: Side, ending: Ending, now: int
    ) -> Match:
        """Score and finish a game that has a loser."""
        if match.seats[loser].ranked:
            paid = await self._ranked_results(tx, match, loser.other)
        else:
            paid = [Result(side, False, side != loser, 0) for side in Side]
        members = [result for result in paid if match.seats[result.seat].user_id is not None]
        match = await self.finish(tx, pace.dated(match, now), ending, now, members)
        return await store.note_wins(tx, match) if len(members) == 2 else match

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        loser = Side(seat.number) if seat else replay(match).turn
        if seat and not would_call_off(match, loser):
            return await self.settle(tx, match, loser, Ending.RESIGNED, now)
        if is_against_bot(match) or has_moved(match, loser):
            return await self.settle(tx, match, loser, Ending.TIMED_OUT, now)
        # They may never have known that the game had begun. It is noted, so that nobody can
        # keep walking away from the deals that they dislike.
        await matches.mark_absent(tx, pace.dated(match, now), loser)
        return await self.finish(tx, match, Ending.WITHDRAWN if seat else Ending.NO_SHOW, now)

    async def _ranked_results(self, tx: Transaction, match: Match, winner: Side) -> list[Result]:
        earned = int(not match.hinted(winner))
        return [Result(winner, True, True, earned), Result(winner.other, True, False, 0)]


class DraftMode(DuelMode):
    """A duel with hands picked from a pool. A ranked one is rated."""

    key = DRAFT

    async def _ranked_results(self, tx: Transaction, match: Match, winner: Side) -> list[Result]:
        sides = winner, winner.other
        before = [scoring.Rating(**await results.rating(tx, match, side)) for side in sides]
        after = scoring.rate(
            *before, winner_hinted=match.hinted(winner), loser_hinted=match.hinted(winner.other)
        )
        return [
            Result(side, True, side == winner, new.shown - old.shown, mu=new.mu, sigma=new.sigma)
            for side, old, new in zip(sides, before, after, strict=True)
        ]


DUEL_MODE, DRAFT_MODE = DuelMode(), DraftMode()
MODES = {DUEL: DUEL_MODE, DRAFT: DRAFT_MODE}

"""The ways to play guess the secret, each with its own policy."""

from datetime import date

from bot.db import matches, results
from bot.db.records import Ending, Match, Result, Seat
from bot.db.transaction import Transaction
from bot.matches import scoring
from bot.matches.modes import Mode
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import N_, _
from cogs.secret.setup import ROUND, RoundSetup, replay


class RoundMode(Mode):
    """One member against one board. Co-op, the daily and a race's heat are its subclasses.

    Its texts are marked with `N_`.
    """

    key = ROUND
    name = N_("Guess the secret")
    allows_crossing_off = True
    """A player may turn Cross off on during the round."""
    cost_of_crossing_off = ""
    """What that changes, besides the points."""
    cost_of_a_miss = ""
    """What a miss costs, besides the points."""
    repeatable = True
    """Its result offers another round like it."""
    tells_secret = True
    """Its result names a secret that was missed."""
    where_secret_is_told = ""
    """If not, where it will be told."""
    unranked_note = ""
    """What its card says if it never scores."""

    def heading(self, match: Match) -> str:
        """Return what tells this round from others, if it is not `repeatable`."""
        return _(self.name)

    def shared_name(self, match: Match) -> str:
        """Return what Share calls a round, if more is needed than its card's heading."""
        return ""

    def result_note(self, match: Match) -> str:
        """Return a line that the mode adds to a round's result."""
        return ""

    def players(self, match: Match) -> list[Seat]:
        """Return the seats that share the outcome."""
        return [seat for seat in match.seats if seat.live]

    async def before_guess(self, tx: Transaction, match: Match, ctx: BaseContext) -> None:
        """Raise `Refusal` unless the member's guess may count now."""

    async def cross_off(self, tx: Transaction, match: Match) -> Match:
        return await matches.mark_assisted(tx, match)

    def note_if_outdated(self, match: Match, today: date) -> str:
        """Return what to say of a round whose day has passed, if each day has its own."""
        return ""

    async def before_review(self, tx: Transaction, match: Match) -> None:
        """Raise `Refusal` unless a finished round may be reviewed now."""

    async def settle(self, tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
        """Score and finish a round that was played out, given up or left to run out."""
        won, players = replay(match).won, self.players(match)
        level = "easy" if match.assisted else RoundSetup.of(match).level
        points = scoring.round_points(level, match.position, match.hinted_positions) if won else 0
        share = scoring.share(points, len(players))
        guesses = None if match.shared or match.is_practice else match.position
        paid = [
            Result(seat.number, seat.ranked, won, share if seat.ranked else 0, guesses)
            for seat in players
        ]
        return await self.finish(tx, match, ending, now, paid)

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        if seat is None:
            return await self.settle(tx, match, Ending.TIMED_OUT, now)
        if not any(other.live for other in match.seats if other != seat):
            return await self.settle(tx, match, Ending.RESIGNED, now)
        # One member cannot give up for the whole channel: the others play on.
        if seat in self.players(match):
            loss = Result(seat.number, seat.ranked, won=False, points=0)
            match = await results.add(tx, match, [loss])
        return await matches.put_seat(tx, match, seat._replace(live=False))


class CoopMode(RoundMode):
    """Ten guesses between everyone in a channel. A member's first guess joins them to it."""

    shared = True
    name = N_("Guess the secret together")

    def players(self, match: Match) -> list[Seat]:
        guessed = {move.seat for move in match.moves}
        return [seat for seat in super().players(match) if seat.number in guessed]

    async def before_guess(self, tx: Transaction, match: Match, ctx: BaseContext) -> None:
        # A control says which position it showed. For a command, only its timing can tell.
        if ctx.seen_position is not None or not match.moves:
            return
        if match.paused_at or ctx.request_id < (match.message_id or 0):
            raise Refusal(
                _(
                    "You sent that before the last answer was shown, so it cost no guess. "
                    "Look at the new clue, and guess again."
                )
            )


SOLO, COOP = RoundMode(), CoopMode()

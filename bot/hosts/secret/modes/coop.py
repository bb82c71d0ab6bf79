"""A round for the whole channel."""

from bot.hosts.actor import Actor
from bot.hosts.secret.modes.solo import Solo
from bot.refusal import Refusal
from bot.store.database import Transaction
from bot.store.records import Match, Seat


class Coop(Solo):
    """Ten guesses between everyone in a channel. A member's first guess joins them to it."""

    name = "Guess the secret together"

    def players(self, match: Match) -> list[Seat]:
        guessed = {move.seat for move in match.moves}
        return [seat for seat in super().players(match) if seat.number in guessed]

    async def admit(self, tx: Transaction, match: Match, actor: Actor) -> None:
        # A control says which position it showed. For a command, only its timing can tell.
        timed = actor.request_id and actor.saw is None
        if timed and match.moves and (match.unseen or actor.request_id < match.card_id):
            raise Refusal(
                "You sent that before the last answer was shown, so it cost no guess. "
                "Look at the new clue, and guess again."
            )

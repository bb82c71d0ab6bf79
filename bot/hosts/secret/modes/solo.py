"""A round for one player, from which the other modes differ."""

from bot import scoring
from bot.hosts.actor import Actor
from bot.hosts.modes import Mode
from bot.hosts.secret.stored import ROUND, replay
from bot.store.database import Transaction
from bot.store.records import Audience, Ending, Match, Result, Seat


class Solo(Mode):
    """One member against one board."""

    key = ROUND
    audience = Audience.CHANNEL
    name = "Guess the secret"
    assistable = True
    """Whether a player may turn crossing off on."""
    assisting = ""
    """What else that changes, besides the points."""
    repeatable = True
    """Whether its result offers another like it."""
    tells_secret = True
    """Whether its result names a secret that was missed."""

    def players(self, match: Match) -> list[Seat]:
        """Those who share the outcome."""
        return [seat for seat in match.seats if seat.live]

    async def admit(self, tx: Transaction, match: Match, actor: Actor) -> None:
        """Raise Refusal unless the actor's guess may count now."""

    async def before_review(self, tx: Transaction, match: Match) -> None:
        """Raise Refusal unless a round that has ended may be reviewed now."""

    async def settle(self, tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
        """Finish a round that was played out, given up or left to run out."""
        won, players = replay(match).won, self.players(match)
        level = "easy" if match.assisted else match.setup["level"]
        points = scoring.round_points(level, match.position, match.hinted_positions) if won else 0
        share = scoring.share(points, len(players))
        guesses = None if match.shared else match.position
        paid = [Result(s.number, s.ranked, won, share if s.ranked else 0, guesses) for s in players]
        return await self.finish(tx, match, ending, now, paid)

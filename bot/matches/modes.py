"""The base class of the ways to play a game. Every match starts and finishes through one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.db import cards, marks, matches, results
from bot.db.cards import MATCH_CARD, CardId
from bot.db.marks import Mark
from bot.db.records import Audience, Ending, Match, Result, Seat
from bot.db.transaction import Transaction
from bot.text.language import _


class Mode(ABC):
    """A way to play a game, such as a solo round or the daily. A subclass overrides what differs.

    A cog lists its modes in `modes`, and `MatchService.mode_of` finds the one for a match.
    """

    key: str
    """What `Match.mode` holds. Its first word is the command that starts such a match."""
    shared = False
    """Anyone in the channel may join a match. A shared mode may have the key of a solo one."""
    audience = Audience.CHANNEL
    why_no_hints = ""
    """A sentence marked with `N_`, if the mode has no hints."""
    confirms_resignation = False
    """`!resign` asks first, as the button always does."""

    async def start(self, tx: Transaction, match: Match, now: int) -> Match:
        """Store a seated match, with its card. Raises `Conflict` if a player has such a one."""
        match = replace(match, audience=match.audience or self.audience)
        if not match.shared and await _has_unranked_player(tx, match):
            seats = tuple(seat._replace(ranked=False) for seat in match.seats)
            match = replace(match, seats=seats, setup={**match.setup, "friendly": Mark.UNRANKED})
        match = await matches.create(tx, match, now)
        await self.show(tx, match)
        return match

    async def finish(
        self, tx: Transaction, match: Match, ending: Ending, now: int, paid: Sequence[Result] = ()
    ) -> Match:
        """End a match, free its players, and store their results, if they have any."""
        return await results.add(tx, await matches.end(tx, match, ending, now), paid)

    @abstractmethod
    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        """Settle a match in which `seat` resigns or, given None, in which time has run out."""

    async def may_reveal(self, tx: Transaction, match: Match, today: date) -> bool:
        """Say whether all of a finished match may be shown, to its loser or to the channel."""
        return True

    async def restored(self, tx: Transaction, match: Match, today: date, now: int) -> None:  # noqa: B027
        """Prepare a live match that a backup has brought back. Its players have seen it go on."""

    def resignation_question(self, match: Match, seat: Seat) -> str:
        """Ask whether a player means to resign, and say what that costs."""
        return _("Resign this game? It counts as a loss.")

    def card(self, match: Match) -> CardId:
        """Return the card on which a match is shown."""
        return MATCH_CARD.id(match.id)

    def card_for(self, match: Match, user_id: int) -> CardId:
        """Return the card on which a member sees a match. A mode may give each their own."""
        return self.card(match)

    async def show(self, tx: Transaction, match: Match) -> None:
        """Give a match its card. Only a challenge pings anyone."""
        await cards.show(
            tx,
            self.card(match),
            match.server_id,
            match.channel_id,
            ping=match.waiting,
            private=match.audience is Audience.PLAYER,
            match_id=match.id,
            starts_clock=True,
        )


async def _has_unranked_player(tx: Transaction, match: Match) -> bool:
    for seat in match.seats:
        if await marks.is_unranked(tx, match.server_id, seat.user_id):
            return True
    return False

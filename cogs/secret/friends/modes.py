"""A board for friends is one match that nobody plays. Each friend's try is a child of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.db import cards, lookup
from bot.db.cards import CardId, CardKind
from bot.db.records import Audience, Ending, Match, Result, Seat
from bot.db.transaction import Transaction
from bot.text.language import N_, _
from cogs.secret.modes import RoundMode
from cogs.secret.setup import RoundSetup

BOARD_CARD = CardKind("friends", int)
"""The public card, by the board's match id."""
OPEN_SECONDS = 24 * 3600


@dataclass(frozen=True, kw_only=True)
class BoardSetup(RoundSetup):
    chosen: bool = False
    """Its starter chose the secret, and so does not play."""


class TryMode(RoundMode):
    """One member's private round on the board."""

    key = "secret try"
    audience = Audience.PLAYER
    name = N_("Board for friends")
    why_no_hints = N_("A board for friends has no hints. You can review your round afterwards.")
    confirms_resignation = True
    repeatable = False
    tells_secret = False
    where_secret_is_told = N_("The card of a closed board tells its secret.")
    unranked_note = N_("Unranked")

    def heading(self, match: Match) -> str:
        return numbered(match.parent_id or 0)

    def resignation_question(self, match: Match, seat: Seat) -> str:
        return _("Give up this board? You get no other try.")

    async def may_reveal(self, tx: Transaction, match: Match, today: date) -> bool:
        board = await lookup.by_id(tx, match.parent_id or 0)
        return not board or bool(board.ending)

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        if seat is None:  # Its time runs out as the board's does.
            return await self.finish(tx, match, Ending.CLOSED, now)
        return await super().forfeit(tx, match, seat, now)

    async def finish(
        self, tx: Transaction, match: Match, ending: Ending, now: int, paid: Sequence[Result] = ()
    ) -> Match:
        await cards.redraw(tx, BOARD_CARD.id(match.parent_id or 0))
        return await super().finish(tx, match, ending, now, paid)


class BoardMode(RoundMode):
    """The board itself, which is live while it is open. Its one seat is its starter's."""

    key = "secret friends"
    name = TryMode.name
    repeatable = False

    def card(self, match: Match) -> CardId:
        return BOARD_CARD.id(match.id)

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        return await self.finish(tx, match, Ending.TIMED_OUT, now)

    async def finish(
        self, tx: Transaction, match: Match, ending: Ending, now: int, paid: Sequence[Result] = ()
    ) -> Match:
        """Close the board, and end the tries that are still live, with no result."""
        for each in await lookup.children(tx, match.id):
            if not each.ending:
                await TRY.finish(tx, each, Ending.CLOSED, now)
        return await super().finish(tx, match, ending, now)


def numbered(board_id: int) -> str:
    """Name a board, by enough of its id to tell it from the channel's others."""
    return f"{_(TryMode.name)} #{board_id % 1000}"


BOARD, TRY = BoardMode(), TryMode()

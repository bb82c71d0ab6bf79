"""Charging a hint, and taking the charge back if the advice never arrives."""

from collections.abc import Callable
from typing import NamedTuple

from bot.db import matches, timers
from bot.db.database import Database
from bot.db.records import Hint, Match, Seat
from bot.db.timers import Timer, TimerKind
from bot.matches import seating
from bot.matches.service import MatchService
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text.language import _

_REFUND_SECONDS = 120


class ChargedHint(NamedTuple):
    match_id: int
    position: int
    seat: int


REFUND_TIMER = TimerKind("unsent hint", ChargedHint)
"""The timer that takes a charge back. It is removed once the advice is known to have arrived."""


class HintService:
    """Keeps the count of each match's hints, which lower its score."""

    def __init__(self, database: Database, matches: MatchService) -> None:
        self._database = database
        self._matches = matches

    async def find_match(self, ctx: BaseContext, match_id: int | None) -> tuple[Match, Seat]:
        """Return the member's match and seat, or refuse if they can have no hint in it."""
        if not ctx.config.hints:
            raise Refusal(_("Hints are off in this server. `!review` helps once the game is over."))
        match = await self._matches.live(ctx, match_id)
        if match.waiting:
            raise Refusal(_("The game has not begun. Ask again once the challenge is accepted."))
        if reason := self._matches.mode_of(match).why_no_hints:
            raise Refusal(_(reason))
        return match, seating.live_seat(match, ctx)

    async def charge(self, ctx: BaseContext, match: Match) -> tuple[Match, Timer | None]:
        """Record a hint, and return its refund timer. A second one in a position is free."""
        async with self._database.write() as tx:
            match = await seating.unchanged(tx, ctx, match)
            seat, refund_timer = seating.live_seat(match, ctx).number, None
            if Hint(match.position, seat) not in match.hints:
                hint = ChargedHint(match.id, match.position, seat)
                refund_timer = REFUND_TIMER.at(hint, match.server_id, ctx.now + _REFUND_SECONDS)
                timers.put(tx, refund_timer)
            return await matches.add_hint(tx, match, seat), refund_timer

    async def settle(self, refund_timer: Timer, arrived: bool) -> None:
        """Remove a hint's refund timer, and the hint too unless its advice arrived."""
        hint = REFUND_TIMER.key_of(refund_timer)
        async with self._database.write() as tx:
            if await timers.take(tx, refund_timer) and not arrived:
                await matches.remove_hint(tx, hint.match_id, Hint(hint.position, hint.seat))

    async def refund_unsent(self, serves: Callable[[int], bool]) -> None:
        """Take back what the last process charged and never sent, before a game is scored."""
        async with self._database.read() as tx:
            refund_timers = await timers.of_kind(tx, REFUND_TIMER.name)
        for timer in refund_timers:
            if serves(timer.server_id):
                await self.settle(timer, arrived=False)

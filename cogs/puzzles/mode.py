"""How a puzzle is kept in a match, and how it is rated."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.db import results
from bot.db.records import Ending, Match, Result, Seat
from bot.db.transaction import Transaction
from bot.games.puzzle import PLAYER
from bot.matches import scoring
from bot.matches.modes import Mode
from bot.matches.setup import Setup
from cogs.puzzles.rating import rate_puzzle

PUZZLE = "puzzle"


@dataclass(frozen=True, kw_only=True)
class PuzzleSetup(Setup):
    kind: str
    asked: str | None = None
    """The game that the member asked for a puzzle from, if they named one."""
    puzzle: Mapping[str, Any] = field(repr=False)


class PuzzleMode(Mode):
    """One member against one puzzle. Any end but a solve, or a moderator's stop, is a miss."""

    key = PUZZLE

    async def settle(
        self, tx: Transaction, match: Match, ending: Ending, now: int, *, solved: bool
    ) -> Match:
        """Finish a puzzle, and move its player's rating."""
        result = Result(PLAYER, ranked=False, won=solved, points=0)
        if match.seats[PLAYER].ranked:
            old = scoring.Rating(**await results.rating(tx, match, PLAYER))
            difficulty = PuzzleSetup.of(match).puzzle["difficulty"]
            new = rate_puzzle(old, difficulty, solved=solved, hinted=match.hinted(PLAYER))
            result = Result(PLAYER, True, solved, new.shown - old.shown, mu=new.mu, sigma=new.sigma)
        return await self.finish(tx, match, ending, now, [result])

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        ending = Ending.RESIGNED if seat else Ending.TIMED_OUT
        return await self.settle(tx, match, ending, now, solved=False)


RATED = PuzzleMode()

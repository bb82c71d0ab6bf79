"""How a lesson is kept: as a game against the bot from a given position."""

from dataclasses import dataclass

from bot.db.records import Ending, Match, Result, Seat
from bot.db.transaction import Transaction
from bot.matches.modes import Mode
from bot.text.language import _
from cogs.duel.setup import DuelSetup

LEARN = "learn"


@dataclass(frozen=True, kw_only=True)
class LessonSetup(DuelSetup):
    lesson: int
    """Its number, from 1."""


class LessonMode(Mode):
    """A lesson, which is passed by winning. It ends at the first move that throws the win away."""

    key = LEARN

    async def settle(
        self, tx: Transaction, match: Match, ending: Ending, now: int, *, passed: bool
    ) -> Match:
        result = Result(LessonSetup.of(match).challenger, ranked=False, won=passed, points=0)
        return await self.finish(tx, match, ending, now, [result])

    async def forfeit(self, tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
        return await self.finish(tx, match, Ending.RESIGNED if seat else Ending.TIMED_OUT, now)

    def resignation_question(self, match: Match, seat: Seat) -> str:
        return _("Leave this lesson? `!learn` begins it again.")


LESSON = LessonMode()

"""One member's try at a server's daily."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.hosts.secret.modes.solo import Solo
from bot.hosts.secret.stored import DAILY
from bot.store import cards, daily_cards, timers
from bot.store.database import Transaction
from bot.store.records import Audience, Ending, Match, Result
from bot.store.timers import Timer

GRADE = "grade"
"""The timer that has a finished try graded."""


class DailyTry(Solo):
    """A private round on the day's board, whose outcome goes on the day's card."""

    key = DAILY
    audience = Audience.PLAYER
    name = "The daily"
    no_hints = "The daily has no hints. `!review` shows the best play once you finish."
    assisting = "It keeps your streak, but does not count for `!top skill`."
    repeatable = False

    def reveals(self, match: Match, today: date) -> bool:
        return match.day < today

    async def finish(
        self, tx: Transaction, match: Match, ending: Ending, now: int, paid: Sequence[Result] = ()
    ) -> Match:
        if paid:
            await timers.put(tx, Timer(GRADE, str(match.id), match.server_id, now))
        await touch_cards(tx, match.server_id, match.day)
        return await super().finish(tx, match, ending, now, paid)


async def touch_cards(tx: Transaction, server_id: int, day: date) -> None:
    """A day is told of on its own card, and at the top of the next day's."""
    await cards.touch(tx, daily_cards.subject(server_id, day))
    await touch_next_card(tx, server_id, day)


async def touch_next_card(tx: Transaction, server_id: int, day: date) -> None:
    await cards.touch(tx, daily_cards.subject(server_id, day + timedelta(days=1)))

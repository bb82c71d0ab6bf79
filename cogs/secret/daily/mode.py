"""One member's try at a server's daily."""

from collections.abc import Sequence
from datetime import date

from bot.db import matches, timers
from bot.db.records import Audience, Ending, Match, Result, Seat
from bot.db.timers import TimerKind
from bot.db.transaction import Transaction
from bot.matches import scoring
from bot.text import language
from bot.text.language import N_, _
from cogs.secret.daily.names import numbered, own_streak
from cogs.secret.daily.scores import calendar_of
from cogs.secret.daily.store import dailies, days
from cogs.secret.daily.store.days import DAILY, Try
from cogs.secret.modes import RoundMode
from cogs.secret.setup import replay

GRADE_TIMER = TimerKind("grade", int)
"""The timer that has a finished try graded, by its match's id."""


class DailyMode(RoundMode):
    """A private round on the day's board, whose outcome goes on the day's card."""

    key = DAILY
    audience = Audience.PLAYER
    name = N_("The daily")
    why_no_hints = N_("The daily has no hints. `!review` shows the best play once you finish.")
    cost_of_crossing_off = N_(
        "It keeps your streak. In `!top skill` the day then counts only if you miss, "
        "but what you have wasted so far still does."
    )
    cost_of_a_miss = N_("`!top skill` counts an unsolved daily as 10 wasted guesses.")
    confirms_resignation = True
    repeatable = False
    tells_secret = False
    where_secret_is_told = N_("The day's card tells the secret once the day is over.")

    def resignation_question(self, match: Match, seat: Seat) -> str:
        return _(
            "Give up this daily? You get no other try. It is a miss for your streak, "
            "and counts as 10 wasted guesses in `!top skill`."
        )

    def note_if_outdated(self, match: Match, today: date) -> str:
        if match.day >= today:
            return ""
        if match.ending:
            return _("📅 This was the daily of **{day}**.", day=language.day(match.day))
        return _(
            "📅 This is the daily of **{day}**. Today's comes after it.",
            day=language.day(match.day),
        )

    def shared_name(self, match: Match) -> str:
        return numbered(match.day)

    def result_note(self, match: Match) -> str:
        return own_streak(match.setup.get("streak", 0))

    async def settle(self, tx: Transaction, match: Match, ending: Ending, now: int) -> Match:
        """Finish a try, and keep with a won one the streak that it makes."""
        match = await super().settle(tx, match, ending, now)
        user_id = match.seats[0].user_id
        if not user_id or not replay(match).won:
            return match
        solved, excused = await calendar_of(tx, match.server_id, user_id)
        streak = scoring.streak(solved, match.day, excused).current
        return await matches.save_setup(tx, match, {**match.setup, "streak": streak})

    async def cross_off(self, tx: Transaction, match: Match) -> Match:
        await dailies.note_crossing_off(tx, match)
        return await super().cross_off(tx, match)

    async def may_reveal(self, tx: Transaction, match: Match, today: date) -> bool:
        tries = await days.tries(tx, match.server_id, match.day)
        return is_over(match.day, today, tries)

    async def restored(self, tx: Transaction, match: Match, today: date, now: int) -> None:
        """Excuse a try of a day that has ended, whose secret may have been told since."""
        if match.day < today:
            await self.finish(tx, match, Ending.TIMED_OUT, now)

    async def finish(
        self, tx: Transaction, match: Match, ending: Ending, now: int, paid: Sequence[Result] = ()
    ) -> Match:
        if paid:
            timers.put(tx, GRADE_TIMER.at(match.id, match.server_id, now))
        else:
            await dailies.excuse(tx, match)
        await days.redraw(tx, match.server_id, match.day)
        await days.redraw_next(tx, match.server_id, match.day)
        return await super().finish(tx, match, ending, now, paid)


DAILY_TRY = DailyMode()


def is_over(day: date, today: date, tries: Sequence[Try]) -> bool:
    """Say whether a day's secret may be told. A try that began before midnight keeps it hidden."""
    return day < today and not any(found.live for found in tries)

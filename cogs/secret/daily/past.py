"""Playing a day that was missed. It is a private round like any other, and counts for nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from statistics import fmean

from bot.db import cards
from bot.db.database import Database
from bot.db.records import Audience, Match
from bot.matches import seating
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text import language
from bot.text.language import N_, _, ngettext
from cogs.secret.daily.mode import is_over
from cogs.secret.daily.names import numbered
from cogs.secret.daily.store import dailies, days
from cogs.secret.modes import RoundMode
from cogs.secret.setup import GAME, RoundSetup


@dataclass(frozen=True, kw_only=True)
class PastSetup(RoundSetup):
    of_day: str
    players: int
    """How many finished it on the day."""
    wins: Sequence[int]
    """The guesses that each of those who found the secret needed."""


class PastMode(RoundMode):
    key = dailies.PAST_DAILY
    audience = Audience.PLAYER
    name = N_("Past daily")
    repeatable = False
    unranked_note = N_("Unranked")

    def heading(self, match: Match) -> str:
        return _("Dealt on {day}", day=language.day(date.fromisoformat(PastSetup.of(match).of_day)))

    def shared_name(self, match: Match) -> str:
        return f"{numbered(date.fromisoformat(PastSetup.of(match).of_day))} · {_(self.name)}"

    def result_note(self, match: Match) -> str:
        """Say how the others did."""
        setup = PastSetup.of(match)
        if not setup.players:  # They have all erased their data, or were stopped.
            return ""
        played = ngettext(
            "On the day, {count} player finished it.",
            "On the day, {count} players finished it.",
            setup.players,
        )
        if not setup.wins:
            return f"{played} {_('Nobody found it.')}"
        found = ngettext("{count} found the secret.", "{count} found the secret.", len(setup.wins))
        least = min(setup.wins)
        if len(setup.wins) == 1:
            took = ngettext("That took {count} guess.", "That took {count} guesses.", least)
        else:
            took = _(
                "They needed {mean} guesses on average, and the best of them {least}.",
                mean=language.number(fmean(setup.wins), 1),
                least=least,
            )
        return f"{played} {found} {took}"


PAST = PastMode()


async def play(database: Database, ctx: BaseContext, day: date) -> Match:
    """Begin the member's round on a past day's board, or return the one that they have had."""
    named = {"daily": language.day(day, with_year=day.year != ctx.today.year)}
    if day > ctx.today:
        raise Refusal(_("The daily of {daily} is still to come.", **named))
    async with database.write() as tx:
        tries = await days.tries(tx, ctx.server_id, day)
        if day == ctx.today:
            raise Refusal(_("That daily is still open. `!daily` plays it, and it counts."))
        if not is_over(day, ctx.today, tries):
            raise Refusal(
                _("Someone is still playing the daily of {daily}. Try in an hour.", **named)
            )
        if not (dealt := await dailies.setup_of(tx, ctx.server_id, day)):
            raise Refusal(
                _("The daily of {daily} was never dealt, as nobody here played it.", **named)
            )
        if earlier := await dailies.counted_try_of(tx, ctx.server_id, day, ctx.user_id):
            await cards.redraw_match(tx, earlier.id)
            return earlier
        await dailies.close(tx, ctx.server_id, day)  # The member is about to learn its secret.
        finished = [each for each in tries if each.won is not None]
        setup = PastSetup(
            **RoundSetup.from_stored(dealt).to_stored(),
            of_day=str(day),
            players=len(finished),
            wins=[each.guesses or 0 for each in finished if each.won],
        )
        match = seating.new_match(ctx, GAME, PAST.key, ctx.config.round_minutes, setup)
        return await seating.start(
            tx, ctx, replace(match, server_id=ctx.server_id, seats=(ctx.seat(0),)), PAST
        )

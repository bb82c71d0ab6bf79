"""What the game night says: on its event's podium, on its day, and in its notices."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from bot.language import N_, _, month, ngettext
from bot.store.results import Standing
from cogs.chat.controls import button, main_button
from cogs.chat.game import Ladder, Section
from cogs.chat.reply import Reply
from cogs.chat.text import lines, name, some_names
from cogs.night.service import MOST_LAPSES, Coming
from cogs.night.store import NIGHTS_COUNTED, Title

LADDER = Ladder("night", N_("Game nights"), "point")
_NAMES_SHOWN = 3


def championship(day: date, table: Sequence[Standing], titles: Sequence[Title]) -> str:
    """Those who have just been crowned, and who leads a month that is still open."""
    crowns = _crowns(titles)
    if not table or any(title.month == day.replace(day=1) for title in titles):
        return lines(*crowns)
    heading = _(
        "**{month} so far**, by the best {most} nights", month=month(day), most=NIGHTS_COUNTED
    )
    rows = (f"`#{row.rank}` {name(row.name)} · {row.points}" for row in table[:_NAMES_SHOWN])
    return lines(*crowns, heading, *rows)


def crown_notice(titles: Sequence[Title]) -> Reply:
    """For a month that ended with no podium to crown its champion."""
    # The page is nobody's, so whoever presses gets a private copy.
    table = button(_("Leaderboard"), "top", 0, LADDER.mode, "lastmonth")
    return Reply(lines(*_crowns(titles)), _("Game night"), controls=[table])


def announcement(night: Coming) -> str:
    return _(
        "🌙 Game night: {event} in {channel} at {time}",
        event=_(night.kind.name),
        channel=f"<#{night.channel_id}>",
        time=f"<t:{night.starts}:t>",
    )


def pause_notice() -> Reply:
    return Reply(
        _("Too few came to the last {most} game nights, so I have paused them.", most=MOST_LAPSES),
        controls=[main_button(_("Resume"), "night-resume")],
    )


def record(nights: int, titles: int) -> Section | None:
    played = ngettext("Played {count} night", "Played {count} nights", nights)
    won = ngettext("👑 {count} championship", "👑 {count} championships", titles)
    return Section(LADDER, lines(played, won if titles else "")) if nights else None


def _crowns(titles: Sequence[Title]) -> list[str]:
    return [
        _(
            "👑 The championship of {month} goes to {players}.",
            month=month(first),
            players=some_names([title.name for title in won], _NAMES_SHOWN),
        )
        for first, won in groupby(titles, lambda title: title.month)
    ]

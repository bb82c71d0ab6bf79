"""What the game night says: on its event's podium, on its day, and in its notices."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from bot.db.results import Standing
from bot.text.language import _, month
from bot.ui import Content, bold_name, button, lines, main_button, some_names
from cogs.events.night.leaderboard import NightLeaderboard
from cogs.events.night.service import MOST_LAPSES, ComingNight
from cogs.events.night.store import NIGHTS_COUNTED, Title

_NAMES_SHOWN = 3


def championship(day: date, table: Sequence[Standing], titles: Sequence[Title]) -> str:
    """Name those who have just been crowned, and who leads a month that is still open."""
    crowns = _crowns(titles)
    if not table or any(title.month == day.replace(day=1) for title in titles):
        return lines(*crowns)
    heading = _(
        "**{month} so far**, by the best {most} nights", month=month(day), most=NIGHTS_COUNTED
    )
    rows = (f"`#{row.rank}` {bold_name(row.name)} · {row.points}" for row in table[:_NAMES_SHOWN])
    return lines(*crowns, heading, *rows)


def crown_notice(titles: Sequence[Title]) -> Content:
    """Crown the champion of a month that ended with no podium on which to do so."""
    # The page is nobody's, so whoever presses gets a private copy.
    table = button(_("Leaderboard"), "top", 0, NightLeaderboard.key, "lastmonth")
    return Content(lines(*_crowns(titles)), _("Game night"), controls=[table])


def announcement(night: ComingNight) -> str:
    return _(
        "🌙 Game night: {event} in {channel} at {time}",
        event=_(night.kind.name),
        channel=f"<#{night.channel_id}>",
        time=f"<t:{night.starts}:t>",
    )


def pause_notice() -> Content:
    return Content(
        _("Too few came to the last {most} game nights, so I have paused them.", most=MOST_LAPSES),
        controls=[main_button(_("Resume"), "night-resume")],
    )


def _crowns(titles: Sequence[Title]) -> list[str]:
    return [
        _(
            "👑 The championship of {month} goes to {players}.",
            month=month(first),
            players=some_names([title.name for title in won], _NAMES_SHOWN),
        )
        for first, won in groupby(titles, lambda title: title.month)
    ]

"""What a server's managers can set."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from bot.text.language import N_

PREFIX_RULE = N_(
    "A prefix is 1 to 5 letters or signs, such as ? or w! (no spaces, and no / @ # * _)."
)
_WIDEST_ZONE_GAP = timedelta(days=2)


def is_prefix(text: str) -> bool:
    """Say whether Discord would deliver and show this text unchanged, ahead of a command."""
    return text.isprintable() and bool(re.fullmatch(r"[^\s`\\/@#<*_|]{1,5}", text))


@dataclass(frozen=True)
class Config:
    """One server's settings. The field names are stored, so renaming one needs a migration."""

    prefix: str
    channels: Sequence[int] = ()
    time_zone: str = "UTC"
    challenge_minutes: int = 5
    turn_minutes: int = 10
    round_minutes: int = 60
    hints: bool = True
    tiles: bool = True
    language: str = "en"
    earliest_day: str | None = None
    """The date at the last change of zone. A move to the west does not turn the date back."""
    excused_days: Sequence[str] = ()
    """Days that a change of zone cut short. Missing one breaks no streak."""
    channels_lost: bool = False
    """The last game channel was deleted, so games now open in every channel."""
    moderators: int | None = None
    """The role that may stop games and unrank members."""
    of_features: Mapping[str, Any] = field(default_factory=dict)
    """The stored values of features' settings, which `Setting.of` reads."""

    def day(self, now: int) -> date:
        """Return the server's date at a time."""
        day = datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).date()
        earliest = date.fromisoformat(self.earliest_day) if self.earliest_day else day
        # Any further ahead, it was set while the machine's clock was wrong.
        return earliest if day < earliest <= day + _WIDEST_ZONE_GAP else day

    def time_on(self, day: date, minute: int) -> int:
        """Return the Unix time of a minute of a day, in the server's time zone."""
        local = datetime.combine(day, time(*divmod(minute, 60)), ZoneInfo(self.time_zone))
        return int(local.timestamp())

    def end_of(self, day: date) -> int:
        """Return the Unix time of the midnight that ends a day in the server."""
        return self.time_on(day + timedelta(days=1), 0)

    @property
    def excused(self) -> set[date]:
        return set(map(date.fromisoformat, self.excused_days))

"""What a server's managers can set."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

PREFIX_RULE = "A prefix is 1 to 5 letters or signs, such as ? or w! (no spaces, and no / @ # * _)."


def is_prefix(text: str) -> bool:
    """Whether Discord would deliver and show this text as it is, ahead of a command."""
    return text.isprintable() and bool(re.fullmatch(r"[^\s`\\/@#<*_|]{1,5}", text))


@dataclass(frozen=True)
class Config:
    """The field names are stored as JSON keys, so renaming one needs a migration."""

    prefix: str
    channels: Sequence[int] = ()
    time_zone: str = "UTC"
    challenge_minutes: int = 5
    turn_minutes: int = 10
    round_minutes: int = 60
    hints: bool = True

    def day(self, now: int) -> date:
        return datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).date()

    def end_of(self, day: date) -> int:
        midnight = datetime.combine(day + timedelta(days=1), time(), ZoneInfo(self.time_zone))
        return int(midnight.timestamp())

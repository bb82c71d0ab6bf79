"""What managers can set of the daily."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.servers.config import Config
from bot.servers.settings import Picker, Setting, is_off, read_place, role_setting, whole_hours
from bot.servers.times import DAY, read_time
from bot.text.language import N_, _, translated
from bot.text.phrases import time_of_day
from bot.text.reading.options import read_options

DAILY_MINUTE = 9 * 60


class DailyPost(NamedTuple):
    """Where and when the daily is posted. It is stored as a JSON list."""

    channel_id: int
    minute: int
    """After midnight, in the server's time zone."""


def daily_post(config: Config) -> DailyPost | None:
    return DailyPost(*stored) if (stored := SCHEDULE.of(config)) else None


def _read(text: str) -> DailyPost | None:
    if is_off(text):
        return None
    channel_id, when = read_place(text, "`!config daily #games 9:00`")
    return DailyPost(channel_id, read_time(when, DAILY_MINUTE) % DAY)


def _show(stored: Sequence[int]) -> str:
    channel, time = _parts(stored)
    return _("{channel} at {time}", channel=channel, time=time)


def _parts(stored: Sequence[int] | None) -> list[str]:
    if not stored:
        return ["", time_of_day(DAILY_MINUTE)]
    post = DailyPost(*stored)
    return [f"<#{post.channel_id}>", time_of_day(post.minute)]


SCHEDULE: Setting[Sequence[int]] = Setting(
    "daily",
    _read,
    N_("Daily post"),
    "#games 9:00",
    _show,
    N_("I post the daily there each day, at that time."),
    [Picker.CHANNEL, whole_hours],
    _parts,
    front_row=1,
)
PINGED = role_setting(
    "daily_role",
    N_("Role pinged"),
    N_("The daily post pings that role once a day, and so does a game night."),
)
CHAMPION = role_setting(
    "champion_role",
    N_("Weekly prize"),
    N_("Whoever wins a week's dailies holds that role for the next."),
)


def _read_measure(text: str) -> str | None:
    (measure,) = read_options(text, _MEASURES)
    return measure


_MEASURES = N_("points"), N_("skill")
CHAMPION_BY: Setting[str] = Setting(
    "champion_by",
    _read_measure,
    N_("Prize goes by"),
    "skill",
    translated,
    N_("The weekly prize follows points in the daily, or skill, which leaves luck out."),
    [lambda: {measure: _(measure) for measure in _MEASURES}],
    default="points",
)

"""The options of `!daily`: a day, and the reminder."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from discord import app_commands

from bot.framework import Context, Converter
from bot.framework.options import choices
from bot.refusal import Refusal, quoted
from bot.text.language import N_, _, month_names
from bot.text.reading.letters import unaccented
from bot.text.reading.options import read_options, untranslated
from bot.text.reading.words import pieces
from cogs.secret.daily.names import DAY_ZERO

_DAYS_AGO = {"today": 0, "yesterday": 1, "tomorrow": -1}
_DAY_WORDS = N_("today"), N_("yesterday"), N_("tomorrow")
_LEAST_LETTERS = 3
_CENTURY = 2000
_STATES = "on", "off"


class Remind(Converter):
    """`remind`, which may be followed by `on` or `off`."""

    @property
    def choices(self) -> list[app_commands.Choice[Any]]:
        return choices(_STATES)

    def take(self, ctx: Context, text: str) -> tuple[str | None, str]:
        first, *rest = untranslated(pieces(text), ["remind"]) or [""]
        if first not in ("remind", "reminder"):
            return None, text
        (state,) = read_options(" ".join(word for word in rest if word != "me"), _STATES)
        return state or "toggle", ""

    def from_slash(self, ctx: Context, value: Any) -> Any:
        return value


class Day(Converter):
    """A day, as in `yesterday`, `#12`, `2026-12-26`, `26 December` or `Dec 26th`."""

    def take(self, ctx: Context, text: str) -> tuple[date | None, str]:
        if not text.strip():
            return None, ""
        with suppress(ValueError, OverflowError):
            return _read(" ".join(untranslated(pieces(text), _DAY_WORDS)), ctx.today), ""
        reason = N_("{text} is no day that I am sure of. Say `yesterday`, `#12` or `{example}`.")
        raise Refusal(_(reason, text=quoted(text), example=ctx.today - timedelta(days=2)))


def _read(text: str, today: date) -> date:
    """Read a day. Raises ValueError for anything else, and for `3/4`, which is in doubt."""
    if text in _DAYS_AGO:
        return today - timedelta(days=_DAYS_AGO[text])
    if number := re.fullmatch(r"#? ?(\d{1,5})", text):
        return DAY_ZERO + timedelta(days=int(number[1]))
    if parts := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text):
        return date(*map(int, parts.groups()))
    (month,) = {each for word in re.findall(r"[^\W\d]+", text) for each in _months_named(word)}
    day, *rest = sorted(re.findall(r"\d{1,4}", text), key=lambda digits: len(digits) > 2)
    if rest:
        (year,) = map(int, rest)
        return date(year if year > 99 else _CENTURY + year, month, int(day))
    this_year = date(today.year, month, int(day))
    is_far_ahead = this_year > today + timedelta(days=31)
    return this_year.replace(year=today.year - 1) if is_far_ahead else this_year


def _months_named(word: str) -> set[int]:
    if len(word) < _LEAST_LETTERS:
        return set()
    return {
        number
        for names in (month_names(), month_names("en"))
        for number, name in names.items()
        if unaccented(name).startswith(unaccented(word))
    }

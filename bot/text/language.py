"""Sentences, lists, numbers and dates in the reader's language.

Babel is imported on first use, since its data would slow every start.
"""

import re
from collections.abc import Iterable
from contextvars import ContextVar
from datetime import date
from functools import lru_cache
from gettext import NullTranslations
from typing import Literal, NamedTuple


class Language(NamedTuple):
    """A catalogue of sentences, and the locale that lists, numbers and dates are written in."""

    locale: str
    catalogue: NullTranslations
    code: str = "en"


ENGLISH = Language("en_GB", NullTranslations())
LANGUAGE = ContextVar("language", default=ENGLISH)

_UNITS = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}


def _(message: str, /, **named: object) -> str:
    """Translate a whole sentence, and fill its `{fields}`."""
    return LANGUAGE.get().catalogue.gettext(message).format(**named)


def ngettext(singular: str, plural: str, count: int, /, **named: object) -> str:
    """Translate a sentence in the form that suits a count, which fills its `{count}`."""
    language = LANGUAGE.get()
    message = language.catalogue.ngettext(singular, plural, count)
    return message.format_map({"count": _count(count, language.locale), **named})


@lru_cache
def _count(count: int, locale: str) -> str:
    """Format a count, with a cache: Babel is slow, and every card counts something."""
    from babel.numbers import format_decimal

    return format_decimal(count, "#,##0", locale)


def N_(message: str) -> str:  # noqa: N802
    """Mark a sentence that is kept in a constant. `_` translates it when it is shown."""
    return message


def translated(message: str) -> str:
    """Translate a text that has no fields, and may have come from outside the project."""
    return message and LANGUAGE.get().catalogue.gettext(message)


def listed(items: Iterable[str], style: Literal["and", "or", "unit"] = "and") -> str:
    """Join items as "a, b and c", or "a, b or c". The style "unit" gives "a, b, c"."""
    from babel.lists import format_list

    if style == "unit":  # Babel's ends with "and" in some locales, and fails in German.
        return ", ".join(items)
    locale, items = LANGUAGE.get().locale, list(items)
    joined = format_list(items, "standard" if style == "and" else style, locale)
    if locale.startswith("es") and len(items) > 1:
        return _before_its_own_sound(joined, items[-1])
    return joined


def _before_its_own_sound(joined: str, last: str) -> str:
    """Turn Spanish "y" into "e", and "o" into "u", where the last item begins with that sound."""
    start, word = joined.removesuffix(last), last.strip("`*").lower()
    if start.endswith(" y ") and re.match("h?[ií](?![aeo])", word):
        return f"{start[:-2]}e {last}"
    if start.endswith(" o ") and re.match("h?[oó]", word):
        return f"{start[:-2]}u {last}"
    return joined


def number(value: float, digits: int = 0) -> str:
    """Format a number, as in "1,234", with so many digits after the point."""
    from babel.numbers import format_decimal

    return format_decimal(value, f"#,##0.{'0' * digits}".rstrip("."), LANGUAGE.get().locale)


def percent(fraction: float, digits: int = 0) -> str:
    """Format a fraction, as in "25%", with at most so many digits after the point."""
    from babel.numbers import format_percent

    rounded = round(fraction, digits + 2)
    return format_percent(rounded, locale=LANGUAGE.get().locale, decimal_quantization=False)


def day(when: date, *, with_year: bool = False) -> str:
    """Format a date, as in "26 December"."""
    from babel.dates import format_skeleton

    return format_skeleton("yMMMMd" if with_year else "MMMMd", when, locale=LANGUAGE.get().locale)


def month(when: date) -> str:
    """Name the month of a date."""
    from babel.dates import format_date

    return format_date(when, "LLLL", LANGUAGE.get().locale)


def month_names(locale: str = "") -> dict[int, str]:
    """Return the months' names by number, in the reader's language unless another is given."""
    from babel.dates import get_month_names

    return dict(get_month_names(locale=locale or LANGUAGE.get().locale))


def weekdays(locale: str = "") -> list[str]:
    """Return the days' names from Monday, in the reader's language unless another is given."""
    from babel.dates import get_day_names

    names = get_day_names(locale=locale or LANGUAGE.get().locale)
    return [names[number] for number in range(7)]


def duration(seconds: float) -> str:
    """Format a length of time, as in "7 days" or "1 hour and 30 minutes"."""
    from babel.units import format_unit

    left, parts = round(seconds), {}
    for unit, size in _UNITS.items():
        parts[unit], left = divmod(left, size)
    shown = {unit: count for unit, count in parts.items() if count} or {"second": 0}
    locale = LANGUAGE.get().locale
    return listed(format_unit(shown[unit], f"duration-{unit}", locale=locale) for unit in shown)

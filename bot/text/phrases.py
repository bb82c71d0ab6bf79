"""Lists of words, and counts for the command line, which is in English."""

from collections.abc import Iterable

from bot.text import language


def count(number: int, noun: str) -> str:
    """Put a number before an English noun. What a player reads uses `ngettext` instead."""
    plural = "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{'' if number == 1 else plural}"


def series(items: Iterable[str], conjunction: str = "and") -> str:
    """Join items as "a, b and c". Only "and" and "or" are translated."""
    if conjunction in ("and", "or"):
        return language.listed(items, "or" if conjunction == "or" else "and")
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def spans(words: Iterable[str], conjunction: str = "and") -> str:
    """Join words as `series` does, with each in a code span."""
    return series((f"`{word}`" for word in words), conjunction)


def time_of_day(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"

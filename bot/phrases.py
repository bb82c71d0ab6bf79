"""Counts, lists and dates in English."""

from collections.abc import Iterable
from datetime import date


def count(number: int, noun: str) -> str:
    plural = "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{'' if number == 1 else plural}"


def duration(minutes: int) -> str:
    """As a person would say it: "7 days", or "1 hour and 30 minutes"."""
    hours, minutes = divmod(minutes, 60)
    parts = zip((*divmod(hours, 24), minutes), ("day", "hour", "minute"), strict=True)
    return series(count(number, unit) for number, unit in parts if number)


def series(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def spans(words: Iterable[str], conjunction: str = "and") -> str:
    return series((f"`{word}`" for word in words), conjunction)


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%B}"


def time_of_day(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"

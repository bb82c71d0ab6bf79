"""Taking the words of a user's list, and saying how it was read or why it cannot be."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bot.refusal import quoted
from bot.text.language import _, ngettext
from bot.text.reading.letters import split, tidy
from bot.text.reading.source import FEWEST_ROWS, Limit, Unreadable
from bot.text.reading.ways import (
    WITH_TITLE,
    WITHOUT_HEADINGS,
    WITHOUT_LABELS,
    WITHOUT_ODD_LINES,
    WITHOUT_TITLE,
    Way,
    ways_to_read,
)
from bot.text.reading.words import Reading, SeveralReadings, read_as, usable_readings

_MOST_FLAGS = 8
_START = 400


class Listed(NamedTuple):
    words: tuple[str, ...]
    note: str
    """How the text was read, unless all of it was."""


def described(way: Way) -> str:
    place, _dash, part = way.kind.partition("-")
    column = f"{place} ({quoted(way.heading)})" if way.heading else place
    how = {
        "all": _("Every word"),
        "commas": _("The words between commas"),
        "lines": _("One word from each line"),
        "first": _("The first word of each line"),
        "last": _("The last word of each line"),
        "headings": _("The headings"),
        "keys": _("The keys"),
    }.get(place) or {
        "first": _("Column {column}, by first word", column=column),
        "last": _("Column {column}, by last word", column=column),
        "all": _("Column {column}, every word", column=column),
    }.get(part, _("Column {column}", column=column))
    if WITHOUT_TITLE in way.name:
        how = _("{way}, without the title", way=how)
    if WITH_TITLE in way.name:
        how = _("{way}, with the top line", way=how)
    if WITHOUT_HEADINGS in way.name:
        how = _("{way}, without the headings", way=how)
    if WITHOUT_ODD_LINES in way.name:
        how = _("{way}, without the odd lines", way=how)
    if WITHOUT_LABELS in way.name:
        how = _("{way}, without the labels", way=how)
    return how


def read_list(text: str, limit: Limit, named: str = "", *, one_length: bool = False) -> Listed:
    """Read in the way that `--read` has named, or else in the one that is plainly meant."""
    likely, others = ways_to_read(text, limit)
    every = [*likely, *others]

    def usable(reading: Reading, share: float = 3 / 4) -> bool:
        """By default with a few slips, which must not pass the choice to another column."""
        usual = max(Counter(map(len, reading.words)).values(), default=0)
        return usual > 0 and (not one_length or usual >= share * len(reading.words))

    def clean(reading: Reading) -> bool:
        return len(reading.words) >= FEWEST_ROWS and not reading.unreadable and usable(reading, 1)

    @cache
    def flags() -> list[str]:
        if len(set(split(text))) < FEWEST_ROWS:
            return []
        found = usable_readings([every[0], *_worth_reading(every[1:], limit)], limit, clean)
        return _flags(each for each in found if clean(each[1]))

    if named and not (likely := [way for way in every if way.name == named.lower()]):
        reason = _("That list has no reading called {name}.", name=quoted(named))
        raise Unreadable("\n".join([reason, *flags()]))
    (way, reading), *more = found = usable_readings(likely, limit, usable)
    if more or way is not likely[0]:
        reason = _("That list can be read in several ways. Choose one:")
        raise SeveralReadings("\n".join([reason, *_flags(found)]))
    if not named and reading.words and not usable(reading) and (better := flags()):
        reason = _("As it stands, that is not a list of words of one length. To read a part of it:")
        raise SeveralReadings("\n".join([reason, *better]))
    if not named and (phrases := reading.title[len(way.set_aside) :]):
        reason = _(
            "{entry} looks like a heading or a phrase. Take it out, or leave it out with "
            "`--read {name}`.",
            entry=quoted(phrases[0]),
            name=way.name,
        )
        raise SeveralReadings("\n".join([reason, *flags()]))
    if reading.unreadable:
        entry = quoted(reading.unreadable[0])
        reason = _("{entry} is not a word of letters only. Correct it or take it out.", entry=entry)
        raise Unreadable("\n".join([reason, *flags()]))
    whole = way.name in ("all", "commas") or list(way.entries()) == tidy(way.text).split()
    plain = whole and way.name.isalpha() and not reading.title
    return Listed(tuple(reading.words), "" if plain else _note(way, reading))


def _worth_reading(ways: list[Way], limit: Limit) -> list[Way]:
    """Leave out the ways whose first lines already hold something that is no word."""

    def start(way: Way) -> Way:
        return way._replace(text=way.text[:_START].rpartition("\n")[0])

    return [way for way in ways if not read_as(start(way), limit).unreadable]


def _note(way: Way, reading: Reading) -> str:
    how = _("How I read the list: {way}. `--read` chooses another way.", way=described(way))
    if not reading.title:
        return how
    return f"{how} " + ngettext(
        "I left out {entry}.",
        "I left out {count} headings or phrases, such as {entry}.",
        len(reading.title),
        entry=quoted(reading.title[0]),
    )


def _flags(readings: Iterable[tuple[Way, Reading]]) -> list[str]:
    """Describe each reading with its flag. If there are too many, keep the first and longest."""
    every = list(readings)
    longest = sorted(every[1:], key=lambda each: -len(each[1].words))
    shown = [*every[:1], *longest][:_MOST_FLAGS]
    return [
        ngettext(
            "`--read {name}`  {way}: {count} word, {sample}",
            "`--read {name}`  {way}: {count} words, such as {sample}",
            len(reading.words),
            name=way.name,
            way=described(way),
            sample=", ".join(map(quoted, reading.words[:3])),
        )
        for way, reading in every
        if (way, reading) in shown
    ]

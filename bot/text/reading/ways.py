"""The few plain ways to read a list: by every word, by line, or by a table's column."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from bot.text.reading.letters import COMMAS, SUBSTANCE, is_phrase, split
from bot.text.reading.numbering import without_numbering
from bot.text.reading.source import FEWEST_ROWS, headword, lines, sample
from bot.text.reading.tables import columns_of

_BETWEEN_COMMAS = re.compile(rf"(?<![^\n{COMMAS}])(?=[^\n{COMMAS}]*?{SUBSTANCE})[^\n{COMMAS}]+")
_HEADING = re.compile(
    rf'(?m)^(?=.*?{SUBSTANCE}).*:[*_ \t]{{0,9}}$|\A"?words?"?(?=(?:\n++.++){{3}})'
)
_PAIR = re.compile(r"\W*+[^\s\d]++ ++[^\s\d]++\s*")
# What follows the label in "Pets: cat, dog, fish" may be the list, and no definition.
_LABELLED = re.compile(r"[:=–—-] (?:[^\s,]{1,40}, ?){2}[^\s,]{1,40}(?:,|\n)")


class Way(NamedTuple):
    name: str
    """One of all, commas, lines, first and last, or for a column such as 2, 2-first and 2-last."""
    text: str
    set_aside: Sequence[str] = ()
    heading: str = ""

    def entries(self) -> Iterator[str]:
        """Yield the entries, each of which should be one word."""
        if self.name == "all":
            return split(self.text)
        if self.name == "commas":
            return (entry[0] for entry in _BETWEEN_COMMAS.finditer(self.text))
        if self.name.endswith(("first", "last")):
            end = 0 if self.name.endswith("first") else -1
            return (found[end] for line in lines(self.text) if (found := [*split(headword(line))]))
        return map(headword, lines(self.text)) if _glossed(self.text) else lines(self.text)


def ways_to_read(tidied: str, *, grids: bool) -> tuple[list[Way], list[Way]]:
    """Return the ways of reading a list that may well be meant, and the others.

    With `grids`, rows of nothing but words are one list unless they have a header.
    """
    text = without_numbering(tidied)
    headings, text = _HEADING.findall(text), _HEADING.sub("", text)
    ways = {name: Way(name, text, headings) for name in ("all", "lines", "commas", "first", "last")}
    columns = columns_of(tidied)
    for (place, cells, set_aside, heading, _sure), end in product(columns, ("", "-first", "-last")):
        ways[place + end] = Way(place + end, cells, set_aside, heading)
    plain = [column.place for column in columns if _singles(ways[column.place]) > 1 / 3]
    likely: list[str] = []
    for column in columns:
        if column.place in plain and (_varied(ways[column.place]) or len(plain) == 1):
            likely.append(column.place)
        elif not likely:  # After a column of words, "to cook" is a definition.
            likely += _beside_a_particle(ways, f"{column.place}-")
    if 1 < len(plain) == len(columns) and not (columns[0].surely_headed or _glossed(text)):
        likely = [] if grids or len(set(map(len, split(text)))) == 1 else [*likely, "all"]
    return [ways.pop(name) for name in likely or _by_line(ways)], list(ways.values())


def _by_line(ways: dict[str, Way]) -> list[str]:
    text, singles = ways["lines"].text, _singles(ways["lines"])
    if _glossed(text) and singles > 1 / 2:
        labelled = [line for line in sample(text) if _LABELLED.search(f"{line}\n")]
        return ["all", "lines"] if 2 * len(labelled) > len(sample(text)) else ["lines"]
    for name in ("lines", "commas"):
        if _singles(ways[name], FEWEST_ROWS) > 1 / 2:
            return [name]
    if _singles(ways["lines"], FEWEST_ROWS) > 1 / 3:
        return ["lines", "all"]
    # Prose repeats itself, and a list of words does not.
    prose = (
        _varied(ways["first"])
        and not _varied(ways["all"], 3 / 4)
        and len({*map(len, split(text))}) > 2
    )
    return _beside_a_particle(ways, "") or (["all", "first"] if prose else ["all"])


def _beside_a_particle(ways: dict[str, Way], column: str) -> list[str]:
    """Drop a word that every line repeats, as in "to bake" or "der Ofen"."""
    ends = [name for name in (f"{column}first", f"{column}last") if _varied(ways[name])]
    pairs = [bool(_PAIR.fullmatch(headword(cell))) for cell in sample(ways[f"{column}last"].text)]
    return ends if len(ends) == 1 and 2 * sum(pairs) > len(pairs) else []


def _glossed(text: str) -> bool:
    return sum(headword(line) != line for line in sample(text)) >= FEWEST_ROWS


def _singles(way: Way, fewest: int = 1) -> float:
    """Return the share of the entries that are one word, if there are enough and they differ."""
    some = list(islice(way.entries(), 500))
    words = [entry for entry in some if not is_phrase(entry) and any(map(str.isalpha, entry))]
    return len(words) / len(some) if words[fewest - 1 :] and len({*words}) >= min(fewest, 2) else 0


def _varied(way: Way, share: float = 1 / 3) -> bool:
    some = list(islice(way.entries(), 60))
    return len({word for word in some if not re.search(r"\d", word)}) > max(share * len(some), 2)

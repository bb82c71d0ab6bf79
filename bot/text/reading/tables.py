"""Cutting a table into columns, and finding its header."""

import csv
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from bot.text.reading.letters import SUBSTANCE
from bot.text.reading.numbering import unnumbered
from bot.text.reading.source import FEWEST_ROWS, FIGURE, headword, lines, sample

_DELIMITERS = "\t;,|"
_LONGEST_ROW = 10_000  # A longer line is a list in itself.
_MOST_TITLES, _MOST_COLUMNS = 5, 24
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_NUMBER = re.compile(rf"(?:{FIGURE}|{_MONTH}\w* (?:\d\d?,? )?\d{{4}}|nan|#?n/?a|null|none)(?!\S)")
_LABEL = re.compile(
    r"(?:\w+ )?words?|term|front|back|question|answer|name"
    r"|definition|meaning|translation|notes|category|tags"
)

Row = dict[int, str]
"""A row's cells by their places from 1, without the empty ones."""


class Column(NamedTuple):
    place: str
    lines: str
    set_aside: list[str]
    """Titles, a total, and a heading that may have been a word."""
    heading: str
    surely_headed: bool


def columns_of(text: str) -> list[Column]:
    """Return the columns of a table, or none if the text is no table."""
    if not (delimiter := _delimiter(text)):
        return []
    rows = [row for cells in _cells(text, delimiter) if (row := _filled(cells))]
    start, sure = _header(rows[:500])
    start = start or sum(1 for _ in takewhile(lambda line: delimiter not in line, lines(text)))
    above, body = rows[:start], rows[start:]
    header = next((row for row in above if len(row) > 1), {})
    if len(body) > 1 and re.fullmatch(rf"totals?:?(?: {FIGURE})+", " ".join(body[-1].values())):
        above.append(body.pop())
    titles = [" ".join(row.values()) for row in above if row is not header]
    columns = defaultdict(list)
    for row in body:
        for place, cell in row.items() if row != header else ():  # Joined files repeat it.
            columns[place].append(cell)
    found = []
    for place in sorted(columns)[:_MOST_COLUMNS] if len(columns) > 1 or header else ():
        heading, cells = header.get(place, ""), columns[place]
        set_aside = titles if sure or not heading else [*titles, heading]
        wordy = 4 * sum(not _NUMBER.match(cell) for cell in cells) > len(body)
        found.append(Column(str(place), "\n".join(cells * wordy), set_aside, heading, sure))
    return found


def _delimiter(text: str) -> str | None:
    """Choose a delimiter that gives most rows one width: a tab, or else the first in a row."""
    some, first_cells = "\n".join(sample(text)), {}
    for mark in _DELIMITERS if max(map(len, lines(text)), default=0) <= _LONGEST_ROW else "":
        rows = list(_cells(some, mark)) if mark in some else []
        widths = Counter(len(row) for row in rows if len(row) > 1)
        # Below a top row of full width, a row may leave out its empty cells.
        even = max(widths.values(), default=0) + sum(len(row) < len(rows[0]) for row in rows)
        # In "bake - cook, roast" the comma is part of the definition.
        firsts = [unnumbered(row[0]) for row in rows]
        defined = 2 * sum(headword(cell) != cell for cell in firsts) > len(rows)
        prose = defined and mark in ",;" and f"{mark} " in some
        wrapped = some.count(",\n") >= len(rows) - 1 and not re.search(r",\S|\t", some)
        if widths.total() >= FEWEST_ROWS and even > 0.6 * len(rows) and not (prose or wrapped):
            first_cells[mark] = sum(map(len, firsts))
    return min(first_cells, key=lambda mark: (mark != "\t", first_cells[mark]), default=None)


def _cells(text: str, delimiter: str) -> Iterator[list[str]]:
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    try:
        deque(read((f"{line}\n" for line in lines(text)), strict=True), maxlen=0)
    except csv.Error:
        # A quote that is never closed would swallow every row after it.
        return (next(read([line])) for line in lines(text))
    return read(f"{line}\n" for line in lines(text))


def _filled(cells: list[str]) -> Row:
    some = ((at, cell) for at, cell in enumerate(cells, 1) if cell and re.search(SUBSTANCE, cell))
    return {place: unnumbered(" ".join(cell.split())).strip() for place, cell in some}


def _header(rows: list[Row]) -> tuple[int, bool]:
    """Return how many rows stand above the data, and whether that is sure."""
    filled = Counter(place for row in rows for place in row)
    figures = Counter(place for row in rows for place in row if _NUMBER.match(row[place]))
    numeric = [place for place in figures if 2 * figures[place] > filled[place]]
    start = 0
    for number, row in enumerate(rows[: _MOST_TITLES + 1], 1):
        over_figures = [row[place] for place in numeric if place in row]
        if any(map(_NUMBER.match, over_figures)):
            break
        labelled = any(map(_LABEL.fullmatch, row.values())) and not _is_prose(row)
        if over_figures or (labelled and len(row) > 1 and not start):
            start = number  # A row of units may follow.
        elif len(row) > 1 and not numeric:
            return (start, start > 0) if start or _is_data(row, rows[number:]) else (number, False)
    return start, start > 0


def _is_prose(row: Row) -> bool:
    return any(cell.count(" ") > 1 or headword(cell) != cell for cell in row.values())


def _is_data(top: Row, below: list[Row]) -> bool:
    """Say whether a top row with no figures or labels to go by is like the rows below it."""
    alike = []
    for place, cell in top.items():
        others = [row[place] for row in below if place in row]
        if cell.split()[0] in {other.split()[0] for other in others}:
            return True
        if all(" " in other for other in others):
            alike.append(" " in cell)
        elif len(lengths := set(map(len, others))) == 1:
            alike.append(len(cell) in lengths)
    return _is_prose(top) or (bool(alike) and all(alike))

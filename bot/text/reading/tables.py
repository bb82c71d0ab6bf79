"""Cutting lines into cells: at a table's delimiter, or at the mark after each headword."""

import csv
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from bot.text.reading.entries import cut_at_mark, headword, is_single, share
from bot.text.reading.letters import SUBSTANCE
from bot.text.reading.numbering import unnumbered
from bot.text.reading.source import FEWEST_ROWS, lines, sample

MOST_COLUMNS = 24
MARKS = "marks"
"""Stands for the delimiter where the lines are headwords with definitions."""

_DELIMITERS = "\t;,|"
_ROWS_SEEN = 150
_LONGEST_ROW = 10_000  # A longer line is a list in itself.

Row = dict[int, str]
"""A row's cells by their places from 1, without the empty ones."""


class Column(NamedTuple):
    name: str
    cells: str
    """One to a line."""
    heading: str = ""


def delimiter_of(text: str) -> str:
    """Return what parts most lines into cells, or nothing if each line is one cell.

    Of several delimiters, a tab counts, or else one with no space after it, or else the first.
    """
    some = sample(text)[:_ROWS_SEEN]
    if max(map(len, lines(text)), default=0) > _LONGEST_ROW:
        return ""
    if share(line.rstrip().endswith(",") for line in some[:-1]) > 0.8 and not any(
        re.search(r",\S|\t", line) for line in some
    ):
        return ""  # A list with commas, wrapped by an editor.
    ranks = {}
    for mark in _DELIMITERS:
        rows = list(_cells("\n".join(some), mark))
        parted = [row for row in rows if len(row) > 1]
        if not _are_most(len(parted), len(rows)):
            continue
        firsts = [unnumbered(row[0]) for row in parted]
        # In "bake - cook, roast" the comma is part of the definition.
        spaced = mark in ",;" and share(f"{mark} " in line for line in some) > 1 / 2
        if not (spaced and share(headword(cell) != cell for cell in firsts) > 1 / 2):
            ranks[mark] = mark != "\t", spaced, sum(map(len, firsts)) / len(firsts)
    if ranks:
        return min(ranks, key=lambda mark: ranks[mark])
    defined = sum(bool(cut_at_mark(unnumbered(line))[1]) for line in some)
    return MARKS if _are_most(defined, len(some)) else ""


def rows_of(text: str, delimiter: str) -> Iterator[Row]:
    if delimiter == MARKS:
        cut = (_at_marks(entry) for line in lines(text) for entry in unnumbered(line).split("\n"))
        return filter(None, map(_filled, cut))
    if delimiter:
        return filter(None, map(_filled, _cells(text, delimiter)))
    return filter(None, (_filled([line]) for line in lines(text)))


def columns_of(rows: Iterable[Row], header: Row) -> list[Column]:
    cells = defaultdict(list)
    for row in rows:
        if row != header:  # Joined files repeat it.
            for place, cell in row.items():
                cells[place].append(cell)
    return [
        Column(str(place), "\n".join(cells[place]), header.get(place, ""))
        for place in sorted(cells)[:MOST_COLUMNS]
    ]


def _are_most(some: int, of: int) -> bool:
    return some >= FEWEST_ROWS and 2 * some > of


def _at_marks(entry: str) -> list[str]:
    """Return a headword and its definition, or each word if marks stand between them all."""
    head, definition = cut_at_mark(entry)
    cells, rest = [head], definition
    while rest and len(cells) < MOST_COLUMNS:
        cell, rest = cut_at_mark(rest)
        cells.append(cell)
    return cells if not rest and all(map(is_single, cells)) else [head, definition]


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
    return {place: unnumbered(cell).replace("\n", " ").strip() for place, cell in some}

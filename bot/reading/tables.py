"""Finding the columns of words in a table."""

import csv
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from bot.reading.letters import is_word, split
from bot.reading.shapes import FEWEST_ROWS, FIGURE
from bot.reading.source import lines, sample
from bot.refusal import Refusal

ALL_COLUMNS = "all columns"

_DELIMITERS = "\t;,|"
# A longer line is a list in itself.
_LONGEST_ROW = 10_000
_EVEN_ENOUGH = 0.6
_MOST_TITLES = 5
_MOST_COLUMNS = 24
_TOTALS = ("total", "totals", "total:")
_LABELS = frozenset(
    [
        *("word", "words", "term", "front", "back", "question", "answer"),
        *("definition", "meaning", "translation", "notes", "category", "tags"),
    ]
)

Row = list[str]
Filled = dict[int, str]
"""A row's cells by their places, without the empty ones."""


class Column(NamedTuple):
    name: str
    cells: str
    """One to a line."""
    set_aside: list[str]
    """Titles, a total, and a top cell that may or may not be the column's name."""


class SeveralColumns(Refusal):
    """A table in which more than one column could be the list."""

    def __init__(self, reason: str, columns: list[Column]) -> None:
        super().__init__(reason)
        self.columns = columns

    def __reduce__(self) -> tuple[type, tuple[str, list[Column]]]:
        return type(self), (str(self), self.columns)


class _Kind(Enum):
    WORD = auto()
    FIGURE = auto()
    TEXT = auto()


def word_columns(text: str, *, grids: bool) -> list[Column]:
    """The columns that could be the list, or none if the text is no table.

    Rows of nothing but words, with no sure header, may be one list wrapped over several lines.
    `grids` takes them to be so. Otherwise that reading is offered as one more column.
    """
    if not (layout := _layout(text)):
        return []
    delimiter, width = layout
    titles, top, second, cells = _sort_cells(_rows(text, delimiter), width)
    kinds = {place: _usual_kind(column) for place, column in cells.items()}
    tallest = max(map(len, cells.values()), default=0)
    wordy = [p for p in sorted(cells) if kinds[p] is _Kind.WORD and 4 * len(cells[p]) > tallest]
    if len(cells) < 2 or not wordy:
        return []
    headed = _has_header(top, kinds)
    if headed and _surely_header(second, kinds):  # Such as a row of units.
        titles += [cells[place].pop(0) for place in wordy if place in second and cells[place][1:]]
    if _Kind.FIGURE in kinds.values() and cells[wordy[0]][-1] in _TOTALS:
        titles.append(cells[wordy[0]].pop())
    columns = [
        _column(place, top.get(place, ""), cells[place], titles, headed=headed)
        for place in wordy[:_MOST_COLUMNS]
    ]
    if headed or set(kinds.values()) != {_Kind.WORD}:
        return columns
    everything = "\n".join(chain(top.values(), *cells.values()))
    if grids or len(set(map(len, split(everything)))) == 1:
        return []
    return [*columns, Column(ALL_COLUMNS, everything, titles)]


def _layout(text: str) -> tuple[str, int] | None:
    """The delimiter that gives most rows one width, and that width."""
    if not any(mark in text for mark in _DELIMITERS) or any(
        len(line) > _LONGEST_ROW for line in lines(text)
    ):
        return None
    some = "\n".join(sample(text))
    best, layout = _EVEN_ENOUGH, None
    for delimiter in _DELIMITERS:
        widths = Counter(map(len, _rows(some, delimiter)))
        top = next(iter(widths), 0)
        for width, rows in widths.items():
            # Below a top row of full width, a row may leave out its empty cells.
            fitting = rows + sum(n for short, n in widths.items() if short < width == top)
            if width > 1 and rows >= FEWEST_ROWS and fitting / widths.total() > best:
                best, layout = fitting / widths.total(), (delimiter, width)
    return layout


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    try:
        deque(read((f"{line}\n" for line in lines(text)), strict=True), maxlen=0)
    except csv.Error:
        # A quote that is never closed would swallow every row after it.
        return (next(read([line])) for line in lines(text))
    return read(f"{line}\n" for line in lines(text))


def _sort_cells(
    rows: Iterable[Row], width: int
) -> tuple[list[str], Filled, Filled, dict[int, list[str]]]:
    """The titles, the top two rows, and by column the cells below the top one."""
    titles: list[str] = []
    top: Filled = {}
    second: Filled = {}
    cells = defaultdict(list)
    for row in rows:
        filled = {at: " ".join(cell.split()) for at, cell in enumerate(row) if cell.strip()}
        if top:
            # Files joined end to end repeat their header.
            for place, cell in filled.items() if filled != top else ():
                cells[place].append(cell)
                second = second or filled
        elif len(titles) < _MOST_TITLES and (len(row) < width or len(filled) < 2):
            titles.append(" ".join(filled.values()))
        else:
            top = filled
    return titles, top, second, cells


def _kind(cell: str) -> _Kind:
    first, *more = list(islice(split(cell), 2)) or ["-"]
    if FIGURE.fullmatch(first):
        return _Kind.FIGURE
    return _Kind.WORD if is_word(first) and not more else _Kind.TEXT


def _usual_kind(cells: list[str]) -> _Kind:
    kinds = Counter(map(_kind, cells[:: len(cells) // 500 + 1]))
    if 2 * kinds[_Kind.FIGURE] > kinds.total():
        return _Kind.FIGURE
    return _Kind.WORD if 3 * kinds[_Kind.WORD] > kinds.total() else _Kind.TEXT


def _surely_header(row: Filled, kinds: dict[int, _Kind]) -> bool | None:
    """Whether a row names the columns, if its labels or the figures below it show that."""
    if _LABELS.issuperset(row.values()):
        return True
    above_figures = [row.get(place, "") for place in kinds if kinds[place] is _Kind.FIGURE]
    if any(above_figures):
        return not any(_kind(cell) is _Kind.FIGURE for cell in above_figures)
    return None


def _has_header(top: Filled, kinds: dict[int, _Kind]) -> bool | None:
    """Whether the top row names the columns. None where nothing shows it either way."""
    if (sure := _surely_header(top, kinds)) is not None:
        return sure
    if _Kind.TEXT in kinds.values() and not _LABELS.isdisjoint(top.values()):
        return True
    return False if any(cell.count(" ") > 1 for cell in top.values()) else None


def _column(
    place: int, top: str, cells: list[str], titles: list[str], *, headed: bool | None
) -> Column:
    if headed is False or not top:
        return Column(f"column {place + 1}", "\n".join([top, *cells]), titles)
    return Column(top, "\n".join(cells), titles if headed else [*titles, top])

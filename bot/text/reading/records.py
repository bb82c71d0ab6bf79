"""Tables whose rows are not lines: they follow one another on a line, or take several lines."""

import re
from itertools import islice

from bot.text.reading.entries import is_single, share, usual
from bot.text.reading.source import FEWEST_ROWS, lines, sample

_FIELD = re.compile(r"\W{0,4}([^\W\d][\w ]{0,24}):[*_]{0,2} +(\S.*)")
_MOST_FIELDS = 6
_FEWEST_PAIRS = 12


def with_a_line_for_each_row(text: str) -> str:
    """Rewrite `bake,cook;cake,food`, and records such as `Word: bake`, as a table's lines."""
    some = sample(text)
    if len(some) < FEWEST_ROWS:
        rows = "".join(some).split(";")[:-1]
        have_cells = share(re.search(r"\t|,\S", row) for row in rows) > 0.9
        return text.replace(";", "\n") if len(rows) >= FEWEST_ROWS and have_cells else text
    fields = [found[1] for found in map(_FIELD.fullmatch, some) if found]
    names = list(dict.fromkeys(fields))
    are_records = len(fields) == len(some) and len(fields) >= FEWEST_ROWS * len(names)
    return _from_records(text, names) if are_records and 1 < len(names) <= _MOST_FIELDS else text


def _from_records(text: str, names: list[str]) -> str:
    """Make a table with a column for each name, unless some line is no such field."""
    records: list[dict[str, str]] = []
    for line in lines(text):
        if not (found := _FIELD.fullmatch(line)) or found[1] not in names:
            return text
        if not records or found[1] in records[-1]:
            records.append({})
        records[-1][found[1]] = found[2].replace("\t", " ")
    rows = ([record.get(name, "") for name in names] for record in records)
    return "\n".join(map("\t".join, [names, *rows]))


def alternate_lines(text: str) -> tuple[str, ...]:
    """Return the odd lines and the even ones, if one kind has a length that the other lacks."""
    some = sample(text)
    odd, even = ([len(line) for line in some[first::2]] for first in (0, 1))
    if share(map(is_single, some)) < 0.9 or not (_stands_out(odd, even) or _stands_out(even, odd)):
        return ()
    return tuple("\n".join(islice(lines(text), first, None, 2)) for first in (0, 1))


def _stands_out(lengths: list[int], others: list[int]) -> bool:
    length = usual(lengths, _FEWEST_PAIRS)
    return length is not None and share(other == length for other in others) < 0.4

"""Finding the lists in JSON: an array, each field of its records, or an object's keys."""

import json
import re
from collections import defaultdict
from contextlib import suppress

from bot.text.language import _
from bot.text.reading.source import FEWEST_ROWS, Unreadable, lines
from bot.text.reading.tables import MOST_COLUMNS, Column

KEYS = "keys"

_OBJECT = re.compile(r"""\s*+\[?\s*+\{\s*+["'][^"']{1,80}["']\s*+:""")
_DEEPEST = 8
# An object with more keys than this maps words to values, and is no record.
_MOST_NAMED_LISTS = 8

Path = tuple[str | int | None, ...]
"""The way to a value, by fields and places. None stands for any item, or for any key's value."""


def parsed(text: str) -> object:
    """Return the array or object that a text holds, or None if it is no JSON."""
    text = text.removeprefix("\ufeff")
    if not re.match(r"\s*+[\[{]", text):
        return None
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = error.lineno
    except (ValueError, RecursionError):
        line = 1
    if not _OBJECT.match(text):
        return None  # A list in brackets, as Python prints it, is read as text.
    with suppress(ValueError, RecursionError):
        return [json.loads(record) for record in lines(text)]
    reason = _("That looks like JSON, but it has a mistake on line {line}. Correct it.", line=line)
    raise Unreadable(reason)


def only_array(value: object) -> str:
    """Return a line for each string of an array that stands alone, or is an object's only one."""
    arrays = [
        array
        for array in (value.values() if isinstance(value, dict) else [value])
        if isinstance(array, list) and all(isinstance(item, str) for item in array)
    ]
    return "\n".join(arrays[0]) if len(arrays) == 1 else ""


def as_table(value: object) -> str:
    """Return an array of rows as lines with tabs, if its rows are of one width and hold no more."""
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        return ""
    widths = set(map(len, value))
    if len(value) <= FEWEST_ROWS or len(widths) > 1 or not 1 < max(widths) <= MOST_COLUMNS:
        return ""
    if not all(isinstance(cell, str | int | float) for row in value for cell in row):
        return ""
    return "\n".join("\t".join(" ".join(str(cell).split()) for cell in row) for row in value)


def json_columns(value: object) -> list[Column]:
    """Gather the strings that stand in the same place in each record, as a table's columns do."""
    strings: dict[Path, list[str]] = defaultdict(list)
    keys: list[str] = []

    def gather(value: object, path: Path, *, in_array: bool = False) -> None:
        repeated = None in path
        if isinstance(value, str):
            strings[path].append(" ".join(value.split()))
        elif len(path) > _DEEPEST:
            return
        elif isinstance(value, list):
            is_row = in_array and len(value) <= MOST_COLUMNS
            for place, item in enumerate(value):
                gather(item, (*path, place if is_row else None), in_array=True)
        elif isinstance(value, dict):
            kinds = {type(item) for item in value.values() if item}
            alike = len(value) >= FEWEST_ROWS and len(kinds) <= 1
            many = len(value) > _MOST_NAMED_LISTS
            if not repeated and (alike or many):
                keys.extend(value)
            is_map = not repeated and (many or (alike and kinds != {list}))
            for key, item in value.items():
                gather(item, (*path, None if is_map else key))

    gather(_merged(value), ())
    columns = [Column(KEYS, "\n".join(keys))] if keys else []
    listed = [path for path in strings if None in path or _is_a_list(strings[path][0])][
        :MOST_COLUMNS
    ]
    for place, path in enumerate(listed, 1):
        field = next((step for step in reversed(path) if isinstance(step, str)), "")
        columns.append(Column(str(place), "\n".join(strings[path]), field))
    return columns


def _merged(value: object) -> object:
    """Make one object of an array whose objects each have one key of their own."""
    if isinstance(value, list) and all(isinstance(each, dict) and len(each) == 1 for each in value):
        merged = {key: item for each in value for key, item in each.items()}
        if len(merged) > _MOST_NAMED_LISTS:
            return merged
    return value


def _is_a_list(string: str) -> bool:
    """Say whether one string holds many words, with commas between them."""
    entries = string.split(",", _MOST_NAMED_LISTS + 1)[:-1]
    return len(entries) > _MOST_NAMED_LISTS and all(each.strip().isalpha() for each in entries)

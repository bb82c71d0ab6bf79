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


def json_columns(value: object) -> list[Column]:
    """Gather the strings that stand in the same place in each record, as a table's columns do."""
    strings: dict[Path, list[str]] = defaultdict(list)
    keys: list[str] = []

    def gather(value: object, path: Path) -> None:
        repeated = None in path
        if isinstance(value, str):
            strings[path].append(" ".join(value.split()))
        elif len(path) > _DEEPEST:
            return
        elif isinstance(value, list):
            is_row = path[-1:] == (None,) and len(value) <= MOST_COLUMNS
            for place, item in enumerate(value):
                gather(item, (*path, place if is_row else None))
        elif isinstance(value, dict):
            kinds = {type(item) for item in value.values() if item}
            alike = len(value) >= FEWEST_ROWS and len(kinds) <= 1
            many = len(value) > _MOST_NAMED_LISTS
            if not repeated and (alike or many):
                keys.extend(value)
            is_map = not repeated and (many or (alike and kinds != {list}))
            for key, item in value.items():
                gather(item, (*path, None if is_map else key))

    gather(value, ())
    columns = [Column(KEYS, "\n".join(keys))] if keys else []
    listed = [path for path in strings if None in path][:MOST_COLUMNS]
    for place, path in enumerate(listed, 1):
        field = next((step for step in reversed(path) if isinstance(step, str)), "")
        columns.append(Column(str(place), "\n".join(strings[path]), field))
    return columns

"""Typed values in text: the keys of cards and timers, and the arguments in a control's id."""

import re
from datetime import date
from types import UnionType
from typing import Any, TypeVar, cast, get_args

K = TypeVar("K")

_LARGEST_INTEGER = 2**63 - 1


def format_value(value: object) -> str:
    """Write an `int`, `str`, `bool` or `date` so that `parse_value` reads it back."""
    return str(int(value) if isinstance(value, bool) else value)


def parse_value(value_type: object, text: str) -> Any:
    """Read an `int`, `str`, `bool` or `date`. Raises ValueError if the text is no such value."""
    if isinstance(value_type, UnionType):  # As in `int | None`.
        value_type = get_args(value_type)[0]
    if value_type is date:
        return date.fromisoformat(text)
    if value_type is bool:
        return text == "1"
    if value_type is int:
        if not re.fullmatch("[0-9]{1,19}", text) or int(text) > _LARGEST_INTEGER:
            raise ValueError(f"{text!r} is not an id")
        return int(text)
    return text


def format_key(key: object) -> str:
    """Write a key: one value, or a named tuple's, joined by dots. Empty text is left out."""
    values = key if isinstance(key, tuple) else [key]
    return ".".join(format_value(value) for value in values if value != "")


def parse_key(key_type: type[K], text: str) -> K:
    """Read a key that `format_key` wrote."""
    if not issubclass(key_type, tuple):
        return cast(K, parse_value(key_type, text))
    field_types = key_type.__annotations__.values()
    return key_type(*map(parse_value, field_types, text.split(".")))

"""Getting at a list inside whatever it came in: code, JSON, comments, any kind of line break."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.reading.letters import PIECE, SUBSTANCE, tidy_list
from bot.refusal import Refusal

# As LeetCode prints its input: secret = "acckzz", words = ["acckzz", "ccbazz"]
_ASSIGNED_LIST = re.compile(r"=\s{0,9}(\[[^\[\]]*\])")
_COMMENT = re.compile(
    r"(?<!\S)(?:#+|//)[ \t].*|```(?:csv|json|python|te?xt)$|\Asep=.$", re.MULTILINE
)
_BREAKS = str.maketrans(dict.fromkeys("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"))
_LINE = re.compile(rf"^(?=.*?{SUBSTANCE}).+", re.MULTILINE)
_LINES_SAMPLED = 500


class Limit(NamedTuple):
    """How long a list may be, and what to call it in a refusal."""

    name: str
    words: int
    reported: int | None = None
    """How many dropped entries of each kind to keep, if not all."""

    def check_text(self, text: str) -> None:
        """Refuse what is far too long, without keeping any of it."""
        most = max(5 * self.words, 100_000)
        if next(islice(PIECE.finditer(text), most, None), None):
            raise Refusal(
                f"{self.name} has over {most:,} entries, counting repeats and numbers. "
                f"The limit is {self.words:,} words."
            )

    def check_count(self, words: int) -> None:
        if words > self.words:
            raise Refusal(f"{self.name} has too many words: the limit is {self.words:,}.")


def tidied(text: str, limit: Limit) -> str:
    limit.check_text(text)
    text = tidy_list(from_json(text)).translate(_BREAKS)
    limit.check_text(text)
    return text


def bare(text: str, limit: Limit) -> str:
    """The tidied list alone."""
    limit.check_text(text)
    lists, _ = assigned_lists(text, 1)
    return without_comments(tidied(lists[0] if lists else text, limit))


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


def assigned_lists(text: str, count: int) -> tuple[list[str], str]:
    """The lists in `words = [...]` and the text around them.

    There are none unless they number `count`, and all else is assignments, labels and comments.
    """
    parts = _ASSIGNED_LIST.split(text, count + 1)
    if len(parts) != 2 * count + 1:
        return [], ""
    around = tidy_list("=\n".join(parts[::2])).translate(_BREAKS)
    around = without_comments(around).partition("output:")[0]
    loose = any("=" not in line and ":" not in line for line in lines(around))
    return ([], "") if loose else (parts[1::2], around)


def lines(text: str) -> Iterator[str]:
    """The lines that hold anything."""
    return (line[0] for line in _LINE.finditer(text))


def sample(text: str) -> list[str]:
    """Enough lines to tell a list's shape by."""
    return list(islice(lines(text), _LINES_SAMPLED))


def from_json(text: str) -> str:
    """An array of strings, alone or as an object's only one, with a line for each."""
    with suppress(ValueError, RecursionError):
        value = json.loads(text.removeprefix("\ufeff"))
        arrays = [
            array
            for array in (value.values() if isinstance(value, dict) else [value])
            if isinstance(array, list) and all(isinstance(item, str) for item in array)
        ]
        if len(arrays) == 1:
            return "\n".join(arrays[0])
    return text

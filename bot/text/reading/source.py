"""Getting at a list inside whatever it came in: code, JSON, comments, any kind of line break."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.refusal import Refusal
from bot.text.language import _, number
from bot.text.reading.letters import PIECE, SUBSTANCE, tidy_list

FEWEST_ROWS = 3
"""Fewer have no shape to speak of."""
FIGURE = r"[-+#$€£(\[]{0,2}\d[\d.,:/%e+-]{0,24}[)\]]?"
_CHARACTERS_AN_ENTRY = 20

# After a headword: a definition, a pronunciation, an example, figures or Hunspell's flags.
_AFTER_HEADWORD = re.compile(
    rf"""(?<=[^\s,;|])(?: \ {{1,9}}[-–—=]{{1,2}}>?\ +\S | :\ +\S | —\S | \ {{0,9}}[(\[/][^\d\s]
      | \ {{2,9}}\S{{1,40}}\ \S | [:=]?(?:\s{{1,40}}{FIGURE}){{1,6}}\s{{0,9}}$ )""",
    re.VERBOSE,
)
# As LeetCode prints its input: secret = "acckzz", words = ["acckzz", "ccbazz"]
_ASSIGNED_LIST = re.compile(r"=\s{0,9}(\[[^\[\]]*\])")
# As its test box holds that input, with no names: a secret, one or two arrays, an allowance.
_TEST_BOX = re.compile(r'\s*+("\w++")?\s*+(\[[^\[\]]*+\])[\s,]*+(\[[^\[\]]*+\])?\s*+(\d*+)\s*+')
# Comments, a code block's language, Excel's first line and Hunspell's.
_COMMENT = re.compile(
    r"(?m)(?<!\S)(?:#+|//)[ \t].*|```(?:csv|json|python|te?xt)$|\Asep=.$|\A\d+\n+(?=.*[^\s/]/\w)"
)
_TITLE = re.compile(r"\W{0,9}(\w++)(?=[ \r]*+\n[ \r]*+\n\s*+(?:.++(?<!\n\r)\n|\w++[ ,;]++){3})")
_BREAKS = str.maketrans(dict.fromkeys("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"))
_LINE = re.compile(rf"^(?=.*?{SUBSTANCE}).+", re.MULTILINE)


class Unreadable(Refusal):
    """A text does not hold the words that it should."""


class TooLong(Refusal):
    """A list, or the text that holds it, is past its limit."""


class Limit(NamedTuple):
    """How long a list may be."""

    words: int

    def check_text(self, text: str) -> None:
        """Refuse what is far too long, without keeping any of it."""
        most = max(5 * self.words, 100_000)
        if len(text) > (longest := _CHARACTERS_AN_ENTRY * most):
            raise TooLong(_("That is over the limit of {most} characters.", most=number(longest)))
        if next(islice(PIECE.finditer(text), most, None), None):
            limits = {"entries": number(most), "words": number(self.words)}
            reason = _("That has over {entries} entries, and the limit is {words} words.", **limits)
            raise TooLong(reason)

    def check_count(self, words: int) -> None:
        if words > self.words:
            most = number(self.words)
            raise TooLong(_("That list has too many words: the limit is {most}.", most=most))


def tidied(text: str, limit: Limit) -> str:
    limit.check_text(text)
    text = tidy_list(from_json(with_title_marked(text))).translate(_BREAKS)
    limit.check_text(text)
    return text


def with_title_marked(text: str) -> str:
    """Put a colon after a title that only a gap and capitals set off, as tidying loses those."""
    title = _TITLE.match(text)
    set_off = title and (title[1].istitle() or (title[1].isupper() and not text.isupper()))
    return _TITLE.sub(r"\g<0>:", text, 1) if set_off else text


def bare(text: str, limit: Limit) -> str:
    """Return the tidied list alone."""
    lists = assigned_lists(text, 1)[0]
    return without_comments(tidied(lists[0] if lists else text, limit))


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


def assigned_lists(text: str, count: int) -> tuple[list[str], str]:
    """Return the lists in `words = [...]` and the text around them.

    There are none unless they number `count`, and all else is assignments, labels and comments.
    """
    if (box := _TEST_BOX.fullmatch(text)) and any(box.group(1, 3, 4)):
        named = zip(("secret", "a", "b", "allowedGuesses"), box.groups(), strict=True)
        text = "\n".join(f"{name} = {value}" for name, value in named if value)
    parts = _ASSIGNED_LIST.split(text, count + 1)
    if len(parts) != 2 * count + 1:
        return [], ""
    around = tidy_list("=\n".join(parts[::2])).translate(_BREAKS)
    around = without_comments(around).partition("output:")[0]
    loose = any("=" not in line and ":" not in line for line in lines(around))
    return ([], "") if loose else (parts[1::2], around)


def lines(text: str) -> Iterator[str]:
    """Yield the lines that hold anything."""
    return (line[0] for line in _LINE.finditer(text))


def headword(line: str) -> str:
    """Return the line without whatever is marked as following its word or phrase."""
    rest = _AFTER_HEADWORD.search(line, 0, 200)
    return line[: rest.start()] if rest and re.search(SUBSTANCE, line[: rest.start()]) else line


def sample(text: str) -> list[str]:
    """Enough lines to tell a list's shape by."""
    return list(islice(lines(text[:50_000]), 500))


def from_json(text: str) -> str:
    """Turn a JSON array of strings, alone or as an object's only one, into a line for each."""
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

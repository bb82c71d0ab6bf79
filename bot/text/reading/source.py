"""Getting at a list inside whatever it came in: code, comments, any kind of line break."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.refusal import Refusal
from bot.text.language import _, number
from bot.text.reading.letters import PIECE, SUBSTANCE, tidy, tidy_list

FEWEST_ROWS = 3
"""Fewer have no shape to speak of."""
_CHARACTERS_AN_ENTRY = 20

# As LeetCode prints its input: secret = "acckzz", words = ["acckzz", "ccbazz"]
_ASSIGNED_LIST = re.compile(r"=\s{0,9}(\[[^\[\]]*\])")
# As its test box holds that input, with no names: a secret, one or two arrays, an allowance.
_TEST_BOX = re.compile(r'\s*+("\w++")?\s*+(\[[^\[\]]*+\])[\s,]*+(\[[^\[\]]*+\])?\s*+(\d*+)\s*+')
# Comments, a code block's language, Excel's first line and Hunspell's.
_COMMENT = re.compile(
    r"(?m)(?<!\S)(?:#+|//)[ \t].*|```(?:(?:csv|json|python|te?xt)$)?"
    r"|\Asep=.$|\A\d+\n+(?=.*[^\s/]/\w)"
)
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


def prepared(text: str, limit: Limit) -> str:
    """Return a list's text with one form for each letter and for line breaks."""
    limit.check_text(text)
    text = tidy_list(text).replace("\r\r\n", "\n").replace("\r\n", "\n").translate(_BREAKS)
    limit.check_text(text)
    return text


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
    around = tidy(tidy_list("=\n".join(parts[::2]))).translate(_BREAKS)
    around = without_comments(around).partition("output:")[0]
    loose = any("=" not in line and ":" not in line for line in lines(around))
    return ([], "") if loose else (parts[1::2], around)


def lines(text: str) -> Iterator[str]:
    """Yield the lines that hold anything."""
    return (line[0] for line in _LINE.finditer(text))


def sample(text: str) -> list[str]:
    """Enough lines to tell a list's shape by."""
    return list(islice(lines(text[:50_000]), 500))

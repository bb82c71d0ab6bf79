"""Reading words as people type, paste and save them. One reader serves files and chat."""

import json
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from bot.refusal import Refusal, quoted

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u00ad\u200b\u200e\u200f\u2060\x00\x1a"))
_SEPARATORS = re.compile(r"[\s,;|、،]+")
_WRAPPING = "\"'`“”„‘’‚«»‹›「」[](){}*_~.…。!?:>•·◦▪–—-"
# As LeetCode prints its input: secret = "acckzz", words = ["acckzz", "ccbazz"]
_ASSIGNED_LIST = re.compile(r"=\s{0,9}(\[[^\[\]]*\])")
_COMMENT = re.compile(r"(?<!\S)(?:#+|//)[ \t].*|```(?:csv|json|python|te?xt)$", re.MULTILINE)
# "1. word" and "1) word" anywhere; "1 word" and a spreadsheet's "1,word" to begin a line.
_NUMBERING = re.compile(
    r"""(?<![^\s,;])[(\[#]?\d+[.):\]]+(?!\d) | ^[ \t]*["#]?\d+"?(?=[ \t,;|]+[^\s\d])""",
    re.MULTILINE | re.VERBOSE,
)


class Reading(NamedTuple):
    words: list[str]
    """Each word once, in lower case, in the order met."""
    repeats: list[str]
    unreadable: list[str]
    """Pieces that hold something besides letters."""
    title: list[str]
    """Lines above the list that look like a heading, and were not read as words."""


def decode(data: bytes, source: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(
            f"{source} is not UTF-8 text. Save it as plain text or CSV, with UTF-8 as the encoding."
        ) from None


def tidy(text: str) -> str:
    """Give one form to text that looks the same, capitals apart."""
    plain = unicodedata.normalize("NFKC", text.translate(_INVISIBLE)).lower()
    # A Turkish capital İ lowers to two characters, which would make its word longer.
    return plain.replace("i\u0307", "i")


def pieces(text: str) -> list[str]:
    """Split tidied text at spaces and commas, dropping the quotes and stops around each piece."""
    return [bare for piece in _SEPARATORS.split(tidy(text)) if (bare := piece.strip(_WRAPPING))]


def read_word(text: str) -> str:
    """Read the one word of a move."""
    found = pieces(text)
    if len(found) != 1:
        raise Refusal(f"Send exactly one word at a time: {quoted(text)} has {len(found)}.")
    return found[0]


def read_words(text: str) -> Reading:
    words: dict[str, None] = {}
    repeats, unreadable = [], []
    title, body = _split_title(_bare_lines(text))
    for piece in pieces(body):
        if not _is_word(piece):
            unreadable.append(piece)
        elif piece in words:
            repeats.append(piece)
        else:
            words[piece] = None
    return Reading(list(words), repeats, unreadable, title)


def nearest(word: str, words: Collection[str], cutoff: float = 0.6) -> str | None:
    close = get_close_matches(word[:40], words, cutoff=cutoff)
    # difflib undervalues the commonest slip, which is two letters swapped.
    return min(close, key=lambda near: sorted(near) != sorted(word), default=None)


def did_you_mean(word: str, words: Collection[str]) -> str:
    """A question to append to a refusal, or nothing if no word is near."""
    near = nearest(word, words)
    return f" Did you mean `{near}`?" if near else ""


def _bare_lines(text: str) -> list[str]:
    """The tidied lines, without comments or numbering."""
    text = _assigned_list(text) or text
    with suppress(ValueError, RecursionError):
        # Quotes and brackets fall away by themselves. Only JSON's escapes need a parser.
        items = json.loads(text.translate(_INVISIBLE))
        if isinstance(items, list) and all(isinstance(item, str) for item in items):
            text = "\n".join(items)
    lines = "\n".join(tidy(text).splitlines())
    return _NUMBERING.sub(" ", _COMMENT.sub("", lines)).strip().splitlines()


def _assigned_list(text: str) -> str | None:
    """The one list in `words = [...]`, if all around it is assignments, labels and comments."""
    parts = _ASSIGNED_LIST.split(text)
    if len(parts) != 3:
        return None
    before, assigned, after = parts
    around = _COMMENT.sub("", f"{before}=\n{after}".lower()).partition("output:")[0]
    loose = (line for line in around.splitlines() if "=" not in line and ":" not in line)
    return None if any(map(pieces, loose)) else assigned


def _split_title(lines: list[str]) -> tuple[list[str], str]:
    """A phrase or two and an empty line, above a column of single words, are a title."""
    gap = next((number for number, line in enumerate(lines[:4]) if not pieces(line)), 0)
    title, body = lines[:gap], lines[gap:]
    phrase = any(len(pieces(line)) > 1 for line in title)
    if phrase and len(body) > 5 and all(len(pieces(line)) <= 1 for line in body):
        return title, "\n".join(body)
    return [], "\n".join(lines)


def _is_word(piece: str) -> bool:
    # Marks count as letters: the vowels of Hindi and Thai are marks.
    return piece.isalpha() or all(unicodedata.category(char)[0] in "LM" for char in piece)

"""Reading words as people type, paste and save them. One reader serves files and chat."""

from collections.abc import Callable, Collection
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from bot.refusal import Refusal, quoted
from bot.text.language import _
from bot.text.reading.letters import (
    caseless,
    is_phrase,
    is_word,
    split,
    tidy,
    umlauts_as_e,
    unaccented,
)
from bot.text.reading.source import Limit, TooLong, Unreadable
from bot.text.reading.ways import Way

LENGTHS = range(2, 17)
"""The lengths that the words of a board may have."""

_LONGEST_COMPARED = 40


class Reading(NamedTuple):
    words: list[str]
    """Each word once, in lower case, in the order met."""
    repeats: list[str]
    unreadable: list[str]
    """Pieces that hold something besides letters."""
    title: list[str]
    """Headings and phrases, none of which was read as words."""


class SeveralReadings(Refusal):
    """A text can be read in more than one way, and the user must choose."""


def decode(data: bytes, source: str = "") -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        reason = _("That is not UTF-8 text. Save it as plain text or CSV, encoded as UTF-8.")
        raise Unreadable(f"{source}: {reason}" if source else reason) from None


def pieces(text: str) -> list[str]:
    """Split tidied text at spaces and commas, dropping the quotes and stops around each piece."""
    return list(split(tidy(text)))


def read_word(text: str) -> str:
    """Read the one word of a move."""
    found = pieces(text)
    if len(found) != 1:
        typed = {"text": quoted(text), "count": len(found)}
        raise Unreadable(_("Send exactly one word at a time: {text} has {count}.", **typed))
    return found[0]


def usable_readings(
    ways: list[Way], limit: Limit, usable: Callable[[Reading], bool]
) -> list[tuple[Way, Reading]]:
    """Return each different list that is usable, or else the first way's, which shows why.

    One list alone may be taken unasked only if its way is the first.
    """
    found: dict[frozenset[str], tuple[Way, Reading]] = {}
    for way in ways if ways[1:] else ():
        with suppress(TooLong):
            if usable(reading := read_as(way, limit)):
                found.setdefault(frozenset(reading.words), (way, reading))
    return list(found.values()) or [(ways[0], read_as(ways[0], limit))]


def read_as(way: Way, limit: Limit) -> Reading:
    words: dict[str, None] = {}
    repeats, unreadable, title = (
        list[str](),
        list[str](),
        [tidy(line).strip("# \t") for line in way.set_aside],
    )
    for entry in way.entries():
        is_bare = entry.isalnum() or entry in words  # Most entries need no splitting.
        if not is_bare and is_phrase(entry):
            title.append(entry.strip())
            continue
        for piece in [entry] if is_bare else split(entry):
            if piece in words or not is_word(piece):
                (repeats if piece in words else unreadable).append(piece)
            else:
                words[piece] = None
                limit.check_count(len(words))
    return Reading(list(words), repeats, unreadable, title)


def on_board(word: str, board: Collection[str]) -> str:
    """Return the one word of the board that can be meant, or else the word unchanged.

    Capitals lose the difference between ı and i, and often their accents too.
    """
    if word in board or len(word) > _LONGEST_COMPARED:
        return word
    for form in (caseless, umlauts_as_e, unaccented):
        typed = form(word)
        if meant := [listed for listed in board if form(listed) == typed]:
            return meant[0] if len(meant) == 1 else word
    return word


def nearest(word: str, words: Collection[str], cutoff: float = 0.6) -> str | None:
    word = word[:_LONGEST_COMPARED]
    close = get_close_matches(word, words, cutoff=cutoff)
    # difflib undervalues the commonest slip, which is two letters swapped.
    return min(close, key=lambda near: sorted(near) != sorted(word), default=None)


def did_you_mean(word: str, words: Collection[str]) -> str:
    """Return a question to append to a refusal, or nothing if no word is near."""
    near = nearest(word, words)
    return " " + _("Did you mean `{word}`?", word=near) if near else ""

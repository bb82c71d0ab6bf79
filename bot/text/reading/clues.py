"""Finding the guesses already made, however they are written among a list's words."""

import re
from typing import NamedTuple

from bot.text.reading.letters import COMMAS, is_word, split, tidy

_GAP = rf"[ \t{COMMAS}:=>→(\[*`\"']|[-–—]{{1,2}}[ >]"
_CLUE = re.compile(
    rf"""(?<![^\s{COMMAS}>(\[])(?P<word>[^\s{COMMAS}>(\[=:→\d]{{1,40}})
    (?P<gap>
        (?:[\s>]{{1,200}}entry\ denied)? [\s>.,(]{{1,200}} likeness [\s=:]{{1,9}}
      | [\s>]{{1,200}}entry\ denied [\s>.]{{1,200}}
      | (?:{_GAP}){{1,40}}
      | [ \t]{{0,9}}[=:]\s{{1,9}}
      | [^\w\n]{{0,9}}\n\W{{0,9}}(?=[\d/]{{1,5}}[^\w\n]{{0,9}}$)
    )
    (?P<count>\d{{1,9}})(?![.,:-]\d|\w)
    (?:(?:\ ?/\ ?|\ of\ |\ out\ of\ )\d{{1,2}}(?:\ correct)?)?""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


class Written(NamedTuple):
    """A clue as it stood in the text."""

    word: str
    matches: int
    equation: bool
    """It was `word=count`, which can be nothing but a clue."""
    trailing: bool
    """No plain word comes after it."""


def take_clues(tidied: str) -> tuple[str, list[Written]]:
    """Return the text without its clues, and those clues."""
    gaps, found, end = [], [], 0
    for clue in _CLUE.finditer(tidied):
        if (word := next(split(clue["word"]), "")) and is_word(word):
            gaps.append(tidied[end : clue.start()])
            found.append((tidy(word), int(clue["count"]), clue["gap"].strip() == "="))
            end = clue.end()
    gaps.append(tidied[end:])
    last = max((at for at, gap in enumerate(gaps) if any(split(gap))), default=0)
    return " ".join(gaps), [Written(*clue, at >= last) for at, clue in enumerate(found)]

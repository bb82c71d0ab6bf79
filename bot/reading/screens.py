"""The words on a pasted Fallout terminal, among its addresses and symbols."""

import re
from collections import Counter
from itertools import groupby

from bot.reading.letters import is_word

GUESSES = 4

_ADDRESS = r"\b0x[0-9a-f]{4}\b"
_ROW = re.compile(rf"{_ADDRESS}[ \t]{{1,9}}(\S{{1,80}})", re.IGNORECASE)
_BANNER = re.compile(
    r"robco|termlink|enter password|password required|attempt\(s\)|attempts (?:left|remaining)",
    re.IGNORECASE,
)
_FEWEST_ROWS = 2


def rows(text: str) -> int:
    return len(_ROW.findall(text))


def is_screen(text: str) -> bool:
    return rows(text) >= _FEWEST_ROWS


def is_banner(line: str) -> bool:
    """Whether this is from the top of a screen, above its rows."""
    return bool(_BANNER.search(line))


def read_screen(tidied: str) -> tuple[list[str], str]:
    """The words, and the text around the rows, which holds the log of earlier tries.

    A word may run over the end of a row, or of a column, so rows are joined by address.
    """
    ((width, _),) = Counter(map(len, _ROW.findall(tidied))).most_common(1)
    row = re.compile(rf"({_ADDRESS})[ \t]{{1,9}}(\S{{{width},}}|(?:(?!{_ADDRESS}).){{1,{width}}})")
    memory = "".join(shown.strip() for _, shown in sorted(row.findall(tidied)))
    words = ["".join(run) for letters, run in groupby(memory, is_word) if letters]
    return words, row.sub("", tidied)

"""The words on a pasted Fallout terminal, among its addresses and symbols."""

import re
from itertools import groupby
from statistics import mode

from bot.refusal import quoted
from bot.text.language import _
from bot.text.reading.letters import is_word
from bot.text.reading.source import Unreadable

GUESSES = 4

# Text taken from a picture often has the letter O for a zero.
_ADDRESS = r"\b[0o]x[0-9a-fo]{4}\b"
_ROW = re.compile(rf"{_ADDRESS}[ \t]{{1,9}}(\S{{1,80}})", re.IGNORECASE)
_BANNER = re.compile(
    r"(?i)robco|termlink|enter password|password required|attempt\(s\)|attempts (?:left|remaining)"
)


def rows(text: str) -> int:
    return len(_ROW.findall(text))


def is_screen(text: str) -> bool:
    return rows(text) > 1


def is_banner(line: str) -> bool:
    """Say whether this is from the top of a screen, above its rows."""
    return bool(_BANNER.search(line))


def read_screen(tidied: str) -> tuple[list[str], str]:
    """Return the words, and the text around the rows, which holds the log of earlier tries.

    A word may run over the end of a row, or of a column, so rows are joined by address.
    """
    width = mode(map(len, _ROW.findall(tidied)))
    row = re.compile(rf"({_ADDRESS})[ \t]{{1,9}}(\S{{{width},}}|(?:(?!{_ADDRESS}).){{1,{width}}})")
    around = row.sub("", tidied)
    cells = rf"\S{{{max(width, 9)}}}"
    misspelt = rf"(?<!\S)(?:(?=\S{{0,6}}[\dx])[^\s=/>]{{2,7}}(?= {cells})|[0o]x{cells})"
    if lost := re.search(misspelt, around):
        address = quoted(lost[0])
        raise Unreadable(_("Correct {address} to an address like `0xF4A0`.", address=address))
    shown = sorted((address.replace("o", "0"), held) for address, held in row.findall(tidied))
    memory = "".join(held.strip() for _address, held in shown)
    return ["".join(run) for letters, run in groupby(memory, is_word) if letters], around

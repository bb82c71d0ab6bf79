"""The words on a pasted Fallout terminal, among its addresses and symbols."""

import re
from collections import Counter
from itertools import groupby, pairwise
from statistics import mode
from typing import NamedTuple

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


class _Row(NamedTuple):
    place: int
    address: str
    held: str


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
    shown = sorted(_Row(_place(address), address, held) for address, held in row.findall(tidied))
    return _words_of(shown, width), around


def _place(address: str) -> int:
    return int(address[2:].replace("o", "0"), 16)


def _words_of(shown: list[_Row], width: int) -> list[str]:
    """Join only rows that are neighbours. If that cuts a word, name the row at fault."""
    steps = [after.place - before.place for before, after in pairwise(shown)]
    gaps = ["", *("" if step == width else " " for step in steps)]
    words = _runs("".join(gap + row.held.strip() for gap, row in zip(gaps, shown, strict=True)))
    if set(steps) <= {width} or len(set(map(len, words))) <= 1:
        return words
    # Addresses that were made up may go in even steps of another size.
    joined = _runs("".join(row.held.strip() for row in shown))
    if len(set(steps)) == 1 and len(set(map(len, joined))) == 1:
        return joined
    stray = _least_in_place(shown, width)
    reason = _(
        "The row at {address} does not follow on from the others, so a word is cut. Correct its "
        "address, or add the rows that are missing.",
        address=quoted(stray.address),
    )
    raise Unreadable(reason)


def _least_in_place(shown: list[_Row], width: int) -> _Row:
    """Return a row that shares its address, or else one with fewest neighbours, or out of step."""
    places = Counter(row.place for row in shown)
    in_step = mode(row.place % width for row in shown)
    middle = shown[len(shown) // 2].place

    def fit(row: _Row) -> tuple[bool, int, bool, int]:
        neighbours = (row.place - width in places) + (row.place + width in places)
        distance = abs(row.place - middle)
        # Of rows with one neighbour, those at the screen's ends have no other by right.
        return (
            places[row.place] == 1,
            neighbours,
            row.place % width == in_step,
            distance if neighbours else -distance,
        )

    return min(shown, key=fit)


def _runs(memory: str) -> list[str]:
    return ["".join(run) for letters, run in groupby(memory, is_word) if letters]

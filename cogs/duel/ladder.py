"""Hands and pool side by side, with a row for each first letter, so that gaps stand out."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.ui import bare_name, block

_WIDTH = 8


def ladder(columns: Sequence[tuple[str | None, Sequence[str]]], last: str = "") -> str:
    """Show columns, each a heading and its sorted words. `last` is marked, and a gap is a dot."""
    initials = [ord(word[0]) for _, words in columns for word in words]
    rows = ["  " + " ".join(bare_name(heading, _WIDTH) for heading, _ in columns)]
    for letter in map(chr, range(min(initials), max(initials) + 1)):
        cells_by_column = [
            [word for word in words if word[0] == letter] or ["·"] for _, words in columns
        ]
        for number, cells in enumerate(zip_longest(*cells_by_column, fillvalue="")):
            shown = (f"{'>' if last and word == last else ' '}{word:<{_WIDTH}}" for word in cells)
            rows.append((" " if number else letter.upper()) + "".join(shown))
    return block(rows)

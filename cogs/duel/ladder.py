"""Hands and pool side by side, a rung for each first letter, so that a gap shows at a glance."""

from collections.abc import Sequence
from itertools import zip_longest

from cogs.chat.text import bare_name, block

_WIDTH = 8


def ladder(columns: Sequence[tuple[str | None, Sequence[str]]], last: str = "") -> str:
    """Each column is a heading and its sorted words. `last` is marked, and a gap is a dot."""
    initials = [ord(word[0]) for _, words in columns for word in words]
    rows = ["  " + " ".join(bare_name(heading, _WIDTH) for heading, _ in columns)]
    for letter in map(chr, range(min(initials), max(initials) + 1)):
        rung = [[word for word in words if word[0] == letter] or ["·"] for _, words in columns]
        for number, cells in enumerate(zip_longest(*rung, fillvalue="")):
            shown = (f"{'>' if last and word == last else ' '}{word:<{_WIDTH}}" for word in cells)
            rows.append((" " if number else letter.upper()) + "".join(shown))
    return block(rows)

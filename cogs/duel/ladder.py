"""The words of a duel or a draft, with a line for each first letter, in dictionary order."""

from collections.abc import Collection, Sequence
from itertools import groupby

from bot.ui import bold_name, dotted, lines, tiles

MARKS = "🔵", "🟥"
"""Alice's and Bob's. They differ in shape as well as in colour."""
_POOL = "▫️"


def ladder(
    names: Sequence[str | None],
    hands: Sequence[Sequence[str]],
    pool: Sequence[str] = (),
    *,
    last: str = "",
    playable: Collection[str] = (),
) -> str:
    """Show who holds each word. `last` is underlined, and those that can follow it are bold."""
    marks = dict.fromkeys(pool, _POOL)
    for mark, hand in zip(MARKS, hands, strict=True):
        marks |= dict.fromkeys(hand, mark)
    key = dotted(
        *(f"{mark}\u00a0{bold_name(name)}" for mark, name in zip(MARKS, names, strict=True))
    )
    rows = []
    for letter in map(chr, range(ord(min(marks)[0]), ord(max(marks)[0]) + 1)):
        runs = groupby(sorted(word for word in marks if word[0] == letter), marks.get)
        words = [
            f"{mark}\u00a0{' '.join(_shown(w, last, playable) for w in run)}" for mark, run in runs
        ]
        initial = tiles.either(tiles.word(letter), f"`{letter.upper()}`")
        rows.append(f"{initial} {' '.join(words) or '–'}")
    return lines(key, *rows)


def _shown(word: str, last: str, playable: Collection[str]) -> str:
    if word == last:
        return f"__{word}__"
    return f"**{word}**" if word in playable else word

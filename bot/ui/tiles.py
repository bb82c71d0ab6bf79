"""Letter tiles in a text. They are the application's emojis, which may be missing or turned off.

So `either` puts two forms of a passage into a text, and `render` keeps one as the message is sent.
Its markers are private-use characters, which `quoted` and the functions for names leave out.
"""

import re
from collections.abc import Mapping
from contextlib import suppress

LETTERS = "abcdefghijklmnopqrstuvwxyzàáâãäçéêíñóôõöúüß"
COUNTS = range(10)
TileIds = Mapping[str, int]
"""The id of each tile that can be shown, by its name."""

_START, _MIDDLE, _END, _TILE = "\ue000", "\ue001", "\ue002", "\ue003"
_PASSAGE = re.compile(f"{_START}(.*?){_MIDDLE}(.*?){_END}", re.DOTALL)
_NAMED = re.compile(rf"{_TILE}(\w+);")


def letter_name(letter: str, *, matched: bool = False) -> str:
    """Return the name of a letter's emoji. It is short, as a message's length counts it."""
    return f"{'m' if matched else 'l'}_{letter if letter.isascii() else f'{ord(letter):x}'}"


def count_name(count: int) -> str:
    return f"n_{count}"


def word(text: str, secret: str = "") -> str:
    """Spell a word in tiles. Given the secret, those that are in its places are marked."""
    if not secret:
        return "".join(_TILE + letter_name(letter) + ";" for letter in text)
    pairs = zip(text, secret, strict=True)
    return "".join(_TILE + letter_name(own, matched=own == other) + ";" for own, other in pairs)


def badge(count: int) -> str:
    return _TILE + count_name(count) + ";"


def either(with_tiles: str, plain: str) -> str:
    """Join the two forms of a passage."""
    return f"{_START}{with_tiles}{_MIDDLE}{plain}{_END}"


def render(text: str, ids: TileIds, most: int) -> str:
    """Return a text with tiles if it has all that it needs and fits in `most`, or else plain."""
    if _START not in text:
        return text
    with suppress(KeyError):
        tiled = _NAMED.sub(lambda tile: f"<:{tile[1]}:{ids[tile[1]]}>", _PASSAGE.sub(r"\1", text))
        if len(tiled) <= most:
            return tiled
    return plain(text)


def plain(text: str) -> str:
    """Return a text without its tiles."""
    return _PASSAGE.sub(r"\2", text)

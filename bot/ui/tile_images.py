"""The pictures of the tiles. Each has an opaque ground, so it looks the same in both themes."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

from PIL import Image, ImageDraw

from bot.ui import tiles
from bot.ui.charts import font

_SIZE, _GAP = 128, 4
# White has a contrast of at least 4.5 to 1 on each.
_GREY, _GREEN, _BLUE = "#5d6376", "#1a7f4b", "#2d6fc0"


def painters() -> dict[str, Callable[[], bytes]]:
    """Return, by each tile's name, the function that draws it as a PNG. Counts come first."""
    found: dict[str, Callable[[], bytes]] = {}
    for count in tiles.COUNTS:
        found[tiles.count_name(count)] = partial(_badge, count)
    for letter in tiles.LETTERS:
        for matched in (False, True):
            found[tiles.letter_name(letter, matched=matched)] = partial(_letter, letter, matched)
    return found


def icon() -> bytes:
    """Draw the application's icon, which Discord crops to a circle."""
    return _with_text(Image.new("RGBA", (_SIZE, _SIZE), _GREEN), "W", baseline=96)


def _letter(letter: str, matched: bool) -> bytes:
    """Draw a square. A matched letter is underlined as well as green."""
    image = Image.new("RGBA", (_SIZE, _SIZE))
    pen = ImageDraw.Draw(image)
    box = _GAP, _GAP, _SIZE - _GAP, _SIZE - _GAP
    pen.rounded_rectangle(box, 18, _GREEN if matched else _GREY)
    if matched:
        pen.rectangle((24, 106, _SIZE - 24, 116), "white")
    capital = letter if letter == "ß" else letter.upper()
    return _with_text(image, capital, baseline=94 if matched else 98)


def _badge(count: int) -> bytes:
    image = Image.new("RGBA", (_SIZE, _SIZE))
    ImageDraw.Draw(image).ellipse((_GAP, _GAP, _SIZE - _GAP, _SIZE - _GAP), _BLUE)
    return _with_text(image, str(count), baseline=95)


def _with_text(image: Image.Image, text: str, baseline: int) -> bytes:
    pen, file = ImageDraw.Draw(image), BytesIO()
    pen.text((_SIZE / 2, baseline), text, "white", font(86), "ms", stroke_width=2)
    image.save(file, "PNG")
    return file.getvalue()

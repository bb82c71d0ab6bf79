"""Charts as PNGs.

A phone shows them at under half their size, so the type is large. The ground is opaque, so they
look the same in both themes. They hold no user's text, which the bundled font might not cover.
"""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Protocol

from PIL import Image, ImageDraw, ImageFont

from bot.text import language
from bot.text.language import _
from bot.ui.content import Attachment

_FONT = files("data") / "fonts" / "Roboto-Regular.ttf"  # Pillow's own has no accents.
_WIDTH, _MARGIN, _HEADING = 720, 32, 60
_GROUND, _INK, _FAINT, _RULE = "#23252b", "#f2f3f5", "#b5bac1", "#4a4e57"
_BLUE, _GREEN, _AMBER = "#8f9bff", "#45c486", "#f0b232"
_LEFT, _RIGHT = _MARGIN, _WIDTH - _MARGIN
_TITLE_TYPE, _TYPE, _SMALLEST_TYPE, _LABEL_GAP = 34, 28, 12, 8
# The fill and the edge of each series of bars.
_SERIES = ((_BLUE, _BLUE), (None, _AMBER))


class Chart(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def height(self) -> int: ...

    def draw(self, pen: ImageDraw.ImageDraw, top: int) -> None: ...

    def describe(self) -> str: ...


@dataclass(frozen=True)
class Bars:
    """Labelled columns of one or two series. The second is hollow, not just another colour."""

    title: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[int]]
    height: int = 220
    tick_zeros: bool = False

    def draw(self, pen: ImageDraw.ImageDraw, top: int) -> None:
        floor = top + self.height - 40
        tallest = max(max(values) for values in self.series.values()) or 1
        slot = (_RIGHT - _LEFT) / len(self.labels)
        room = min((slot - 4) / len(self.series), 80)
        width = room if len(self.series) > 1 else min(slot - 12, 64)
        size = _size_to_fit([str(n) for values in self.series.values() for n in values], room)
        for number, values in enumerate(self.series.values()):
            fill, edge = _SERIES[number]
            for place, value in enumerate(values):
                left = _LEFT + slot * (place + 0.5) + width * (number - len(self.series) / 2)
                peak = floor - max((floor - top - 40) * value / tallest, 8)
                if value:
                    pen.rectangle((left + 2, peak, left + width - 2, floor), fill, edge, 4)
                    _write(pen, left + width / 2, peak - 6, str(value), "ms", size)
                elif self.tick_zeros:
                    _tick(pen, left + width / 2, floor - 18, edge)
        self._draw_key(pen, top - _HEADING + 22)
        pen.line((_LEFT, floor, _RIGHT, floor), _RULE, 2)
        size = _size_to_fit(self.labels, slot)
        for place, label in enumerate(self.labels):
            _write(pen, _LEFT + slot * (place + 0.5), floor + 32, label, "ms", size, _FAINT)

    @property
    def key(self) -> dict[str, float]:
        """If there are two series, the width of each one's entry in the title's row."""
        names = self.series if len(self.series) > 1 else ()
        return {name: font(_TYPE).getlength(name) + 58 for name in names}

    def _draw_key(self, pen: ImageDraw.ImageDraw, row: int) -> None:
        left = _RIGHT - sum(self.key.values())
        for (name, width), (fill, edge) in zip(self.key.items(), _SERIES, strict=False):
            pen.rectangle((left + 24, row - 12, left + 48, row + 12), fill, edge, 4)
            _write(pen, left + 58, row, name, "lm")
            left += width

    def describe(self) -> str:
        return "; ".join(
            f"{key}, "
            + ", ".join(f"{label}: {n}" for label, n in zip(self.labels, values, strict=False))
            for key, values in self.series.items()
        )


@dataclass(frozen=True)
class Trend:
    """A line through two or more values."""

    title: str
    values: Sequence[float]
    height: int = 180
    ends: tuple[str, str] | None = None
    """What the first value and the last are of, written under them."""

    def draw(self, pen: ImageDraw.ImageDraw, top: int) -> None:
        low, high = min(self.values), max(self.values)
        left, right, floor = _LEFT + 90, _RIGHT - 8, top + self.height - (56 if self.ends else 20)

        def level(value: float) -> float:
            return floor - (floor - top - 20) * (
                (value - low) / (high - low) if high > low else 0.5
            )

        for value in {low, high}:
            pen.line((left, level(value), right, level(value)), _RULE, 2)
            _write(pen, left - 16, level(value), _figure(value), "rm", colour=_FAINT)
        step = (right - left) / (len(self.values) - 1)
        points = [(left + step * place, level(value)) for place, value in enumerate(self.values)]
        pen.line(points, _BLUE, 6, joint="curve")
        pen.circle(points[-1], 9, _BLUE)
        if self.ends:
            _write(pen, left, floor + 48, self.ends[0], "ls", colour=_FAINT)
            _write(pen, right, floor + 48, self.ends[1], "rs", colour=_FAINT)

    def describe(self) -> str:
        values = self.values
        first, last, low, high = map(_figure, (values[0], values[-1], min(values), max(values)))
        return _(
            "from {first} to {last}, lowest {low}, highest {high}",
            first=first,
            last=last,
            low=low,
            high=high,
        )


@dataclass(frozen=True)
class Days:
    """A row of days, each ticked (True), crossed (False) or empty (None).

    A miss that did not end the streak is bridged by a dash.
    """

    title: str
    labels: Sequence[str]
    marks: Sequence[bool | None]
    height: int = 90
    forgiven: Collection[int] = ()
    """Places in the row."""

    def draw(self, pen: ImageDraw.ImageDraw, top: int) -> None:
        slot = (_RIGHT - _LEFT) / len(self.marks)
        for place, (label, mark) in enumerate(zip(self.labels, self.marks, strict=True)):
            x, y = _LEFT + slot * (place + 0.5), top + 22
            box = (x - 20, y - 20, x + 20, y + 20)
            pen.rounded_rectangle(box, 6, _GREEN if mark else None, _GREEN if mark else _RULE, 3)
            if place in self.forgiven:
                pen.line((x - slot / 2 - 4, y, x + slot / 2 + 4, y), _GREEN, 6)
            elif mark:
                _tick(pen, x, y, _GROUND)
            elif mark is not None:
                pen.line((x - 9, y - 9, x + 9, y + 9), _AMBER, 5)
                pen.line((x - 9, y + 9, x + 9, y - 9), _AMBER, 5)
            _write(pen, x, top + 80, label, "ms", colour=_FAINT)

    def describe(self) -> str:
        return _(
            "of the last {days} days, {solved} solved and {lost} not solved",
            days=len(self.marks),
            solved=self.marks.count(True),
            lost=self.marks.count(False),
        )


async def render_charts(name: str, panels: Sequence[Chart]) -> Attachment:
    alt_text = " ".join(f"{panel.title}: {panel.describe()}." for panel in panels)
    return Attachment(f"{name}.png", await asyncio.to_thread(_draw, panels), alt_text[:1024])


def _draw(panels: Sequence[Chart]) -> bytes:
    height = _MARGIN + sum(_HEADING + panel.height + _MARGIN for panel in panels)
    image = Image.new("RGB", (_WIDTH, height), _GROUND)
    pen, top = ImageDraw.Draw(image), _MARGIN
    for panel in panels:
        room = _RIGHT - _LEFT - sum(panel.key.values() if isinstance(panel, Bars) else ())
        _write(pen, _LEFT, top, panel.title, "la", _size_to_fit([panel.title], room, _TITLE_TYPE))
        panel.draw(pen, top + _HEADING)
        top += _HEADING + panel.height + _MARGIN
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _size_to_fit(labels: Sequence[str], room: float, largest: int = _TYPE) -> int:
    """Return the largest type at which each label has a gap between it and the next."""
    for size in range(largest, _SMALLEST_TYPE, -1):
        if all(font(size).getlength(label) + _LABEL_GAP <= room for label in labels):
            return size
    return _SMALLEST_TYPE


def _figure(value: float) -> str:
    return str(value) if isinstance(value, int) else language.number(value, 2)


def _tick(pen: ImageDraw.ImageDraw, x: float, y: float, colour: str) -> None:
    pen.line((x - 11, y, x - 3, y + 9, x + 12, y - 9), colour, 5)


def _write(
    pen: ImageDraw.ImageDraw,
    x: float,
    y: float,
    text: str,
    anchor: str,
    size: int = _TYPE,
    colour: str = _INK,
) -> None:
    pen.text((x, y), text, colour, font(size), anchor)


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(_FONT.read_bytes()), size)

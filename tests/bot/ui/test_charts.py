from itertools import combinations

import pytest
from PIL import Image, ImageDraw

from bot.ui import charts
from bot.ui.charts import Bars, Trend


class Pen(ImageDraw.ImageDraw):
    """Notes where each text falls."""

    def __init__(self):
        super().__init__(Image.new("RGB", (720, 400)))
        self.boxes = []

    def text(self, xy, text, fill, font, anchor):
        self.boxes.append((text, self.textbbox(xy, text, font, anchor)))


def written(panel):
    pen = Pen()
    panel.draw(pen, 92)
    return pen.boxes


@pytest.mark.parametrize(
    "series",
    [
        {"You": [88] * 10, "Best play": [88] * 10},
        {"You": [100] * 4, "Best play": [100] * 4},
        {"Wins": [12345] * 10},
    ],
)
def test_the_labels_of_bars_keep_apart(series):
    labels = [str(n + 1) for n in range(len(next(iter(series.values()))))]
    boxes = [box for _, box in written(Bars("Words left", labels, series, height=140))]
    assert len(boxes) >= len(labels) * (len(series) + 1)
    for (left, top, right, bottom), other in combinations(boxes, 2):
        assert max(other[0] - right, left - other[2], other[1] - bottom, top - other[3]) >= 6


@pytest.mark.parametrize(
    ("values", "low", "high"), [([1 / 3, 10.0, 0.5], "0.33", "10.00"), ([990, 1053], "990", "1053")]
)
def test_a_trend_rounds_fractions_and_leaves_whole_numbers(values, low, high):
    trend = Trend("Over time", values)
    assert {text for text, _ in written(trend)} == {low, high}
    assert all(box[0] >= 0 for _, box in written(trend))
    assert trend.describe().endswith(f"lowest {low}, highest {high}")


async def test_a_long_title_keeps_clear_of_the_key(monkeypatch):
    pen = Pen()
    monkeypatch.setattr(ImageDraw, "Draw", lambda image: pen)
    title = "Palavras que ainda restavam depois"
    await charts.render_charts("chart", [Bars(title, ["1"], {"Você": [3], "Melhor jogo": [2]})])
    boxes = dict(pen.boxes)
    assert boxes[title][2] < boxes["Você"][0] - 34

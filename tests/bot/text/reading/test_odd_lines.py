"""Lists that break their pattern below the top, and tables whose rows are not lines."""

import json
from random import Random

import pytest

from bot.text.reading.records import alternate_lines
from tests.support.composed_lists import ASKED, TAKEN, solved, uploaded

WORDS = [start + end for start in "bcftmw" for end in ("ake", "all", "ill", "old")]
OTHERS = [word + "o" * (at % 3) for at, word in enumerate(w[::-1] for w in WORDS)]
PAIRS = list(zip(WORDS, OTHERS, strict=True))
LINES = "\n".join(WORDS)
GRID = "\n".join(" ".join(WORDS[at::4]) for at in range(4))
FILES = {
    "a footer with no gap": f"{GRID}\nTest next week",
    "a row of means": "".join(f"{word},{at}\n" for at, word in enumerate(WORDS)) + "Mean,12.5",
    "a last label": "\n".join(WORDS[:-2]) + "\nHard: " + ", ".join(WORDS[-2:]),
    "a sentence around": f"Here are your words: {', '.join(WORDS)}. Good luck!",
    "alternate lines": "\n".join(map("\n".join, PAIRS)),
    "two pairs to a row": "\n".join("\t".join(PAIRS[at] + PAIRS[at + 12]) for at in range(12)),
    "named lists": json.dumps({f"week{at}": WORDS[at::12] for at in range(12)}),
}


@pytest.mark.parametrize("reader", [uploaded, solved])
@pytest.mark.parametrize("name", FILES)
def test_the_list_is_taken_or_offered(reader, name):
    assert reader(FILES[name], WORDS) in (TAKEN, ASKED)


@pytest.mark.parametrize("reader", [uploaded, solved])
def test_a_name_among_the_words_raises_no_question(reader):
    assert reader(LINES.replace("bill", "Bill"), WORDS) == TAKEN


@pytest.mark.parametrize("reader", [uploaded, solved])
@pytest.mark.parametrize(
    "text",
    [
        ", ".join(WORDS).capitalize(),
        "\n".join(", ".join(WORDS[at::4]).capitalize() for at in range(4)),
        "\n".join(f"{at + 1}. " + ", ".join(WORDS[at::4]) for at in range(4)),
        "[" + ",\n".join(", ".join(WORDS[at::12]) for at in range(12)) + "]",
    ],
)
def test_everyday_lists_raise_no_question(reader, text):
    assert reader(text, WORDS) == TAKEN


def test_lengths_that_vary_by_chance_are_no_alternating_lines():
    rng = Random(1)
    for size in (20, 24, 30, 40):
        for _ in range(50):
            text = "\n".join("x" * rng.choice([5, 5, 5, 6]) for _ in range(size))
            assert alternate_lines(text) == ()

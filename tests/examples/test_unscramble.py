"""The tutorial's game, played against the real bot."""

import json
import re
from pathlib import Path

import pytest

from bot import client

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
async def _with_the_game(w, monkeypatch):
    monkeypatch.setattr(client, "EXTENSIONS", (*client.EXTENSIONS, "examples.unscramble"))
    await w.restart()


def answer(w):
    ((setup,),) = w.query("SELECT setup FROM matches ORDER BY id DESC LIMIT 1")
    return json.loads(setup)["word"]


async def test_a_win_is_stored_and_ranked(w):
    card = await w.slash(w.alice, "unscramble")
    assert "someone else's game" in await w.click(w.bob, card, answer(w))
    assert "Points: 2" in await w.click(w.alice, card, answer(w))
    assert "Alice · 2 points" in await w.say(w.bob, "!top unscramble")
    assert "Unscrambled 1 of 1" in await w.say(w.alice, "!stats")


async def test_a_wrong_word_scores_nothing(w):
    card = await w.say(w.alice, "!unscramble")
    wrong = next(word for word in card.options if word != answer(w))
    assert "Points: 0" in await w.click(w.alice, card, wrong)


async def test_the_clue_comes_after_a_restart_and_halves_the_score(w):
    card = await w.say(w.alice, "!unscramble")
    await w.restart(down_hours=1)
    assert "starts with" not in w.again(card)
    await w.wait(0.5)
    assert f"starts with {answer(w)[0]}" in w.again(card)
    assert "Points: 1" in await w.click(w.alice, card, answer(w))


async def test_the_shared_commands_cover_it(w):
    assert "jumbles a word" in await w.say(w.alice, "!rules")
    card = await w.slash(w.alice, "unscramble")
    assert "counts as a loss" in await w.click(w.alice, card, "Resign")
    assert "What does" in await w.say(w.alice, "!board")
    assert "has no hints" in await w.say(w.alice, "!hint")
    await w.wait(1.5)
    assert "Points: 0" in w.posts()[-2]
    assert f"It was `{answer(w)}`" in await w.say(w.alice, "!review")
    await w.click(w.alice, await w.slash(w.alice, "forgetme"), "Erase my data")
    assert w.count("matches") == 0


def test_the_tutorial_quotes_the_file_as_it_is():
    page, code = (ROOT / "docs/tutorial.md").read_text(), (ROOT / "examples/unscramble.py")
    quotes = re.findall(r"(?s)```python\n(.*?)```", page)
    assert quotes
    assert [quote for quote in quotes if quote not in code.read_text()] == []

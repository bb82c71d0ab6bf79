from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot import client
from cogs.chat.controls import main_button
from cogs.chat.game import Board, Ladder
from cogs.chat.registry import BadRegistration, add_feature
from tests.chat.third_game import Parrot, declare


async def test_one_line_registers_a_game_with_every_shared_command(w, monkeypatch):
    monkeypatch.setattr(client, "EXTENSIONS", (*client.EXTENSIONS, "tests.chat.third_game"))
    await w.restart()
    assert "Say it back" in await w.say(w.alice, "!rules")
    board = await w.slash(w.alice, "parrot")
    assert "counts as a loss" in await w.click(w.alice, board, "Resign")
    assert "Say polly" in await w.say(w.alice, "!board")
    assert "starts with p" in await w.say(w.alice, "!hint")
    await w.say(w.alice, "!parrot polly")
    assert [seen.text for seen in w.screen(w.alice)[1:]] == ["Parrot played"]
    assert "You said polly" in await w.say(w.alice, "!review")
    assert "Alice · 7 crackers" in await w.say(w.bob, "!top parrot")
    await w.say(w.alice, "!parrot")
    await w.wait(1.5)
    assert "Parrot timed out" in w.posts()[-1]
    assert "2 squawks" in await w.say(w.alice, "!stats")


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"controls": {"hint": print}}, "control 'hint'"),
        ({"game": SimpleNamespace(game="duel")}, "game 'duel'"),
        ({"alarms": {"turn": print}}, "timer 'turn'"),
        ({"topics": {"match": None}}, "topic 'match'"),
        ({"service": None}, "lacks a service"),
        ({"boards": [Board(Ladder("macaw", "Macaws", "nut"))]}, "the mode 'macaw'"),
        ({"starters": lambda: [main_button("Go", "squawk")]}, "handler for 'squawk'"),
    ],
)
async def test_a_clash_or_a_gap_fails_at_load(w, changes, fault):
    with pytest.raises(BadRegistration, match=fault):
        await add_feature(w.env.bot, replace(declare(Parrot(w.env.bot)), **changes))

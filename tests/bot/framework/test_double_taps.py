"""A double tap is one move, though the first tap has put another button under the thumb."""

import pytest

from bot.games.duel.rules import Duel
from cogs.duel import dealing

pytestmark = pytest.mark.usefixtures("bot_in_process")


@pytest.fixture
async def card(w, monkeypatch):
    alice = ("ant", "bat", "bud", "can", "cup", "dig", "dye")
    dealt = Duel.opened(alice, ("ape", "bee", "cod", "dot"))
    monkeypatch.setattr(dealing, "deal", lambda *_: dealt)
    return await w.say(w.alice, "!duel bot perfect")


def words_played(w):
    return [word for (word,) in w.query("SELECT word FROM moves WHERE seat = 0 ORDER BY number")]


@pytest.mark.parametrize(
    ("seconds", "second", "played"),
    [
        (0.2, "bud", ["bat"]),
        (0.55, "bud", ["bat"]),
        (0.2, "can", ["bat", "can"]),
        (0.7, "bud", ["bat", "bud"]),
    ],
)
async def test_only_a_quick_tap_on_the_same_spot_is_left_out(w, card, seconds, second, played):
    assert card.options == ["bat", "bud"]
    card = await w.click(w.alice, card, "bat")
    assert card.options == ["bud", "can", "cup"]
    w.env.backend.advance_clock(seconds)
    answer = await w.click(w.alice, card, second)
    assert words_played(w) == played
    assert ("double tap" in answer) == (len(played) == 1)


async def test_a_run_of_quick_taps_is_one_move(w, card):
    card = await w.click(w.alice, card, "bat")
    for _ in range(3):
        w.env.backend.advance_clock(0.32)
        await w.click(w.alice, card, "bud")
    assert words_played(w) == ["bat"]


async def test_a_double_tap_on_accept_plays_no_word(w):
    card = await w.click(w.bob, await w.say(w.alice, "!duel"), "Accept")
    w.env.backend.advance_clock(0.3)
    await w.click(w.bob, card, card.options[0])
    assert w.count("moves") == 0


async def test_a_double_tap_on_a_question_plays_no_word_of_the_card_behind_it(w):
    card = await w.say(w.alice, "!secret")
    card = await w.choose(w.alice, card, w.peek()[1][0])
    question = await w.click(w.alice, card, "Cross off")
    w.env.backend.advance_clock(2)
    await w.alice.click(question.message, label="Yes, cross off")
    w.env.backend.advance_clock(0.2)
    assert "double tap" in await w.click(w.alice, w.again(card), "Hint")


async def test_a_double_tap_on_a_menus_choice_presses_no_button(w):
    card = await w.choose(w.alice, await w.say(w.alice, "!secret"), w.peek()[1][0])
    w.env.backend.advance_clock(0.2)
    assert "double tap" in await w.click(w.alice, card, "Resign")

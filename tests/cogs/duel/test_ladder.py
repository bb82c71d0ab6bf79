"""Duels and drafts show their gaps, and explain their ends."""

import pytest

from bot.games.duel.draft import Draft
from bot.games.duel.rules import Duel, Side
from cogs.duel import dealing

pytestmark = pytest.mark.usefixtures("bot_in_process")


@pytest.fixture
def hands(monkeypatch):
    dealt = Duel.opened(("hectic", "hopper", "info", "lamp"), ("halt", "heel", "kelp", "koala"))
    monkeypatch.setattr(dealing, "deal", lambda *_: dealt)


@pytest.fixture
def pool(monkeypatch):
    dealt = Draft(("ant", "axe", "cat", "cow", "dog", "eel"), Side.ALICE)
    monkeypatch.setattr(dealing, "deal_pool", lambda *_: dealt)


@pytest.mark.usefixtures("hands")
async def test_the_ladder_marks_the_last_word_and_each_gap_and_the_end_names_the_letters(w):
    opening = await w.duel()
    assert opening.buttons == ["heel", "Hint", "Resign", "Rules"]
    assert "Whoever cannot move loses" in opening
    turn = await w.click(w.bob, opening, "heel")
    assert turn.ladder == [
        "`H` 🟥 __heel__ 🔵 **hopper**",
        "`I` 🔵 **info**",
        "`J` –",
        "`K` 🟥 kelp koala",
        "`L` 🔵 lamp",
    ]
    result = await w.click(w.alice, turn, "info")
    assert "Bob needed I or J after `info`, and had only `kelp` and `koala` left" in result


@pytest.mark.usefixtures("pool")
async def test_both_picks_at_once_and_an_end_before_anyone_has_played(w):
    first = await w.duel("draft")
    assert "two each in turn" in first
    assert "one pick" in await w.say(w.alice, "!pick ant axe")
    second = await w.say(w.alice, "!pick ant")
    assert "Whoever cannot move loses" in second
    assert "not in the pool" in await w.say(w.bob, "!pick cat cot")
    assert w.count("moves") == 1
    third = await w.choose(w.bob, second, "cat", "dog")
    assert third.ladder[:3] == ["`A` 🔵 ant ▫️ axe", "`B` –", "`C` 🟥 cat ▫️ cow"]
    result = await w.say(w.alice, "!pick Axe, and eel")
    assert result.ladder[0] == "`A` 🔵 __ant__ axe"
    assert "The last word, `cow`, went to Bob" in result
    assert "Alice opens with `ant`" in result
    assert "Bob needed A or B after `ant`, and had only `cat`, `cow` and `dog` left" in result


async def test_the_rules_are_on_the_first_card_when_the_bot_picks_first(w, monkeypatch):
    deal = dealing.deal_pool
    monkeypatch.setattr(dealing, "deal_pool", lambda words, _, *more: deal(words, Side.BOB, *more))
    card = await w.say(w.alice, "!draft bot easy")
    assert "Wordspar picked" in card
    assert "Whoever cannot move loses" in card


async def test_only_its_maker_withdraws_a_challenge(w):
    challenge = await w.say(w.alice, f"!duel {w.bob.mention}")
    assert "Only the member" in await w.click(w.bob, challenge, "Withdraw")
    ended = await w.click(w.alice, challenge, "Withdraw")
    assert "Alice withdrew" in ended
    assert "Carol challenges anyone" in await w.click(w.carol, ended, "Challenge anyone")


async def test_a_fourth_challenge_says_that_it_will_be_friendly(w):
    for _ in range(3):
        await w.duel()
        await w.say(w.bob, "!resign")
    assert "Friendly: only the first 3" in await w.say(w.bob, f"!duel {w.alice.mention}")


async def test_an_old_rematch_button_against_the_bot_still_swaps_sides(w):
    await w.say(w.alice, "!duel bot")
    oldest = await w.say(w.alice, "!resign")
    for _ in range(3):
        await w.click(w.alice, oldest, "Rematch")
        await w.say(w.alice, "!resign")
    assert w.query("SELECT seat FROM seats WHERE user_id ORDER BY match_id") == [(0,), (1,)] * 2


async def test_the_rules_go_behind_a_button_once_a_member_has_finished_that_kind_of_game(w):
    assert "Whoever cannot move loses" in await w.say(w.alice, "!duel bot")
    await w.say(w.alice, "!resign")
    card = await w.say(w.alice, "!duel bot")
    assert "Whoever cannot move loses" not in card
    rules = await w.click(w.alice, card, "Rules")
    assert rules.private
    assert "Whoever cannot move loses" in rules
    assert "Whoever cannot move loses" in await w.say(w.alice, "!draft bot")


async def test_a_hint_against_the_bot_tells_its_cost(w):
    question = await w.click(w.alice, await w.say(w.alice, "!duel bot"), "Hint")
    assert "does not count as beating this level" in question

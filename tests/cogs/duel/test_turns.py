"""Players are told of their turn, and lose nothing for a game that they never saw."""

import pytest

from bot.games.duel.rules import Side
from cogs.duel import dealing


def notices(w):
    return [
        [user.id for user in s.message.mentions] for s in w.posts() if "Mute these" in s.buttons
    ]


def mentions_sent(w):
    sent = (r.json for r in w.env.http_requests if r.method == "POST" and r.json)
    return sum("It is your turn" in (body.get("content") or "") for body in sent)


@pytest.fixture
def alice_picks_first(monkeypatch):
    deal = dealing.deal_pool
    monkeypatch.setattr(
        dealing, "deal_pool", lambda words, _, *more: deal(words, Side.ALICE, *more)
    )


async def test_whoever_has_just_accepted_is_told_only_after_thirty_seconds(w):
    await w.duel()
    await w.wait(29 / 60)
    assert notices(w) == []
    await w.wait(1 / 60)
    assert notices(w) == [[w.bob.id]]
    await w.slash(w.bob, "hint")
    await w.wait(5)
    assert mentions_sent(w) == 1
    await w.move()
    assert notices(w) == []
    await w.wait(0.5)
    assert notices(w) == [[w.alice.id]]


@pytest.mark.usefixtures("alice_picks_first")
async def test_a_challenger_who_moves_first_is_told_at_once_and_two_picks_are_one_turn(w):
    await w.duel("draft")
    assert notices(w) == [[w.alice.id]]
    await w.wait(1)
    await w.move()
    await w.wait(1)
    await w.move()
    await w.wait(1)
    assert (notices(w), mentions_sent(w)) == ([[w.bob.id]], 2)
    await w.say(w.bob, "!resign")
    assert notices(w) == []


async def test_notify_off_and_the_notices_own_buttons(w):
    await w.duel()
    await w.wait(0.5)
    assert "do not mention" in await w.click(w.bob, w.posts()[-1], "Mute these")
    card = await w.click(w.bob, w.posts()[-1], "Show the game")
    assert [seen.text for seen in w.posts()] == [card.text]
    await w.move()
    await w.move()
    await w.wait(1)
    assert notices(w) == []
    assert "I mention you" in await w.say(w.bob, "!notify ON")
    assert "do not mention" in await w.slash(w.alice, "notify", mentions="off")


async def test_the_bot_reminds_nobody(w):
    await w.say(w.alice, "!duel bot")
    await w.wait(1)
    assert mentions_sent(w) == 0


async def test_three_no_shows_cost_no_result_but_bar_ranked_games_for_the_day(w):
    await w.say(w.manager, "!config turn 1")
    for _ in range(3):
        assert "Friendly" not in await w.duel()
        await w.wait(1)
        assert "Bob never moved" in w.posts()[-1]
    assert w.count("results") == 0
    assert "Friendly" in await w.say(w.carol, f"!draft {w.bob.mention}")
    assert "Friendly" in await w.say(w.bob, "!accept")
    await w.say(w.bob, "!resign")
    assert "Friendly" not in await w.say(w.carol, f"!draft {w.alice.mention}")
    await w.say(w.carol, "!decline")
    await w.restart(down_hours=24)
    assert "Friendly" not in await w.duel()


async def test_a_restart_gives_back_only_the_downtime(w):
    await w.say(w.manager, "!config turn 10")
    await w.duel()
    await w.wait(9)
    await w.restart()
    await w.restart(down_hours=2)
    await w.wait(0.9)
    assert w.count("matches WHERE ending IS NULL") == 1
    await w.wait(0.1)
    assert w.count("matches WHERE ending IS NULL") == 0


async def test_time_that_is_given_back_is_shown_on_the_card(w):
    await w.say(w.alice, "!secret")
    await w.wait(10)
    await w.restart(down_hours=3)
    assert f"<t:{int(w.env.now().timestamp()) + 50 * 60}:R>" in w.posts()[0]

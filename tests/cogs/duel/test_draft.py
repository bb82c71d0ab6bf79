import re

import pytest


def ratings(seen):
    return {
        name: int(rating) for name, rating in re.findall(r"\*\*(\w+)\*\* · rating (\d+)", seen.text)
    }


async def test_a_draft_runs_into_a_duel_and_is_rated(w):
    seen = await w.duel("draft")
    pool = seen.options
    assert 12 <= len(pool) <= 16
    game, mover = await w.position()
    assert "`!pick word`" in await w.say(mover, f"!play {pool[0]}")
    assert "not in the pool" in await w.say(mover, "!pick zzz")
    seen = await w.choose(mover, seen, pool[0])
    game, mover = await w.position()
    assert "picked already" in await w.say(mover, f"!pick {pool[0]}")
    await w.slash(mover, "pick", word=pool[1])
    result = await w.play_out()
    game, _ = await w.position()
    assert sorted(game.hands[0] + game.hands[1]) == pool
    assert "1000 → 1053 (+53, provisional)" in result
    assert "1000 → 947 (-53, provisional)" in result
    top = await w.say(w.carol, "!top draft")
    assert sorted(ratings(top).values()) == [947, 1053]
    assert top.text.count("(provisional)") == 2


async def test_first_pick_swaps_on_a_rematch(w):
    await w.duel("draft")
    _, first = await w.position()
    result = await w.say(w.alice, "!resign")
    await w.click(w.bob, result, "Rematch")
    await w.say(w.alice, "!accept")
    assert {first, (await w.position())[1]} == {w.alice, w.bob}


async def test_an_old_rematch_button_cannot_keep_first_pick_with_one_player(w):
    await w.duel("draft")
    pickers = [(await w.position())[1]]
    oldest = await w.say(w.alice, "!resign")
    for _ in range(3):
        await w.click(w.bob, oldest, "Rematch")
        await w.say(w.alice, "!accept")
        pickers.append((await w.position())[1])
        await w.say(w.alice, "!resign")
    assert pickers[0] == pickers[2] != pickers[1] == pickers[3]


@pytest.mark.parametrize(
    ("hinters", "expected"),
    [
        (["alice"], {"Alice": 1000, "Bob": 1000}),
        (["bob"], {"Alice": 1053, "Bob": 947}),
        (["alice", "bob"], {"Alice": 1000, "Bob": 947}),
    ],
)
async def test_a_hinted_win_gains_nothing_and_a_hint_spares_no_loss(w, hinters, expected):
    await w.duel("draft")
    for hinter in hinters:
        await w.say(getattr(w, hinter), "!hint")
    await w.give_up(w.bob)
    assert ratings(await w.say(w.carol, "!top draft")) == expected


async def test_a_rating_settles_and_is_drawn_over_time(w):
    for game in range(9):
        await w.duel("draft")
        result = await w.give_up([w.alice, w.bob][game % 2])
        assert ("provisional" in result) == (game < 8)
        if game % 3 == 2:
            await w.restart(down_hours=24)
    rating = ratings(await w.say(w.bob, "!top draft"))["Bob"]
    stats = await w.say(w.bob, "!stats")
    assert f"rating {rating}" in stats
    assert f"from 1000 to {rating}" in stats.message.attachments[0].description


async def test_two_members_play_a_draft_and_its_rematch_by_controls_alone(w):
    card = await w.click(w.bob, await w.slash(w.alice, "draft"), "Accept")
    while "Rematch" not in card.buttons:
        mover = w.alice if "Alice, your turn" in card else w.bob
        card = await w.choose(mover, card, *card.options[: 1 + ("pick two" in card)])
    assert "Details" in (await w.click(w.bob, card, "Review")).buttons
    assert (await w.click(w.alice, await w.click(w.bob, card, "Rematch"), "Accept")).options

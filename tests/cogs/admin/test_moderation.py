"""Moderators, unranking, and answers that are too lucky to believe."""

import pytest

from tests.support.daily_play import config, jump, make_prize, solve
from tests.support.requests import export, forget


@pytest.fixture
async def moderator(w):
    role = w.guild.create_role("Mods")
    await config(w, f"moderators {role.mention}")
    return w.guild.add_member(w.env.create_user("Mod"), roles=[role])


def holders(w, role):
    members = w.env.backend.guilds[w.guild.id].members
    return [
        m.name
        for m in (w.alice, w.bob, w.carol)
        if m.id in members and role.id in members[m.id].role_ids
    ]


async def a_week(w, days):
    """Alice finds each secret at once and Bob later. Then Monday's card crowns the week."""
    prize = await make_prize(w)
    await config(w, f"champion {prize.mention}")
    await jump(w, 24 * (4 - days))
    for _ in range(days):
        await solve(w, w.alice)
        await solve(w, w.bob, misses=4)
        await jump(w, 24)
    await w.say(w.carol, "!daily")
    await w.wait(0.5)
    return prize


def day_card(w):
    return [post for post in w.posts() if "Daily #5" in post][-1]


async def test_the_role_allows_stop_and_member_and_nothing_else(w, moderator):
    await w.say(w.alice, "!secret")
    for text in ("!stop", "!member", f"!member {w.alice.mention} unrank"):
        assert (await w.say(w.bob, text)).refused
        assert not (await w.say(moderator, text)).refused
    assert (await w.say(moderator, "!config hints off")).refused
    card = await w.say(moderator, f"!member {w.alice.mention}")
    assert (await w.click(w.alice, card, "Restore")).refused
    assert (await w.say(moderator, f"!member {moderator.mention} restore")).refused


async def test_unranking_and_restoring_move_boards_crowns_and_the_role(w, moderator):
    prize = await a_week(w, days=1)
    boards = [f"!top {board}" for board in ("daily", "streak", "skill yesterday")]
    before = [(await w.say(w.carol, board)).text for board in boards]
    card = await w.click(moderator, await w.slash(moderator, "member", member=w.alice), "Unrank")
    assert f"Unranked by {moderator.mention} on <t:" in card
    await w.wait(0.5)
    for board in boards:
        seen = await w.say(w.carol, board)
        assert "Alice" not in seen
        assert "`#1` Bob" in seen
    assert "Last week's crown for points: Bob" in day_card(w)
    assert "Alice" not in day_card(w)
    assert holders(w, prize) == ["Bob"]
    await w.click(moderator, card, "Restore")
    await w.wait(0.5)
    assert [(await w.say(w.carol, board)).text for board in boards] == before
    assert "Last week's crown for points: Alice" in day_card(w)
    assert holders(w, prize) == ["Alice"]


async def test_their_games_are_friendlies_even_after_erasure(w, moderator):
    await w.say(moderator, f"!member {w.bob.mention} unrank")
    await forget(w, w.bob)
    assert "unranked here" in await w.win_round(w.bob)
    await solve(w, w.bob)
    await w.duel("draft")
    await w.play_out()
    await w.say(w.bob, "!puzzle")
    await w.say(w.bob, "!resign")
    assert w.query("SELECT count(*), sum(ranked), count(wasted) FROM results") == [(5, 0, 0)]
    assert "unranked here" in await w.say(w.bob, "!top")
    assert [row["action"] for row in (await export(w, w.bob))["moderation"]] == ["unranked"]
    await forget(w, moderator)
    assert w.query("SELECT mark, moderator_id FROM marks") == [("unranked", None)]


async def test_a_member_who_has_left_is_named_by_their_id(w):
    await w.win_round(w.alice)
    w.env.backend.remove_member(w.guild.id, w.alice.id)
    assert "Alice" in await w.say(w.manager, f"!member {w.alice.id} unrank")
    assert "Nobody" in await w.say(w.bob, "!top")
    for text in ("Alice unrank", f"{w.bob.mention} ban", f"{w.bob.mention} {w.carol.mention}"):
        assert (await w.say(w.manager, f"!member {text}")).refused


async def test_a_copier_is_held_and_only_moderators_are_told(w):
    prize = await a_week(w, days=4)
    assert "Last week's crown for points: Bob" in day_card(w)
    assert holders(w, prize) == ["Bob"]
    assert "1 member awaits" in (await w.say(w.manager, "!config")).text.splitlines()[-1]
    for text in ("!member", f"!member {w.alice.mention}"):
        await w.say(w.manager, text)
    assert not any("Held" in post or "Lift the hold" in post.buttons for post in w.posts())
    assert (await export(w, w.alice))["moderation"] == []
    listing = await w.slash(w.manager, "member")
    assert listing.private
    assert "less than 1 time in 1,000,000" in listing
    await w.click(w.manager, await w.choose(w.manager, listing, str(w.alice.id)), "Lift the hold")
    await solve(w, w.alice)  # The evidence has started afresh.
    await w.wait(0.5)
    assert holders(w, prize) == ["Alice"]


async def test_three_lucky_days_hold_nobody(w):
    assert holders(w, await a_week(w, days=3)) == ["Alice"]


async def test_the_role_goes_to_the_next_member_if_the_winner_has_left(w):
    prize = await make_prize(w)
    await config(w, f"champion {prize.mention}")
    for misses, member in enumerate((w.alice, w.bob, w.carol)):
        await solve(w, member, misses)
    w.env.backend.remove_member(w.guild.id, w.alice.id)
    await jump(w, 4 * 24)
    await w.say(w.carol, "!daily")
    await w.wait(0.5)
    assert holders(w, prize) == ["Bob"]


async def test_a_role_that_could_not_be_checked_is_said_to_be_so(w):
    prize = await make_prize(w)
    assert "could not check" not in await config(w, f"champion {prize.mention}")
    await w.deny("view_channel")
    assert "could not check" in await w.say(w.manager, "!config", w.other_channel)


async def test_two_factor_sign_in_is_named(w):
    w.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=60003, times=None)
    prize = await a_week(w, days=1)
    assert holders(w, prize) == []
    assert "two-factor" in await w.say(w.manager, "!config")

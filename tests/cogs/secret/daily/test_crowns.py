"""The titles of a week and a month, and the champion's role."""

import json

import discord
import pytest
import simcord

from bot.client import PERMISSIONS
from tests.support.daily_play import (
    begin,
    config,
    give_up,
    jump,
    make_prize,
    play_best,
    schedule,
    solve,
)

_MANAGING = discord.Permissions(manage_roles=True).value


@pytest.fixture
async def prize(w):
    return await make_prize(w)


def holders(w, role):
    members = w.env.backend.guilds[w.guild.id].members
    return {member_id for member_id, member in members.items() if role.id in member.role_ids}


async def test_the_first_post_of_a_week_and_of_a_month_crowns_the_last(w):
    await schedule(w)
    await solve(w, w.bob, misses=0)
    for day in range(4):
        await play_best(w, w.alice)
        await (give_up if day else begin)(w, w.bob)
        await jump(w, 24)
    await jump(w, 9)
    assert (
        "👑 Last week's crown for points: Alice\n👑 Last week's crown for best play: Alice"
        in w.posts()[-1]
    )
    assert "month" not in w.posts()[-1]
    await jump(w, 24)
    assert "👑" not in w.posts()[-1]
    await jump(w, 27 * 24)
    assert (
        "👑 Last month's crown for points: Alice\n👑 Last month's crown for best play: Alice"
        in w.posts()[-1]
    )
    stats = await w.say(w.alice, "!stats")
    assert "Wasted guesses: 0.00 a daily" in stats
    assert stats.text.count(": ×1") == 4
    assert "Wasted guesses" in stats.message.attachments[0].description
    assert "👑" not in await w.say(w.bob, "!stats")


async def test_the_role_moves_to_each_weeks_winners(w, prize):
    assert "⚠️" not in await config(w, f"champion {prize.mention}")
    for winners in ([w.alice], [w.bob, w.carol], []):
        for member in winners:
            await solve(w, member)
        await jump(w, 7 * 24)
        await w.say(w.alice, "!daily")
        assert holders(w, prize) == {member.id for member in winners}


async def test_a_try_that_ends_after_the_crowning_still_counts(w, prize):
    await config(w, f"champion {prize.mention}")
    await jump(w, 3 * 24 + 23.9)
    await solve(w, w.alice, misses=1)
    await begin(w, w.bob)
    await jump(w, 0.2)
    card = await w.say(w.alice, "!daily")
    assert "Last week's crown for points: Alice" in card
    await w.slash(w.bob, "guess", word=w.peek()[0])
    assert "Last week's crown for points: Bob\n" in w.again(card)
    assert holders(w, prize) == {w.bob.id}


async def test_the_role_follows_the_setting_and_goes_with_erasure(w, prize):
    await solve(w, w.alice)
    await jump(w, 4 * 24)
    card = await w.say(w.alice, "!daily")
    for value, held in ((prize.mention, {w.alice.id}), ("off", set())) * 2:
        await config(w, f"champion {value}")
        assert holders(w, prize) == held
    await config(w, f"champion {prize.mention}")
    data = json.loads(await (await w.slash(w.alice, "mydata")).message.attachments[0].read())
    assert [(title["for"], title["by"]) for title in data["titles"]] == [("lastweek", "points")]
    assert [held["role_id"] for held in data["champion_roles"]] == [str(prize.id)]
    await w.click(w.alice, await w.slash(w.alice, "forgetme"), "Erase my data")
    assert holders(w, prize) == set()
    assert "Alice" not in w.again(card)
    assert w.query("SELECT * FROM timers WHERE key LIKE ?", f"%{w.alice.id}%") == []


async def test_the_permission_that_the_invite_lacks_is_named_each_time(w, prize):
    own = w.guild.me.top_role
    w.env.backend.edit_role(w.guild.id, own.id, {"permissions": PERMISSIONS.value})
    for _ in range(2):
        assert "Manage Roles" in await config(w, f"champion {prize.mention}")
    await solve(w, w.alice)
    await jump(w, 4 * 24)
    assert "Manage Roles" in await w.say(w.alice, "!daily")
    assert not any(
        request.method == "PUT" and "roles" in request.path for request in w.env.http_requests
    )
    w.env.backend.edit_role(w.guild.id, own.id, {"permissions": own.permissions.value | _MANAGING})
    order = [{"id": own.id, "position": 1}, {"id": prize.id, "position": 2}]
    w.env.backend.reorder_roles(w.guild.id, order)
    assert "must be above" in await config(w, "")
    order = [{"id": own.id, "position": 2}, {"id": prize.id, "position": 1}]
    w.env.backend.reorder_roles(w.guild.id, order)
    await w.wait(10)
    assert holders(w, prize) == {w.alice.id}


async def test_roles_that_are_no_prize_are_refused(w, prize):
    async def refusal(role, member=w.manager):
        answer = await w.say(member, f"!config champion <@&{role.id}>")
        assert answer.refused
        return answer

    mods = w.guild.create_role("Mods", permissions=discord.Permissions(ban_members=True))
    assert "Ban Members" in await refusal(mods)
    assert "other than everyone" in await refusal(w.guild.default_role)
    assert "gives that role out itself" in await refusal(w.guild.create_role("Bot", managed=True))
    assert "not below yours" in await refusal(w.guild.create_role("High", position=20))
    assert "Manage Roles" in await refusal(
        prize, w.guild.add_member(w.env.create_user("Junior"), roles=[w.guild.roles["Staff"]])
    )
    view = discord.Permissions(view_channel=True).value
    for overwrite in ((w.guild.id, 0, 0, view), (prize.id, 0, view, 0)):
        w.env.backend.set_overwrite(
            w.other_channel.id, simcord.backend.models.Overwrite(*overwrite)
        )
    assert "View Channel" in await refusal(prize)
    assert w.query("SELECT * FROM servers WHERE config != '{}'") == []


async def test_a_role_that_has_gained_powers_is_not_given(w, prize):
    await config(w, f"champion {prize.mention}")
    await solve(w, w.alice)
    w.env.backend.edit_role(
        w.guild.id, prize.id, {"permissions": discord.Permissions(administrator=True).value}
    )
    await jump(w, 4 * 24)
    assert "now grants more" in await w.say(w.alice, "!daily")
    assert holders(w, prize) == set()

"""The scheduled post: once a day, with one ping, whatever the clock does."""

import pytest

from tests.support.daily_play import begin, cards, config, jump, pinged, schedule, solve

YEAR = 365 * 24


async def test_nothing_is_posted_unless_a_manager_asks(w):
    await solve(w, w.alice)
    await jump(w, 36)
    assert len(w.posts()) == 1
    assert "Daily post: off" in await config(w, "")


async def test_one_post_and_one_ping_a_day(w):
    role = await schedule(w)
    await w.say(w.alice, "!daily", w.other_channel)
    await jump(w, 8.99)
    assert (cards(w), pinged(w)) == ([], [])
    await jump(w, 0.01)
    (post,) = cards(w)
    assert post.message.content == role.mention
    await solve(w, w.alice)
    (post,) = cards(w)
    await w.say(w.bob, "!daily", w.other_channel)
    for (card,) in (cards(w), cards(w, w.other_channel)):
        assert "1 played today" in card
    assert [(card.message.id, card.message.content) for card in cards(w)] == [
        (post.message.id, role.mention)
    ]
    await w.slash(w.bob, "daily")
    await w.restart()
    await config(w, f"daily {w.channel.mention} 10:00")
    await jump(w, 2)
    await config(w, "daily off")
    await config(w, f"daily {w.channel.mention} 12:00")
    await jump(w, 2)
    assert (len(cards(w)), pinged(w)) == (1, [1])
    await jump(w, 23)
    assert (len(cards(w)), pinged(w)) == (2, [1, 2])
    await config(w, "daily off")
    await jump(w, 24)
    assert (len(cards(w)), pinged(w)) == (2, [1, 2])


async def test_after_downtime_it_comes_late_and_missed_days_are_not_replayed(w):
    await schedule(w)
    await w.restart(down_hours=3 * 24 + 15)
    assert pinged(w) == [4]
    await w.restart(down_hours=2 * 24 - 7)
    assert pinged(w) == [4]
    await jump(w, 1)
    assert (len(cards(w)), pinged(w)) == (2, [4, 6])


async def test_turned_on_late_it_waits_for_its_time_which_may_be_moved_to_today(w):
    await jump(w, 12)
    await schedule(w)
    assert pinged(w) == []
    await config(w, f"daily {w.channel.mention} 6pm")
    await jump(w, 6)
    assert pinged(w) == [1]


async def test_a_time_moved_into_the_past_costs_no_post(w):
    await schedule(w)
    await jump(w, 8)
    await config(w, f"daily {w.channel.mention} 7:00")
    assert pinged(w) == [1]


@pytest.mark.parametrize(
    ("saturday", "time", "utc_hours"),
    [
        (87, "9:00", [8, 24 + 7, 48 + 7]),
        (87, "2:30", [1.5, 24 + 1.5, 48 + 0.5]),  # On Sunday there is no 2:30.
        (297, "2:30", [0.5, 24 + 0.5, 48 + 1.5]),  # On Sunday there are two.
    ],
)
async def test_daylight_saving(w, saturday, time, utc_hours):
    await w.restart(down_hours=(saturday - 1) * 24)
    await config(w, "timezone Berlin")
    await schedule(w, time)
    elapsed = 0
    for posts, hour in enumerate(utc_hours):
        await jump(w, hour - elapsed - 0.25)
        assert len(pinged(w)) == posts
        await jump(w, 0.25)
        assert len(pinged(w)) == posts + 1
        await jump(w, 1)
        elapsed = hour + 1
    assert pinged(w) == [saturday, saturday + 1, saturday + 2]


async def test_a_move_east_costs_no_streak_and_no_post(w):
    await schedule(w)
    for _ in range(3):
        await solve(w, w.alice)
        await jump(w, 24)
    await jump(w, 12)
    await config(w, "timezone Auckland")
    assert "Streak: 3 days" in await w.say(w.alice, "!stats")
    await solve(w, w.alice)
    assert "Alice · 4 days" in await w.say(w.alice, "!top streak")
    await jump(w, 8)
    assert pinged(w) == [4, 5]


async def test_a_move_west_keeps_one_date_everywhere(w):
    await schedule(w, "1:00")
    await solve(w, w.bob)
    await jump(w, 26)
    await solve(w, w.alice)
    await config(w, "timezone Los Angeles")
    card = await w.say(w.bob, "!daily")
    assert "2 January" in card
    assert f"<t:{int(w.env.now().timestamp()) + 30 * 3600}:R>" in card
    await solve(w, w.bob)
    assert "streak is 2 days" in await begin(w, w.bob)
    assert "Bob · 20 points" in await w.say(w.bob, "!top daily today")
    await jump(w, 29.9)
    assert "one try" in await begin(w, w.alice)
    assert pinged(w) == [2]
    await jump(w, 0.1)
    assert (await begin(w, w.alice)).words
    await jump(w, 1)
    assert pinged(w) == [2, 3]


async def test_a_clock_that_steps_a_year_ahead_and_back(w):
    await schedule(w)
    await jump(w, 10)
    await solve(w, w.alice)
    await w.restart(down_hours=YEAR)
    future = await begin(w, w.bob)
    await w.slash(w.bob, "guess", word=w.peek()[0])
    await w.restart(down_hours=-YEAR)
    assert pinged(w) == [1, 366]
    await jump(w, 24)
    assert pinged(w) == [1, 366, 2]
    assert (await w.click(w.bob, await w.slash(w.bob, "daily"), "Play")).words != future.words


async def test_a_week_unplayed_pauses_it_until_the_next_daily(w):
    await schedule(w)
    await jump(w, 9)
    await solve(w, w.alice)
    for _ in range(10):
        await jump(w, 24)
    assert pinged(w) == list(range(1, 9))
    assert ["paused" in post for post in w.posts()][-2:] == [False, True]
    assert "has paused" in await config(w, "")
    await jump(w, 1)
    await w.say(w.alice, "!daily")
    assert "has paused" not in await config(w, "")
    await jump(w, 23)
    assert pinged(w)[8:] == [12]


async def test_config_tells_of_a_forbidden_channel(w):
    await schedule(w)
    await w.deny("send_messages")
    await jump(w, 9)
    assert pinged(w) == []
    assert "Send Messages" in await w.say(w.manager, "!config", w.other_channel)
    await w.deny()
    await jump(w, 24)
    assert pinged(w) == [2]


async def test_config_tells_of_a_channel_that_is_gone(w):
    await config(w, f"daily {w.other_channel.mention}")
    w.env.backend.delete_channel(w.other_channel.id)
    await jump(w, 9)
    assert "channel is gone" in await config(w, "")
    assert "Play" in (await w.say(w.alice, "!daily")).buttons
    assert "⚠️" not in await config(w, f"daily {w.channel.mention}")
    await jump(w, 24)
    assert "Daily #2" in w.posts()[-1]


async def test_one_button_turns_it_on_for_a_manager(w):
    card = await w.say(w.alice, "!daily")
    assert "Manage Server" in await w.click(w.alice, card, "Post at 9:00 daily")
    assert "each day at 9:00, `UTC` time" in await w.click(w.manager, card, "Post at 9:00 daily")
    assert w.again(card).buttons == ["Play"]
    await jump(w, 33)
    assert "Daily #2" in w.posts()[-1]


async def test_config_says_why_a_role_would_not_be_pinged(w):
    role = w.guild.create_role("Quiet")
    assert "Nothing pings that role" in await config(w, f"dailyrole {role.mention}")
    assert "Nothing pings" not in await config(w, f"night {w.channel.mention} friday 8pm")
    await w.deny("mention_everyone")
    assert "anyone can mention" in await config(w, f"daily {w.channel.mention}")
    w.env.backend.delete_role(w.guild.id, role.id)
    assert "no longer exists" in await config(w, "")


async def test_times_as_people_type_them(w):
    typed = {"": "9:00", "at 18:30": "18:30", "6 PM": "18:00", "9.15am": "9:15", "12am": "0:00"}
    for text, time in {**typed, "noon": "12:00", "07:05.": "7:05", "18h30": "18:30"}.items():
        assert f"at {time}" in await config(w, f"daily {w.channel.mention} {text}")
    for text in ("25:00", "13pm", "9:60", "soon"):
        assert "not a time of day" in await config(w, f"daily {w.channel.mention} {text}")
    assert "typing #" in await config(w, "daily games")
    foreign = w.env.create_guild().create_text_channel("x")
    assert "of this server" in await config(w, f"daily {foreign.mention}")
    assert "other than everyone" in await config(w, f"dailyrole <@&{w.guild.id}>")

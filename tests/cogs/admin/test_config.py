import pytest


@pytest.mark.parametrize(
    "command", ["config", "config prefix ?", "config reset", "stop", "wordlist", "wordlist remove"]
)
async def test_typed_commands_need_manage_server(w, command):
    await w.say(w.bob, "!secret")
    assert "Manage Server" in await w.say(w.alice, f"!{command}")
    assert "only in a server" in await w.whisper(w.manager, f"!{command}")


@pytest.mark.parametrize("command", ["config", "stop", "wordlist"])
async def test_slash_commands_need_it_even_if_a_server_unhides_them(w, command):
    assert (command in w.alice.available_commands(w.channel)) == (command == "stop")
    (synced,) = [entry for entry in await w.env.bot.tree.fetch_commands() if entry.name == command]
    w.guild.set_command_permissions(synced, {w.alice: True})
    assert "Manage Server" in await w.slash(w.alice, command)


async def test_the_prefix_is_per_server_and_outlives_a_restart(w):
    assert "`w!config`" in await w.say(w.manager, "!config prefix “w!”")
    await w.restart()
    assert await w.answers(w.alice, "!secret") == []
    assert "`w!guess word`" in await w.say(w.alice, "W!secret")
    assert "`!guess word`" in await w.whisper(w.alice, "!secret")
    await w.slash(w.manager, "config", setting="prefix", value="default")
    assert "`!guess word`" in await w.say(w.alice, "!board")


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("timezone new york", "America/New_York"),
        ("time zone europe/berlin", "Europe/Berlin"),
        ("timezone utc", "`UTC`"),
        ("turn=7", "7 minutes"),
        ("turn 2 hours", "2 hours"),
        ("Round: 90", "1 hour and 30 minutes"),
        ("round 7d", "7 days"),
        ("timezone UTC+2", "`UTC+2`"),
        ("timezone Mumbai", "Asia/Kolkata"),
        ("hints = Off.", "Hints: off"),
    ],
)
async def test_values_as_people_type_them(w, command, answer):
    saved = await w.say(w.manager, f"!config {command}")
    assert not saved.refused
    assert answer in saved
    assert answer in await w.say(w.manager, "!config")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("prefix toolong", "1 to 5"),
        ("prefix `", "cannot be the prefix"),
        ("timezone berln", "Europe/Berlin"),
        ("timezone ../../etc/passwd", "do not know"),
        ("turn 0", "up to 7 days"),
        ("turn 30 seconds", "whole minutes"),
        ("channels games", "typing #"),
        ("hints", "new value"),
        ("hint off", "Did you mean `hints`?"),
    ],
)
async def test_bad_values_name_the_cause_and_change_nothing(w, command, cause):
    assert cause in await w.say(w.manager, f"!config {command}")
    assert w.query("SELECT * FROM servers WHERE config != '{}'") == []


async def test_game_channels_include_their_threads_and_spare_live_games(w):
    await w.say(w.bob, "!secret", w.other_channel)
    secret, _ = w.peek()
    await w.say(w.manager, f"!config channels {w.channel.mention}")
    for command in ("!secret", "!duel", "!draft bot", "!daily", "!top", "!solve ab ac"):
        assert w.channel.mention in await w.say(w.alice, command, w.other_channel)
    assert "found" in await w.say(w.bob, f"!guess {secret}", w.other_channel)
    assert (await w.say(w.alice, "!secret", await w.thread())).words
    await w.say(w.manager, "!config channels all", w.other_channel)
    assert (await w.say(w.alice, "!secret", w.other_channel)).words


async def test_the_time_zone_sets_the_day(w):
    await w.say(w.manager, "!config timezone Los Angeles")
    daily = await w.say(w.alice, "!daily")
    assert "31 December" in daily
    assert f"<t:{int(w.env.now().timestamp()) + 8 * 3600}:R>" in daily


async def test_timeouts(w):
    await w.say(w.manager, "!config turn 1")
    await w.duel()
    await w.move()
    await w.move()
    await w.wait(1)
    assert "Bob ran out of time" in w.posts()[-1]


async def test_hints_off_holds_for_old_buttons_too(w):
    board = await w.say(w.alice, "!secret")
    question = await w.click(w.alice, board, "Hint")
    await w.say(w.manager, "!config hints off")
    assert "Hints are off" in await w.say(w.alice, "!hint")
    assert "Hints are off" in await w.click(w.alice, question, "Take the hint")
    assert (await w.say(w.alice, "!board")).buttons == ["Resign", "Cross off"]


async def test_stop_leaves_no_result(w):
    await w.duel()
    await w.say(w.carol, "!secret")
    assert "several games" in await w.say(w.manager, "!stop")
    assert "no result" in await w.say(w.manager, f"!stop {w.bob.mention}", w.other_channel)
    assert "stopped the game between Bob and Alice" in w.posts()[0]
    assert "no result" in await w.say(w.manager, "!stop")
    assert "no such game" in await w.say(w.manager, "!stop")
    assert w.count("results") == 0
    assert (await w.say(w.alice, "!secret")).words


async def test_a_reset_is_confirmed_by_a_manager_and_keeps_history(w):
    await w.win_round(w.alice)
    await w.duel("draft")
    await w.give_up(w.bob)
    question, spare = [await w.say(w.manager, "!config reset") for _ in range(2)]
    assert "Manage Server" in await w.click(w.alice, question, "Reset the leaderboards")
    assert "Alice · 10 points" in await w.say(w.bob, "!top")
    await w.click(w.manager, question, "Reset the leaderboards")
    assert "Nobody" in await w.say(w.bob, "!top")
    assert "Won 1 of 1 round" in await w.say(w.alice, "!stats")
    await w.duel("draft")
    assert "Alice 1000 → 1053" in await w.give_up(w.bob)
    assert "has been done" in await w.click(w.manager, spare, "Reset the leaderboards")


async def test_a_manager_cannot_stop_their_own_ranked_game(w):
    await w.say(w.manager, "!secret")
    assert "`!resign`" in await w.say(w.manager, "!stop")


async def test_other_bots_keep_their_commands_outside_the_game_channels(w):
    await w.say(w.manager, f"!config channels {w.channel.mention}")
    for command in ("!play some song", "!stop"):
        assert await w.answers(w.alice, command, w.other_channel) == []
        assert (await w.say(w.alice, command)).refused


@pytest.mark.parametrize("command", ["reset prefix", "prefix reset", "prefix none"])
async def test_a_setting_returns_to_its_default(w, command):
    await w.say(w.manager, "!config prefix ?")
    assert "Saved" in await w.say(w.manager, f"?config {command}")
    assert (await w.say(w.alice, "!secret")).words


async def test_a_reset_starts_the_days_limits_afresh(w):
    for _ in range(10):
        await w.say(w.alice, "!secret easy")
        await w.say(w.alice, "!resign")
    await w.click(w.manager, await w.say(w.manager, "!config reset"), "Reset the leaderboards")
    await w.wait(1)
    assert "+10 points" in await w.win_round(w.alice)


@pytest.mark.parametrize(
    ("command", "yes"), [("config reset", "Reset the leaderboards"), ("forgetme", "Erase my data")]
)
async def test_a_grave_question_can_be_cancelled_and_lapses(w, command, yes):
    await w.win_round(w.manager)
    first, second = [await w.say(w.manager, f"!{command}") for _ in range(2)]
    assert (await w.click(w.alice, first, "Cancel")).refused
    await w.manager.click(first.message, label="Cancel")
    assert w.again(first) is None
    await w.restart(down_hours=0.1)
    assert "lapsed" in await w.click(w.manager, second, yes)
    assert w.again(second).buttons == []
    assert "Manager · 10 points" in await w.say(w.alice, "!top")


async def test_a_time_alone_keeps_the_daily_posts_channel(w):
    assert "Name one channel" in await w.say(w.manager, "!config daily 10:00")
    await w.say(w.manager, f"!config daily {w.other_channel.mention}")
    assert f"{w.other_channel.mention} at 18:00" in await w.say(w.manager, "!config daily 6pm")


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("1h30m", 90), ("1h30", 90), ("1 hour and 30 minutes", 90), ("1d 2h", 1560), ("1d 2", 10)],
)
async def test_a_time_limit_in_several_units(w, typed, minutes):
    await w.say(w.manager, f"!config turn {typed}")
    assert w.env.bot.configs[w.guild.id].turn_minutes == minutes


async def test_a_reset_of_one_member_is_pointed_to_its_command(w):
    assert "`!member`" in await w.say(w.manager, f"!config reset {w.alice.mention}")

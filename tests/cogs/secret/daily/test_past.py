"""Days that were missed, and the reminder that a streak would end."""

import json

import pytest

from tests.support.daily_play import begin, cards, give_up, jump, solve


@pytest.mark.parametrize(
    "day", ["yesterday", "1", "#1", "2026-01-01", "1 January", "Jan 1st, 2026", "1 Jan 26"]
)
async def test_a_missed_day_is_played_in_private_and_changes_nothing(w, day):
    await solve(w, w.bob, misses=2)
    secret, _ = w.peek()
    await give_up(w, w.carol)
    await jump(w, 25)
    before = [
        w.query(f"SELECT * FROM {table}") for table in ("daily_tries", "daily_luck", "titles")
    ]
    board = await w.click(w.alice, await w.say(w.alice, f"!daily {day}"), "Play")
    assert board.private
    assert "1 January · Unranked" in board
    result = await w.slash(w.alice, "guess", word=secret)
    assert "On the day, 2 players finished it. 1 found the secret. That took 3 guesses." in result
    assert before == [
        w.query(f"SELECT * FROM {table}") for table in ("daily_tries", "daily_luck", "titles")
    ]
    for board in ("streak", "daily", "secret"):
        assert "`#1` Alice" not in await w.say(w.bob, f"!top {board}")
    for member in (w.alice, w.bob):
        assert "You have played that daily" in await w.say(member, f"!daily {day}")


async def test_a_day_that_cannot_be_played_says_why(w):
    await jump(w, 47.75)
    await begin(w, w.bob)
    await jump(w, 0.5)
    for day, reason in {
        "today": "still open",
        "yesterday": "Someone is still playing",
        "tomorrow": "still to come",
        "#400": "still to come",
        "1 January": "never dealt",
        "28 December": "never dealt",
        "2027-01-01": "1 January 2027 is still to come",
        "1/2": "no day that I am sure of",
        "31 February": "no day that I am sure of",
    }.items():
        assert reason in await w.say(w.alice, f"!daily {day}"), day


async def test_a_try_that_a_moderator_stopped_can_be_played_late_and_reviewed(w):
    await solve(w, w.bob)
    await solve(w, w.alice, misses=1)
    secret, _ = w.peek()
    await begin(w, w.carol)
    await w.say(w.manager, f"!stop {w.carol.mention}")
    await jump(w, 25)
    await w.click(w.carol, cards(w)[0], "Play this one")
    assert "They needed 1.5 guesses on average" in await w.slash(w.carol, "guess", word=secret)
    assert f"Carol found `{secret}`" in await w.click(w.carol, cards(w)[0], "My review")


async def test_a_day_is_read_in_the_servers_language(w):
    await w.say(w.manager, "!config language es")
    for day in ("ayer", "31 de diciembre"):
        assert "31 de diciembre" in await w.say(w.alice, f"!daily {day}")


def reminders(w):
    return [post for post in w.posts() if "Your streak ends at midnight" in post]


async def test_one_reminder_comes_on_the_evening_that_a_streak_would_end_and_then_no_more(w):
    assert "no streak" in await w.say(w.alice, "!daily remind")
    await solve(w, w.alice)
    assert "I will mention you here at 20:00" in await w.say(w.alice, "!daily remind")
    await jump(w, 21)
    await jump(w, 22)
    assert reminders(w) == []
    await jump(w, 1.5)
    await w.restart()
    (reminder,) = reminders(w)
    assert f"<@{w.alice.id}>" in reminder
    for _ in range(2):
        await jump(w, 24)
    assert len(reminders(w)) == 1
    assert w.count("timers WHERE kind = 'streak reminder'") == 0


async def test_a_miss_that_would_be_forgiven_brings_no_reminder(w):
    for _ in range(7):
        await solve(w, w.alice)
        await jump(w, 24)
    await w.say(w.alice, "!daily remind")
    await jump(w, 21)
    assert reminders(w) == []
    await jump(w, 24)
    assert len(reminders(w)) == 1


async def test_a_reminder_can_be_turned_off_and_is_exported_and_erased(w):
    for member in (w.alice, w.bob):
        await solve(w, member)
        await w.say(member, "!daily remind")
    assert "I will not remind you" in await w.say(w.bob, "!daily remind")
    file = (await w.slash(w.alice, "mydata")).message.attachments[0]
    assert json.loads(await file.read())["streak_reminders"][0]["channel_id"] == str(w.channel.id)
    await w.click(w.alice, await w.slash(w.alice, "forgetme"), "Erase my data")
    assert w.count("timers WHERE kind = 'streak reminder'") == 0


async def test_a_new_streak_does_not_inherit_the_reminder(w):
    for member in (w.alice, w.bob):
        await solve(w, member)
        await w.say(member, "!daily remind")
    for hours in (21, 24, 12):
        await jump(w, hours)
    for member in (w.alice, w.bob):
        await solve(w, member)
    assert "I will mention you" in await w.say(w.alice, "!daily remind")
    for hours in (12, 24):
        await jump(w, hours)
    assert w.bob.mention not in reminders(w)[-1]
    assert len(reminders(w)) == 3


async def test_the_reminder_takes_on_and_off(w):
    await solve(w, w.alice)
    for typed in ("remind on", "remind me on"):
        assert "I will mention you" in await w.say(w.alice, f"!daily {typed}")
    assert "I will not remind" in await w.slash(w.alice, "daily", remind="off")
    assert "I will not remind" in await w.say(w.alice, "!daily reminder off")


async def test_the_reminder_follows_the_time_zone(w):
    await solve(w, w.alice)
    await w.say(w.alice, "!daily remind")
    await w.say(w.manager, "!config timezone Asia/Tokyo")
    await w.wait(0.5)
    await jump(w, 35.5)  # It is 20:30 in Tokyo on the next day.
    assert len(reminders(w)) == 1


async def test_asking_in_another_channel_moves_the_reminder(w):
    await solve(w, w.alice)
    for channel in (w.channel, w.other_channel):
        assert "I will mention you here" in await w.say(w.alice, "!daily remind", channel)
    assert w.count("timers WHERE kind = 'streak reminder'") == 1


async def test_a_reminder_that_could_not_be_posted_is_dropped_once_the_day_is_solved(w):
    await solve(w, w.alice)
    await w.say(w.alice, "!daily remind")
    await jump(w, 24)
    card = await w.say(w.bob, "!daily")
    await w.deny("send_messages")
    await jump(w, 20.5)
    await w.click(w.alice, card, "Play")
    await w.slash(w.alice, "guess", word=w.peek()[0])
    await w.deny()
    await w.wait(1)
    assert reminders(w) == []

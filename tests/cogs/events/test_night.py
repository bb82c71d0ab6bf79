"""The game night. A world begins on Thursday 1 January 2026, at 00:00 UTC."""

import json
from datetime import UTC, datetime

import discord
import pytest

from cogs.admin.config.panel import as_typed
from tests.support.daily_play import jump
from tests.support.tournament import Hall


@pytest.fixture
def hall(w):
    return Hall(w)


async def set_night(w, text="Friday 20:00 tournament"):
    return await w.say(w.manager, f"!config night {w.channel.mention} {text}")


def hours_until(w, moment):
    then = datetime.fromisoformat(f"2026-{moment}:01").replace(tzinfo=UTC)
    return (then - w.env.now()).total_seconds() / 3600


async def go_to(w, moment):
    await jump(w, hours_until(w, moment))


async def come_back_at(w, moment):
    await w.restart(down_hours=hours_until(w, moment))
    await w.wait(0.25)


def nights(w):
    return [seen for seen in w.posts() if "Game night ·" in seen]


async def lapse(w, day):
    await go_to(w, f"{day} 19:50")
    await run_out_lobby(Hall(w))


async def run_out_lobby(hall):
    await hall.alter("UPDATE timers SET due = 0 WHERE kind IN ('race', 'tournament')")
    await hall.w.wait(0.5)


async def hold(hall, day, winner, loser, third=None):
    """The winner beats the loser. A third player, if there is one, then loses to the winner."""
    await go_to(hall.w, f"{day} 19:50")
    for member in (winner, loser):
        await hall.press(member, "Join")
    await run_out_lobby(hall)
    await hall.open(winner)
    if third:
        await hall.press(third, "Play")
    await hall.resign(loser)
    if third:
        await hall.wait(6)
        await hall.open(winner)
        await hall.resign(third)
    await hall.ring_bell()
    return hall.board()


async def test_days_and_times_are_read_as_people_type_them(w):
    for text, shown in {
        "fri 8pm": "Friday at 20:00 (Each event in turn)",
        "every Thurs. at 7:30 PM, races": "Thursday at 19:30 (Race)",
        "Tournament 21 Saturdays": "Saturday at 21:00 (Tournament)",
        "sunday noon": "Sunday at 12:00",
        "Friday night at 8:30": "Friday at 20:30",
        "weekly, on Mo @ 19 o'clock": "Monday at 19:00",
        "Friday night at 12": "Saturday at 0:00",
        "sunday midnight": "Monday at 0:00",
        "friday 8:30am": "Friday at 8:30",
        "tue": "Tuesday at 20:00",
    }.items():
        assert shown in await set_night(w, text)
    before = w.query("SELECT config FROM servers")
    for text, cause in {
        "20:00": "one day of the week",
        "fri sat 20:00": "one day of the week",
        "fryday 20:00": "`fryday` is no day",
        "fri 25:00": "not a time of day",
        "friday 8:30": "Say `8:30am` or `8:30pm`",
        "fri 8": "morning or evening",
        "fri 8pm chess": "`chess` is no day, time or event",
    }.items():
        assert cause in await set_night(w, text)
    assert w.query("SELECT config FROM servers") == before


async def test_a_menus_time_is_on_the_24_hour_clock(w):
    await set_night(w, "fri 8pm")
    configs = w.env.bot.configs
    typed = as_typed(configs.settings["night"], configs[w.guild.id], 2, ["10:00"], w.channel.id)
    assert "Friday at 10:00" in await w.say(w.manager, f"!config night {typed}")


async def test_it_is_set_on_the_panel(w):
    panel = await w.choose(w.manager, await w.say(w.manager, "!config"), "night")
    for choice in ("Saturday", "19:00", "race"):
        panel = await w.choose(w.manager, panel, choice)
    assert f"{w.channel.mention}, Saturday at 19:00 (Race)" in panel


async def test_the_lobby_opens_early_pings_once_and_starts_by_itself(w, hall):
    role = w.guild.create_role("Players", mentionable=True)
    await w.say(w.manager, f"!config dailyrole {role.mention}")
    await set_night(w)
    assert "Game night" not in await w.say(w.alice, "!daily")
    await go_to(w, "01-02 19:49")
    assert "Game night: Tournament" in await w.say(w.alice, "!daily")
    assert not nights(w)
    await w.wait(1)
    (lobby,) = nights(w)
    assert (role.mention in lobby, lobby.buttons) == (True, ["Join", "Leave"])
    for label in ("Join", "Leave", "Join"):  # An empty lobby stays open.
        await hall.press(w.alice, label)
    await hall.press(w.bob, "Join")
    await w.wait(9.75)
    assert hall.stage == "lobby"
    await w.wait(0.5)
    assert await hall.match(w.alice)
    assert [seen.message.id for seen in nights(w)] == [lobby.message.id]


async def test_events_alternate_at_the_local_time_through_a_change_of_clocks(w):
    await go_to(w, "03-26 12:00")
    await w.say(w.manager, "!config timezone Berlin")
    await set_night(w, "fri 8pm")
    for opens in ("03-27 18:50", "04-03 17:50"):
        held = w.count("nights")
        await jump(w, hours_until(w, opens) - 0.01)
        assert w.count("nights") == held
        await go_to(w, opens)
        await run_out_lobby(Hall(w))
    assert sorted(w.query("SELECT topic FROM nights")) == [("race",), ("tournament",)]
    assert all("lapsed" in seen for seen in nights(w))


async def test_after_three_lapses_it_says_once_that_it_has_paused(w):
    await set_night(w)
    for day in ("01-02", "01-09", "01-16", "01-23"):
        await lapse(w, day)
    (notice,) = [seen for seen in w.posts() if "paused" in seen]
    assert w.count("nights") == 3
    assert "has paused" in await w.say(w.manager, "!config")
    assert "on again" in await w.click(w.alice, notice, "Resume")
    assert w.count("nights") == 4


async def test_after_downtime_it_is_held_within_half_an_hour_and_never_twice(w, hall):
    await set_night(w)
    await come_back_at(w, "01-02 20:31")
    assert not nights(w)
    await come_back_at(w, "01-09 20:29")
    await w.restart()
    await set_night(w, "Friday 20:35")
    await w.wait(0.5)
    assert len(nights(w)) == 1
    for member in (w.alice, w.bob):
        await hall.press(member, "Join")
    await come_back_at(w, "01-09 23:00")
    await w.wait(3)
    assert (hall.stage, w.count("matches")) == ("stopped", 0)


async def test_it_waits_for_a_permission(w):
    await set_night(w)
    await w.deny("send_messages")
    await go_to(w, "01-02 19:55")
    assert "due to open here" in await w.slash(w.alice, "race")
    assert not nights(w)
    await w.deny()
    await w.wait(0.5)
    assert len(nights(w)) == 1


async def test_it_waits_for_an_event_that_was_on_when_it_was_set(w):
    await go_to(w, "01-02 19:55")
    await w.slash(w.alice, "race")
    await set_night(w)
    await w.wait(0.5)
    assert not nights(w)
    await w.wait(3)
    assert len(nights(w)) == 1


async def test_a_members_best_three_nights_make_the_championship(w, hall):
    await set_night(w)
    assert "January so far" in await hold(hall, "01-02", w.bob, w.alice, w.carol)
    for day in ("01-09", "01-16"):
        await hold(hall, day, w.alice, w.bob, w.carol)
    await hold(hall, "01-23", w.bob, w.carol, w.manager)
    podium = await hold(hall, "01-30", w.alice, w.carol, w.manager)
    assert "👑 The championship of January goes to Alice." in podium
    assert "Alice · 30 points\n`#2` Bob · 27" in await w.say(w.bob, "!top night month")
    (file,) = (await w.slash(w.alice, "mydata")).message.attachments
    assert json.loads(await file.read())["championships"][0]["month"] == "2026-01"
    await w.say(w.manager, f"!member {w.alice.mention} unrank")
    assert "1 championship" in await w.say(w.bob, "!stats")
    await w.click(w.alice, await w.slash(w.alice, "forgetme"), "Erase my data")
    for table in ("night_points", "night_titles"):
        assert ("Alice",) not in w.query(f"SELECT name FROM {table}")


async def test_a_champion_is_announced_though_the_nights_are_turned_off(w, hall):
    await set_night(w)
    await hold(hall, "01-02", w.bob, w.alice, w.carol)
    await w.say(w.manager, "!config night off")
    await go_to(w, "02-01 00:00")
    await w.wait(6)
    assert "The championship of January goes to Bob." in w.posts()[-1]
    assert w.query("SELECT kind FROM timers WHERE kind LIKE 'night%'") == []


async def test_a_night_of_two_is_a_friendly_and_pays_nothing(w, hall):
    await set_night(w)
    assert "standings count for nothing" in await hold(hall, "01-02", w.bob, w.alice)
    assert w.count("night_points") == 0


async def test_an_event_that_would_run_into_the_night_is_refused(w):
    await set_night(w)
    await go_to(w, "01-02 18:30")
    assert "must be over when game night" in await w.say(w.alice, "!tournament 120")
    assert not (await w.say(w.alice, "!tournament 120", w.other_channel)).refused
    assert not (await w.say(w.bob, "!tournament 60")).refused


async def test_one_scheduled_event_is_kept_where_the_bot_may_create_them(w):
    def listed():
        found = w.env.backend.guilds[w.guild.id].scheduled_events.values()
        return [event.scheduled_start_time[5:16] for event in found]

    def allow(on):
        events = discord.Permissions(create_events=True, manage_events=True).value
        given = own.permissions.value | events if on else own.permissions.value & ~events
        w.env.backend.edit_role(w.guild.id, own.id, {"permissions": given})

    own = w.env.bot.get_guild(w.guild.id).me.top_role
    allow(False)
    await set_night(w)
    assert not any("scheduled-events" in request.path for request in w.env.http_requests)
    allow(True)
    await w.wait(0.5)
    assert listed() == ["01-02T20:00"]
    await set_night(w, "sat 18:00")
    await w.restart()
    assert listed() == ["01-03T18:00"]
    await go_to(w, "01-03 17:50")
    assert listed() == ["01-03T18:00", "01-10T18:00"]
    await w.say(w.manager, "!config night off")
    assert listed() == ["01-03T18:00"]

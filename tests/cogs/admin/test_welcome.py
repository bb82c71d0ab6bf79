import discord
import pytest

from tests.support.requests import arrive, pick


async def test_it_is_posted_once_and_pings_nobody(w):
    await arrive(w)
    await arrive(w)
    await w.restart()
    await arrive(w)
    (welcome,) = w.posts()
    assert "<@" not in welcome
    assert (await w.click(w.alice, welcome, "Guess the secret")).words


async def test_it_goes_to_the_first_channel_that_allows_it(w):
    await w.deny("send_messages")
    await arrive(w)
    assert (len(w.posts()), len(w.posts(w.other_channel))) == (0, 1)


async def test_the_system_channel_comes_first(w, monkeypatch):
    lounge = w.env.bot.get_channel(w.other_channel.id)
    monkeypatch.setattr(discord.Guild, "system_channel", lounge)
    await arrive(w)
    assert (len(w.posts()), len(w.posts(w.other_channel))) == (0, 1)


@pytest.mark.parametrize(("who", "may"), [("manager", True), ("alice", False)])
async def test_a_manager_schedules_the_daily_from_it(w, who, may):
    await arrive(w)
    (welcome,) = w.posts()
    panel = await w.click(getattr(w, who), welcome, "Settings")
    assert (panel.private, panel.refused) == (True, not may)
    if may:
        await pick(w, w.manager, panel, "daily", w.channel)
    assert w.query("SELECT count(*) FROM timers WHERE kind = 'daily post'") == [(may,)]
    assert w.again(welcome).text == welcome.text


async def test_its_menu_sets_the_language(w):
    await arrive(w)
    assert (await w.choose(w.alice, w.posts()[0], "de")).refused
    await w.choose(w.manager, w.posts()[0], "de")
    assert w.env.bot.configs[w.guild.id].language == "de"

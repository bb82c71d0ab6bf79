"""The settings by taps."""

import discord

from tests.support.daily_play import cards, config, jump
from tests.support.requests import pick


async def test_a_daily_is_scheduled_in_a_zone(w):
    panel = await w.say(w.manager, "!config")
    panel = await pick(w, w.manager, panel, "daily", "18:00", menu=1)
    assert f"{w.channel.mention} at 18:00" in panel
    panel = await pick(w, w.manager, panel, "daily", w.other_channel)
    panel = await pick(w, w.manager, panel, "timezone", "Asia/Tokyo")
    assert f"{w.other_channel.mention} at 18:00" in panel
    await jump(w, 9)
    assert len(cards(w, w.other_channel)) == 1


async def test_every_option_of_every_setting_is_taken(w):
    role = w.guild.create_role("Regulars")
    panel = await w.slash(w.manager, "config")
    assert panel.private
    for name, setting in w.env.bot.configs.settings.items():
        for number, menu in enumerate(setting.menus):
            if callable(menu) and len(setting.menus) == 1:
                assert all(setting.read(option) is not None for option in menu())
            page = await w.choose(w.manager, w.again(panel), name)
            kind = page.menus[number].type
            choice = w.channel if kind is discord.ComponentType.channel_select else role
            if callable(menu):
                choice = "en" if name == "language" else list(menu())[-1]
            answer = await pick(w, w.manager, page, name, choice, number)
            assert answer.refused == (name == "champion"), answer  # It is not theirs to give.
            if "All settings" in w.again(panel).buttons:
                await w.click(w.manager, w.again(panel), "All settings")
    assert w.env.bot.configs[w.guild.id].moderators == role.id


async def test_a_switch_and_a_default(w):
    panel = await w.click(w.manager, await w.say(w.manager, "!config"), "Hints: on")
    assert not w.env.bot.configs[w.guild.id].hints
    await w.click(w.manager, await w.choose(w.manager, panel, "hints"), "Back to the default")
    assert w.env.bot.configs[w.guild.id].hints


async def test_only_a_manager_can_use_it(w):
    panel = await w.say(w.manager, "!config")
    assert (await w.click(w.alice, panel, "Hints: on")).refused
    assert (await w.click(w.alice, panel, "Members")).refused
    assert (await w.choose(w.alice, panel, "turn")).refused
    assert (await pick(w, w.alice, panel, "daily", w.channel)).refused
    assert w.query("SELECT 1 FROM servers WHERE config != '{}'") == []


async def test_each_missing_permission_is_named(w):
    await w.deny("attach_files", "read_message_history")
    assert "I lack Attach Files and Read Message History." in await w.slash(w.manager, "config")


async def test_the_loss_of_the_only_game_channel_is_told_until_the_setting_is_changed(w):
    await config(w, f"channels {w.other_channel.mention}")
    w.env.backend.delete_channel(w.other_channel.id)
    await w.env.settle()
    assert "only game channel was deleted" in await w.say(w.manager, "!config")
    assert "deleted" not in await config(w, "channels all")

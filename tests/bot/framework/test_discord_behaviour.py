"""What Discord does to a bot, besides bringing it commands."""

import discord
from simcord.backend import serializers


async def test_commands_are_for_servers_that_have_the_bot_and_for_direct_messages(w):
    for command in w.env.bot.tree.get_commands():
        synced = command.to_dict(w.env.bot.tree)
        assert (synced["integration_types"], synced["contexts"]) == ([0], [0, 1])


async def test_the_bots_own_role_stands_for_the_bot(w):
    server = w.env.bot.get_guild(w.guild.id)
    role = w.guild.create_role("Wordspar")
    await w.env.settle()
    server.get_role(role.id).tags = discord.RoleTags({"bot_id": w.env.bot.user.id})
    assert "Two word games" in await w.say(w.alice, f"<@&{role.id}> help")
    assert "medium bot" in await w.say(w.alice, f"!duel <@&{role.id}>")
    other = w.guild.create_role("Players")
    assert await w.answers(w.bob, f"<@&{other.id}> help") == []
    assert "not a role" in await w.say(w.bob, f"!duel <@&{other.id}>")


async def test_the_notice_of_a_thread_named_like_a_command_is_no_command(w):
    sent = await w.alice.send(w.channel, "chatter")
    payload = serializers.message_payload(
        w.env.backend, w.env.backend.get_message(w.channel.id, sent.id)
    )
    for kind, games in ((discord.MessageType.thread_created, 0), (discord.MessageType.default, 1)):
        w.env.backend.emit("MESSAGE_CREATE", payload | {"content": "!secret", "type": kind.value})
        await w.env.settle()
        assert w.count("matches") == games


async def test_a_deleted_channels_games_end_at_once_with_no_result(w):
    await w.say(w.manager, f"!config channels {w.channel.mention}", w.other_channel)
    await w.duel("draft")
    await w.say(w.carol, "!secret")
    await w.say(w.manager, "!secret", await w.thread())
    w.env.backend.delete_channel(w.channel.id)
    await w.env.settle()
    assert w.query("SELECT DISTINCT ending FROM matches") == [("channel gone",)]
    assert (w.count("results"), w.count("cards")) == (0, 0)
    assert (await w.say(w.carol, "!secret", w.other_channel)).words


async def test_a_setting_from_a_later_version_is_ignored_and_kept(w):
    await w.say(w.manager, "!config hints off")
    async with w.env.bot.database.write() as tx:
        await tx.execute("UPDATE servers SET config = json_set(config, '$.motto', 'play on')")
    await w.restart()
    assert "Saved" in await w.say(w.manager, "!config turn 5")
    assert w.query("SELECT config ->> 'motto', config ->> 'hints' FROM servers") == [("play on", 0)]

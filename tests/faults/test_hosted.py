"""The faults that the hosted bot can be given are really given to it, and to it alone."""

import time

import discord

from tests.support.faults.steps import DAY
from tests.support.faults.story import story


@story
async def test_only_the_bot_reads_the_hosts_clock_and_a_restart_leaves_it_wrong(site):
    began, member, read = time.time(), site.loopback.member(), {}

    async def note_the_clock(*_):
        read["host"] = discord.utils.utcnow().timestamp()

    site.clock.ahead = -DAY
    await site.kill()
    await site.start()
    site.bot.add_listener(note_the_clock, "on_message")
    answer = await member.say("!help")
    assert 0 < read["host"] + DAY - began < 60
    for true in (discord.utils.snowflake_time(answer.id).timestamp(), time.time()):
        assert 0 < true - began < 60


@story
async def test_a_restore_loses_what_came_after_the_backup(site):
    early, late = site.loopback.member(), site.loopback.member()
    await early.say("!secret")
    backup = site.back_up()
    await late.say("!secret")
    for copy, games in ((backup, 1), (None, 0)):
        await site.kill()
        site.restore(copy)
        await site.start()
        assert site.stored.count("matches") == games

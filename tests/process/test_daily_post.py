"""Exactly one daily post, and one ping, whatever becomes of the process."""

import asyncio

import pytest

from tests.process.play import catch_up
from tests.support.loopback.hasty import HASTY
from tests.support.loopback.waiting import until


async def make_due(site, servers):
    """Have managers schedule the post for midnight, and stop the bot as if it had missed that."""
    bot, pings = await site.start(), []
    for server in servers:
        manager = site.loopback.member(server, manager=True)
        role = await site.loopback.add_role(server)
        await manager.say(f"!config daily <#{manager.channel_id}> 0:00")
        await manager.say(f"!config dailyrole <@&{role.id}>")
        pings.append((manager.channel_id, {role.id}))
    await bot.stop()
    site.stored.alter("UPDATE timers SET due = 1")
    return pings


async def served(site, servers):
    await until(lambda: site.stored.count("cards WHERE shown = revision") == servers)


def assert_once(loopback, pings):
    posts = [shown for shown in loopback.screen.everything() if "Daily #" in shown.title]
    assert sorted(post.channel_id for post in posts) == [channel for channel, _ in pings]
    assert sorted((ping.channel_id, ping.roles) for ping in loopback.screen.pings) == pings


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_kill_in_the_middle_of_the_post(site, loopback, arrived):
    pings = await make_due(site, [0])
    held, sent = loopback.rest.hold("send", after=arrived), loopback.rest.calls["send"]
    bot = await site.start()
    await until(lambda: loopback.rest.calls["send"] > sent)
    await bot.kill()
    held.set()
    loopback.channels.expire_nonces()
    assert len(loopback.screen.pings) == arrived

    bot = await site.start()
    await served(site, 1)
    await bot.kill()
    site.stored.alter("UPDATE timers SET due = 1")
    await site.start()
    await until(lambda: not site.stored.count("timers WHERE due = 1"))
    await catch_up(site)
    assert_once(loopback, pings)


async def test_two_shards_each_post_their_own_and_a_merger_repeats_none(site, loopback):
    pings = await make_due(site, [0, 1])
    shards = await asyncio.gather(
        *(site.start(HASTY, WORDSPAR_SHARD_COUNT="2", WORDSPAR_SHARD_IDS=number) for number in "01")
    )
    await served(site, 2)
    await asyncio.gather(*(shard.stop() for shard in shards))
    assert_once(loopback, pings)

    site.stored.alter("UPDATE timers SET due = 1")
    await site.start()
    await until(lambda: not site.stored.count("timers WHERE due = 1"))
    await catch_up(site)
    assert_once(loopback, pings)

"""A timer that lacks a permission waits for a change in its server."""

import time
from asyncio import sleep
from datetime import UTC, datetime

from bot.store import servers, timers
from cogs.chat.registry import registry_of
from cogs.delivery.retry import Blocked
from tests.faults.steps import HOUR, MINUTE
from tests.faults.story import story
from tests.loopback import payloads


async def set_timer(site, server_id, handler):
    registry_of(site.bot).alarms["test"] = handler
    async with site.bot.database.write() as tx:
        await servers.ensure(tx, server_id)
        await timers.put(tx, timers.Timer("test", "key", server_id, int(time.time())))


def always_blocked(rings):
    async def handler(_timer, at):
        rings.append(at)
        raise Blocked

    return handler


@story
async def test_it_rings_again_only_after_a_change_or_a_restart(site):
    member, stranger, rings = site.loopback.member(), site.loopback.member(1), []
    await sleep(5)
    await set_timer(site, member.server_id, always_blocked(rings))
    await site.loopback.deny(stranger.channel_id)
    await sleep(HOUR)
    assert len(rings) == 1

    await site.loopback.deny(member.channel_id)
    await sleep(HOUR)
    assert len(rings) == 2

    await site.kill()
    await site.start()
    registry_of(site.bot).alarms["test"] = always_blocked(rings)
    await sleep(HOUR)
    assert len(rings) == 3


@story
async def test_a_change_while_it_rings_is_not_missed(site):
    member, rings = site.loopback.member(), []

    async def blocked_at_first(_timer, at):
        rings.append(at)
        if len(rings) == 1:
            await site.loopback.deny(member.channel_id)
            await sleep(3)
            raise Blocked

    await sleep(5)
    await set_timer(site, member.server_id, blocked_at_first)
    await sleep(MINUTE)
    assert (len(rings), site.stored.count("timers")) == (2, 0)


@story
async def test_it_rings_again_when_a_timeout_of_the_bot_runs_out(site):
    server, rings = site.loopback.servers[site.loopback.member().server_id], []
    until = time.time() + 10 * MINUTE
    event = server.member(
        payloads.BOT_ID,
        user=payloads.user(payloads.BOT_ID),
        guild_id=str(server.id),
        communication_disabled_until=datetime.fromtimestamp(until, UTC).isoformat(),
    )
    await site.loopback.gateway.tell(server.id, "GUILD_MEMBER_UPDATE", event)
    await sleep(5)
    await set_timer(site, server.id, always_blocked(rings))
    await sleep(HOUR)
    _, again = rings
    assert until <= again < until + 5

"""A timer that lacks a permission waits for a change in its server."""

import time
from asyncio import sleep
from datetime import UTC, datetime

from bot.db import servers, timers
from bot.delivery.retry import Blocked
from bot.framework.registry import TimerHandler
from tests.support.faults.steps import HOUR, MINUTE
from tests.support.faults.story import story
from tests.support.loopback import payloads

TEST_TIMER = timers.TimerKind("test", str)


def handle_with(site, handler):
    site.bot.registry.timers[TEST_TIMER.name] = TimerHandler(TEST_TIMER, handler)


async def set_timer(site, server_id, handler):
    handle_with(site, handler)
    async with site.bot.database.write() as tx:
        servers.ensure(tx, server_id)
        timers.put(tx, TEST_TIMER.at("key", server_id, int(time.time())))


def always_blocked(runs):
    async def handler(_timer, key):
        runs.append(time.time())
        raise Blocked

    return handler


@story
async def test_it_runs_again_only_after_a_change_or_a_restart(site):
    member, stranger, runs = site.loopback.member(), site.loopback.member(1), []
    await sleep(5)
    await set_timer(site, member.server_id, always_blocked(runs))
    await site.loopback.deny(stranger.channel_id)
    await sleep(HOUR)
    assert len(runs) == 1

    await site.loopback.deny(member.channel_id)
    await sleep(HOUR)
    assert len(runs) == 2

    await site.kill()
    await site.start()
    handle_with(site, always_blocked(runs))
    await sleep(HOUR)
    assert len(runs) == 3


@story
async def test_a_change_while_it_runs_is_not_missed(site):
    member, runs = site.loopback.member(), []

    async def blocked_at_first(_timer, key):
        runs.append(time.time())
        if len(runs) == 1:
            await site.loopback.deny(member.channel_id)
            await sleep(3)
            raise Blocked

    await sleep(5)
    await set_timer(site, member.server_id, blocked_at_first)
    await sleep(MINUTE)
    assert (len(runs), site.stored.count("timers")) == (2, 0)


@story
async def test_it_runs_again_when_a_timeout_of_the_bot_runs_out(site):
    server, runs = site.loopback.servers[site.loopback.member().server_id], []
    until = time.time() + 10 * MINUTE
    event = server.member(
        payloads.BOT_ID,
        user=payloads.user(payloads.BOT_ID),
        guild_id=str(server.id),
        communication_disabled_until=datetime.fromtimestamp(until, UTC).isoformat(),
    )
    await site.loopback.gateway.tell(server.id, "GUILD_MEMBER_UPDATE", event)
    await sleep(5)
    await set_timer(site, server.id, always_blocked(runs))
    await sleep(HOUR)
    _, again = runs
    assert until <= again < until + 5

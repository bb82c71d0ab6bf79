"""Lost time is given back before the first move after it is taken."""

import asyncio
from asyncio import sleep

import pytest

from bot.matches.upkeep import SWEEP_SECONDS
from tests.support.faults.steps import MINUTE, outage, racing, seconds_left, until_hour
from tests.support.faults.story import story
from tests.support.loopback.waiting import until

# What a few seconds of a heat are worth. The shortest fault here would cost over twice as much.
SLACK = 6


async def guess_right(site, racer):
    await racer.invoke("guess", word=site.stored.game_of(racer).setup["secret"])


async def points(site, racer):
    select = "SELECT points FROM racers WHERE user_id = ? AND points"
    await until(lambda: site.stored.rows(select, racer.id))
    return site.stored.rows(select, racer.id)[0][0]


async def kill(site, racer):
    await site.kill()
    await sleep(MINUTE)
    starting = asyncio.create_task(site.start())
    await until(lambda: len(site.loopback.gateway.sessions) == 2)
    await sleep(1)
    await guess_right(site, racer)
    await starting


async def api_outage(site, racer):
    with outage(site):
        await sleep(MINUTE)
    await guess_right(site, racer)


async def gateway_away(site, racer):
    gateway = site.loopback.gateway
    gateway.greeting.clear()
    gateway.sessions[-1].drop()
    await sleep(20)
    await guess_right(site, racer)
    gateway.greeting.set()


def silence(seconds):
    async def fault(site, racer):
        async with site.loopback.gateway.sessions[-1].silent():
            await guess_right(site, racer)
            await sleep(seconds)

    return fault


def freeze(seconds):
    async def fault(site, racer):
        await guess_right(site, racer)
        asyncio.get_running_loop()._selector.now += seconds  # No task runs meanwhile.

    return fault


async def server_unavailable(site, racer):
    gateway, server = site.loopback.gateway, site.loopback.servers[racer.server_id]
    await gateway.tell(server.id, "GUILD_DELETE", {"id": str(server.id), "unavailable": True})
    await sleep(14)
    await gateway.tell(server.id, "GUILD_CREATE", server.payload() | {"unavailable": False})
    await guess_right(site, racer)


FAULTS = {
    "kill": kill,
    "API outage": api_outage,
    "gateway away": gateway_away,
    "short silence": silence(15),
    "long silence": silence(50),
    "short freeze": freeze(15),
    "long freeze": freeze(10 * MINUTE),
    "server unavailable": server_unavailable,
}


@pytest.mark.parametrize("fault", FAULTS)
@story
async def test_the_first_guess_after_a_fault_is_not_charged_for_it(site, fault):
    before, first, later = await racing(site, 3)
    await sleep(20)
    await guess_right(site, before)
    unharmed = await points(site, before)
    await FAULTS[fault](site, first)
    scored = await points(site, first)
    await sleep(10)
    await guess_right(site, later)
    assert scored >= unharmed - SLACK
    assert scored >= await points(site, later)


@story
async def test_a_late_crowd_is_given_its_time_once(site):
    *crowd, idle = await racing(site, 6)
    await sleep(50)
    before = seconds_left(site, idle)
    async with site.loopback.gateway.sessions[-1].silent():
        for racer in crowd:
            await guess_right(site, racer)
        await sleep(6)
    await sleep(1)
    # The silence is counted from the last thing heard, which may be a sweep before it began.
    assert before - 3 < seconds_left(site, idle) < before + SWEEP_SECONDS


@story
async def test_an_interaction_that_waits_for_its_time_back_is_acknowledged(site):
    member = site.loopback.member()
    await site.kill()
    await sleep(MINUTE)
    await site.start()
    async with site.bot.database.write():
        asking = asyncio.create_task(member.slash("secret"))
        await sleep(5)
    assert (await asking).control("guess")


@story
async def test_downtime_over_midnight_is_no_miss_in_the_daily(site):
    alice = site.loopback.member()
    await until_hour(23.8)
    await alice.use(await alice.slash("daily"), "Play")
    await sleep(30)
    await site.kill()
    await sleep(80 * MINUTE)
    await site.start()
    await sleep(MINUTE)
    assert site.stored.count("daily_tries WHERE excused") == 1
    assert site.stored.count("results") == 0

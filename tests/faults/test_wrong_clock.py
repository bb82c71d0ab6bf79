"""The host's clock is wrong, and Discord's is right."""

import time
from asyncio import sleep

import pytest

from tests.process.play import drafting, guess_wrong, pick, seated
from tests.support.faults.steps import (
    DAY,
    HOUR,
    MINUTE,
    dailies,
    outage,
    racing,
    schedule_daily,
    seconds_left,
    until_hour,
)
from tests.support.faults.story import story

YEAR = 365 * DAY


async def set_wrong(site, ahead, restart):
    site.clock.ahead = ahead
    if restart:
        await site.kill()
        await site.start()


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("ahead", [25, DAY, YEAR, -YEAR])
@story
async def test_games_keep_true_time(site, ahead, restart):
    alice, bob = await drafting(site)
    turn = seconds_left(site, alice)
    await set_wrong(site, ahead, restart)
    await sleep(30)
    await pick(site, alice)
    await sleep(30)
    site.clock.ahead = 0
    await sleep(30)
    assert turn - 65 < seconds_left(site, bob) < turn - 55
    await sleep(turn - 50)
    assert site.stored.count("matches WHERE ending IS NULL") == 0


@story
async def test_a_small_jump_does_not_end_a_heat(site):
    racer, _ = await racing(site)
    await sleep(seconds_left(site, racer) - 12)
    site.clock.ahead = 14
    await sleep(10)
    assert site.stored.game_of(racer)


@pytest.mark.parametrize("restart", [False, True])
@story
async def test_the_day_does_not_turn(site, restart):
    manager = site.loopback.member(manager=True)
    await schedule_daily(site, manager)
    await until_hour(13.1)
    (today,) = dailies(manager)
    await set_wrong(site, DAY, restart)
    await sleep(MINUTE)
    assert [card.text for card in dailies(manager)] == [today.text]
    assert site.stored.count("daily_cards") == 1
    assert site.stored.rows("SELECT max(due) FROM timers")[0][0] < time.time() + DAY


@pytest.mark.parametrize("restart", [False, True])
@story
async def test_a_server_that_has_just_left_is_kept(site, restart):
    alice = await seated(site)
    await guess_wrong(site, alice)
    site.loopback.servers[alice.server_id].joined = False
    await site.loopback.gateway.tell(alice.server_id, "GUILD_DELETE", {"id": str(alice.server_id)})
    await sleep(3 * MINUTE)
    await set_wrong(site, 31 * DAY, restart)
    await sleep(HOUR)
    assert site.stored.count("moves") == 1

    await site.kill()
    await sleep(30 * DAY)
    await set_wrong(site, -YEAR, restart=False)
    await site.start()
    await sleep(MINUTE)
    assert site.stored.count("moves") == 0


@story
async def test_clocks_run_again_after_an_outage_in_which_the_clock_was_ahead(site):
    await racing(site)
    with outage(site):
        site.clock.ahead = YEAR
        await sleep(MINUTE)
        site.clock.ahead = 0
        await sleep(HOUR)
    await sleep(10 * MINUTE)
    assert site.stored.rows("SELECT stage FROM races") == [("over",)]

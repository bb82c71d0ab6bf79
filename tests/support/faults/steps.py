"""Steps that several of these tests take."""

import time
from asyncio import sleep
from contextlib import contextmanager

from tests.support.loopback import rest
from tests.support.loopback.waiting import until

MINUTE, HOUR, DAY = 60, 3600, 86_400
CATCH_UP = 2 * MINUTE


@contextmanager
def outage(site, fault=rest.UNAVAILABLE, routes=()):
    async def refuse(request, after):
        return fault if not after and request.route in (routes or [request.route]) else None

    site.loopback.rest.trouble = refuse
    yield
    site.loopback.rest.trouble = None


async def until_hour(hour):
    """To the next time that it is that hour in UTC. A test begins at noon."""
    await sleep((hour * HOUR - time.time()) % DAY)


async def racing(site, racers=2, server=0, heats=2):
    """Members who have just been dealt their first heat."""
    maker, *others = members = [site.loopback.member(server) for _ in range(racers)]
    lobby = await maker.slash("race", heats=str(heats))
    for member in others:
        await member.use(lobby, "race-join")
    await maker.use(lobby, "race-start")
    await until(lambda: all(b":guess:" in board_of(member).encoded for member in members))
    await sleep(1)
    return members


def board_of(member):
    return [card for card in member.sees() if card.private][-1]


def seconds_left(site, member):
    match_id = site.stored.game_of(member).id
    ((deadline,),) = site.stored.rows("SELECT deadline FROM matches WHERE id = ?", match_id)
    return deadline - time.time()


def dailies(member):
    return [card for card in member.sees() if "Daily #" in card.title and not card.private]


async def schedule_daily(site, manager):
    role = await site.loopback.add_role()
    assert not (await manager.say(f"!config daily <#{manager.channel_id}> 13:00")).refused
    await manager.say(f"!config dailyrole <@&{role.id}>")
    return role

"""Bots caught waiting for something that will never come. Each must still stop when told to."""

import os
import signal

from tests.process.play import a_miss, catch_up, seated
from tests.support.loopback.waiting import until


async def _request(site, route):
    site.loopback.rest.hold(route)
    bot = await site.launch("run")
    await until(lambda: site.loopback.rest.calls[route])
    return bot


async def login(site):
    return await _request(site, "login")


async def command_sync(site):
    return await _request(site, "sync")


async def gateway(site):
    site.loopback.gateway.greeting.clear()
    bot = await site.launch("run")
    await until(lambda: site.loopback.gateway.connections)
    return bot


async def name_server(site):
    bot = await site.launch("run", module="tests.process.stalled_look_up")
    await bot.logged("Looking up")
    return bot


async def answer(site):
    """A move has been stored, and Discord does not take its answer."""
    bot = await site.start()
    alice = await seated(site)
    site.loopback.rest.hold("send")
    await alice.post(f"!guess {a_miss(site, alice)}")
    await until(lambda: site.stored.game_of(alice).moves)
    return bot


async def hints_in_a_frozen_solver(site):
    """One hint has been given. Gives the answers to two more: one in the solver, one queued."""
    bot = await site.start()
    alice, *others = [await seated(site, level="hard") for _ in range(3)]
    await alice.say("!hint")
    for pid in bot.solvers():
        os.kill(pid, signal.SIGSTOP)
    answers = [await member.post("!hint") for member in others]
    await catch_up(site)
    return bot, answers


async def solver(site):
    bot, _ = await hints_in_a_frozen_solver(site)
    return bot


STALLS = (login, command_sync, gateway, name_server, answer, solver)

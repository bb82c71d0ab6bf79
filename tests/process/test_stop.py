import asyncio
import os
import signal

import pytest

from tests.loopback.waiting import until
from tests.process.play import a_miss, catch_up, guess_wrong, seated

PROMISED_SECONDS = 5

# A terminal sends Ctrl-C to the whole group, and some supervisors do the same with SIGTERM.
either_signal = pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])


def interrupt(bot, name="SIGTERM"):
    """Signal the group, and start the clock on the promise."""
    bot.signal(signal.Signals[name], group=True)
    return asyncio.create_task(bot.exited(within=PROMISED_SECONDS))


def assert_clean(site, bot):
    assert site.stored.closed
    assert "Stopped." in bot.log
    assert "Traceback" not in bot.log
    assert "leaked" not in bot.log


@either_signal
async def test_moves_in_hand_are_stored_and_answered_and_no_more_are_taken(site, loopback, name):
    bot = await site.start()
    members = [await seated(site) for _ in range(8)]
    words = [a_miss(site, member) for member in members]
    with site.stored.locked():
        answers = [await m.post(f"!guess {word}") for m, word in zip(members, words, strict=True)]
        await catch_up(site)
        status = interrupt(bot, name)
        await bot.logged("Stopping")
        late = await loopback.member().post("!secret")
        assert not any(answer.done() for answer in answers)
    assert await status == 0
    assert_clean(site, bot)
    for member, word, answer in zip(members, words, answers, strict=True):
        assert answer.result().gives_clue_for(word)
        assert site.stored.game_of(member).moves == [word]
    assert not late.done()
    assert site.stored.count("matches") == len(members)


@either_signal
async def test_a_move_is_answered_by_a_solver_that_is_still_starting(site, name):
    bot = await site.start()
    answer = await site.loopback.member().post("!duel bot")  # The opening is forced: it replies.
    await until(bot.solvers)
    assert await interrupt(bot, name) == 0
    assert_clean(site, bot)
    assert not answer.result().refused
    assert site.stored.count("moves") == 1


@either_signal
async def test_a_long_hint_is_dropped_at_no_cost(site, loopback, name):
    bot = await site.start()
    alice, bob, carol = [await seated(site, level="hard") for _ in range(3)]
    await alice.say("!hint")
    (solver,) = bot.solvers()
    os.kill(solver, signal.SIGSTOP)  # The next hint will take for ever.
    in_the_solver = await bob.post("!hint")
    await until(lambda: loopback.rest.calls["typing"] == 2)
    await catch_up(site)
    typing = loopback.rest.hold("typing")
    on_its_way = await carol.post("!hint")
    await until(lambda: loopback.rest.calls["typing"] == 3)
    status = interrupt(bot, name)
    await bot.logged("Stopping")
    typing.set()
    assert await status == 0
    assert_clean(site, bot)
    assert in_the_solver.result().refused
    assert on_its_way.result().refused
    assert site.stored.count("hints") == 1


@pytest.mark.parametrize(("name", "route"), [("SIGTERM", "login"), ("SIGINT", "sync")])
async def test_while_logging_in(site, loopback, name, route):
    loopback.rest.hold(route)
    bot = await site.launch("run")
    await until(lambda: loopback.rest.calls[route])
    assert await interrupt(bot, name) == 0
    assert_clean(site, bot)


async def test_while_waiting_for_the_gateway(site, loopback):
    loopback.gateway.greeting.clear()
    bot = await site.launch("run")
    await until(lambda: loopback.gateway.connections)
    assert await interrupt(bot) == 0
    assert_clean(site, bot)


async def test_while_a_name_server_does_not_answer(site):
    bot = await site.launch("run", module="tests.process.stalled_look_up")
    await bot.logged("Looking up")
    assert await interrupt(bot) == 0
    assert_clean(site, bot)


async def test_while_discord_does_not_take_an_answer(site, loopback):
    bot = await site.start()
    alice = await seated(site)
    word = a_miss(site, alice)
    loopback.rest.hold("send")
    await alice.post(f"!guess {word}")
    await until(lambda: loopback.rest.calls["send"] == 2)
    assert await interrupt(bot) == 0
    assert_clean(site, bot)
    assert site.stored.game_of(alice).moves == [word]


async def test_kill_9_leaves_no_solver_behind(site):
    bot = await site.start()
    alice = await seated(site)
    await alice.say("!hint")
    await site.loopback.member().say("!duel bot")
    await guess_wrong(site, alice)
    assert len(bot.solvers()) == 2
    bot.signal(signal.SIGKILL)
    await until(lambda: not bot.group())

"""What a stop finishes and leaves behind. `benchmarks/stop.py` measures how long it takes."""

import asyncio
import signal

import pytest

from tests.process import stalls
from tests.process.play import a_miss, catch_up, guess_wrong, seated
from tests.support.loopback.waiting import until

# A terminal sends Ctrl-C to the whole group, and some supervisors do the same with SIGTERM.
either_signal = pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])


def interrupt(bot, name="SIGTERM"):
    """Signal the group, and begin to wait for its exit status."""
    bot.signal(signal.Signals[name], group=True)
    return asyncio.create_task(bot.exited())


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
async def test_hints_in_the_solver_and_in_its_queue_are_dropped_at_no_cost(site, name):
    bot, answers = await stalls.hints_in_a_frozen_solver(site)
    assert await interrupt(bot, name) == 0
    assert_clean(site, bot)
    assert [answer.result().refused for answer in answers] == [True, True]
    assert site.stored.count("hints") == 1


@pytest.mark.parametrize(
    ("stall", "name"),
    [
        (stalls.login, "SIGTERM"),
        (stalls.command_sync, "SIGINT"),
        (stalls.gateway, "SIGTERM"),
        (stalls.name_server, "SIGTERM"),
    ],
)
async def test_a_start_that_has_stalled_is_given_up(site, stall, name):
    bot = await stall(site)
    assert await interrupt(bot, name) == 0
    assert_clean(site, bot)


async def test_a_move_is_kept_though_discord_does_not_take_its_answer(site):
    bot = await stalls.answer(site)
    assert await interrupt(bot) == 0
    assert_clean(site, bot)
    assert site.stored.count("moves") == 1


async def test_kill_9_leaves_no_solver_behind(site):
    bot = await site.start()
    alice = await seated(site)
    await alice.say("!hint")
    await site.loopback.member().say("!solve planet plants silver")
    await guess_wrong(site, alice)
    assert len(bot.solvers()) == 2
    bot.signal(signal.SIGKILL)
    await until(lambda: not bot.group())

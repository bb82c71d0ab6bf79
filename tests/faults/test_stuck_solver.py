"""A solver that stops answering."""

import asyncio
from contextlib import contextmanager

from bot.solve.workers import LIVE_JOB_SECONDS
from cogs.duel.setup import replay
from tests.support.faults.story import story


@contextmanager
def stuck(site):
    site.solvers_answer = False
    yield
    site.solvers_answer = True


async def answer_after_the_limit(member, text):
    answer = await member.post(text)
    await asyncio.sleep(LIVE_JOB_SECONDS + 5)
    return answer.result()


@story
async def test_a_hint_that_never_comes_costs_nothing(site):
    alice, workers = site.loopback.member(), site.bot.workers
    await alice.say("!secret easy")
    with stuck(site):
        answer = await answer_after_the_limit(alice, "!hint")
    assert "The solver stopped answering, so I restarted it. That cost nothing" in answer.text
    assert site.stored.count("hints") == 0
    assert workers.stuck
    assert not (await alice.say("!hint")).refused
    assert site.stored.count("hints") == 1
    assert not workers.stuck


@story
async def test_a_last_second_move_against_a_stuck_bot_can_be_made_again(site):
    alice = site.loopback.member(manager=True)
    await alice.say("!config turn 1 min")
    await alice.say("!config round 1 min")
    await alice.say("!duel bot easy")
    before = site.stored.game_of(alice)
    word = replay(await site.bot.matches.by_id(before.id)).options[0]
    await asyncio.sleep(55)
    with stuck(site):
        answer = await answer_after_the_limit(alice, f"!play {word}")
    assert "The solver stopped answering" in answer.text
    assert site.stored.game_of(alice).moves == before.moves
    assert not (await alice.say(f"!play {word}")).refused
    assert site.stored.count(f"moves WHERE word = '{word}'") == 1

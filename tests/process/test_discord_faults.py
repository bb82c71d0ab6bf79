import asyncio
from collections import Counter

from tests.loopback import rest
from tests.loopback.waiting import until
from tests.process.play import a_miss, catch_up, guess_wrong, seated


async def test_a_passing_fault_only_delays_the_answer(site, loopback):
    await site.start()
    alice = await seated(site)
    for fault in (rest.RATE_LIMITED, rest.SERVER_ERROR):
        before = loopback.rest.calls["send"]
        loopback.rest.fail("send", fault)
        await guess_wrong(site, alice)
        assert loopback.rest.calls["send"] == before + 2


async def test_a_refused_send_is_tried_once_and_the_move_stands(site, loopback):
    bot = await site.start()
    alice = await seated(site)
    faults = [rest.FORBIDDEN, rest.UNKNOWN_CHANNEL, rest.UNAVAILABLE, rest.RATE_LIMITED_FOR_LONG]
    unanswered = []
    for number, fault in enumerate(faults, start=1):
        word = a_miss(site, alice)
        loopback.rest.fail("send", fault)
        unanswered.append(await alice.post(f"!guess {word}"))
        await until(lambda n=number: bot.log.count(f"channel {alice.channel_id}") == n)
        assert site.stored.game_of(alice).moves[-1] == word
        assert (await alice.say("!board")).gives_clue_for(word)
    await guess_wrong(site, alice)
    assert await bot.stop() == 0
    assert not any(answer.done() for answer in unanswered)
    assert loopback.rest.calls["send"] == len(loopback.inbox.answers) + len(faults)
    assert "Traceback" not in bot.log


async def test_a_lapsed_interaction_is_answered_in_the_channel(site, loopback):
    await site.start()
    alice = await seated(site)
    word = a_miss(site, alice)
    loopback.rest.fail("callback", rest.UNKNOWN_INTERACTION)
    lapsed = asyncio.create_task(alice.slash("guess", word=word))
    (answer,) = await until(lambda: loopback.inbox.announcements)
    lapsed.cancel()
    assert answer.gives_clue_for(word)
    assert site.stored.game_of(alice).moves == [word]


async def test_a_game_in_a_deleted_channel_expires_with_one_try_at_saying_so(site, loopback):
    bot = await site.start()
    alice = await seated(site)
    await bot.stop()
    site.stored.alter("UPDATE matches SET patience = 0")
    loopback.delete_channel(alice.server_id, alice.channel_id)
    loopback.rest.fail("send", rest.UNKNOWN_CHANNEL)

    bot = await site.start()
    await bot.logged(f"channel {alice.channel_id}")
    assert site.stored.game_of(alice) is None
    assert site.stored.count("results") == 1
    await guess_wrong(site, await seated(site))
    await bot.stop()
    assert loopback.rest.calls["send"] == len(loopback.inbox.answers) + 1
    assert "Traceback" not in bot.log


async def test_after_a_dropped_gateway_each_event_counts_once(site, loopback):
    bot = await site.start()
    alice, bob = await seated(site), await seated(site)
    first = await guess_wrong(site, alice)
    await bob.slash("guess", word=site.stored.game_of(bob).setup["secret"])
    (session,) = loopback.gateway.sessions

    loopback.gateway.greeting.clear()
    session.drop()
    await until(lambda: loopback.gateway.connections == 2)
    second = a_miss(site, alice)
    missed = await alice.post(f"!guess {second}")
    loopback.gateway.greeting.set()
    await until(missed.done)
    await catch_up(site)
    await bot.stop()

    assert missed.result().gives_clue_for(second)
    assert loopback.gateway.sessions == [session]
    assert session.resumes == 1
    assert site.stored.game_of(alice).moves == [first, second]
    assert (site.stored.count("matches"), site.stored.count("results")) == (2, 1)
    assert set(Counter(answer.to for answer in loopback.inbox.answers).values()) == {1}

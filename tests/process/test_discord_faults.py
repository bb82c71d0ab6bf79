import asyncio
from collections import Counter

import pytest

from tests.process.play import a_miss, at_rest, catch_up, guess_wrong, seated
from tests.support.loopback import rest
from tests.support.loopback.hasty import HASTY
from tests.support.loopback.waiting import until


async def test_a_passing_fault_only_delays_the_answer(site, loopback):
    await site.start()
    alice = await seated(site)
    for fault in (rest.RATE_LIMITED, rest.SERVER_ERROR):
        before = loopback.rest.calls["send"]
        loopback.rest.fail("send", fault)
        await guess_wrong(site, alice)
        assert loopback.rest.calls["send"] == before + 2


async def test_a_refused_send_loses_no_move_and_holds_up_no_later_answer(site, loopback):
    bot = await site.start()
    alice = await seated(site)
    word = a_miss(site, alice)
    loopback.rest.fail("send", rest.FORBIDDEN)
    unanswered = await alice.post(f"!guess {word}")
    await bot.logged(f"channel {alice.channel_id}")
    assert site.stored.game_of(alice).moves == [word]
    assert (await alice.say("!board")).gives_clue_for(word)
    await guess_wrong(site, alice)
    assert await bot.stop() == 0
    assert not unanswered.done()
    assert loopback.rest.calls["send"] == len(loopback.inbox.answers) + 1
    assert "Traceback" not in bot.log


@pytest.mark.parametrize(("fault", "landed"), [(rest.UNAVAILABLE, False), (rest.DROPPED, True)])
async def test_a_send_that_may_pass_is_tried_again_and_shown_once(site, loopback, fault, landed):
    bot = await site.start(HASTY)
    alice = await seated(site)
    word = a_miss(site, alice)
    loopback.rest.fail("send", fault, after=landed)
    loopback.rest.fail("history", rest.FORBIDDEN)  # Only its nonce can keep it single.
    await alice.post(f"!guess {word}")
    await bot.logged(f"channel {alice.channel_id}")
    await at_rest(site)
    (card,) = alice.sees()
    assert card.gives_clue_for(word)
    assert site.stored.game_of(alice).moves == [word]
    assert loopback.rest.calls["send"] == 3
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


@pytest.mark.parametrize("when", ["live", "unannounced", "while down"])
async def test_the_games_of_a_deleted_channel_end_with_no_result(site, loopback, when):
    bot = await site.start()
    alice, bob, carol = await seated(site), loopback.member(), loopback.member()
    elsewhere = await seated(site, channel=1)
    await guess_wrong(site, alice)
    await bob.say("!draft")
    await carol.say("!accept")
    await at_rest(site)
    where = alice.server_id, alice.channel_id
    if when == "live":
        await loopback.delete_channel_live(*where)
    elif when == "unannounced":
        loopback.delete_channel(*where)
        await alice.post("!board")
    else:
        await bot.stop()
        loopback.delete_channel(*where)
        bot = await site.start()

    await until(lambda: site.stored.count("matches WHERE ending NOT NULL") == 2)
    await at_rest(site)
    assert site.stored.count("results") == 0
    assert site.stored.rows("SELECT channel_id FROM cards") == [(elsewhere.channel_id,)]
    await guess_wrong(site, elsewhere)
    await bot.stop()
    # One try for each of two cards and a notice, and one request that shows the channel is gone.
    assert sum(line.status == 404 for line in loopback.rest.log) <= 4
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

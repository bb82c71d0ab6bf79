"""Requests that overlap, are slow, or come too late."""

import asyncio
import time
from asyncio import sleep
from itertools import pairwise

import pytest

from tests.process.play import at_rest, drafting, guess_wrong, pick, seated
from tests.support.faults.steps import HOUR, MINUTE, dailies, seconds_left
from tests.support.faults.story import story
from tests.support.loopback import rest


@story
async def test_a_crowd_delays_the_days_card_and_never_starves_it(site):
    card = await site.loopback.member().say("!daily")
    times = [time.time()]
    site.loopback.screen.watchers.append(
        lambda shown: times.append(time.time()) if shown.id == card.id else None
    )
    for _ in range(450):
        member = site.loopback.member()
        await member.press(card, "Play")
        await sleep(1 / 30)
    assert max(later - earlier for earlier, later in pairwise([*times, time.time()])) <= 5
    await sleep(10)
    assert "450 played" in dailies(member)[0].text


@story
async def test_a_crowd_that_guesses_at_once_in_a_coop_gets_one_refusal(site):
    host, *crowd = (site.loopback.member() for _ in range(201))
    await host.say("!secret coop")
    await at_rest(site)
    words = site.stored.game_of(host).misses
    with site.loopback.together():
        for number, member in enumerate(crowd):
            await member.post(f"!guess {words[number % len(words)]}")
    await sleep(5)
    (refusal,) = [message for message in host.sees() if message.refused]
    assert "and 196 more: " in refusal.text
    assert site.stored.count("moves") == 1


@pytest.mark.parametrize("delay", [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 2])
@story
async def test_an_accept_just_after_a_decline_leaves_one_result(site, delay):
    alice, bob = site.loopback.member(), site.loopback.member()
    challenge = await alice.say("!duel")
    await at_rest(site)
    await alice.post("!decline")
    await sleep(delay)
    await bob.press(challenge, "accept")
    await sleep(10)
    (result,) = alice.sees()
    assert "withdrew" in result.text
    assert "That game is over" in bob.sees()[-1].text


@pytest.mark.parametrize("typed", [True, False])
@story
async def test_the_clock_waits_for_a_card_that_was_asked_for_and_hangs(site, typed):
    alice, _ = await drafting(site)
    await sleep(seconds_left(site, alice) - 9)

    async def hang(request, after):
        if request.route in ("send", "callback") and not after:
            site.loopback.rest.trouble = None
            await asyncio.sleep(300)

    site.loopback.rest.trouble = hang
    await (alice.post("!board") if typed else alice.invoke("board"))
    await sleep(25)
    await pick(site, alice)


@pytest.mark.parametrize("retry_after", [5, 1800])
@story
async def test_an_old_card_that_may_not_be_edited_is_posted_afresh(site, retry_after):
    alice = site.loopback.member()
    old = await alice.say("!daily")
    await sleep(2 * HOUR)
    site.loopback.channels.old_edits_wait = retry_after
    await alice.use(old, "Play")
    await sleep(MINUTE)
    (card,) = dailies(alice)
    assert card.id != old.id
    assert "1 played" in card.text


@story
async def test_a_card_is_posted_again_if_its_unconfirmed_post_was_deleted(site):
    alice = await seated(site)
    await at_rest(site)

    async def lose_and_delete(request, after):
        if request.route == "send" and after:
            site.loopback.rest.trouble = None
            await site.loopback.delete_message(alice.sees()[-1])
            return rest.DROPPED
        return None

    site.loopback.rest.trouble = lose_and_delete
    word = site.stored.game_of(alice).misses[0]
    await alice.post(f"!guess {word}")
    await sleep(20)
    (card,) = alice.sees()
    assert card.gives_clue_for(word)
    await guess_wrong(site, alice)

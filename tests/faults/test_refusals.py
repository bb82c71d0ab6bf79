"""A permission or a thread is lost, and may come back."""

from asyncio import sleep
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import discord
import pytest

from bot.delivery.retry import Retries
from tests.process.play import a_miss, at_rest, seated
from tests.support.faults.steps import (
    CATCH_UP,
    DAY,
    HOUR,
    MINUTE,
    dailies,
    outage,
    schedule_daily,
    seconds_left,
    until_hour,
)
from tests.support.faults.story import story
from tests.support.loopback import rest


def refusals(site):
    return [line for line in site.loopback.rest.log if line.status in (401, 403, 429)]


async def in_a_thread(site, *members):
    thread_id = members[0].server_id + 1000
    await site.loopback.set_thread(thread_id)
    return [replace(member, channel_id=thread_id) for member in members]


async def win_the_daily(site, member):
    await member.use(await member.slash("daily"), "Play")
    await member.slash("guess", word=site.stored.game_of(member).setup["secret"])


@story
async def test_the_daily_is_posted_once_send_messages_is_back(site):
    manager = site.loopback.member(manager=True)
    role = await schedule_daily(site, manager)
    await site.loopback.deny(manager.channel_id, send_messages=True)
    await until_hour(13.5)
    assert (dailies(manager), refusals(site)) == ([], [])
    await site.loopback.deny(manager.channel_id)
    await sleep(5)
    assert len(dailies(manager)) == 1
    assert [ping.roles for ping in site.loopback.screen.pings] == [{role.id}]


@story
async def test_only_a_post_that_was_seen_counts_as_idle(site):
    manager = site.loopback.member(manager=True)
    await schedule_daily(site, manager)
    await site.loopback.deny(manager.channel_id, send_messages=True)
    for idle in (0, 1):
        await until_hour(13.5)
        await site.kill()
        await until_hour(1)
        await site.start()
        await site.loopback.deny(manager.channel_id)
        await sleep(CATCH_UP)
        assert site.stored.rows("SELECT max(idle_posts) FROM servers") == [(idle,)]
        assert len(dailies(manager)) == idle
        await site.kill()
        await until_hour(13.1)
        await site.start()


@story
async def test_the_role_moves_once_manage_roles_is_back(site):
    loopback, manager = site.loopback, site.loopback.member(manager=True)
    own, prize = await loopback.let_bot_manage_roles(), await loopback.add_role()
    assert not (await manager.say(f"!config champion <@&{prize.id}>")).refused
    champions = []
    for _ in range(2):
        champions.append(loopback.member())
        await win_the_daily(site, champions[-1])
        await sleep(MINUTE)
        await site.kill()
        await sleep(7 * DAY)
        await site.start()
        await loopback.edit_role(own, manage_roles=len(champions) == 1)
        await manager.say("!daily")
        await sleep(30 * MINUTE)
        assert prize.holders == {champions[0].id}
    await loopback.edit_role(own, manage_roles=True)
    await sleep(5)
    assert (prize.holders, refusals(site)) == ({champions[1].id}, [])


@story
async def test_the_daily_post_reopens_its_thread_and_a_refused_edit_deletes_nothing(site):
    (manager,) = await in_a_thread(site, site.loopback.member(manager=True))
    await schedule_daily(site, manager)
    await site.loopback.set_thread(manager.channel_id, archived=True)
    await until_hour(13.1)
    (post,) = dailies(manager)
    await site.loopback.set_thread(manager.channel_id, archived=True)
    await win_the_daily(site, site.loopback.member())
    await sleep(MINUTE)
    assert dailies(manager) == [post]
    await site.loopback.set_thread(manager.channel_id)
    await sleep(5)
    (card,) = dailies(manager)
    assert (card.id, "1 played" in card.text) == (post.id, True)


@pytest.mark.parametrize("archived", [False, True])
@pytest.mark.parametrize("hours", [1, 25])
@story
async def test_a_draft_in_a_locked_thread_waits_and_then_has_no_result(site, hours, archived):
    alice, bob = await in_a_thread(site, site.loopback.member(), site.loopback.member())
    await alice.say("!draft")
    await bob.say("!accept")
    await at_rest(site)
    full = seconds_left(site, alice)
    await site.loopback.set_thread(alice.channel_id, locked=True, archived=archived)
    await sleep(30 * MINUTE)
    await site.kill()
    await sleep(hours * HOUR)
    await site.start()
    await sleep(MINUTE)
    await site.loopback.set_thread(alice.channel_id)
    await sleep(5)
    assert site.stored.at_rest
    assert site.stored.count("results") == 0
    if hours < 24:
        assert seconds_left(site, alice) > full - 10
    else:
        assert site.stored.rows("SELECT ending FROM matches") == [("channel gone",)]
        assert ":R>" not in alice.sees()[-1].text


@story
async def test_a_hidden_channel_plays_by_interactions_but_holds_no_race(site):
    alice = site.loopback.member()
    await site.loopback.deny(alice.channel_id, view_channel=True)
    refusal = await alice.slash("race")
    assert (refusal.refused, "View Channel" in refusal.text) == (True, True)
    await alice.slash("secret")
    word = a_miss(site, alice)
    await alice.slash("guess", word=word)
    await sleep(5)
    (card,) = (each for each in alice.sees() if not each.private)
    assert (card.gives_clue_for(word), refusals(site)) == (True, [])


@story
async def test_a_deleted_lobby_comes_back_when_asked_for(site):
    alice = site.loopback.member()
    await site.loopback.delete_message(await alice.say("!race"))
    await site.loopback.member().say("!race")
    await at_rest(site)
    (lobby,) = alice.sees()
    assert (lobby.control("race-join"), site.stored.count("races")) == (lobby.controls[0], 1)


@story
async def test_a_refusal_that_ends_with_no_event_is_caught_up_within_two_minutes(site):
    alice = await seated(site)
    word = a_miss(site, alice)
    with outage(site, rest.FORBIDDEN, ["send"]):
        await alice.post(f"!guess {word}")
        await sleep(10 * MINUTE)
    assert len(refusals(site)) <= 7
    await sleep(CATCH_UP)
    (card,) = alice.sees()
    assert card.gives_clue_for(word)


def test_ten_thousand_servers_that_refuse_stay_far_below_discords_limit():
    retries, refusal = Retries(), discord.Forbidden(SimpleNamespace(status=403, reason=""), "")
    due = [retries.after(refusal, now=0) for _ in range(10_000)]
    due += [retries.after(refusal, now=time) for time in due]
    assert max(Counter(time // 600 for time in due).values()) <= 600


@story
async def test_an_answer_lost_in_a_hidden_channel_is_tidied_once_the_channel_is_back(site):
    alice = site.loopback.member()
    await alice.slash("secret")
    await site.loopback.deny(alice.channel_id, view_channel=True)
    site.loopback.rest.fail("callback", rest.SERVER_ERROR, after=True)
    await alice.slash("board")
    await sleep(10)
    await alice.slash("guess", word=site.stored.game_of(alice).setup["secret"])
    await sleep(10)
    assert len(alice.sees()) == 2
    await site.loopback.deny(alice.channel_id)
    await sleep(CATCH_UP)
    (card,) = alice.sees()
    assert card.control("again")

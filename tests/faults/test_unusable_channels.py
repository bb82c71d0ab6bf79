"""Channels in which only an interaction's token can show a message."""

from asyncio import sleep
from dataclasses import replace
from random import Random

import pytest

from tests.support.faults.members import Members
from tests.support.faults.steps import DAY, HOUR, MINUTE
from tests.support.faults.story import story
from tests.support.player import duel_after

PLACES = {
    "private thread": "Mention me here",
    "commands only": "https://discord.com/oauth2/authorize",
    "hidden": "View Channel",
}


async def two_members_in(site, place):
    loopback = site.loopback
    server = loopback.add_place(commands_only=True) if place == "commands only" else 0
    members = [loopback.member(server), loopback.member(server)]
    if place == "private thread":
        thread_id = loopback.add_private_thread()
        return [replace(member, channel_id=thread_id) for member in members]
    if place == "hidden":
        await loopback.deny(members[0].channel_id, view_channel=True)
    return members


def refusals(site):
    return [line for line in site.loopback.rest.log if line.status == 403]


@pytest.mark.parametrize("place", PLACES)
@story
async def test_a_draft_is_played_as_in_a_group_dm(site, place):
    alice, bob = pair = await two_members_in(site, place)
    players = Members(site, Random(1), by_controls=True)
    card = await bob.use(await alice.slash("draft"), "accept")
    assert site.stored.rows("SELECT patience FROM matches") == [(DAY,)]
    assert "Unranked" in card.payload["embeds"][0]["footer"]["text"]
    while match := site.stored.game_of(alice):
        await players.move(pair[duel_after(match.setup, match.moves).turn], match)
        await sleep(20 * MINUTE)
    assert site.stored.rows("SELECT ending FROM matches") == [("played",)]
    assert site.stored.rows("SELECT DISTINCT ranked FROM results") == [(False,)]
    assert not (await alice.slash("review")).refused
    assert refusals(site) == []


@pytest.mark.parametrize("place", PLACES)
@story
async def test_an_event_is_refused_with_the_remedy(site, place):
    alice, _ = await two_members_in(site, place)
    for command in ("race", "tournament"):
        assert PLACES[place] in (await alice.slash(command)).text
    assert site.stored.count("races") == site.stored.count("tournaments") == 0


@pytest.mark.parametrize("place", PLACES)
@story
async def test_the_daily_counts_and_leaves_no_card_waiting(site, place):
    alice, _ = await two_members_in(site, place)
    invitation = await alice.slash("daily")
    board = await alice.use(invitation, "Play")
    await alice.use(board, "guess", site.stored.game_of(alice).setup["secret"])
    await sleep(MINUTE)
    assert site.stored.rows("SELECT server_id, ranked FROM results") == [(alice.server_id, True)]
    assert (site.stored.count("cards"), refusals(site)) == (0, [])


@pytest.mark.parametrize("place", ["private thread", "commands only"])
@story
async def test_the_remedy_works_and_a_game_from_before_it_plays_on(site, place):
    alice, bob = await two_members_in(site, place)
    await alice.slash("secret")
    if place == "private thread":
        await site.loopback.add_bot_to_thread(alice.channel_id)
    else:
        await site.loopback.add_bot_to_server(len(site.loopback.servers) - 1)
    await sleep(HOUR)
    assert (await bob.slash("race")).control("race-join")
    word = site.stored.game_of(alice).misses[0]
    assert (await alice.say(f"!guess {word}")).gives_clue_for(word)


@story
async def test_no_clock_runs_in_a_thread_from_which_the_bot_is_removed(site):
    alice, bob = await two_members_in(site, "private thread")
    await site.loopback.add_bot_to_thread(alice.channel_id)
    await bob.use(await alice.slash("draft"), "accept")
    await sleep(5)
    await site.loopback.remove_bot_from_thread(alice.channel_id)
    await sleep(HOUR)
    assert site.stored.rows("SELECT ending FROM matches") == [(None,)]
    await site.loopback.add_bot_to_thread(alice.channel_id)
    await sleep(MINUTE)
    assert site.stored.rows("SELECT unseen, ending FROM matches") == [(0, None)]


@pytest.mark.parametrize("minutes", [8, 60])
@pytest.mark.parametrize("how", ["removed", "hidden"])
@story
async def test_nobody_loses_on_time_while_the_bot_is_shut_out(site, how, minutes):
    pair = site.loopback.member(), site.loopback.member()
    await pair[1].use(await pair[0].say(f"!draft <@{pair[1].id}>"), "accept")
    for _ in range(3):
        await sleep(5)
        match = site.stored.game_of(pair[0])
        draft = duel_after(match.setup, match.moves)
        await pair[draft.turn].say(f"!pick {draft.options[0]}")
    await sleep(MINUTE)
    if how == "removed":
        await site.loopback.remove_bot_from_server(0)
    else:
        await site.loopback.deny(pair[0].channel_id, view_channel=True)
    await sleep(minutes * MINUTE)
    await site.loopback.add_bot_to_server(0)
    await site.loopback.deny(pair[0].channel_id)
    await sleep(2 * MINUTE)
    assert site.stored.count("matches WHERE ending IS NULL") == 1


@story
async def test_a_review_and_a_list_keep_to_the_place_where_the_game_was_played(site):
    alice, bob = await two_members_in(site, "private thread")
    await bob.use(await alice.slash("duel"), "accept")
    await sleep(2)
    await bob.slash("resign")
    assert "Finished" in await alice.slash("games")
    assert not (await alice.slash("review")).refused
    stranger, _ = await two_members_in(site, "commands only")
    abroad = replace(alice, server_id=stranger.server_id, channel_id=stranger.channel_id)
    assert "not finished a game here" in await abroad.slash("review")


@story
async def test_a_game_goes_on_if_the_bot_rejoined_its_thread_between_two_sessions(site):
    alice, bob = await two_members_in(site, "private thread")
    loopback = site.loopback
    await loopback.add_bot_to_thread(alice.channel_id)
    await bob.use(await alice.slash("draft"), "accept")
    await sleep(MINUTE)
    loopback.interactions.expire_tokens()
    await loopback.remove_bot_from_thread(alice.channel_id)
    await sleep(5)
    loopback.gateway.greeting.clear()
    await loopback.gateway.sessions[-1].invalidate()
    await loopback.add_bot_to_thread(alice.channel_id)
    await sleep(10)
    loopback.gateway.greeting.set()
    await sleep(MINUTE)
    assert site.stored.at_rest
    assert site.stored.count("matches WHERE unseen") == 0

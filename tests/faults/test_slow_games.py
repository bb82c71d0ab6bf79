"""Slow games, over days of a clock that skips, with mentions as Discord would deliver them."""

import time
from asyncio import sleep

import pytest

from cogs.duel.pace import SLOW_CHALLENGE_SECONDS, SLOW_TURN_SECONDS
from tests.support.faults.steps import DAY, HOUR, MINUTE, seconds_left
from tests.support.faults.story import story
from tests.support.player import duel_after


@pytest.fixture(autouse=True)
def _few_sweeps(monkeypatch):
    monkeypatch.setattr("bot.matches.upkeep.SWEEP_SECONDS", 600)
    monkeypatch.setattr("bot.framework.scheduler.SWEEP_SECONDS", 600)
    monkeypatch.setattr("bot.framework.lost_time._LONGEST_GAP", 1200)


async def slow_draft(site):
    """The member to move and the other, an hour after the challenge was accepted."""
    pair = site.loopback.member(), site.loopback.member()
    challenge = await pair[0].say(f"!draft <@{pair[1].id}> slow")
    await pair[1].use(challenge, "accept")
    await sleep(HOUR)
    game = site.stored.game_of(pair[0])
    turn = duel_after(game.setup, game.moves).turn
    return pair[turn], pair[1 - turn]


async def take_turn(site, member):
    game = site.stored.game_of(member)
    draft, card = duel_after(game.setup, game.moves), cards(member)[-1]
    chosen = card.options[: draft.picks_due] if "options" in card.control("pick") else []
    assert not (await member.use(card, "pick", *chosen)).refused
    await sleep(5)


def cards(member):
    return [seen for seen in member.sees() if seen.by_bot]


def mentions(site, member):
    return sum(member.id in ping.users for ping in site.loopback.screen.pings)


@story
async def test_the_mover_is_mentioned_once_and_once_more_on_a_card_that_comes_into_view(site):
    mover, other = await slow_draft(site)
    before = mentions(site, other)
    await take_turn(site, mover)
    assert mentions(site, other) == before + 1
    assert seconds_left(site, other) == pytest.approx(SLOW_TURN_SECONDS, abs=10)
    await mover.post("good night")
    await sleep(41 * HOUR)
    assert mentions(site, other) == before + 1
    await sleep(6 * HOUR)
    assert mentions(site, other) == before + 2
    assert cards(other) == other.sees()[-1:]


@story
async def test_a_member_who_has_just_played_is_mentioned_only_if_they_leave(site):
    mover, other = await slow_draft(site)
    await take_turn(site, mover)
    before = mentions(site, mover)
    await take_turn(site, other)
    await sleep(4 * MINUTE)
    assert mentions(site, mover) == before
    await sleep(2 * MINUTE)
    assert mentions(site, mover) == before + 1


@story
async def test_notify_off_stops_both_and_a_loss_on_time_counts_on_its_own_day(site):
    mover, other = await slow_draft(site)
    await take_turn(site, mover)
    await take_turn(site, other)
    await mover.say("!notify off")
    before = mentions(site, mover)
    await sleep(2 * DAY + MINUTE)
    assert mentions(site, mover) == before
    today = time.strftime("%Y-%m-%d", time.gmtime(time.time()))
    results = site.stored.rows("SELECT user_id, day, mu NOT NULL FROM results WHERE NOT won")
    assert results == [(mover.id, today, 1)]
    (result,) = (seen for seen in cards(mover) if "Rematch" in seen.buttons)
    assert "slow game" in await mover.use(result, "rematch")


@story
async def test_a_restart_brings_no_slow_card_to_the_bottom(site):
    mover, _ = await slow_draft(site)
    for _ in range(6):
        await mover.post("chat")
    (card,) = cards(mover)
    await site.kill()
    await sleep(25 * MINUTE)
    await site.start()
    await sleep(MINUTE)
    assert [seen.id for seen in cards(mover)] == [card.id]


@story
async def test_an_open_slow_challenge_stands_for_three_days_and_counts_from_its_acceptance(site):
    alice, bob = site.loopback.member(), site.loopback.member()
    await alice.say("!duel slow")
    await sleep(SLOW_CHALLENGE_SECONDS - HOUR)
    assert "your turn" in await bob.say("!accept")
    today = time.strftime("%Y-%m-%d", time.gmtime(time.time()))
    assert site.stored.rows("SELECT day, ranked FROM seats") == [(today, 1)] * 2


@story
async def test_either_member_can_make_a_challenge_slow(site):
    alice, bob, carol = (site.loopback.member() for _ in range(3))
    challenge = await alice.say(f"!duel <@{bob.id}>")
    assert "someone else's" in await carol.use(challenge, "make-slow")
    assert "slow game" in await bob.use(challenge, "make-slow")
    await sleep(1)
    assert seconds_left(site, alice) == pytest.approx(SLOW_CHALLENGE_SECONDS, abs=10)


@story
async def test_a_lapsed_challenge_can_stay_open_as_a_slow_one_in_the_same_message(site):
    alice, bob = site.loopback.member(), site.loopback.member()
    await alice.say(f"!draft <@{bob.id}>")
    await sleep(11 * MINUTE)
    (lapsed,) = cards(alice)
    assert "Play the bot" in lapsed.buttons
    assert "someone else's" in await bob.use(lapsed, "reopen")
    await alice.use(lapsed, "reopen")
    await sleep(DAY)
    (challenge,) = cards(alice)
    assert "your turn" in await bob.use(challenge, "accept")


@story
async def test_a_last_call_comes_again_when_one_of_two_picks_restarts_the_clock(site):
    mover, other = await slow_draft(site)
    await take_turn(site, mover)
    await sleep(47 * HOUR)
    before = mentions(site, other)
    await other.say(f"!pick {cards(other)[-1].options[0]}")
    await sleep(47 * HOUR)
    assert mentions(site, other) == before + 1


@story
async def test_a_challenge_that_says_friendly_is_one_on_the_next_day_too(site):
    host, guest = site.loopback.member(), site.loopback.member()
    while "Friendly" not in await host.say(f"!duel <@{guest.id}> slow"):
        for command in ("!accept", "!resign"):
            await guest.say(command)
            await sleep(20)
    await sleep(DAY)
    assert "Friendly" in await guest.use(cards(guest)[-1], "accept")

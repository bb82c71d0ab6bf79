"""When a turn's time runs, and who is told that it is theirs."""

import asyncio
import time

import pytest

from bot.games.duel.rules import Side
from cogs.duel.turns import WAIT_SECONDS
from tests.process.play import at_rest, drafting, pick, seated, swept
from tests.support.loopback.waiting import until

pytestmark = pytest.mark.usefixtures("bot")

A_DAY = 24 * 3600


def notified(loopback):
    return [user for ping in loopback.screen.pings for user in ping.users]


def notices(member):
    return [each for each in member.sees() if "It is your turn" in each.text]


def clock_began(site):
    ((began, ranked),) = site.stored.rows(
        """SELECT deadline - patience, min(ranked) FROM matches JOIN seats ON match_id = id
           WHERE ending IS NULL AND NOT unseen"""
    )
    assert ranked
    return began


async def wait_out_a_turn(site):
    await at_rest(site)
    site.stored.skip(WAIT_SECONDS)
    await until(lambda: not site.stored.count("timers WHERE kind = 'turn'"))
    await at_rest(site)


async def test_a_rated_draft_in_a_held_up_channel_runs_from_its_card(site, loopback):
    alice, bob = loopback.member(), loopback.member()
    await alice.say("!draft")
    held = loopback.rest.hold("send")
    pool = await bob.post("!accept")
    await until(lambda: site.stored.game_of(bob))
    site.stored.skip(A_DAY)
    await swept(site)
    released = int(time.time())
    held.set()
    assert (await pool).title == "The draft"
    await at_rest(site)
    assert clock_began(site) >= released


async def test_fifty_expiries_in_a_held_channel_delay_no_other_server(site, loopback):
    crowd = await asyncio.gather(*(seated(site) for _ in range(50)))
    other = await seated(site, server=1)
    await at_rest(site)
    holds = [loopback.rest.hold(route, channel=crowd[0].channel_id) for route in ("send", "edit")]
    site.stored.skip(A_DAY)
    await until(lambda: other.sees()[-1].title == "Time ran out")
    assert site.stored.count("matches WHERE ending IS NULL") == 0
    assert "Time ran out" not in [card.title for card in crowd[0].sees()]
    for held in holds:
        held.set()
    await at_rest(site)
    assert [card.title for card in crowd[0].sees()] == ["Time ran out"] * 50


async def test_a_challenge_notifies_its_target_once(site, loopback):
    alice, bob = loopback.member(), loopback.member()
    await alice.say(f"!duel <@{bob.id}>")
    await alice.say("!board")
    await at_rest(site)
    assert notified(loopback) == [bob.id]


@pytest.mark.parametrize("first", Side)
async def test_the_first_turn_is_told_unless_its_player_has_just_accepted(site, loopback, first):
    alice, _ = await drafting(site, first)
    assert notified(loopback) == ([alice.id] if first is Side.ALICE else [])


async def test_a_turn_that_waits_is_told_once_and_tidied_after_the_move(site, loopback):
    alice, bob = await drafting(site)
    await pick(site, alice)
    await at_rest(site)
    assert (notified(loopback), notices(bob)) == ([alice.id], [])

    await wait_out_a_turn(site)
    await pick(site, bob)  # The first of two.
    await bob.say("!board")
    await wait_out_a_turn(site)
    assert (notified(loopback), len(notices(bob))) == ([alice.id, bob.id], 1)

    await pick(site, bob)
    await at_rest(site)
    assert [card.title for card in bob.sees()] == ["The draft"]


async def test_notify_off_silences_only_that_member(site, loopback):
    alice, bob = await drafting(site)
    await bob.say("!notify off")
    await pick(site, alice)
    await wait_out_a_turn(site)
    await pick(site, bob)
    await pick(site, bob)
    await wait_out_a_turn(site)
    assert notified(loopback) == [alice.id, alice.id]

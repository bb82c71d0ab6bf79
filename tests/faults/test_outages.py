"""Discord's API or gateway is away, slow or busy."""

import asyncio
import time
from asyncio import sleep

import pytest

from bot.db import cards
from bot.delivery import outbox
from tests.process.play import a_miss, at_rest, drafting, guess_wrong, pick, seated
from tests.support.faults.steps import (
    CATCH_UP,
    MINUTE,
    board_of,
    dailies,
    outage,
    racing,
    schedule_daily,
    seconds_left,
    until_hour,
)
from tests.support.faults.story import story
from tests.support.loopback import rest
from tests.support.loopback.waiting import until
from tests.support.loopback.wire import Fault


@pytest.mark.parametrize("fault", [rest.UNAVAILABLE, rest.SERVER_ERROR])
@story
async def test_fifty_minutes_of_errors_cost_a_rated_draft_no_time(site, fault):
    alice, bob = await drafting(site)
    word, full = site.stored.game_of(alice).setup["pool"][0], seconds_left(site, bob)
    with outage(site, fault):
        await alice.post(f"!pick {word}")
        await sleep(50 * MINUTE)
    await sleep(CATCH_UP)
    assert site.stored.at_rest
    assert seconds_left(site, bob) >= full - CATCH_UP
    (card,) = (card for card in bob.sees() if card.title)
    assert card.controls[0]["custom_id"].endswith("~1")
    await pick(site, bob)


@story
async def test_a_heat_outlasts_an_outage_in_which_nobody_could_move(site):
    alice, _ = await racing(site)
    await sleep(30)
    with outage(site):
        await sleep(50 * MINUTE)
    await sleep(20)
    assert site.stored.rows("SELECT stage, heat FROM races") == [("heat", 1)]
    assert 35 <= seconds_left(site, alice) <= 90


@pytest.mark.parametrize("gap", ["silent", "silent for good", "away"])
@story
async def test_a_gap_in_the_gateway_is_given_back_to_a_heat(site, gap):
    alice, _ = await racing(site)
    await sleep(10)
    gateway, before = site.loopback.gateway, seconds_left(site, alice)
    if gap == "away":
        gateway.greeting.clear()
        gateway.sessions[-1].drop()
        await sleep(20)
        gateway.greeting.set()
    else:
        async with gateway.sessions[-1].silent():
            await (sleep(25) if gap == "silent" else until(lambda: gateway.connections == 2))
    await sleep(20)
    assert seconds_left(site, alice) >= before - 20
    ((deadline,),) = site.stored.rows("SELECT max(deadline) FROM matches")
    assert f"<t:{deadline}:R>" in board_of(alice).text


@story
async def test_the_daily_is_posted_when_discord_is_back(site):
    manager = site.loopback.member(manager=True)
    role = await schedule_daily(site, manager)
    await sleep(50 * MINUTE)
    with outage(site):
        await until_hour(14)
    await sleep(CATCH_UP)
    assert len(dailies(manager)) == 1
    assert [ping.roles for ping in site.loopback.screen.pings] == [{role.id}]


@pytest.mark.parametrize("landed", [False, True])
@story
async def test_a_request_with_no_answer_holds_its_channel_for_20_seconds_at_most(site, landed):
    alice, bob = await seated(site), await seated(site)
    hung, word = [], a_miss(site, alice)

    async def hang_once(request, after):
        if (request.route, after) == ("send", landed) and not hung:
            hung.append(time.monotonic())
            await sleep(5 * MINUTE)

    site.loopback.rest.trouble = hang_once
    await alice.post(f"!guess {word}")
    await sleep(1)
    await guess_wrong(site, bob)
    assert 10 < time.monotonic() - hung[0] <= 20
    await sleep(6 * MINUTE)
    assert len(alice.sees()) == 2
    assert sum(card.gives_clue_for(word) for card in alice.sees()) == 1


@story
async def test_a_typing_notice_that_meets_a_global_limit_jams_nothing(site):
    alice = await seated(site, level="easy")
    limit = Fault(429, {"message": "Rate limited.", "retry_after": 8, "global": True})
    site.loopback.rest.fail("typing", limit)
    async with site.bot.database.write():  # The answer waits for this, and so is slow.
        hint = await alice.post("!hint")
        await sleep(3)
    await asyncio.wait_for(hint, 20)
    assert site.loopback.rest.calls["typing"]
    await guess_wrong(site, alice)


@story
async def test_a_long_retry_after_is_kept_to(site):
    alice = await seated(site)
    word = a_miss(site, alice)
    site.loopback.rest.fail("send", rest.RATE_LIMITED_FOR_LONG)
    await alice.post(f"!guess {word}")
    await sleep(595)
    assert site.loopback.rest.calls["send"] == 2
    await sleep(10)
    (card,) = alice.sees()
    assert card.gives_clue_for(word)


@story
async def test_a_card_too_old_to_edit_is_posted_afresh(site):
    alice = await seated(site)
    (old,) = alice.sees()
    site.loopback.rest.fail("edit", Fault(400, {"message": "Too many edits.", "code": 30046}))
    await sleep(seconds_left(site, alice) + 5)
    await at_rest(site)
    (card,) = alice.sees()
    assert (card.title, card.id > old.id) == ("Time ran out", True)


@story
async def test_a_press_does_not_wait_behind_an_edit_that_emptied_its_bucket(site):
    *_, last = members = [await seated(site) for _ in range(5)]
    await sleep(10)
    async with site.bot.database.write() as tx:
        await cards.redraw_all(tx, cards.MATCH_CARD, "")
    await until(lambda: site.loopback.rest.calls["edit"] == len(members))
    await sleep(0.5)
    began = time.monotonic()
    await last.use(last.sees()[-1], "guess", a_miss(site, last))
    assert time.monotonic() - began < 0.5


@story
async def test_a_racer_who_moves_the_moment_that_the_bot_is_back_gets_the_downtime_back_too(site):
    racer, _ = await racing(site)
    await sleep(20)
    await site.kill()
    await sleep(5 * MINUTE)
    sessions, held = site.loopback.gateway.sessions, site.loopback.rest.hold("callback")
    starting = asyncio.create_task(site.start())
    await until(lambda: len(sessions) == 2)
    await sleep(0.1)
    await racer.invoke("guess", word=site.stored.game_of(racer).misses[0])
    await starting
    await sleep(10)
    held.set()
    await racer.slash("board")
    await sleep(1)
    assert len(site.stored.game_of(racer).moves) == 1
    assert 65 < seconds_left(site, racer) < 90


@story
async def test_a_race_whose_boards_are_held_up_delays_no_other_and_costs_no_time(site):
    held = site.loopback.rest.hold("edit_response", channel=site.loopback.member().channel_id)
    slow = asyncio.create_task(racing(site, 12))
    await until(lambda: site.stored.count("matches") == 12)
    _, other = await racing(site, server=1)
    assert board_of(other).control("guess")
    await sleep(3)  # A scoreboard rests between edits.
    assert "heat 1 of" in site.loopback.member().sees()[0].title
    await sleep(37)
    held.set()
    *_, last = await slow
    assert seconds_left(site, last) > 85
    await sleep(80)
    assert "+" in (await last.slash("guess", word=site.stored.game_of(last).setup["secret"])).text


@story
async def test_more_cards_than_the_outbox_holds_are_all_sent(site, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_PENDING", 4)
    assert all(board_of(racer).control("guess") for racer in await racing(site, 12))


@story
async def test_the_clock_stops_while_a_card_that_was_asked_for_does_not_come(site):
    racer, _ = await racing(site)
    board = board_of(racer)
    site.loopback.screen.remove(board.channel_id, board.id)
    with outage(site, routes=["callback"]):
        await racer.invoke("board")
        await sleep(MINUTE)
    await racer.slash("board")
    await sleep(1)
    assert 55 < seconds_left(site, racer) < 90


@story
async def test_a_result_that_is_sent_again_with_no_response_is_left_in_one_message(site):
    """The guess is still waiting its turn when `/board` shows the card for the last time."""
    alice = await seated(site)
    await at_rest(site)
    secret, answered = site.stored.game_of(alice).setup["secret"], []

    async def hold_the_first_and_lose_the_third(request, after):
        if after and request.route == "callback":
            answered.append(request)
            await sleep(0.8 if len(answered) == 1 else 0)
            return rest.DROPPED if len(answered) == 3 else None
        return None

    site.loopback.rest.trouble = hold_the_first_and_lose_the_third
    for name, options in (("board", {}), ("board", {}), ("guess", {"word": secret})):
        await alice.invoke(name, **options)
        await sleep(0.25)
    await sleep(CATCH_UP)
    assert len([seen for seen in alice.sees() if "Again" in seen.buttons]) == 1

"""Players whose private cards have scrolled away when their game begins."""

from asyncio import sleep

import pytest

from tests.support.faults.story import story


async def lobby(site, event, chat):
    players, onlooker = [site.loopback.member() for _ in range(2)], site.loopback.member()
    card = await players[0].say(f"!{event}")
    for player in players:
        await player.use(card, f"{event}-join")
    for _ in range(chat):
        await onlooker.post("chat")
    await sleep(130)
    return players


@pytest.mark.parametrize(("event", "awaited"), [("race", 2), ("tournament", 1)])
@story
async def test_those_who_are_awaited_under_chat_are_told_once_and_one_tap_brings_the_card(
    site, event, awaited
):
    players = await lobby(site, event, chat=10)
    await sleep(10)
    (ping,) = site.loopback.screen.pings
    assert len(ping.users) == awaited
    for player in (each for each in players if each.id in ping.users):
        notice = next(seen for seen in player.sees() if seen.id == ping.message_id)
        assert (await player.use(notice, "Play")).options
    await sleep(10)
    assert ping.message_id not in [seen.id for seen in players[0].sees()]


@story
async def test_in_a_quiet_channel_nobody_is_mentioned(site):
    await lobby(site, "race", chat=0)
    assert site.loopback.screen.pings == []

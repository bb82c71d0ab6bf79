import asyncio
from dataclasses import replace

import pytest

from tests.process.play import at_rest, guess_wrong, seated
from tests.support.loopback.hasty import HASTY
from tests.support.loopback.waiting import until


def start_shard(site, number):
    return site.start(HASTY, WORDSPAR_SHARD_COUNT="2", WORDSPAR_SHARD_IDS=str(number))


async def play_three_rounds(site, server):
    for _ in range(3):
        member = await seated(site, server)
        await guess_wrong(site, member)
        secret = site.stored.game_of(member).setup["secret"]
        assert (await member.say(f"!guess {secret}")).gives_clue_for(secret)


async def test_two_processes_start_together_on_a_new_file_and_both_play(site):
    bots = await asyncio.gather(start_shard(site, 0), start_shard(site, 1))
    await asyncio.gather(*(play_three_rounds(site, server % 2) for server in range(10)))
    assert site.stored.count("results WHERE won") == 30
    assert await asyncio.gather(*(bot.stop() for bot in bots)) == [0, 0]
    assert not any("Traceback" in bot.log for bot in bots)


@pytest.mark.parametrize("own", [0, 1])
async def test_a_process_expires_and_announces_only_its_own_games(site, loopback, own):
    whole = await site.start()
    members = [await seated(site, server) for server in (0, 1)]
    await at_rest(site)
    await whole.stop()
    # With no patience, a game is overdue even after the time that the bot was down is given back.
    site.stored.alter("UPDATE matches SET patience = 0, deadline = 1")

    shard = await start_shard(site, own)
    await until(lambda: loopback.rest.calls["edit"])
    await shard.stop()
    (ended,), (untouched,) = members[own].sees(), members[1 - own].sees()
    assert (ended.title, ended.edits, untouched.edits) == ("Time ran out", 1, 0)
    assert site.stored.rows("SELECT server_id, deadline FROM matches WHERE ending IS NULL") == [
        (members[1 - own].server_id, 1)
    ]
    assert site.stored.count("servers WHERE left_at IS NOT NULL") == 0


async def test_erasure_on_one_shard_updates_a_card_on_another(site, loopback):
    await asyncio.gather(start_shard(site, 0), start_shard(site, 1))
    alice, bob = loopback.member(1), loopback.member(1)
    await alice.say("!draft")
    assert f"member{alice.id}" in (await bob.say("!accept")).text
    await at_rest(site)

    visited = loopback.member(0)
    away = replace(alice, server_id=visited.server_id, channel_id=visited.channel_id)
    await away.use(await away.slash("forgetme"), "forgetme")
    await until(lambda: not site.stored.game_of(bob))
    await at_rest(site)
    (card,) = bob.sees()
    assert card.title == "Draft over"
    assert f"member{alice.id}" not in card.text

"""A crash between a post and its record, and what else the bot learns of only later."""

import pytest

from tests.process.play import a_miss, at_rest, drafting, guess_wrong, pick, seated, swept
from tests.support.loopback import rest
from tests.support.loopback.hasty import HASTY
from tests.support.loopback.waiting import until
from tests.support.loopback.wire import Fault

# What can keep a message single, once the process that posted it is gone.
TRACES = ["nonce", "history"]


async def restart(site, bot, held, trace="history"):
    await bot.kill()
    held.set()
    if trace == "nonce":
        site.loopback.rest.fail("history", rest.FORBIDDEN)
    else:
        site.loopback.channels.expire_nonces()
    bot = await site.start(HASTY)
    await at_rest(site)
    return bot


@pytest.mark.parametrize("landed", [True, False])
@pytest.mark.parametrize(
    ("route", "trace"), [("send", "nonce"), ("send", "history"), ("callback", "history")]
)
async def test_a_card_is_neither_lost_nor_repeated(site, loopback, bot, route, trace, landed):
    alice = await seated(site)
    await at_rest(site)
    word, before = a_miss(site, alice), loopback.rest.calls[route]
    held = loopback.rest.hold(route, after=landed)
    await (alice.post(f"!guess {word}") if route == "send" else alice.invoke("guess", word=word))
    await until(lambda: loopback.rest.calls[route] > before and len(alice.sees()) == 1 + landed)
    await restart(site, bot, held, trace)
    (card,) = alice.sees()
    assert card.gives_clue_for(word)
    assert site.stored.rows("SELECT message_id FROM cards") == [(card.id,)]


@pytest.mark.parametrize(("trace", "landed"), [*((t, True) for t in TRACES), ("history", False)])
async def test_a_notice_is_neither_lost_nor_repeated(site, loopback, bot, trace, landed):
    alice, bob = await drafting(site)
    await pick(site, alice)
    await at_rest(site)
    held, before = loopback.rest.hold("send", after=landed), loopback.rest.calls["send"]
    site.stored.skip(30)
    await until(lambda: loopback.rest.calls["send"] > before and len(bob.sees()) == 1 + landed)
    await restart(site, bot, held, trace)
    assert [ping.users for ping in loopback.screen.pings] == [{alice.id}, {bob.id}]
    assert len(bob.sees()) == 2
    await pick(site, bob)
    await pick(site, bob)
    await at_rest(site)
    assert len(bob.sees()) == 1


async def test_a_stray_card_is_found_though_a_second_crash_comes_first(site, loopback, bot):
    alice = await seated(site)
    await at_rest(site)
    held = loopback.rest.hold("send", after=True)
    await (await alice.post(f"!guess {a_miss(site, alice)}"))
    await bot.kill()
    held.set()

    held = loopback.rest.hold("history")
    bot = await site.start()
    card = await alice.slash("board")
    await until(lambda: loopback.rest.calls["history"])
    await until(lambda: site.stored.count(f"cards WHERE message_id = {card.id}"))
    await restart(site, bot, held)
    assert [each.id for each in alice.sees()] == [card.id]


async def test_a_post_with_no_response_is_found_though_the_game_moves_on(site, loopback, bot):
    alice = await seated(site)
    loopback.rest.fail("send", rest.DROPPED, after=True)
    await guess_wrong(site, alice)
    word = await guess_wrong(site, alice)
    await at_rest(site)
    (card,) = alice.sees()
    assert card.gives_clue_for(word)


async def test_one_search_serves_a_whole_channel(site, loopback, bot):
    members = [await seated(site) for _ in range(8)]
    await at_rest(site)
    held = loopback.rest.hold("send")
    for member in members:
        await member.post(f"!guess {a_miss(site, member)}")
    await until(lambda: site.stored.count("moves") == len(members))
    await restart(site, bot, held)
    assert (len(members[0].sees()), loopback.rest.calls["history"]) == (len(members), 1)


@pytest.mark.parametrize("route", ["send", "edit_response"])
async def test_a_hint_that_is_refused_is_not_charged(site, loopback, bot, route):
    alice = await seated(site, level="easy")
    loopback.rest.fail(route, rest.FORBIDDEN)
    await (alice.post("!hint") if route == "send" else alice.invoke("hint"))
    await bot.logged(f"channel {alice.channel_id}")
    await until(lambda: not site.stored.count("hints"))
    await at_rest(site)
    assert not any("💡" in each.text for each in alice.sees())


async def test_a_hint_lost_in_a_crash_is_not_charged_but_one_that_came_is(site, loopback, bot):
    alice, bob = await seated(site, level="easy"), await seated(site, 1, level="easy")
    await bob.say("!hint")
    await until(lambda: not site.stored.count("timers"))
    held = loopback.rest.hold("send")
    await alice.post("!hint")
    await until(lambda: site.stored.count("hints") == 2)
    await restart(site, bot, held)
    for member, hinted in ((alice, False), (bob, True)):
        result = await member.say(f"!guess {site.stored.game_of(member).setup['secret']}")
        assert ("💡" in result.text) == hinted


async def test_commands_that_are_refused_for_a_while_do_not_stop_the_start(site, loopback):
    loopback.rest.fail("sync", Fault(429, {"message": "Rate limited.", "retry_after": 45}))
    bot = await site.start(HASTY)
    await bot.logged("will be sent again")
    await guess_wrong(site, await seated(site))
    assert await bot.stop() == 0
    await (await site.start(HASTY)).logged("slash commands to Discord")
    assert loopback.rest.calls["sync"] == 2


async def test_a_server_that_left_while_the_session_was_lost_begins_its_days(site, loopback, bot):
    alice, bob = await seated(site), await seated(site, server=1)
    await swept(site)
    del loopback.servers[bob.server_id]
    await loopback.gateway.sessions[0].invalidate()
    await until(lambda: site.stored.count("servers WHERE left_at NOT NULL"))
    assert site.stored.rows("SELECT id FROM servers WHERE left_at NOT NULL") == [(bob.server_id,)]
    await guess_wrong(site, alice)


async def test_a_card_is_not_repeated_though_the_channel_talked_on(site, loopback, bot):
    alice = await seated(site)
    await at_rest(site)
    held = loopback.rest.hold("send", after=True)
    await alice.post(f"!guess {a_miss(site, alice)}")
    await until(lambda: len(alice.sees()) == 2)
    for _ in range(300):
        await loopback.member().post("chatter")
    await restart(site, bot, held)
    assert len(alice.sees()) == 1

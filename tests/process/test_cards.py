"""What a move costs in requests, and what waits for what."""

import asyncio
from collections import Counter

import pytest

from bot.delivery.channels import MOST_WAITING
from tests.process.play import a_miss, at_rest, guess_wrong, pick, seated
from tests.support.loopback.waiting import until

pytestmark = pytest.mark.usefixtures("bot")


async def requests_for(site, move):
    await at_rest(site)
    before = len(site.loopback.rest.log)
    await move
    await at_rest(site)
    return Counter(line.route for line in site.loopback.rest.log[before:])


async def test_a_move_by_control_is_one_request_and_any_other_is_two(site):
    alice = await seated(site)
    (first,) = alice.sees()
    assert await requests_for(site, alice.use(first, "guess", a_miss(site, alice))) == {
        "callback": 1
    }
    assert [card.id for card in alice.sees()] == [first.id]
    assert await requests_for(site, guess_wrong(site, alice)) == {"send": 1, "delete": 1}
    word = a_miss(site, alice)
    assert await requests_for(site, alice.slash("guess", word=word)) == {"callback": 1, "delete": 1}
    (card,) = alice.sees()
    assert card.gives_clue_for(word)


async def test_ten_quick_changes_are_one_edit(site, loopback):
    maker, *others = (loopback.member() for _ in range(12))
    lobby = await maker.say("!race")
    held = loopback.rest.hold("edit")
    await others[0].use(lobby, "race-join")
    await until(lambda: loopback.rest.calls["edit"])
    await asyncio.gather(*(member.use(lobby, "race-join") for member in others[1:]))
    held.set()
    await at_rest(site)
    (card,) = maker.sees()
    assert "**12 in:**" in card.text
    assert card.edits == loopback.rest.calls["edit"] == 2


async def test_a_channel_keeps_its_order_and_holds_up_no_other(site, loopback):
    members = [await seated(site) for _ in range(6)]
    neighbour = await seated(site, channel=1)
    held, answers = loopback.rest.hold("send", channel=members[0].channel_id), []
    for member in members:
        answers.append(await member.post(f"!guess {a_miss(site, member)}"))
        await guess_wrong(site, neighbour)
    assert not any(answer.done() for answer in answers)
    held.set()
    cards = [card.id for card in await asyncio.gather(*answers)]
    await at_rest(site)
    assert [card.id for card in members[0].sees()] == cards


async def test_moves_that_wait_together_are_answered_with_the_newest_card(site, loopback):
    alice, bob = await seated(site), await seated(site)
    held = loopback.rest.hold("send")
    await bob.post("!board")
    await until(lambda: loopback.rest.calls["send"] == 3)
    for made in range(1, 4):
        word = a_miss(site, alice)
        await alice.post(f"!guess {word}")
        await until(lambda made=made: site.stored.count("moves") == made)
    await loopback.member(channel=1).slash("secret")  # By now the last move is in the queue.
    held.set()
    await at_rest(site)
    assert alice.sees()[-1].gives_clue_for(word)
    assert (len(alice.sees()), loopback.rest.calls["send"]) == (2, 4)


async def test_of_two_presses_that_arrive_together_one_counts(site, loopback):
    alice = await seated(site)
    await at_rest(site)
    (first,), words = alice.sees(), site.stored.game_of(alice).misses[:2]
    with loopback.together():
        presses = [await alice.press(first, "guess", word) for word in words]
    await asyncio.gather(*(press.acknowledged for press in presses))
    await until(lambda: any("cost nothing" in each.text for each in alice.sees() if each.private))
    await at_rest(site)
    (card,) = (each for each in alice.sees() if not each.private)
    (word,) = site.stored.game_of(alice).moves
    assert (card.id, card.gives_clue_for(word)) == (first.id, True)


async def test_an_answer_never_waits_behind_tidying(site, loopback):
    alice = await seated(site)
    held = loopback.rest.hold("delete")
    await guess_wrong(site, alice)
    await until(lambda: loopback.rest.calls["delete"])
    for _ in range(4):
        word = await guess_wrong(site, alice)
    assert len(alice.sees()) == 6
    held.set()
    await at_rest(site)
    (card,) = alice.sees()
    assert card.gives_clue_for(word)


async def test_a_jammed_channel_queues_only_so_many_answers(site, loopback):
    alice = await seated(site)
    held = loopback.rest.hold("send", channel=alice.channel_id)
    answers = [await loopback.member().post("!notify") for _ in range(MOST_WAITING + 5)]
    await loopback.member(channel=1).say("!notify")
    word = a_miss(site, alice)
    card = await alice.post(f"!guess {word}")
    held.set()
    assert (await card).gives_clue_for(word)
    assert sum(answer.done() for answer in answers) == MOST_WAITING


async def test_stopping_a_game_in_a_slow_channel_is_answered_first(site, loopback):
    alice, manager = await seated(site), loopback.member(channel=1, manager=True)
    holds = [loopback.rest.hold(route, channel=alice.channel_id) for route in ("send", "edit")]
    assert "I stopped the game" in (await manager.slash("stop", member=alice)).text
    for held in holds:
        held.set()
    await at_rest(site)
    assert [card.title for card in alice.sees()] == ["Round stopped"]


async def test_a_deferred_slash_command_edits_its_original(site):
    alice = await seated(site, level="easy")
    requests = await requests_for(site, alice.slash("hint"))
    assert (requests["callback"], requests["edit_response"], requests["follow_up"]) == (1, 1, 0)
    (hint,) = (each for each in alice.sees() if each.private)
    assert (hint.title, hint.loading) == ("Hint", False)


async def test_a_quick_move_against_the_bot_shows_no_typing(site, loopback):
    alice = loopback.member()
    await alice.say("!draft bot easy")
    while len(site.stored.game_of(alice).moves) < 3:  # Until the solver's process is up.
        await pick(site, alice)
    typed, made = loopback.rest.calls["typing"], site.stored.count("moves WHERE seat = 1")
    await pick(site, alice)
    await pick(site, alice)
    assert site.stored.count("moves WHERE seat = 1") > made
    assert loopback.rest.calls["typing"] == typed

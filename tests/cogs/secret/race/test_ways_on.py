"""Nobody in a race is left without a way on."""

from cogs.events.model import LOBBY_SECONDS
from cogs.secret.race.mode import HEAT_SECONDS


async def test_resigning_in_the_lobby_leaves_it(w, track):
    await track.lobby([w.alice, w.bob])
    await w.say(w.bob, "!resign")
    assert w.query("SELECT name FROM racers") == [("Alice",)]


async def test_a_maker_with_no_board_is_called_for_as_long_as_they_are_awaited(w, track):
    await w.say(w.alice, "!race")
    await track.press(w.bob, "Join")
    await w.wait(LOBBY_SECONDS / 60)
    assert w.alice.mention in (await track.board()).message.content
    await track.find(w.bob)
    assert "Alice, press Play" in await track.board()
    await track.press(w.alice, "Play")
    assert "Alice, press Play" not in await track.board()


async def test_a_heat_that_awaits_nobody_is_open_and_shows_its_clock(w, track):
    await track.start([w.alice, w.bob])
    await w.wait(HEAT_SECONDS["easy"] / 60)
    await track.next_heat()
    board = await track.board()
    assert track.stage == ("heat", 2)
    assert "is open" in board
    assert "ends <t:" in board


async def test_resigning_before_any_guess_costs_one_heat(w, track):
    await track.start([w.alice, w.bob])
    await w.slash(w.alice, "resign")
    await track.find(w.bob)
    await track.wait(1)
    assert "Press Play" not in track.card(w.alice)
    await track.next_heat()
    await track.wait(2)
    assert "You found it" in await track.find(w.alice)


async def test_a_review_names_its_heat(w, track):
    podium = await track.run([w.alice, w.bob])
    assert "Heat 1" in await w.choose(w.bob, podium, "1")


async def test_a_manager_cannot_stop_a_ranked_race_that_they_are_in(w, track):
    racers = [w.alice, w.bob, w.manager]
    await track.start(racers)
    for racer in racers:
        await track.miss(racer)
    assert (await w.say(w.manager, "!stop")).refused
    assert track.stage == ("heat", 1)

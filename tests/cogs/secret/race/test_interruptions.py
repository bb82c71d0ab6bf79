"""Restarts, managers, erasure and deleted channels."""

import pytest


async def test_a_restart_carries_on_with_the_downtime_given_back(w, track):
    await track.start([w.alice, w.bob], "2")
    await track.miss(w.alice)
    await track.wait(30)  # To a sweep, from which the time is given back.
    await w.restart(down_hours=3)
    assert track.stage == ("heat", 1)
    assert f"<t:{int(w.env.now().timestamp()) + 58}:R>" in w.posts()[0]
    assert "2 guesses: +508" in await track.find(w.alice)
    await w.wait(57 / 60)
    assert track.stage == ("heat", 1)
    await track.wait(1)
    assert "next heat" in await track.board()


async def test_after_a_restart_in_a_pause_one_press_brings_the_board(w, track):
    await track.start([w.alice], "2")
    await track.find(w.alice)
    await w.restart(down_hours=1)
    await track.next_heat()
    assert "heat 2 of 2" in await track.board()
    assert (await w.click(w.alice, track.card(w.alice), "Refresh")).words
    assert len(w.posts()) == 1


async def test_a_manager_stops_a_race_with_no_result(w, track):
    await track.start(track.three, "2")
    for member in track.three:
        await track.find(member)
    await track.next_heat()
    await track.miss(w.alice)
    assert (await w.say(w.alice, "!stop")).refused
    await track.board()
    await w.manager.send(w.channel, "!stop")
    assert "no result" in await track.board()
    assert [seen.buttons for seen in w.screen(w.alice) if not seen.refused] == [[], ["Again"]]
    assert not w.count("results")
    assert not (await w.say(w.alice, "!secret")).refused


async def test_a_manager_stops_a_lobby(w, track):
    await track.lobby([w.alice, w.bob])
    await w.slash(w.manager, "stop")
    await w.wait(3)
    assert all("no result" in seen for seen in w.screen(w.bob))


async def test_stopping_one_member_leaves_the_others_racing(w, track):
    await track.start([w.alice, w.bob])
    await track.miss(w.bob)
    assert "the game of Bob" in await w.say(w.manager, f"!stop {w.bob.mention}")
    assert "1 still playing" in await track.board()
    assert not (await track.press(w.bob, "Play")).options
    assert "+575" in await track.find(w.alice)


async def test_resigning_gives_up_one_heat(w, track):
    await track.start([w.alice, w.bob])
    await track.miss(w.bob)
    assert "your round is over" in await w.say(w.bob, "!resign")
    assert "You did not find it" in track.card(w.bob)
    await track.find(w.alice)
    await track.next_heat()
    assert track.card(w.bob).words


async def forget(w, member):
    question = await w.slash(member, "forgetme")
    await w.click(member, question, question.buttons[0])


async def test_an_erased_member_leaves_the_race_to_the_others(w, track):
    await track.start([w.alice, w.bob], "2")
    await track.miss(w.bob)
    await forget(w, w.bob)
    assert "Bob" not in await track.board()
    assert not any(seen.options for seen in w.screen(w.bob))
    await track.find(w.alice)
    assert track.stage == ("pause", 1)
    assert w.count("racers") == w.count("heats") == 1


async def test_a_race_ends_when_its_last_member_is_erased(w, track):
    await track.start([w.alice])
    await forget(w, w.alice)
    assert (await track.board()).buttons == ["Again"]


@pytest.mark.parametrize("begun", [False, True])
async def test_a_deleted_channel_takes_its_race_along(w, track, begun):
    await (track.start if begun else track.lobby)(track.three)
    w.env.backend.delete_channel(w.channel.id)
    await w.wait(1)
    assert track.stage[0] == "stopped"
    assert not w.query("SELECT 1 FROM matches WHERE ending IS NULL")
    assert w.count("timers") == w.count("cards") == w.count("results") == 0


async def test_a_deleted_scoreboard_is_posted_again(w, track):
    board = await track.start([w.alice, w.bob])
    w.env.backend.delete_message(w.channel.id, board.message.id)
    await track.find(w.alice)
    assert "1 still playing" in await track.board()


async def test_a_race_in_which_nobody_guesses_for_two_heats_ends(w, track):
    await track.start([w.alice], "10")
    await track.wait(90 + 8)
    assert track.stage == ("heat", 2)
    await track.wait(90)
    assert track.stage == ("over", 2)

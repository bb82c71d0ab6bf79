"""Heats, pauses and the podium."""

import pytest

from tests.support.pressing import Press, press_together


async def test_everyone_gets_the_same_board_with_no_press(w, track):
    board = await track.start(track.three)
    assert "3 still playing" in board
    cards = [track.card(member) for member in track.three]
    assert len({tuple(card.words) for card in cards}) == 1
    assert all("in the right place" in card and card.buttons == ["Resign"] for card in cards)


async def test_a_maker_who_only_typed_needs_one_press(w, track):
    await w.say(w.alice, "!race normal")
    await track.press(w.alice, "Start")
    await track.board()
    card = await track.press(w.alice, "Play")
    assert card.private
    assert len(card.options) == 40


async def test_an_assisted_race_crosses_off_for_everyone(w, track):
    await track.start([w.alice, w.bob], "assist")
    assert len((await track.miss(w.bob)).words) < 16


async def test_crossing_off_cannot_be_had_alone(w, track):
    await track.start([w.alice])
    assert "chosen for everyone" in await w.say(w.alice, "!secret assist")


async def test_points_reward_few_guesses_and_then_speed(w, track):
    await track.start(track.three, "1")
    assert "1 guess: +575" in await track.find(w.alice)
    assert "2 guesses: +525" in await track.find(w.bob, misses=1)
    await track.wait(43)
    await track.find(w.carol)
    assert "🥇 Alice · 575\n🥈 Carol · 545\n🥉 Bob · 525" in await track.board()


async def test_a_heat_ends_when_all_have_finished_and_the_next_follows_a_pause(w, track):
    await track.start([w.alice, w.bob], "2")
    secret, _ = track.peek()
    await track.find(w.alice)
    assert "Alice · 575 (+575)\n1 still playing" in await track.board()
    for number in range(10):
        await track.miss(w.bob, number)
    assert f"was `{secret}`" in await track.board()
    assert f"`{secret}`" in track.card(w.bob)
    assert "You did not find it" in track.card(w.bob)
    await track.wait(5)
    assert track.stage == ("pause", 1)
    await track.wait(1)
    assert all("heat 2 of 2" in track.card(m) and track.card(m).words for m in (w.alice, w.bob))


@pytest.mark.parametrize(("level", "seconds"), [("easy", 90), ("normal", 180)])
async def test_a_heat_ends_on_time_however_late_the_last_guess(w, track, level, seconds):
    await track.start([w.alice], level)
    await w.wait((seconds - 3) / 60)
    card = await track.miss(w.alice)
    await track.wait(1)
    assert track.stage == ("pause", 1)
    (late,) = await press_together(w, Press(w.alice, card, track.peek()[0]))
    assert "cost nothing" in w.outcome(late)
    assert "0 points" in track.card(w.alice)


async def test_a_latecomer_plays_from_the_next_heat(w, track):
    await track.start([w.alice], "2")
    assert "when heat 2 begins" in await track.press(w.bob, "Play")
    await track.find(w.alice)
    await track.next_heat()
    assert track.card(w.bob).words
    assert "last heat has begun" in await track.press(w.carol, "Play")


async def test_whoever_sits_out_is_not_waited_for_but_can_come_back(w, track):
    await track.start(track.three, "4")
    await track.find(w.alice)
    await w.wait(88 / 60)
    await track.next_heat()
    assert "1 still playing" in await track.board()

    assert "sitting out" in track.card(w.bob)
    assert (await w.click(w.bob, track.card(w.bob), "Play")).words
    assert "2 still playing" in await track.board()
    await track.find(w.alice)
    await track.find(w.bob)
    assert track.stage == ("pause", 2)

    assert "when heat 3 begins" in await w.click(w.carol, track.card(w.carol), "Play")
    await track.next_heat()
    assert track.card(w.carol).words


async def test_a_game_begun_between_heats_goes_on_beside_the_next(w, track):
    await track.start([w.alice, w.bob], "2")
    await track.find(w.alice)
    await track.find(w.bob)
    own = await w.say(w.bob, "!secret easy")
    own_secret, _ = w.peek()
    await track.next_heat()
    assert "2 still playing" in await track.board()
    assert "+10 points" in await w.choose(w.bob, own, own_secret)
    assert (await track.press(w.bob, "Play")).words


async def test_the_channel_sees_one_scoreboard_and_then_a_podium(w, track):
    before = len(w.requests())
    await track.start(track.three, "2")
    for _ in range(2):
        assert len(w.posts()) == 1
        for member in track.three:
            await track.find(member, misses=1)
        await track.next_heat()
    (podium,) = w.posts()
    assert w.requests(before).count(("POST", "channels")) == 2
    assert "🥇 Alice · 1,050\n🥇 Bob · 1,050" in podium
    assert "You are #1" in track.card(w.carol)
    assert "Race · 2 heats" in await w.click(w.bob, podium, "Again")
    await w.click(w.carol, podium, "Again")
    assert w.count("races") == 2


async def test_any_heat_can_be_reviewed_by_its_player(w, track):
    await track.start([w.alice], "2")
    secrets = []
    for _ in range(2):
        secrets.append(track.peek()[0])
        await track.find(w.alice, misses=1)
        await track.next_heat()
    podium = await track.board()
    for heat, secret in enumerate(secrets, start=1):
        review = await w.choose(w.alice, podium, str(heat))
        assert review.private
        assert secret in review
    assert not (await w.click(w.alice, review, "Share")).private
    assert "not in that race" in await w.choose(w.bob, podium, "1")


async def test_a_race_of_two_is_a_friendly_even_if_a_third_looks_on(w, track):
    await track.start(track.three, "1")
    await track.find(w.alice)
    await track.find(w.bob)
    await w.wait(1.5)
    assert "standings count for nothing" in await track.board()
    assert "Alice ·" not in await w.say(w.manager, "!top race")


async def test_a_members_first_three_races_of_a_day_count(w, track):
    for _ in range(3):
        assert "Practice" not in await track.run(track.three)
    assert "Practice for some" in await track.run([w.alice, w.bob, w.manager])
    top = await w.say(w.alice, "!top races")
    assert "Alice · 1,725" in top
    assert "Manager · 475" in top
    await w.restart(down_hours=24)
    await track.run(track.three)
    assert "Alice · 2,300" in await w.say(w.alice, "!top race")


async def test_a_race_without_a_guess_has_no_winner_and_nothing_to_review(w, track):
    await track.start(track.three, "1")
    own = track.card(w.alice)
    await w.wait(2)
    podium, own = await track.board(), w.again(own)
    assert "Nobody made a guess" in podium
    assert "You made no guess" in own
    assert "#1" not in own
    assert podium.menus == own.menus == []


async def test_a_racer_between_boards_is_not_sent_to_another_game(w, track):
    await track.start(track.three)
    await track.find(w.alice)
    assert "in this channel's race" in await w.slash(w.alice, "board")
    assert "no game" in await w.slash(w.manager, "board")

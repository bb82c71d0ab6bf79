"""A tournament from its lobby to its podium."""

import json
import re

from bot.games.duel.arena import RESIGNED_SECONDS
from cogs.duel.setup import replay
from cogs.duel.tournament.mode import TURN_SECONDS
from data import duel_words


async def test_a_length_is_read_as_people_type_it(w, hall):
    for text in ("4", "121", "3 hours", "soon", "10.5", "20 30", "-10", "9" * 400):
        assert "5 to 120 whole minutes" in await w.say(w.alice, f"!tournament {text}")
    assert w.count("tournaments") == 0
    for text in ("", "5", "45 min", "1h30", "Minutes: 30", "for 2 hours"):
        await w.say(w.alice, f"!tournament {text}")
        await w.say(w.alice, "!resign")
    assert w.query("SELECT minutes FROM tournaments") == [(20,), (5,), (45,), (90,), (30,), (120,)]


async def test_it_takes_two_and_lapses_without_them(w, hall):
    await w.say(w.alice, "!tournament")
    assert (await hall.press(w.alice, "Start")).refused
    await w.wait(2.25)
    assert (hall.stage, hall.board().buttons) == ("lapsed", ["Again"])


async def test_a_channel_has_one_event_at_a_time(w, hall):
    await w.say(w.alice, "!tournament")
    assert "Tournament" in await w.say(w.bob, "!race")
    assert w.count("races") == 0


async def test_a_maker_with_no_card_is_called_and_not_paired(w, hall):
    await w.say(w.alice, "!tournament")
    await hall.press(w.bob, "Join")
    await w.wait(2.25)
    assert (w.alice.mention in hall.board(), w.count("matches")) == (True, 0)
    await hall.press(w.alice, "Play")
    await hall.wait(3)
    assert await hall.match(w.alice)


async def test_three_play_in_private_and_the_channel_sees_a_podium(w, hall):
    await hall.start(hall.three)
    assert "waiting for an opponent" in hall.card(w.carol)
    mover, other = await hall.sides(w.alice)
    assert hall.card(mover).options
    assert not hall.card(other).options
    assert "Hint" not in hall.card(mover).buttons
    assert (await w.slash(mover, "hint")).refused
    await hall.play_out(w.alice)
    assert sorted(hall.points().values()) == [0, 0, 1]
    await hall.wait(6)
    assert await hall.match(w.carol)  # She had waited longest.
    await hall.ring_bell()
    assert hall.stage == "closing"
    assert (await hall.press(w.manager, "Play")).refused
    await hall.play_out(w.carol)
    await hall.wait(6)
    (podium,) = w.posts()
    assert (hall.stage, "🥇" in podium, sum(hall.points().values())) == ("over", True, 2)
    assert "You finished #" in hall.card(w.carol)
    assert "Carol" in await w.say(w.bob, "!top tournament")
    assert "Carol" in await w.say(w.bob, "!top draft")
    assert "Tournaments" in await w.say(w.carol, "!stats")
    games = await w.click(w.carol, podium, "Review")
    assert "Review · Draft" in await w.choose(w.carol, games, *games.options)


async def test_it_deals_from_the_servers_language(w, hall):
    await w.say(w.manager, "!config language de")
    lobby = await w.say(w.alice, "!tournament")
    for member in (w.alice, w.bob):
        await w.click(member, lobby, lobby.buttons[0])
    await w.wait(2)
    await hall.wait(6)
    match = await hall.match(w.alice)
    assert match.language == "de"
    assert set(match.setup["pool"]) <= set(duel_words("de"))


async def test_two_alternate_first_pick_and_meet_the_limits_of_a_pair(w, hall):
    await hall.start([w.alice, w.bob])
    firsts = []
    for _ in range(4):
        firsts.append((await hall.sides(w.alice))[0])
        await hall.beat(w.alice)
        result = hall.card(w.alice)
        await hall.wait(6)
    assert firsts[:2] == firsts[2:]
    assert firsts[0] != firsts[1]
    assert hall.points() == {"Alice": 3, "Bob": 0}
    assert "already had your 3 points" in result
    rated = w.query("SELECT mode, mu NOT NULL FROM results WHERE won ORDER BY id")
    assert rated == [("draft", 1)] * 3 + [("draft", 0)]
    await hall.ring_bell()
    await hall.play_out(w.alice)
    await hall.wait(6)
    assert "standings count for nothing" in hall.board()
    assert "Alice" not in await w.say(w.carol, "!top tournament")


async def test_whoever_does_not_move_is_paused_and_their_opponent_plays_on(w, hall):
    await hall.start(hall.three)
    away, opponent = await hall.sides(w.alice)
    await hall.wait(TURN_SECONDS + 9)
    assert set(await hall.sides(w.carol)) == {w.carol, opponent}
    assert "You are paused" in hall.card(away)
    assert "waiting for an opponent" in await w.click(away, hall.card(away), "Play")
    assert w.count("results") == 0


async def test_a_pause_waits_for_the_game_and_a_latecomer_is_paired(w, hall):
    await hall.start([w.alice, w.bob])
    assert "You pause after this game" in await hall.press(w.alice, "Pause")
    await hall.play_out(w.alice)
    await hall.wait(6)
    assert not await hall.match(w.bob)
    await hall.press(w.carol, "Play")
    await hall.wait(3)
    assert set(await hall.sides(w.bob)) == {w.bob, w.carol}


async def test_resigning_saves_no_time(w, hall):
    await hall.start([w.alice, w.bob])
    await hall.resign(w.bob)
    await hall.press(w.bob, "Pause")
    await hall.press(w.bob, "Play")
    await hall.wait(RESIGNED_SECONDS - 6)
    assert hall.endings() == ["withdrawn"]
    await hall.wait(9)
    assert hall.endings() == ["withdrawn", None]


async def test_another_game_in_the_channel_keeps_no_player_from_being_paired(w, hall):
    await hall.start(hall.three)
    await w.say(w.carol, "!secret")
    await hall.play_out(w.alice)
    await hall.wait(9)
    assert await hall.match(w.carol)


async def test_commands_and_old_buttons_show_each_their_own_card(w, hall):
    await hall.start([w.alice, w.bob])
    mover, other = await hall.sides(w.alice)
    assert "Their turn" in await w.slash(other, "board")
    word = replay(await hall.match(mover)).options[0]
    assert word not in await w.say(mover, f"!pick {word}")
    assert "Their turn" in hall.card(mover)
    assert "Your turn" in hall.card(other)


async def test_a_manager_stops_it_but_not_a_rated_game_of_their_own(w, hall):
    await hall.start([w.manager, w.alice])
    assert (await w.say(w.manager, "!stop")).refused
    await hall.press(w.manager, "Pause")
    await hall.play_out(w.alice)
    await hall.press(w.bob, "Play")
    await hall.wait(6)
    assert "stopped" in await w.say(w.manager, "!stop")
    assert hall.endings() == ["played", "stopped"]
    await hall.wait(6)
    assert w.query("SELECT 1 FROM timers WHERE kind LIKE 'tournament%'") == []
    assert ["stopped" in seen for seen in w.screen(w.bob) if seen.private] == [True]


async def test_export_and_erasure(w, hall):
    await hall.start(hall.three)
    await hall.beat(w.alice)
    (file,) = (await w.slash(w.alice, "mydata")).message.attachments
    (entry,) = json.loads(await file.read())["tournaments"]
    assert (entry["points"], entry["matches"]) == (1, [*w.query("SELECT min(id) FROM matches")[0]])
    await hall.wait(6)
    for member in (w.alice, w.bob):
        await w.click(member, await w.slash(member, "forgetme"), "Erase my data")
    await hall.wait(6)
    assert list(hall.points()) == ["Carol"]
    for seen in (hall.board(), hall.card(w.carol)):
        assert "Alice" not in seen
        assert "Bob" not in seen
    assert "waiting for an opponent" in hall.card(w.carol)


async def test_the_last_result_the_place_and_the_time_stay_in_view_during_the_next_game(w, hall):
    await hall.start([w.alice, w.bob])
    await hall.play_out(w.alice)
    while not await hall.match(w.alice):
        await hall.wait(3)
    assert re.search(
        r"You (beat|lost to) \*\*Bob\*\* · \*\*#[12]\*\* · 🏁", hall.card(w.alice).text
    )

"""An event counts once, in one season, and a member plays one at a time."""

from tests.support.race import Track
from tests.support.tournament import Hall


async def reset(w):
    await w.click(
        w.manager, await w.slash(w.manager, "config", setting="reset"), "Reset the leaderboards"
    )


async def test_a_race_that_spans_a_reset_counts_whole_in_the_new_season_and_as_one_game(w):
    track = Track(w)
    await track.start(track.three, "2")
    for misses, member in enumerate(track.three):
        await track.find(member, 3 * misses)
    await reset(w)
    await track.next_heat()
    await track.wait(2)
    for misses, member in enumerate(reversed(track.three)):
        await track.find(member, misses)
    podium, top = await track.board(), await w.say(w.alice, "!top race")
    for name, points in w.query("SELECT name, points FROM racers"):
        assert f"{name} · {points:,}" in podium
        assert f"{name} · {points:,} points" in top
    assert "Races · 1" in await w.say(w.alice, "!stats server")


async def test_a_tournament_that_spans_a_reset_counts_in_the_new_season(w):
    hall = Hall(w)
    await hall.start(hall.three)
    await reset(w)
    await hall.all_play_all()
    assert "Alice · 1 point" in await w.say(w.alice, "!top tournament")
    assert "Tournaments · 1" in await w.say(w.alice, "!stats server")


async def test_a_member_has_one_timed_event_game_at_a_time(w):
    hall = Hall(w)
    lobby = await w.say(w.carol, "!tournament", w.other_channel)
    await w.click(w.alice, lobby, "Join")
    await hall.start([w.alice, w.bob])
    assert "another race or tournament" in await w.click(w.bob, lobby, "Join")
    await w.click(w.carol, w.again(lobby), "Start")
    await hall.wait(12)
    assert w.count("matches") == 1


async def test_another_try_is_no_part_of_a_members_record(w):
    await w.win_round(w.alice, "hard", misses=8)
    review = await w.say(w.alice, "!review")
    await w.click(w.alice, review, "Try again")
    assert "found the secret" in await w.say(w.alice, f"!guess {w.peek()[0]}")
    await w.click(w.alice, review, "Try again")
    await w.say(w.alice, "!resign")
    assert "Won 1 of 1 round" in await w.say(w.alice, "!stats")

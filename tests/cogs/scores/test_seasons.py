"""Past seasons, and leaderboards as files."""

import csv
from io import StringIO

import pytest

from tests.support.daily_play import config, give_up, jump, make_prize, play_best, solve


async def end_season(w):
    question = await w.say(w.manager, "!config reset")
    return await w.click(w.manager, question, "Reset the leaderboards")


@pytest.fixture
async def ended(w):
    await w.win_round(w.alice)
    await w.win_round(w.bob, misses=2)
    await w.duel("draft")
    await w.give_up(w.alice)
    card = await end_season(w)
    await w.win_round(w.carol)
    return card


async def test_a_season_ends_with_its_leaders_and_is_kept(w, ended):
    assert "👑 Guess the secret: Alice · 10 points" in ended
    assert "👑 Drafts: Bob · rating 1053" in ended
    old = await w.say(w.bob, "!top secret season 1")
    assert old.title == "Guess the secret · Season 1"
    assert "`#1` Alice · 10 points\n`#2` Bob · 8 points" in old
    assert "Carol" not in old
    present = await w.say(w.bob, "!top secret season 2")
    assert "`#1` Carol" in present
    assert "`#1` Alice" in await w.choose(w.bob, present, "season1")
    assert "rating 1053" in await w.slash(w.bob, "top", game="draft", season=1)
    assert "in season 2" in await w.say(w.bob, "!top season 3")
    assert "runs on from season to season" in await w.say(w.bob, "!top streak season 1")
    best = "Best finishes: `#1` Drafts · Season 1\n`#2` Guess the secret · Season 1"
    assert best in await w.say(w.bob, "!stats")


async def test_a_season_that_ended_before_seasons_had_rows_is_shown_too(w, ended):
    w.alter("DELETE FROM seasons")
    assert "`#1` Alice" in await w.say(w.bob, "!top season 1")


async def test_unranking_and_erasure_reach_past_seasons(w, ended):
    await w.say(w.manager, f"!member {w.alice.mention} unrank")
    assert "`#1` Bob" in await w.say(w.carol, "!top secret season 1")
    await w.click(w.bob, await w.slash(w.bob, "forgetme"), "Erase my data")
    assert "Nobody was on" in await w.say(w.carol, "!top secret season 1")


async def test_the_champions_role_can_follow_skill(w):
    role = w.guild.create_role("Champion")
    await w.env.bot.configs.store(w.guild.id, {"champion_role": role.id}, now=0)
    for _ in range(4):
        await solve(w, w.alice, misses=5)
        await play_best(w, w.bob)
        w.alter(f"UPDATE results SET points = 20 WHERE user_id = {w.alice.id}")
        await jump(w, 24)
    await w.say(w.bob, "!daily")
    assert w.query("SELECT user_id FROM champions") == [(w.alice.id,)]
    await config(w, "championby skill")
    assert w.query("SELECT user_id FROM champions") == [(w.bob.id,)]


async def rows_of(answer, delimiter=","):
    data = await answer.message.attachments[0].read()
    assert answer.private
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


async def test_the_typed_export_offers_a_button_which_only_a_manager_can_use(w, ended):
    offer = await w.say(w.manager, "!export secret season 1")
    assert not offer.message.attachments
    assert "Manage Server" in await w.click(w.bob, offer, "Get the file")
    assert await rows_of(await w.click(w.manager, offer, "Get the file")) == [
        ["Rank", "Member id", "Name", "Score"],
        ["1", f'="{w.alice.id}"', "Alice", "10"],
        ["2", f'="{w.bob.id}"', "Bob", "8"],
    ]


async def test_names_stay_text_in_the_file(w):
    names = ["=1+1", "+cmd", "-x", "@SUM(A1)", "007", "$5", "TRUE", "May 5", 'Zoë, "Z"']
    for misses, name in enumerate(names):
        await w.win_round(w.join(f"user{misses}", global_name=name), misses=misses)
    _, *rows = await rows_of(await w.slash(w.manager, "export", game="secret", period="week"))
    assert [row[2] for row in rows] == [*(f"'{name}" for name in names[:-1]), names[-1]]


async def test_every_leaderboard_is_exported_with_the_languages_decimals(w):
    await solve(w, w.alice, misses=3)
    await w.say(w.manager, "!config language de")
    found = {}
    for key in w.env.bot.registry.leaderboards:
        found[key] = await rows_of(
            await w.slash(w.manager, "export", game=key, period="today"), ";"
        )
    assert {rows[0][0] for rows in found.values()} == {"Platz"}
    assert "," in found["skill"][1][3]
    assert found["streak"][1][2:] == ["Alice", "1"]


async def test_the_champions_role_is_not_announced_when_nobody_has_earned_it(w):
    await config(w, f"champion {(await make_prize(w)).mention}")
    await config(w, "championby skill")
    await solve(w, w.alice)
    await jump(w, 24 * 4 + 1)
    card = await w.say(w.bob, "!daily")
    assert "crown for points: Alice" in card
    assert "champion holds" not in card


async def test_no_points_earn_no_crown_and_no_best_finish(w):
    await give_up(w, w.bob)
    assert "👑" not in await end_season(w)
    assert "Best finishes" not in await w.say(w.bob, "!stats")


async def test_a_new_season_is_named_and_points_to_the_last_for_earlier_days(w):
    await solve(w, w.alice)
    await jump(w, 24 * 31 + 1)
    await end_season(w)
    assert (await w.say(w.bob, "!top daily all")).title == "The daily · Season 2"
    assert (await w.say(w.bob, "!top streak all")).title == "Daily streaks · all time"
    assert "`!top daily season 1`" in await w.say(w.bob, "!top daily last month")


async def test_missed_games_are_forgotten_with_their_season(w):
    for _ in range(3):
        await w.duel("draft")
        await w.say(w.alice, "!resign")
    await end_season(w)
    assert "Friendly" not in await w.say(w.alice, f"!draft {w.carol.mention}")


async def test_a_game_in_play_is_a_friendly_once_its_player_is_unranked(w):
    await w.duel("draft")
    await w.say(w.manager, f"!member {w.alice.mention} unrank")
    assert "Friendly: one of you is unranked" in await w.say(w.bob, "!board")
    await w.give_up(w.bob)
    assert w.query("SELECT ranked, points FROM results") == [(0, 0), (0, 0)]

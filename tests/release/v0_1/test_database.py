"""What 0.1 stored is as it was, and its live games play on."""

import pytest

from bot.servers.config import Config
from tests.release.record import standings
from tests.release.stage import CHANNELS, DM, a_miss

ROUNDS = ["solo", "own-words", "coop", "daily", DM]
LIVE = [*ROUNDS, "duel", "draft", "bot"]


async def test_leaderboards_settings_and_live_games_are_as_they_were(stage, recorded):
    await stage.env.advance_time(60)
    assert await standings(stage) == recorded("standings")
    assert all(recorded("standings").values())
    config = stage.env.bot.configs[stage.guild.id]
    channels = [stage.channels[name].id for name in CHANNELS[: CHANNELS.index(DM)]]
    assert list(config.channels) == channels
    assert config == Config("?", config.channels, "Europe/Berlin", 2880, 4320, 5760, True)
    assert stage.query("SELECT count(*) FROM matches WHERE ending IS NULL") == [(len(LIVE) + 1,)]


@pytest.mark.parametrize("where", LIVE)
async def test_a_live_game_plays_on_by_menu_and_to_its_end_by_command(stage, where):
    match = stage.newest(where)
    member, verb, word = stage.best_move(match)
    word = a_miss(match) if where in ROUNDS else word
    await stage.use(member, where, f"wordspar:{verb}:{match.id}#0", word)
    assert stage.match(match.id).words[len(match.words)] == word
    await stage.play_out(where)
    ended = stage.match(match.id)
    assert ended.ending == "played"
    assert ended.moves[: len(match.moves)] == match.moves
    assert ended.hints == match.hints
    assert set(ended.points) == set(ended.players) - {None}


@pytest.mark.parametrize("where", LIVE)
async def test_a_live_game_takes_a_command_first(stage, where):
    match = stage.newest(where)
    await stage.move(where)
    moved = stage.match(match.id)
    assert moved.words[len(match.words)] == stage.best_move(match)[2]


async def test_a_waiting_challenge_is_accepted_and_played(stage):
    match = stage.newest("challenge")
    await stage.say(stage.bob, "challenge", "?accept")
    await stage.play_out("challenge")
    assert stage.match(match.id).ending == "played"


async def test_a_win_adds_to_the_old_score(stage, recorded):
    await stage.play_out("solo")
    (points,) = stage.newest("solo").points.values()
    before, after = (
        {name: points for _, _, name, points, _ in leaders["secret"]}
        for leaders in (recorded("standings"), await standings(stage))
    )
    assert points > 0
    assert after == before | {"Alice": before["Alice"] + points}


async def test_new_rounds_are_dealt_from_the_stored_word_list(stage):
    await stage.say(stage.zoe, "past", "?secret easy")
    match = stage.newest("past")
    assert not match.ending
    assert set(match.setup["board"]) <= set(
        stage.query("SELECT words FROM word_lists")[0][0].split()
    )


async def test_the_daily_is_the_stored_one_and_nobody_gets_a_second_try(stage):
    begun = stage.newest("daily")
    for member in (stage.alice, stage.dan):  # Dan has erased his data since his try.
        await stage.use(member, "daily", "wordspar:daily")
    assert stage.newest("daily").id == begun.id
    await stage.use(stage.manager, "daily", "wordspar:daily")
    new = stage.newest("daily")
    assert new.id > begun.id
    assert (new.setup["board"], new.setup["secret"]) == (
        begun.setup["board"],
        begun.setup["secret"],
    )

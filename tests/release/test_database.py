"""A database that the release wrote opens whole, and its live games play on."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.config import Config
from bot.store import files
from tests.release.record import standings
from tests.release.stage import DM, a_miss

ROUNDS = ["solo", "own-words", "coop", "daily", DM]
LIVE = [*ROUNDS, "duel", "draft", "bot"]


def contents(path, shaped_as):
    """The rows of each table that `shaped_as` has, in the columns that it has."""
    with closing(sqlite3.connect(shaped_as)) as old, closing(sqlite3.connect(path)) as connection:
        tables = old.execute(
            """SELECT t.name, group_concat(c.name) FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' GROUP BY t.name"""
        )
        return {
            table: set(connection.execute(f"SELECT {columns} FROM {table}"))
            for table, columns in tables
        }


def test_every_row_and_column_survives_the_upgrade(old_database, tmp_path):
    original = shutil.copy(old_database, tmp_path / "original.db")
    files.prepare(old_database)
    before, after = contents(original, original), contents(old_database, original)
    assert all(before.values())
    assert {table: rows - after[table] for table, rows in before.items()} == {
        table: set() for table in before
    }
    assert files.damage(old_database) == []
    assert files.version(old_database, newest=99) == len(files.migrations())


async def test_leaderboards_settings_and_live_games_are_as_they_were(stage, recorded):
    await stage.env.advance_time(60)
    assert await standings(stage) == recorded("standings")
    assert all(recorded("standings").values())
    config = stage.env.bot.configs[stage.guild.id]
    channels = [channel.id for name, channel in stage.channels.items() if name != DM]
    assert list(config.channels) == channels
    assert config == Config("?", config.channels, "Europe/Berlin", 2880, 4320, 5760, True)
    assert stage.query("SELECT count(*) FROM matches WHERE ending IS NULL") == [(len(LIVE) + 1,)]


@pytest.mark.parametrize("where", LIVE)
async def test_a_live_game_plays_on_by_menu_and_to_its_end_by_command(stage, where):
    match = await stage.newest(where)
    member, verb, word = stage.best_move(match)
    word = a_miss(match) if where in ROUNDS else word
    await stage.use(member, where, f"wordspar:{verb}:{match.id}#0", word)
    assert (await stage.match(match.id)).moves[len(match.moves)].word == word
    await stage.play_out(where)
    ended = await stage.match(match.id)
    assert ended.ending == "played"
    assert ended.moves[: len(match.moves)] == match.moves
    assert ended.hints == match.hints
    assert {result.seat for result in ended.results} == {s.number for s in ended.seats if s.user_id}


@pytest.mark.parametrize("where", LIVE)
async def test_a_live_game_takes_a_command_first(stage, where):
    match = await stage.newest(where)
    await stage.move(where)
    moved = await stage.match(match.id)
    assert moved.moves[len(match.moves)].word == stage.best_move(match)[2]


async def test_a_waiting_challenge_is_accepted_and_played(stage):
    match = await stage.newest("challenge")
    await stage.say(stage.bob, "challenge", "?accept")
    await stage.play_out("challenge")
    assert (await stage.match(match.id)).ending == "played"


async def test_a_win_adds_to_the_old_score(stage, recorded):
    await stage.play_out("solo")
    (result,) = (await stage.newest("solo")).results
    before, after = (
        {name: points for _, _, name, points, _ in leaders["secret"]}
        for leaders in (recorded("standings"), await standings(stage))
    )
    assert result.points > 0
    assert after == before | {"Alice": before["Alice"] + result.points}


async def test_new_rounds_are_dealt_from_the_stored_word_list(stage):
    await stage.say(stage.zoe, "past", "?secret easy")
    match = await stage.newest("past")
    assert not match.ending
    assert set(match.setup["board"]) <= set(
        stage.query("SELECT words FROM word_lists")[0][0].split()
    )


async def test_the_daily_is_the_stored_one_and_nobody_gets_a_second_try(stage):
    begun = await stage.newest("daily")
    for member in (stage.alice, stage.dan):  # Dan has erased his data since his try.
        await stage.use(member, "daily", "wordspar:daily")
    assert (await stage.newest("daily")).id == begun.id
    await stage.use(stage.manager, "daily", "wordspar:daily")
    new = await stage.newest("daily")
    assert new.id > begun.id
    assert (new.setup["board"], new.setup["secret"]) == (
        begun.setup["board"],
        begun.setup["secret"],
    )

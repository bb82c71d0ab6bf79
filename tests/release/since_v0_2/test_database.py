"""What the release stored is as it was, and what it left to do gets done."""

import sqlite3
from contextlib import closing

import pytest

from tests.release.record import leaders, standings
from tests.release.stage import text_of

STALE_MESSAGES = {
    "v0_2": "SELECT message_id FROM litter",
    "v0_3": """SELECT CAST(substr(key, instr(key, '.') + 1) AS INTEGER) FROM timers
               WHERE kind = 'stale message'""",
}


def in_the_release(folder, sql):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript((folder / "database.sql").read_text("utf-8"))
        return {row for (row,) in connection.execute(sql)}


def test_the_recording_has_every_mode_and_every_kind_of_timer(folder):
    modes = in_the_release(folder, "SELECT mode FROM matches WHERE ending IS NULL")
    assert modes == {"secret", "daily", "race", "duel", "draft", "puzzle"}
    assert in_the_release(folder, "SELECT kind FROM timers") >= {
        *("daily end", "daily post", "grade", "race", "race rounds", "role", "turn", "unsent hint")
    }


async def test_leaderboards_settings_and_live_games_are_as_they_were(stage, recorded, folder):
    live = "SELECT id FROM matches WHERE ending IS NULL"
    assert {match_id for (match_id,) in stage.query(live)} >= in_the_release(folder, live)
    assert await standings(stage) == recorded("standings")
    for board, rows in recorded("leaderboards").items():
        assert rows
        assert await leaders(stage, board) == rows
    shown = await stage.shown(stage.say(stage.manager, "past", "?config"))
    for setting in ("Berlin", stage.channels["daily"].id, stage.pinged.id, stage.prize.id):
        assert str(setting) in shown


async def test_work_that_was_left_undone_is_done(stage, folder, release):
    await stage.wait(120)
    (card,) = stage.messages("unsent-card")
    assert stage.newest("unsent-card").words[0] in card.embeds[0]["title"]
    left = {message.id for where in stage.channels for message in stage.messages(where)}
    litter = in_the_release(folder, STALE_MESSAGES[release])
    assert litter
    assert not litter & left
    assert stage.newest("unsent-hint").hints == []
    assert stage.prize.id in stage.env.backend.get_member(stage.guild.id, stage.alice.id).role_ids
    mover, _, _ = stage.best_move(stage.newest("draft"))
    assert mover.mention in stage.messages("draft")[-1].content
    graded = "SELECT wasted IS NOT NULL FROM results WHERE mode = 'daily' AND user_id = ?"
    assert stage.query(graded, stage.bob.id) == [(True,)]


@pytest.mark.parametrize(("where", "then"), [("race", "heat 3 of 3"), ("lobby", "heat 1 of 1")])
async def test_a_races_clock_runs_on(stage, only_race, where, then):
    await only_race(where)
    assert then not in text_of(stage.messages(where)[-1])
    await stage.wait(130, step=10)
    assert then in text_of(stage.messages(where)[-1])


async def test_the_day_is_closed_and_the_next_is_posted_on_schedule(stage):
    (today,) = stage.messages("daily")[-1:]
    secret = stage.newest("daily").setup["secret"]
    assert "👑" in text_of(today)
    assert secret not in text_of(today)
    sent = await stage.shown(stage.wait(24 * 3600, step=24 * 3600))
    await stage.wait(30)
    closed, posted = stage.messages("daily")[-2:]
    assert closed.id == today.id
    assert secret in text_of(closed)
    assert "Daily #6" in text_of(posted)
    assert stage.pinged.mention in sent


async def test_the_daily_is_the_stored_one_and_nobody_gets_a_second_try(stage, press):
    begun = stage.newest("daily")
    for member in (stage.alice, stage.dan):  # Dan has erased his data since his try.
        await press(member, "daily", "daily")
    assert stage.newest("daily").id == begun.id
    await press(stage.manager, "daily", "daily")
    new = stage.newest("daily")
    assert new.id > begun.id
    assert all(new.setup[key] == begun.setup[key] for key in ("board", "secret"))

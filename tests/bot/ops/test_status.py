"""The verdicts that take time to come about. `tests/process/test_status.py` has the real bot."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.db import claims, files
from bot.ops import heartbeat
from bot.ops.environment import Settings
from bot.ops.notes import Heartbeat, heartbeat_file
from bot.ops.status import examine

NOW = 1_800_000_000


@pytest.fixture
def status(database):
    return lambda: examine(Settings.model_construct(database=database), NOW)


@pytest.fixture
def beat(database):
    def beat(shard_id=0, **changes):
        well = {"shard_count": 1, "connected": True, "servers": 3, "unanswered_since": None}
        Heartbeat(**{"at": NOW, **well, **changes}).write(heartbeat_file(database, shard_id))

    return beat


@pytest.fixture
def running(database, beat):
    with claims.claim(database, None, None):
        beat()
        yield


def alter(database, script):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def states(status):
    return [shard.state for shard in status.shards]


@pytest.mark.usefixtures("mended_sqlite")
def test_each_shard_of_several_processes_has_its_own_state(database, beat, status):
    with claims.claim(database, 4, [0, 2]), claims.claim(database, 4, [3]):
        beat(0, shard_count=4)
        beat(1, shard_count=4)
        beat(2, shard_count=4, connected=False)
        found = status()
    assert states(found) == ["connected", "stopped", "disconnected", "disconnected"]
    assert (found.ok, len(found.faults), found.servers) == (False, 3, 6)


@pytest.mark.parametrize("ids", [None, [0]])
def test_a_new_process_does_not_pass_for_the_one_that_was_killed(database, beat, status, ids):
    with claims.claim(database, 1, ids):
        beat()
        assert status().ok
    with claims.claim(database, 1, ids):
        heartbeat.clear(database, ids)
        assert states(status()) == ["disconnected"]


def test_a_process_that_has_frozen_is_stalled(running, beat, status):
    beat(at=NOW - 61)
    assert states(status()) == ["stalled"]


@pytest.mark.parametrize(("ago", "state"), [(30, "connected"), (61, "stalled")])
def test_a_process_that_cannot_write_is_stalled(running, database, status, ago, state):
    alter(database, f"INSERT INTO sweeps VALUES (0, 1, {NOW - ago}), (0, 2, 1)")
    assert states(status()) == [state]


@pytest.mark.parametrize(("silence", "ok"), [(None, True), (NOW - 20, True), (NOW - 90, False)])
def test_overdue_cards_are_a_fault_only_if_discord_takes_nothing(
    running, database, beat, status, silence, ok
):
    beat(unanswered_since=silence)
    assert status().ok
    for key, (shown, since) in enumerate([(0, NOW - 300), (0, NOW - 5), (0, "NULL"), (1, "NULL")]):
        alter(
            database,
            f"""INSERT INTO cards (topic, key, server_id, channel_id, private,
                                   revision, raised, rung, shown, due_since)
                VALUES ('match', '{key}', 1, 1, 0, 1, 0, 0, {shown}, {since})""",
        )
    found = status()
    assert (found.ok, found.overdue_cards, found.overdue_seconds) == (ok, 2, 300)
    assert "Overdue cards: 2, the oldest for 5 minutes" in found.lines()


def test_a_full_disk_shows(running, status, monkeypatch):
    full = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    (fault,) = status().faults
    assert "0 MiB free" in fault


def test_a_database_of_an_older_format_is_left_as_it_is(database, status):
    database.unlink()
    files.prepare(database, files.migrations()[:1])
    assert (states(status()), status().live_games) == (["stopped"], None)
    assert files.version(database, newest=99) == 1


def test_a_solver_that_has_stopped_answering_shows(running, beat, status):
    beat(solver_stuck=True)
    (fault,) = status().faults
    assert "solver stopped answering" in fault

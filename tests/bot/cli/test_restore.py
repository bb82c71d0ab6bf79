"""`wordspar restore`, on databases that members have played in."""

import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.db import claims, files
from bot.ops import backups
from tests.support.daily_play import begin
from tests.support.loopback.stored import Stored


@pytest.fixture
def database(tmp_path, monkeypatch):
    folder = tmp_path / "host"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("WORDSPAR_DATABASE", str(folder / "w.db"))
    return folder / "w.db"


@pytest.fixture
async def backup(w, database):
    """Alice and Bob have won a round in it. Carol has won one since."""
    await w.win_round(w.alice)
    await w.win_round(w.bob)
    files.back_up(w.path, database.with_name("backup.db"))
    await w.win_round(w.carol)
    files.back_up(w.path, database)
    return database.with_name("backup.db")


async def restore(*arguments, typed="y\n"):
    command = ["restore", *map(str, arguments)]
    return await asyncio.to_thread(CliRunner().invoke, app, command, input=typed)


def players(path):
    with closing(sqlite3.connect(path)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM seats WHERE user_id")}


def kept(database):
    return list(database.parent.glob("*.replaced-*.bak"))


async def test_it_restores_after_a_yes_and_keeps_what_it_replaces(database, backup):
    assert (await restore(backup, typed="n\n")).exit_code == 1
    assert players(database) == {"Alice", "Bob", "Carol"}
    result = await restore(backup)
    assert players(database) == {"Alice", "Bob"}
    (old,) = kept(database)
    assert players(old) == {"Alice", "Bob", "Carol"}
    assert str(old) in result.stdout
    assert "may be back" not in result.stdout
    assert {file.stat().st_mode & 0o077 for file in (old, database)} == {0}
    assert str(old) in (await restore()).stdout


async def test_a_member_who_was_erased_since_stays_erased(w, database, backup):
    await w.click(w.bob, await w.slash(w.bob, "forgetme"), "Erase my data")
    files.back_up(w.path, database)
    for _ in range(2):  # The second finds the record in the database that the first made.
        assert "after the backup: 1." in (await restore(backup)).stdout
        assert players(database) == {"Alice"}
        assert b"Bob" not in database.read_bytes()
    assert files.damage(database) == []


async def test_a_member_who_came_back_before_the_backup_is_kept(w, database, backup):
    await w.click(w.bob, await w.slash(w.bob, "forgetme"), "Erase my data")
    await w.win_round(w.bob)
    files.back_up(w.path, backup)
    files.back_up(w.path, database)
    assert (await restore(backup)).exit_code == 0
    assert "Bob" in players(database)


async def test_over_an_unreadable_database_it_warns_of_erased_members(database, backup):
    database.write_bytes(b"garbage" * 1000)
    assert "may be back" in (await restore(backup)).stdout
    assert players(database) == {"Alice", "Bob"}
    assert [old.read_bytes() for old in kept(database)] == [b"garbage" * 1000]


async def test_a_refusal_changes_nothing(database, backup):
    before = database.read_bytes()
    with claims.claim(database, None, None):
        assert "is running" in (await restore(backup)).stderr
    assert "no file" in (await restore("absent.db")).stderr
    assert "database itself" in (await restore(database)).stderr
    backup.write_bytes(backup.read_bytes()[:20_000])
    assert "Try another backup" in (await restore(backup)).stderr
    assert database.read_bytes() == before
    assert kept(database) == []


async def test_a_replaced_database_expires_like_any_copy(w, database, backup):
    await restore(backup)
    for day in range(1, backups.KEPT_DAYS + 2):
        assert kept(database)
        backups.tend_files(database, None, date(2026, 1, day))
    assert kept(database) == []


KILLED = """
import os, sys
from bot.cli import app
renames = 0
def die(event, arguments):
    global renames
    if event == "os.rename" and "w.db" in str(arguments[0]):
        renames += 1
        if renames == {at}:
            os.kill(os.getpid(), 9)
sys.addaudithook(die)
app()
"""


@pytest.mark.slow
@pytest.mark.parametrize("at", [1, 2, 3])
async def test_a_kill_before_any_rename_loses_nothing(database, backup, at):
    command = [sys.executable, "-c", KILLED.format(at=at), "restore", "--yes", backup]
    killed = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert killed.returncode == -9, killed.stderr
    assert players(database) == {"Alice", "Bob", "Carol"}
    assert (await restore(backup)).exit_code == 0
    assert players(database) == {"Alice", "Bob"}
    assert not list(database.parent.glob("*.restoring"))


async def test_root_leaves_another_accounts_database_alone(database, backup, monkeypatch):
    if os.geteuid() == 0:
        os.chown(database, 10001, 10001)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert "belongs to another account" in (await restore(backup)).stderr
    assert "Carol" in players(database)


async def test_a_backup_that_was_copied_keeps_the_date_in_its_name(backup):
    copy = backup.rename("wordspar-2020-11-02.db")
    assert "backup of 2020-11-02?" in (await restore(copy, typed="n\n")).stdout


async def test_another_programs_database_is_no_backup(database):
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE things (name)")
    assert "Try another backup" in (await restore("other.db")).stderr


async def test_a_slow_turn_begins_again_and_an_ended_days_try_is_excused(w, database):
    await w.say(w.alice, f"!duel {w.bob.mention} slow")
    await w.say(w.bob, "!accept")
    await begin(w, w.carol)
    w.alter("UPDATE matches SET deadline = 1, day = '2020-01-01'; DELETE FROM timers")
    files.back_up(w.path, database.with_name("backup.db"))
    assert (await restore("backup.db")).exit_code == 0
    stored = Stored(database)
    assert stored.rows("SELECT mode FROM matches WHERE ending IS NULL AND deadline > 1") == [
        ("duel",)
    ]
    assert (
        stored.count("timers WHERE kind = 'last call'")
        == stored.count("daily_tries WHERE excused")
        == 1
    )
    assert stored.count("results") == 0

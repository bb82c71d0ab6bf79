import shutil
import sqlite3
from datetime import date, timedelta

import pytest

from bot.db import claims, files
from bot.ops import backups
from bot.ops.environment import Settings
from bot.ops.status import examine
from tests.bot.db.damage import HARMS

DAYS = [date(2026, 12, 25) + timedelta(days) for days in range(10)]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "kept" / "backups"


@pytest.fixture
def tend(database, folder):
    """Tend the backups on each day, and give the status that follows."""

    def tend(*days, folder=folder):
        with claims.claim(database, None, None):
            for day in days:
                backups.tend_files(database, folder, day)
        return examine(Settings.model_construct(database=database), 0)

    return tend


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def failed(status):
    return [fault for fault in status.faults if "backup failed" in fault]


def test_the_last_seven_days_are_kept_sound_and_private(tend, folder):
    status = tend(*DAYS)
    assert sorted(contents(folder)) == [f"[w]-{day}.db" for day in DAYS[-7:]]
    assert status.last_backup == folder / "[w]-2027-01-03.db"
    assert not failed(status)
    assert files.damage(status.last_backup) == []
    assert status.last_backup.stat().st_mode & 0o077 == folder.stat().st_mode & 0o077 == 0


def test_restarts_make_no_second_copy_of_a_day(tend):
    first = tend(DAYS[0]).last_backup.stat()
    assert tend(DAYS[0]).last_backup.stat().st_ino == first.st_ino


def test_a_copy_that_was_cut_short_is_removed_and_the_operators_files_are_not(tend, folder):
    theirs = ["[w]-before-upgrade.db", "[w]-2020-01-01.db.gz", "w-2020-01-01.db"]
    folder.mkdir(parents=True)
    for name in (*theirs, "[w]-2026-12-24.db.7.partial", "[w]-2026-12-24.db.7.partial-journal"):
        (folder / name).touch()
    tend(*DAYS)
    assert set(contents(folder)) == {*theirs, *(f"[w]-{day}.db" for day in DAYS[-7:])}


def test_a_clock_set_back_keeps_the_new_copy(tend, folder):
    assert tend(*DAYS, date(2020, 1, 1)).last_backup.exists()
    assert min(contents(folder)) == "[w]-2020-01-01.db"
    assert len(contents(folder)) == 7


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_database_costs_no_copy_and_shows(tend, database, folder, harm):
    last, good = tend(*DAYS[:7]).last_backup, contents(folder)
    harm(database)
    status = tend(*DAYS[7:])
    assert contents(folder) == good
    assert "is damaged" in failed(status)[0]
    assert status.last_backup == last


def no_room(monkeypatch):
    full = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)


def room_runs_out_midway(monkeypatch):
    connect = sqlite3.connect

    def cramped(file, **options):
        connection = connect(file, **options)
        if str(file).endswith(".partial"):
            connection.execute("PRAGMA max_page_count = 3")
        return connection

    monkeypatch.setattr(sqlite3, "connect", cramped)


@pytest.mark.parametrize("fill", [no_room, room_runs_out_midway])
def test_a_full_disk_costs_no_copy_and_shows_until_there_is_room(tend, folder, monkeypatch, fill):
    tend(*DAYS[:7])
    good = contents(folder)
    with monkeypatch.context() as patch:
        fill(patch)
        assert "room" in failed(tend(*DAYS[7:]))[0]
    assert contents(folder) == good
    assert not failed(tend(DAYS[-1]))


def test_a_folder_that_cannot_be_made_shows_until_backups_are_turned_off(tend, database):
    assert failed(tend(DAYS[0], folder=database / "backups"))
    assert not failed(tend(DAYS[0], folder=None))


def test_backups_are_on_unless_they_are_turned_off(database):
    def folder(**setting):
        return Settings(_env_file=None, database=database, **setting).backup_folder

    assert folder().parent == database.parent
    assert folder(backups="off") is folder(backups="OFF") is None


@pytest.mark.parametrize("backups_on", [True, False])
def test_the_copy_from_before_an_upgrade_expires_as_daily_copies_do(tend, database, backups_on):
    options = {} if backups_on else {"folder": None}
    copy = database.with_name(f"{database.name}.v3.bak")
    copy.touch()
    tend(*DAYS[:7], **options)
    assert copy.exists()
    tend(DAYS[7], **options)
    assert not copy.exists()


def test_what_a_kill_left_of_an_upgrades_copy_is_removed(tend, database):
    partial = database.with_name(f"{database.name}.v3.bak.77.partial")
    partial.touch()
    tend(DAYS[0])
    assert not partial.exists()


def test_a_clock_that_is_a_year_ahead_costs_one_copy_at_most(tend, folder):
    tend(*DAYS[:7], date(2028, 1, 1))
    assert {f"[w]-{day}.db" for day in DAYS[1:7]} < set(contents(folder))

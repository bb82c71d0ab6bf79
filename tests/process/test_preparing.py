"""Making the database ready, when another process does the same or has died doing it."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

from bot.db import files
from tests.support.loopback.stored import Stored

SCRIPTS = [
    "CREATE TABLE tally (id INTEGER PRIMARY KEY AUTOINCREMENT, n);"
    " INSERT INTO tally (n) VALUES (0)",
    "UPDATE tally SET n = n + 1",
]


def prepare_together(path, scripts):
    start = Barrier(4)

    def prepare(_):
        start.wait()
        files.prepare(path, scripts)

    with ThreadPoolExecutor(start.parties) as threads:
        list(threads.map(prepare, range(start.parties)))


def test_rivals_run_each_migration_once_and_copy_the_old_format(tmp_path):
    for attempt in range(10):
        path = tmp_path / f"{attempt}.db"
        prepare_together(path, SCRIPTS[:1])
        prepare_together(path, SCRIPTS)
        assert Stored(path).rows("SELECT n FROM tally") == [(1,)]
        assert Stored(tmp_path / f"{attempt}.db.v1.bak").rows("SELECT n FROM tally") == [(0,)]


def test_a_first_start_that_was_killed_does_not_block_the_next(tmp_path):
    with closing(sqlite3.connect(tmp_path / "live.db", isolation_level=None)) as connection:
        # Too much for the cache, so that the file changes before the commit, as in a crash.
        connection.executescript(
            "PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(1000000)"
        )
        for suffix in ("", "-journal"):
            shutil.copyfile(tmp_path / f"live.db{suffix}", tmp_path / f"killed.db{suffix}")
    files.prepare(tmp_path / "killed.db", SCRIPTS)
    assert Stored(tmp_path / "killed.db").rows("SELECT name FROM sqlite_schema") == [
        ("tally",),
        ("sqlite_sequence",),
    ]

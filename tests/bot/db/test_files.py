import hashlib
import sqlite3
from contextlib import closing

import pytest

from bot.db import files
from bot.refusal import Refusal
from tests.bot.db.damage import HARMS


def run(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new folder?" / "wordspar.db"
    files.prepare(path)
    run(path, "INSERT INTO servers (id) VALUES (7)")
    return path


def test_a_released_migration_never_changes():
    """Databases made by it exist. Add a new script, and its digest here once it is released."""
    digests = [hashlib.sha256(script.encode()).hexdigest()[:16] for script in files.migrations()]
    assert digests[:2] == ["ecc9db6a5ba75082", "301838cca8d637a9"]


def test_a_copy_is_taken_before_a_migration(path):
    now = len(files.migrations())
    files.prepare(path, [*files.migrations(), "ALTER TABLE servers ADD COLUMN motto TEXT"])
    assert run(path, "SELECT id, motto FROM servers") == [(7, None)]
    copy = path.with_name(f"wordspar.db.v{now}.bak")
    assert run(copy, "PRAGMA user_version") == [(now,)]
    assert run(copy, "SELECT id FROM servers") == [(7,)]


def test_a_failed_migration_leaves_nothing_behind(path):
    with pytest.raises(Refusal):
        files.prepare(path, [*files.migrations(), "DELETE FROM servers; SELECT nonsense()"])
    assert run(path, "PRAGMA user_version") == [(len(files.migrations()),)]
    assert run(path, "SELECT id FROM servers") == [(7,)]


def test_a_newer_database_is_refused_untouched(path):
    run(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="newer"):
        files.prepare(path)
    assert path.read_bytes() == before


def test_other_files_are_refused_untouched(tmp_path):
    foreign, text = tmp_path / "other.db", tmp_path / "notes.txt"
    run(foreign, "CREATE TABLE theirs (a)")
    text.write_text("Not a database at all. " * 20)
    for path, cause in ((foreign, "another program"), (text, "not a database")):
        before = path.read_bytes()
        with pytest.raises(Refusal, match=cause):
            files.prepare(path)
        assert path.read_bytes() == before


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_database_is_refused_untouched(path, harm):
    harm(path)
    before = path.read_bytes()
    with pytest.raises(files.Damaged, match="Restore a backup"):
        files.prepare(path)
    assert path.read_bytes() == before


def test_an_upgrade_keeps_the_earlier_copy_if_its_own_is_unsound(path):
    earlier = path.with_name(f"wordspar.db.v{len(files.migrations())}.bak")
    files.back_up(path, earlier)
    before = earlier.read_bytes()
    run(path, "INSERT INTO word_lists (server_id, words) VALUES (5, 'orphan')")
    with pytest.raises(files.Damaged, match="word_lists"):
        files.prepare(path, [*files.migrations(), "DELETE FROM servers"])
    assert earlier.read_bytes() == before
    assert run(path, "SELECT id FROM servers") == [(7,)]

"""A database that a release wrote opens whole."""

import shutil
import sqlite3
from contextlib import closing

from bot.db import files

# Rows that a later format keeps in another shape. The release's own tests see each kind at work.
RESHAPED = {
    "v0_1": "",
    "v0_2": """DROP TABLE litter;
               DELETE FROM matches WHERE unseen OR (mode = 'race' AND ending IS NULL);
               DELETE FROM cards WHERE topic = 'daily' AND rung;""",
    "v0_3": """UPDATE matches SET setup = json_set(setup, '$.event', 'race')
               WHERE mode = 'race' AND ending IS NULL;""",
}

EMPTY = {"v0_3": ["night_titles"]}


def contents(path, shaped_as):
    """The rows of each table that `shaped_as` has, in the columns that it has."""
    with closing(sqlite3.connect(shaped_as)) as old, closing(sqlite3.connect(path)) as connection:
        tables = old.execute(
            """SELECT t.name, group_concat(c.name) FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name != 'sqlite_sequence' GROUP BY t.name"""
        )
        return {
            table: set(connection.execute(f"SELECT {columns} FROM {table}"))
            for table, columns in tables
        }


def last_ids(path):
    with closing(sqlite3.connect(path)) as connection:
        return dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))


def test_no_id_is_given_out_again(old_database):
    before = last_ids(old_database)
    files.prepare(old_database)
    after = last_ids(old_database)
    assert before
    assert [table for table, last in before.items() if after[table] < last] == []


def test_every_row_and_column_survives_the_upgrade(old_database, release, tmp_path):
    original = shutil.copy(old_database, tmp_path / "original.db")
    with closing(sqlite3.connect(original)) as connection:
        connection.executescript(RESHAPED[release])
    files.prepare(old_database)
    before, after = contents(original, original), contents(old_database, original)
    assert {table for table, rows in before.items() if not rows} <= set(EMPTY.get(release, ()))
    assert {table: rows - after[table] for table, rows in before.items()} == {
        table: set() for table in before
    }
    assert files.damage(old_database) == []
    assert files.version(old_database, newest=99) == len(files.migrations())

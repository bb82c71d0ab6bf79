import json
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.release.stage import open_stage

RELEASE = Path(__file__).parent / "v0_1"


@pytest.fixture
def recorded():
    return lambda name: json.loads((RELEASE / f"{name}.json").read_text())


@pytest.fixture
def old_database(tmp_path):
    path = tmp_path / "wordspar.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASE / "database.sql").read_text("utf-8"))
    return path


@pytest.fixture
async def stage(old_database, workers, caplog):
    """Today's bot on the released database, an hour later. It must log no error."""
    async with open_stage(old_database, workers, hour=2) as stage:
        yield stage
        assert stage.env.errors == []
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert [record for record in records if record.levelno >= logging.ERROR] == []

import pytest

from bot.db import files


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "data" / "[w].db"
    files.prepare(path)
    return path

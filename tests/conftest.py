import logging

import pytest
from discord.ext import commands

from bot.workers import Workers
from tests.world import open_world


@pytest.fixture(scope="session")
def workers():
    shared = Workers()
    yield shared
    shared.close()


@pytest.fixture
async def w(tmp_path, workers, caplog, request):
    """A world, in which any error that the bot logs fails the test."""
    async with open_world(tmp_path / "wordspar.db", workers) as world:
        yield world
        escaped = world.env.errors
    assert [e for e in escaped if not isinstance(e, commands.UserInputError)] == []
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), caplog.text

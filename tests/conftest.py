import asyncio
import gc
import logging
import os
import shutil
import sqlite3
import sys

import pytest
import simcord
from cachetools import cached
from discord.ext import commands
from simcord.backend import serializers

from bot.db import files
from bot.solve.workers import Worker, Workers
from bot.text import catalogues
from tests.support.chance import seeded
from tests.support.no_threads import inline_sqlite
from tests.support.world import open_world


def pytest_configure():
    # Every test loads the cogs anew, and many start a Python: without bytecode, each compiles.
    sys.dont_write_bytecode = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    settle = simcord.Env._settle_internal

    def settle_keenly_and_patiently(env, **options):
        # simcord looks only every 50 ms for a task that has gone back to sleep, as the clock does.
        # And it gives a bot's start just 5 s, which a busy machine can overrun.
        return settle(env, **options | {"idle": 0.002, "timeout": env.settle_timeout})

    simcord.Env._settle_internal = settle_keenly_and_patiently
    member_payload = serializers.member_payload

    def with_the_bot_long_there(*given, **more):
        # simcord announces a new server as one that the bot was already in. Its date must agree,
        # or every server would seem to have added the bot while it was down, and be welcomed.
        member = member_payload(*given, **more)
        is_bot = member.get("user", {}).get("bot")
        return member | {"joined_at": "2020-01-01T00:00:00+00:00"} if is_bot else member

    serializers.member_payload = with_the_bot_long_there
    # Every new bot describes its slash commands in each language, which would compile them all.
    catalogues.read = cached({}, key=lambda code: (code, catalogues.digest()))(catalogues.read)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """More workers than cores, since a test of the real process mostly waits for it."""
    return (yield) * 2


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "process" and "site" in item.fixturenames:
            item.add_marker("slow")  # Each starts the bot as a process, once or more.


def pytest_collection_finish():
    """As the running bot does, spare the collector the imported modules."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def _seeded_deals(request):
    """A test meets the same deals in every run. `DEALS=2 pytest` gives each test others."""
    with seeded(f"{request.node.nodeid} {os.environ.get('DEALS', '')}"):
        yield


@pytest.fixture(scope="session")
def workers():
    shared = Workers()
    shared.background = Worker(niceness=0)  # Or else the other tests would starve it.
    yield shared
    shared.close()


@pytest.fixture
def bot_in_process(workers, monkeypatch):
    """For a test that replaces a deal, which the solver's own process would not see."""
    monkeypatch.setattr(
        workers.live, "_submit", lambda job: asyncio.get_running_loop().run_in_executor(None, job)
    )


@pytest.fixture(scope="session")
def new_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("new") / "wordspar.db"
    files.prepare(path)
    return path


@pytest.fixture
async def w(tmp_path, new_database, workers, caplog, request):
    """A world, in which any error that the bot logs fails the test."""
    with inline_sqlite():
        async with open_world(
            shutil.copy(new_database, tmp_path / "wordspar.db"), workers
        ) as world:
            yield world
            escaped = world.env.errors
    assert [e for e in escaped if not isinstance(e, commands.UserInputError)] == []
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), caplog.text


@pytest.fixture
def mended_sqlite(monkeypatch):
    """Let several processes share a database, though this machine's SQLite may be too old."""
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 51, 3))

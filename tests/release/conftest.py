import json
import logging
import sqlite3
import traceback
from contextlib import closing
from pathlib import Path

import pytest
from simcord.backend.models import Message

from tests.release.stage import RELEASES, find_control, open_stage
from tests.support.no_threads import inline_sqlite


def pytest_generate_tests(metafunc):
    """A test in `v0_2` is of that release, in `since_v0_2` of the later ones too, else of all."""
    if "release" in metafunc.fixturenames:
        folder = metafunc.definition.path.parent.name
        releases = list(RELEASES)
        if folder in RELEASES:
            releases = [folder]
        elif folder.startswith("since_"):
            releases = releases[releases.index(folder.removeprefix("since_")) :]
        metafunc.parametrize("release", releases)


@pytest.fixture
def folder(release):
    return Path(__file__).parent / release


@pytest.fixture
def recorded(folder):
    return lambda name: json.loads((folder / f"{name}.json").read_text())


@pytest.fixture
def old_database(folder, tmp_path):
    path = tmp_path / "wordspar.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((folder / "database.sql").read_text("utf-8"))
    return path


@pytest.fixture
def old_messages(release, recorded):
    """What the release left on Discord. The messages of 0.1 were not recorded."""
    return [] if release == "v0_1" else list(recorded("messages").values())


@pytest.fixture
def press(stage, old_messages):
    """Use a control on a screen that still shows what the release sent, whatever is drawn since.

    The control is the lowest in the channel that has the action and, if given, offers the value.
    """

    async def press(member, where, action, value=None):
        server = stage if member.guild is stage.guild else stage.spanish
        channel_id = server.channels[where].id
        shown = [Message(**fields) for fields in old_messages if fields["channel_id"] == channel_id]
        message, custom_id, chosen = find_control(shown, member, action, value)
        stage.env.backend.messages[channel_id][message.id] = message
        return await stage.shown(server.press(member, where, message, custom_id, chosen))

    return press


@pytest.fixture
def use(stage, recorded):
    """Use a recorded id on a fresh message, as a question lapses with its own."""

    async def use(member, where, action):
        return await stage.shown(stage.use(member, where, *recorded("controls")[action]))

    return use


@pytest.fixture
async def stage(release, old_database, old_messages, workers, caplog):
    """Today's bot on the released database, within an hour of its stop. It must log no error."""
    options = {"messages": old_messages, "two_servers": release not in ("v0_1", "v0_2")}
    with inline_sqlite():
        async with open_stage(old_database, workers, hour=RELEASES[release], **options) as stage:
            yield stage
            errors = stage.env.errors
            assert errors == [], "".join(traceback.format_exception(errors[0]))
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert [record for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def only_race(stage):
    """Stop the other races. The recorded members are in all three, and may now play only one."""

    async def only_race(where):
        for other in {"race", "undealt", "lobby"} - {where}:
            await stage.say(stage.manager, other, "?stop")

    return only_race

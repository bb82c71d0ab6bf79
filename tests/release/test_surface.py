"""Commands, flags, JSON fields, settings and Python examples are as the release offered them."""

import doctest

from bot.db import files
from tests.release import surface
from tests.release.promises import broken


async def test_chat_commands_options_and_the_export(stage, recorded):
    assert broken(recorded("chat"), await surface.in_chat(stage)) == []


def test_the_command_line_its_json_and_the_settings(tmp_path, old_database, recorded):
    files.prepare(old_database)
    now = surface.on_the_command_line(tmp_path, old_database)
    assert broken(recorded("command_line"), now) == []


def test_the_manuals_python_examples_still_run(folder):
    outcome = doctest.testfile(str(folder / "examples.txt"), module_relative=False)
    assert outcome.attempted > 0
    assert outcome.failed == 0

"""The comparison with a release's surface can fail."""

import pytest
from discord import app_commands

from tests.release import surface
from tests.release.promises import broken

FILE, FORCE = ["file", "positional_only"], ["--force", "keyword_only", "False"]


@pytest.mark.parametrize(
    ("parameters", "fault"),
    [
        ([FILE, ["--quiet", "keyword_only", "False"], FORCE], None),
        ([FILE], "has lost --force"),
        ([FILE, ["--force", "keyword_only", "True"]], "has changed the default of --force"),
        ([["file", "keyword_only"], FORCE], "has made file keyword_only"),
        ([["disk", "positional_only", "None"], FILE, FORCE], "has moved file"),
        ([FILE, FORCE, ["--to", "keyword_only"]], "now requires --to"),
    ],
)
def test_a_changed_parameter_is_noticed(recorded, parameters, fault):
    name = "wordspar backup"
    released = {name: recorded("command_line")[name]}
    faults = broken(released, {name: {"kind": "command", "parameters": parameters}})
    assert faults == ([f"{name} {fault}"] if fault else [])


async def test_a_removed_command_and_a_removed_choice_are_noticed(stage, recorded):
    stage.env.bot.remove_command("board")
    only_easy = app_commands.choices(level=[app_commands.Choice(name="easy", value="easy")])
    only_easy(stage.env.bot.tree.get_command("secret"))
    assert broken(recorded("chat"), await surface.in_chat(stage)) == [
        "!board is gone",
        "/secret level takes fewer values",
        "/board is gone",
    ]

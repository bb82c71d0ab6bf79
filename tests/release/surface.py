"""What the program offers to others, as a description for each name.

A description has a `kind`, and may have `parameters` and `choices`. A parameter is its name, its
kind and, if it has one, its default.
"""

import json

import typer.main
from typer.testing import CliRunner

from bot.cli import app
from bot.ops.environment import Settings

_WRONG_SOLUTION = """
class Solution:
    def findSecretWord(self, words, master):
        print(master.guess(words[0]), master.guess(words[0]))

    def canAliceWin(self, a, b):
        return True
"""


def on_the_command_line(folder, database):
    """Commands with their arguments and flags, the fields of `--json`, and the settings."""
    found = dict(_commands("wordspar", typer.main.get_command(app)))
    words, alice, bob = (folder / name for name in ("words", "alice", "bob"))
    for path, text in ((words, "bake cake bike"), (alice, "ant cat"), (bob, "bee dog")):
        path.write_text(text)
    pool = folder / "pool"
    pool.write_text("ant axe bat bee cat cow")
    for game, *arguments in (
        ("secret", words, "--secret=bike", "--tree"),
        ("secret", words, "--clue=cake=2", "--compare"),
        ("duel", alice, bob, "--compare"),
        ("draft", pool),
    ):
        found |= _printed(f"solve {game}", *arguments)
    solution = folder / "solution.py"
    solution.write_text(_WRONG_SOLUTION)
    found |= _printed("judge secret", solution, words, "--guesses=2")
    found |= _printed("judge duel", solution)
    found |= _printed("status", env={"WORDSPAR_DATABASE": str(database)})
    for name, field in Settings.model_fields.items():
        variable = field.validation_alias or (Settings.model_config["env_prefix"] + name).upper()
        default = "computed" if field.default_factory else repr(field.default)
        found[variable] = {"kind": f"setting {name}, by default {default}"}
    return found


def _printed(command, *arguments, env=None):
    """The fields that a command prints with `--json`."""
    result = CliRunner().invoke(app, [*command.split(), *map(str, arguments), "--json"], env=env)
    return _fields(f"{command} --json", json.loads(result.stdout))


def _commands(key, command):
    parameters = []
    for parameter in command.params:
        kind = "positional_only" if parameter.param_type_name == "argument" else "keyword_only"
        default = [] if parameter.required else [repr(parameter.default)]
        parameters += [[name, kind, *default] for name in parameter.opts]
    yield key, {"kind": "command", "parameters": parameters}
    for name, below in getattr(command, "commands", {}).items():
        yield from _commands(f"{key} {name}", below)


async def in_chat(stage):
    """Typed and slash commands with their options, and the fields of a member's export."""
    bot = stage.env.bot
    found = {f"!{name}": {"kind": "command"} for name in sorted(bot.all_commands)}
    for command in bot.tree.get_commands():
        options = command.to_dict(bot.tree)["options"]
        parameters = [[o["name"], "keyword_only", *["None"] * (not o["required"])] for o in options]
        found[f"/{command.name}"] = {"kind": "command", "parameters": parameters}
        for option in options:
            choices = [choice["value"] for choice in option.get("choices", ())]
            entry = {"kind": f"option of type {option['type']}", "choices": choices}
            found[f"/{command.name} {option['name']}"] = entry
    for member in stage.members:
        found |= _fields("mydata", await exported(await stage.slash(member, "past", "mydata")))
    return found


async def exported(interaction):
    shown = (interaction.followups or [interaction.response])[-1]
    return json.loads(await shown.message.attachments[0].read())


def _fields(key, value):
    """Every path through a JSON document, with the type that is found there."""
    found = {} if value is None else {key: {"kind": type(value).__name__}}
    if isinstance(value, dict):
        for name, inner in value.items():
            found |= _fields(f"{key} .{'N' if name.isdecimal() else name}", inner)
    elif isinstance(value, list):
        for inner in value:
            found |= _fields(f"{key} []", inner)
    return found

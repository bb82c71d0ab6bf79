"""A slash command that was typed out in the browser, not built with its picker."""

import re
from collections.abc import Sequence

from bot.demo.simcord_internals import Json
from bot.refusal import Refusal

_MENTION_KINDS = ("user", "role", "channel", "mentionable")
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def as_action(text: str, commands: Sequence[Json], uploads: Sequence[object] = ()) -> Json:
    """Return the page's action for `/name value… option:value…`, with its values in any order."""
    words = text.strip().removeprefix("/").split()
    lowered = [word.lower() for word in words]
    named = [each for each in commands if each["path"] == lowered[: len(each["path"])]]
    if not named:
        raise Refusal("That is no whole slash command. Type `/` to see those that you can use.")
    command = named[0]
    options = {option["name"]: option for option in command["options"]}
    wants_files = (name for name, option in options.items() if option["type"] == "attachment")
    values: dict[str, object] = dict(zip(wants_files, uploads, strict=False))
    for word in " ".join(words[len(command["path"]) :]).replace(": ", ":").split():
        name, _, value = word.partition(":")
        if name in options and value:
            _place(value, [options[name]], values)
        else:
            _place(word, list(options.values()), values)
    for name, option in options.items():
        if option["required"] and name not in values:
            raise Refusal(f"`/{command['invocation']}` also needs its `{name}`.")
    return {
        "kind": "run_command",
        "command_id": command["commandId"],
        "path": command["path"],
        "schema_fingerprint": command["schemaFingerprint"],
        "options": values,
    }


def _place(word: str, options: Sequence[Json], values: dict[str, object]) -> None:
    """Give a word to the first empty option that takes it, or add it to the last free text."""
    for option in options:
        if option["name"] not in values and (value := _read(word, option)) is not None:
            values[option["name"]] = value
            return
    texts = [each["name"] for each in options if each["type"] == "string" and not each["choices"]]
    if not texts:
        raise Refusal("No option takes that. Choose the command from the list to see its options.")
    values[texts[-1]] = f"{values[texts[-1]]} {word}"


def _read(word: str, option: Json) -> object:
    if option["choices"]:
        meant = (each for each in option["choices"] if each["name"].lower() == word.lower())
        return next((each["value"] for each in meant), None)
    if option["type"] in _MENTION_KINDS:
        return mention[1] if (mention := re.fullmatch(r"<[@#]&?(\d+)>", word)) else None
    if option["type"] in ("integer", "number"):
        return int(word) if re.fullmatch(r"-?\d{1,15}", word) else None
    if option["type"] == "boolean":
        return _SWITCHES.get(word.lower())
    return word if option["type"] == "string" else None

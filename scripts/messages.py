"""Bring each catalogue in data/languages up to date with the source: `python -m scripts.messages`.

With --check, change nothing, and exit with 1 if a catalogue is out of date or faulty.
"""

import argparse
import ast
import asyncio
import re
import sys
from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po
from discord import Locale
from discord.app_commands import Translator

import data
from bot.demo.server import simulated_server
from bot.framework.translator import TRANSLATED
from bot.text.catalogues import FILE

ROOT = Path(__file__).parents[1]
KEYWORDS = {"_": 1, "N_": 1, "ngettext": 2}
"""How many of each function's first arguments are forms of a message."""
SLASH = "Shown in Discord's list of slash commands: 100 characters at most."
LONGEST_SLASH = 100
# What a player types, and Discord's own markup.
_VERBATIM = re.compile(r"`[!/][a-z]+|<t:|```")


class _Recorder(Translator):
    def __init__(self) -> None:
        self.texts: dict[str, None] = {}

    async def translate(self, string, locale, context) -> None:
        if context.location in TRANSLATED and locale is Locale.german:
            self.texts[string.message] = None


def marked(source: str) -> Iterator[str | tuple[str, str]]:
    """The messages in Python source. Babel's own reader misses those inside an f-string."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        forms = call.args[: KEYWORDS.get(getattr(call.func, "id", ""), 0)]
        texts = [form.value for form in forms if isinstance(form, ast.Constant)]
        if texts and len(texts) == len(forms):
            yield (texts[0], texts[1]) if texts[1:] else texts[0]


async def template() -> Catalog:
    """Every marked message, and what the commands say of themselves."""
    found = Catalog()
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]):
        for text in marked(path.read_text("utf-8")):
            found.add(text, locations=[(path.relative_to(ROOT).as_posix(), None)])
    recorder = _Recorder()
    async with simulated_server() as server:
        bot = server.env.bot
        for command in bot.tree.get_commands():
            await command.get_translated_payload(bot.tree, recorder)
        for command in sorted(bot.commands, key=str):
            paragraphs = (command.help or "").split("\n\n")
            for text in filter(None, paragraphs):
                found.add(text.replace("\n", " "), auto_comments=["Shown by !help."])
    for text in recorder.texts:
        found.add(text, auto_comments=[SLASH])
    return found


def catalogue(code: str, source: Catalog) -> Catalog:
    """A language's translations, of exactly the source's messages."""
    path = data.folder(code) / FILE
    if path.is_file():
        merged = read_po(BytesIO(path.read_bytes()))
    else:
        heading = "# Model-translated. docs/languages.md says how to correct it."
        merged = Catalog(code.replace("-", "_"), None, heading, "Wordspar", fuzzy=False)
    # Babel would share the new messages between catalogues.
    merged.update(deepcopy(source), no_fuzzy_matching=True, update_creation_date=False)
    return merged


def as_file(merged: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, merged, width=100, ignore_obsolete=True, include_lineno=False)
    return file.getvalue()


def write(code: str, merged: Catalog) -> None:
    Path(str(data.folder(code) / FILE)).write_bytes(as_file(merged))


def missing(merged: Catalog) -> list[Message]:
    return [each for each in merged if each.id and (each.fuzzy or not all(_forms(each.string)))]


def faults(merged: Catalog) -> Iterator[str]:
    """What is wrong with the translations that are there."""
    for message in merged:
        english = _forms(message.id)
        for number, text in enumerate(_forms(message.string)):
            if message.id and text and (fault := _fault(message, english, number, text)):
                yield f"{fault}: {english[0]!r}"


def _fault(message: Message, english: tuple[str, ...], number: int, text: str) -> str | None:
    try:
        given = _parameters(text)
    except ValueError:
        return "A brace is unmatched"
    wanted = _parameters(" ".join(english))
    # The form for one may spell its number out, or write it where English does not.
    optional = {("count", "", None)} if message.pluralizable else set()
    if given - optional != wanted - optional or (number and not given >= wanted):
        return "The parameters differ"
    if set(_VERBATIM.findall(text)) != set(_VERBATIM.findall(english[-1])):
        return "The commands differ"
    if SLASH in message.auto_comments and len(text) > LONGEST_SLASH:
        return f"It is over {LONGEST_SLASH} characters"
    return None


def _parameters(text: str) -> set[tuple[str | None, ...]]:
    return {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.messages", description=__doc__)
    parser.add_argument("--check", action="store_true")
    checking, source, failed = parser.parse_args().check, asyncio.run(template()), False
    for code in data.languages()[1:]:
        merged = catalogue(code, source)
        if not checking:
            write(code, merged)
        elif (data.folder(code) / FILE).read_bytes() != as_file(merged):
            print(f"{code}: out of date. Run `python -m scripts.messages`.")
            failed = True
        wrong, absent = list(faults(merged)), missing(merged)
        print(f"{code}: {len(merged)} messages, {len(absent)} missing, {len(wrong)} faulty")
        for fault in wrong:
            print(f"  {fault}")
        failed |= bool(wrong or absent)
    return int(checking and failed)


if __name__ == "__main__":
    sys.exit(main())

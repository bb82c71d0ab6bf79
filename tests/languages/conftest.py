import asyncio
import re
import shutil
from string import ascii_letters

import pytest

import data
from bot.text import catalogues
from scripts import messages

_GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωϝχυζ" * 2)
_KEPT = re.compile(r"(\{[^{}]*\}|(?<!`)`[^`\n]+`(?!`)|<t:[^>]*>)")


def in_greek_letters(text):
    """Parameters, and what a player types, stay as they are."""
    parts = _KEPT.split(text)
    return "".join(part if at % 2 else part.translate(_GREEK) for at, part in enumerate(parts))


@pytest.fixture(scope="session")
def source():
    """Every message that is marked for translation."""
    return asyncio.run(messages.template())


@pytest.fixture
def pseudo(source, tmp_path, monkeypatch):
    """A language added as a user would add one: a folder, with words and a catalogue.

    Its locale is Greek, so Babel writes no Latin letters either. Its words are the German ones.
    """
    folder = tmp_path / "languages"
    shutil.copytree(str(data.LANGUAGES), folder)
    shutil.copytree(folder / "de", folder / "el", ignore=shutil.ignore_patterns("*.po"))
    monkeypatch.setattr(data, "LANGUAGES", folder)
    catalogue = messages.catalogue("el", source)
    for message in list(catalogue)[1:]:
        plural = message.pluralizable
        message.string = (tuple if plural else "".join)(
            map(in_greek_letters, message.id if plural else [message.id])
        )
    messages.write("el", catalogue)
    data.languages.cache_clear()
    yield "el"
    data.languages.cache_clear()
    catalogues.load.cache_clear()

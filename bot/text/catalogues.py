"""The languages on offer: one for each folder in `data/languages`, read when it is first used."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import Token
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources.abc import Traversable
from io import BytesIO

import data
from bot.text.language import ENGLISH, LANGUAGE, Language

FILE = "messages.po"


def read(code: str) -> NullTranslations:
    """Compile a catalogue, so that none needs a build step. What it lacks stays English."""
    if not _path(code).is_file():
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(_path(code).read_bytes())))
    compiled.seek(0)
    return GNUTranslations(compiled)


@cache
def load(code: str) -> Language:
    return ENGLISH if code == ENGLISH.code else Language(code.replace("-", "_"), read(code), code)


def speak(code: str) -> Token[Language]:
    """Write in a language for the rest of this task, and in the tasks that it starts."""
    return LANGUAGE.set(load(nearest(code)))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Write in a language for the length of the block."""
    token = speak(code)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


def nearest(locale: str) -> str:
    """Return the language on offer for a Discord locale such as "es-419", or else English."""
    kin = [code for code in data.languages() if code.split("-")[0] == locale.split("-")[0]]
    return locale if locale in kin else next(iter(kin), ENGLISH.code)


def digest() -> str:
    """Return a digest that changes when any catalogue does, without loading one."""
    found = filter(lambda path: path.is_file(), map(_path, data.languages()))
    return hashlib.sha256(b"".join(path.read_bytes() for path in found)).hexdigest()


def own_name(code: str) -> str:
    """Return a language's name in itself, which a manager can find in any server's language."""
    name = names_of(code, code)[0]
    return name[0].upper() + name[1:]


def _path(code: str) -> Traversable:
    return data.folder(code) / FILE


def names_of(code: str, reader: str) -> list[str]:
    """Return what a language is called in the reader's."""
    from babel import Locale

    named, reading = Locale.parse(code, sep="-"), Locale.parse(reader, sep="-")
    names = named.get_display_name(reading), named.get_language_name(reading)
    return [name for name in (*names, reading.languages.get(str(named))) if name]

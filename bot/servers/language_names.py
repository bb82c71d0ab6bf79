"""Reading the name of a language."""

import data
from bot.refusal import Refusal, quoted
from bot.text.catalogues import names_of, own_name
from bot.text.language import ENGLISH, LANGUAGE, _, listed
from bot.text.reading.letters import unaccented
from bot.text.reading.words import pieces


def read_language(text: str) -> str:
    """Return a language's code, given that or its name: its own, in English or in the reader's."""
    typed = _letters(" ".join(pieces(text)))
    for code in data.languages():
        readers = (code, ENGLISH.code, LANGUAGE.get().code)
        names = [code, *(name for reader in readers for name in names_of(code, reader))]
        if typed in map(_letters, [*names, code.split("-")[0]]):
            return code
    offered = listed((f"`{code}` ({own_name(code)})" for code in data.languages()), "or")
    reason = _(
        "{text} is not one of my languages. Choose {offered}.", text=quoted(text), offered=offered
    )
    raise Refusal(reason)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unaccented(text)))

"""Parting the text of `!solve` into its flags and the puzzle itself."""

import re
from typing import NamedTuple

from bot.reading.letters import tidy_list
from bot.refusal import Refusal

MOST_CHARACTERS = 6_000

# A phone turns "--" into a dash, which is also a bullet: "—clue" alone may be a listed word.
_DASH = r"(?:--|—|–)"
_SETTING = re.compile(rf"{_DASH}(solver|guesses)[\s=]{{1,9}}(\w+)")
_CLUE = re.compile(rf"{_DASH}clue[ =]{{1,9}}([^\s=:]{{1,40}}[ =:]{{1,9}}\d\S*)")
_COMPARE = re.compile(rf"{_DASH}compare\b")
_OTHER = re.compile(rf"(?<!\S)(?:--\w{{1,24}}|{_DASH}(?:json|tree|secret|effort)\b)")


class Request(NamedTuple):
    puzzle: str
    clues: list[str]
    solver: str
    guesses: str | None
    compare: bool


def read_request(text: str) -> Request:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"That is over the limit of {MOST_CHARACTERS:,} characters.")
    text = tidy_list(text)
    settings, clues = dict(_SETTING.findall(text)), _CLUE.findall(text)
    puzzle, compare = _COMPARE.subn(" ", _CLUE.sub(" ", _SETTING.sub(" ", text)))
    if _OTHER.search(puzzle):
        raise Refusal(
            "The flags here are `--clue word=2`, `--guesses 4`, `--solver minimax` and `--compare`."
        )
    return Request(puzzle, clues, settings.get("solver", ""), settings.get("guesses"), compare > 0)

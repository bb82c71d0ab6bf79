"""Parting a pasted puzzle into its list and its clues, so that no count is ever lost."""

import re
from statistics import multimode

from bot.text.reading.clues import Written, take_clues
from bot.text.reading.letters import is_word, split, tidy_list
from bot.text.reading.numbering import without_numbering
from bot.text.reading.screens import GUESSES, is_screen, read_screen
from bot.text.reading.source import Limit, assigned_lists, from_json, tidied, without_comments
from bot.text.reading.tables import columns_of

Parts = tuple[str, list[Written]]

_NUMBERED = re.compile(r"(?:\d|\b(?:nan|null|n/?a)\b).*")
_BRACES = str.maketrans("{}", "  ")


def part_board(text: str, limit: Limit) -> Parts:
    """Return the text of the list alone, and the clues that stood in it."""
    if is_screen(whole := tidied(text, limit)):
        words, around = read_screen(whole)
        return _with_clues_around(" ".join(words), around)
    if "{" in text and from_json(text) != text:
        return _with_clues_around(whole, tidy_list(text).translate(_BRACES))
    lists, around = assigned_lists(text, 1)
    if lists:
        return _with_clues_around(without_comments(tidied(lists[0], limit)), around)
    listed = without_comments(whole)
    rest, clues = take_clues(without_numbering(listed))
    return (listed, []) if not clues or _are_data(clues, listed) else (rest, clues)


def _with_clues_around(listed: str, around: str) -> Parts:
    """Around such a list stand other numbers too, as in `allowedGuesses = 10`."""
    words = set(split(listed))
    lengths = set(map(len, words))
    return listed, [
        clue._replace(trailing=True)
        for clue in take_clues(around)[1]
        if clue.word in words or (clue.equation and len(clue.word) in lengths)
    ]


def _are_data(numbers: list[Written], listed: str) -> bool:
    """Say whether numbers cannot be counts: several are too large, or they fill a column."""
    if any(number.equation for number in numbers):
        return False
    # Not the length of the word before it, which may be a remark, as in `tires - got 4`.
    length = max(multimode(len(word) for word in split(listed) if is_word(word)), default=0)
    if sum(number.matches > max(length, len(number.word)) for number in numbers) > 1:
        return True
    columns = columns_of(listed)
    rows = max((column.lines.count("\n") + 1 for column in columns), default=0)
    # Some cells may be empty, but a terminal allows only three misses.
    filled = len(_NUMBERED.findall(listed)) >= min(rows, max(rows // 2, GUESSES))
    return any(filled or column.surely_headed for column in columns)

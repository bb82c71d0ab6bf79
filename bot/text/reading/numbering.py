"""Telling a list's bullets and numbering from numbers such as a clue's count."""

import re
from itertools import islice

from bot.text.reading.letters import split
from bot.text.reading.source import lines

_BEFORE_A_WORD = r"(?=[ \t,;|]{0,40}[^\s\d,;|.):\]%/])"
# "1. word", "(1) word", "1 word" and a spreadsheet's "1,word".
_LEADING = re.compile(
    rf'[ \t]*(?:[-*•>] )?([(\[#"]?)\d+([.):\]"]{{1,2}}|(?=[ \t,;|])){_BEFORE_A_WORD}'
)
_FURTHER = re.compile(rf"(?<![^\s,;])(?<!= )([(\[#]?)\d+([.):\]]{{1,2}}){_BEFORE_A_WORD}")
_DIGIT = re.compile(r"\d")
# A sign or an emoji, a box to tick, or a letter in place of a number.
_BULLET = re.compile(
    r"(?m)^ {0,40}(?:[^\w\s,;|\"'=]{1,2} +(?:\[[ xX]\] +)?|\[[ xX]\] +"
    r"|\(?(?:[a-zA-Z]|[ivxl]{2,7}|[IVXL]{2,7})[.)] +)(?=\S)"
)


def is_itemised(line: str) -> bool:
    """Say whether a line begins with a bullet or a number."""
    return bool(_BULLET.match(line) or _LEADING.match(line))


def without_bullets(text: str) -> str:
    return _BULLET.sub("", text)


def without_numbering(text: str) -> str:
    """Drop the numbers before words, but only if the list as a whole is numbered."""
    numbered = plain = 0
    for line in lines(text) if _DIGIT.search(text) else ():
        if _LEADING.match(line):
            numbered += unnumbered(line).count("\n") + 1
        elif not _DIGIT.search(line):
            plain += sum(1 for _ in split(line))
    lone_word = len(list(islice(split(text), 3))) < 3
    if numbered > plain and (numbered > 1 or lone_word):
        return "\n".join(map(unnumbered, lines(text)))
    return text


def unnumbered(line: str) -> str:
    """Remove a line's numbering. A later number starts an entry only if it is like the first."""
    if not (first := _LEADING.match(line)):
        return line
    return _FURTHER.sub(
        lambda number: "\n" if number.groups() == first.groups() else number[0],
        line[first.end() :],
    )

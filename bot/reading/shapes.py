"""Reading a list by its shape: what most of its lines are like says what each one is."""

import re
from collections.abc import Callable, Iterable, Iterator

from bot.reading.letters import COMMAS, SUBSTANCE, split
from bot.reading.numbering import without_numbering
from bot.reading.source import lines, sample

FEWEST_ROWS = 3
"""Fewer have no shape to speak of."""
FIGURE = re.compile(r"[-+#$€£(\[]{0,2}\d[\d.,:/%e+-]{0,24}[)\]]?")

_BETWEEN_COMMAS = re.compile(rf"(?<![^\n{COMMAS}])(?=[^\n{COMMAS}]*?{SUBSTANCE})[^\n{COMMAS}]+")
# What follows a label such as "Pets: cat, dog, fish" is more of the list, not a definition.
_DEFINITION = re.compile(
    r"(?<=\S)(?: {1,9}[-–—=]{1,2}>? |: |—| \((?=\D))(?!(?:[^\s,]{1,40}, ?){2}[^\s,]{1,40}(?:,|$))"
    r" {0,9}\S"
)
_HUNSPELL = re.compile(r"\s*\d+[ \t]*\n(?=[^/]*[^\s/]/\w)")
_MOST_FIGURES = 6
_TWO_WORDS = re.compile(rf"[\W_]*[^\W_][^\s{COMMAS}]*[\s{COMMAS}][\W_]*[^\W_]")
_HEADING = re.compile(rf"^(?=.*?{SUBSTANCE}).*:[*_ \t]{{0,9}}$", re.MULTILINE)


def entries(text: str) -> tuple[Iterator[str], list[str]]:
    """What should each be one word, and the headings that were set aside."""
    if count := _HUNSPELL.match(text):
        return (re.split(r"[/\t]", line, maxsplit=1)[0] for line in lines(text[count.end() :])), []
    text = without_numbering(text)
    if _changes_most(_without_figures, sample(text)):
        text = "\n".join(map(_without_figures, lines(text)))
    if _has_definitions(sample(text)):
        text = "\n".join(map(_without_definition, lines(text)))
    if _mostly_single(lines(text)):
        return _under_headings(text, lines)
    if _mostly_single(_between_commas(text)):
        return _under_headings(text, _between_commas)
    return _under_headings(text, split)


def is_phrase(entry: str) -> bool:
    return bool(_TWO_WORDS.match(entry))


def _between_commas(text: str) -> Iterator[str]:
    return (entry[0] for entry in _BETWEEN_COMMAS.finditer(text))


def _mostly_single(found: Iterable[str]) -> bool:
    singles = phrases = 0
    first, varied = "", False
    for entry in found:
        if is_phrase(entry):
            phrases += 1
        else:
            singles += 1
            first = first or entry
            varied |= entry != first
    return varied and singles >= max(phrases + 1, FEWEST_ROWS)


def _under_headings(
    text: str, cut: Callable[[str], Iterator[str]]
) -> tuple[Iterator[str], list[str]]:
    top = next(lines(text), "")
    label = top if cut is lines and top.strip('" ') in ("word", "words") else ""
    text = text.replace(label, "", 1)
    return cut(_HEADING.sub("", text)), [*filter(None, [label]), *_HEADING.findall(text)]


def _changes_most(shorten: Callable[[str], str], some: list[str]) -> bool:
    changed = sum(shorten(line) != line for line in some)
    return changed >= FEWEST_ROWS and 2 * changed > len(some)


def _has_definitions(some: list[str]) -> bool:
    """Most lines have one, or several do and the rest are single words."""
    words = list(map(_without_definition, some))
    several = sum(map(str.__ne__, words, some)) >= FEWEST_ROWS
    return _changes_most(_without_definition, some) or (several and _mostly_single(words))


def _without_definition(line: str) -> str:
    definition = _DEFINITION.search(line)
    return line[: definition.start()] if definition else line


def _without_figures(line: str) -> str:
    """Drop what follows the word in a table of frequencies."""
    head, *tail = line.rsplit(maxsplit=_MOST_FIGURES)
    if not (tail and FIGURE.fullmatch(tail[-1])):
        return line
    while tail and FIGURE.fullmatch(tail[-1]):
        tail.pop()
    return " ".join([head, *tail]).rstrip(":= ")

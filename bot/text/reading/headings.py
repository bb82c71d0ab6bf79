"""Lines that head a part of a list. They name groups of words, or are themselves the words."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from statistics import mode
from typing import NamedTuple

from bot.text.reading.entries import case_of, headword, share, usual, words_in
from bot.text.reading.letters import SUBSTANCE
from bot.text.reading.numbering import is_itemised
from bot.text.reading.source import FEWEST_ROWS, sample
from bot.text.reading.tables import delimiter_of

_MARKDOWN = r"^ {0,3}#+ .*"
_UNDERLINED = r"(?:\A\n*+|(?<=\n\n))[^\n|]++(?=\n[-=~_*]{3,} *$(?!\n.++\n[-=~_*]{3}))"
_TOTAL = (
    r"^\W{0,9}totals?[:,;|*\"\t ]{1,40}\d[\d.,;|%\"\t ]{0,200}?(?:words)?"
    r"(?=[^\w\n]{0,40}\s{0,40}\Z)"
)
_BEFORE_A_COLON = rf"^(?=.*?{SUBSTANCE}).*:[*_ \t]{{0,9}}$"
_SECTION = (
    r"^[*_ ]{0,9}(?:week|unit|list|lesson|chapter|day|set|part|page|group|grade|level|semana"
    r"|unidade?|lista|lección|lição|capítulo|nivel|nível|woche|liste|lektion|kapitel|teil|seite)"
    r" \d{1,3}(?:[*_,;\t ]{0,40}$|:[*_]{0,2}(?= [^\s,]{1,40}[ ,]+[^\s,]{1,40}[ ,]+\S))"
)
# A rule sets lines apart as an empty line does, but not where it is a part of a table.
_RULE = re.compile(r"(?m)^(?:[-=~_* ]{3,}+$|[-=+|: ]{3,}+\n)")
_LINE = re.compile(rf"(?m)^(?=.*?{SUBSTANCE}).+")
_LINES_SEEN = 500
_MOST_TITLES = 3


class Line(NamedTuple):
    text: str
    start: int
    after_gap: bool
    """It is the first, or an empty line or a rule stands above it."""


class Groups(NamedTuple):
    above: list[str]
    """The lines above the first group."""
    heads: list[str]
    rest: str
    set_off: bool
    """More than their case tells the heads from the rest, so they are no proper nouns."""


def placed_lines(text: str) -> Iterator[Line]:
    end = -2
    for line in _LINE.finditer(text):
        yield Line(line[0], line.start(), line.start() > end + 1)
        end = line.end()


def marked_headings(text: str) -> tuple[list[str], str]:
    """Return the lines that are written as headings or as a total, and the text without them."""
    some, patterns = sample(text), [_MARKDOWN, _UNDERLINED, _TOTAL]
    if share(re.search(r":\s*[^\s*_]", line) for line in some) < 1 / 2:
        patterns.append(_BEFORE_A_COLON)
    if share(re.search(r" \d{1,3}$", line) for line in some) <= 1 / 2:
        patterns.append(_SECTION)
    heading = re.compile("|".join(patterns), re.MULTILINE | re.IGNORECASE)
    return [found.strip() for found in heading.findall(text)], _RULE.sub("", heading.sub("", text))


def by_level(headings: list[str]) -> tuple[list[str], list[str]]:
    """Return the headings of the commonest level, without Markdown's signs, and the others."""

    def level(heading: str) -> tuple[int, bool]:
        return len(heading) - len(heading.lstrip("#")), heading.endswith(":")

    commonest = mode(map(level, headings)) if headings else None
    chosen = [heading.lstrip("# ") for heading in headings if level(heading) == commonest]
    return chosen, [heading for heading in headings if level(heading) != commonest]


def group_heads(text: str) -> Groups:
    """Find the lines that begin groups or else end the list, and are set off only by layout."""
    some = _with_title_apart(list(islice(placed_lines(text), _LINES_SEEN)))
    whole = len(some) < _LINES_SEEN
    for is_head in _layouts(some):
        heads = [is_head(line) for line in some]
        # A title may stand above the first group, and look like its head.
        first = next((at for at in range(_MOST_TITLES) if heads[at : at + 2] == [True, False]), -1)
        if first < 0 or sum(heads[first:]) < 2 or any(map(all, pairwise(heads[first:]))):
            continue
        if whole and heads[-1]:
            continue
        grouped = text[some[first].start :]
        return Groups(
            [line.text for line in some[:first]],
            [line.text for line in placed_lines(grouped) if is_head(line)],
            "\n".join(line.text for line in placed_lines(grouped) if not is_head(line)),
            all(line.after_gap or not line.text.isalpha() for line in some if is_head(line))
            or any(is_itemised(line.text) for line in some),
        )
    above, _gap, last = text.rstrip().rpartition("\n\n")
    gaps = share(line.after_gap for line in some[1:-1])
    if len(some) > FEWEST_ROWS and above and "\n" not in last and gaps < 1 / 4:
        return Groups([], [last], above, True)
    return Groups([], [], text, False)


def _with_title_apart(some: list[Line]) -> list[Line]:
    """Where only the first of many paragraphs has more lines, set those off as a title."""
    starts = [at for at, line in enumerate(some) if line.after_gap]
    sizes = [end - start for start, end in pairwise(starts)]
    if (size := usual(sizes[1:])) and 1 < size < sizes[0]:
        head = sizes[0] - size
        some[head] = some[head]._replace(after_gap=True)
    return some


def _layouts(some: list[Line]) -> Iterator[Callable[[Line], bool]]:
    """Yield the ways in which the head of a group may differ from the lines below it."""
    yield lambda line: not line.text[0].isspace() and not is_itemised(line.text)
    yield lambda line: not line.text[0].isspace() and is_itemised(line.text)
    yield lambda line: line.text[0] in "*[=<"
    paragraphs = sum(line.after_gap for line in some)
    if paragraphs >= FEWEST_ROWS and len(some) <= 3 * paragraphs:
        yield lambda line: line.after_gap
    alone = [line.text for line in some if line.text.isalpha()]
    length = usual(map(len, alone))
    if (
        length
        and 3 * len(alone) < 2 * len(some)
        and not delimiter_of("\n".join(line.text for line in some))
    ):
        yield lambda line: line.text.isalpha() and len(line.text) == length
    cases = [case_of(word) for line in some for word in words_in(headword(line.text))]
    if cases and (commonest := mode(cases)) != "upper":
        yield lambda line: line.text.isalpha() and case_of(line.text) not in (commonest, "lower")

"""Finding a title or a table's header, by how the top lines differ from those below them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bot.text.reading.entries import (
    FEWEST_OF_A_LENGTH,
    are_varied,
    case_of,
    headword,
    is_figure,
    share,
    usual,
    variety,
    words_in,
)
from bot.text.reading.headings import Line, placed_lines
from bot.text.reading.numbering import is_itemised, without_bullets
from bot.text.reading.source import FEWEST_ROWS
from bot.text.reading.tables import Row, delimiter_of, rows_of

_MOST_TITLES = 6
_ROWS_SEEN = 60
# A slight difference raises a doubt. It takes two clear ones to be sure.
_SLIGHT, _CLEAR, _SURE = 0.01, 1, 2
_WORD = re.compile(r"(?i)\W*(?:words?|palabras?|palavras?|wort|wörter)\W*")
_NAME_OF_A_LIST = re.compile(
    r"(?i)\b(?:words?|(?:word)?lists?|vocab\w*|spelling|glossary|palabras?|palavras?|listas?"
    r"|wort(?:schatz|liste)?|wörter|liste|vokabeln?)\b"
)
_NAME_OF_A_COLUMN = re.compile(
    r"(?i)\W*(?:id|terms?|front|back|question|answer|name|definitions?|meanings?|translations?"
    r"|examples?(?: sentences?)?|notes?|category|tags|type|level|count|frequency|score|rank|english"
    r"|spanish|german|término|significado|definición|traducción|ejemplo|tipo|inglés|español|termo"
    r"|definição|tradução|exemplo|inglês|português|begriff|bedeutung|übersetzung|beispiel|deutsch"
    r"|englisch)\W*"
)


class Top(NamedTuple):
    """A text, parted below its title and its header."""

    titles: list[str]
    header: Row
    doubtful: list[str]
    """The next lines, which may be a title or a header, or may be entries."""
    body: str
    """The text below the doubtful lines."""
    delimiter: str


def part_top(text: str) -> Top:
    some = list(islice(placed_lines(text), _ROWS_SEEN))
    seen = without_bullets(text[: some[-1].start + len(some[-1].text)] if some else "")
    delimiter = delimiter_of(without_bullets(text))
    rows = list(islice(rows_of(seen, delimiter), _ROWS_SEEN))
    tops: list[Row] = []
    scores: list[float] = []
    for at, line in enumerate(some[:-1][:_MOST_TITLES]):
        row = next(rows_of(without_bullets(line.text), delimiter), {})
        # The lines just below may be titles too.
        lower = max(at + 1, min(_MOST_TITLES, len(rows) // 3))
        below = [other for other in rows[lower:] if other != row]
        score = _difference(row, below)
        if list(row) == [1]:
            score += _set_off(line, some[at + 1], some[lower:])
        else:
            score += _SLIGHT * _set_off(line, some[at + 1], some[lower:])
        if len(tops and tops[-1]) > 1:
            # An odd cell in the row below a header does not make it a second header.
            if score < _SURE + _CLEAR:
                score = _CLEAR if min(score, scores[-1]) >= _SURE else 0
        elif scores and max(score, scores[-1]) < _SURE and len(row) == 1:
            score = score if score >= _CLEAR + _SLIGHT else 0
        words_below = [word for other in below for word in _words(other)]
        enough = len(words_below) >= FEWEST_ROWS and len(set(words_below)) > 1
        if not score or not (enough or (len(row) > 1 and words_below)):
            break
        tops.append(row)
        scores.append(score)
    sure = next((at for at, score in enumerate(scores) if score < _SURE), len(scores))
    for at, score in enumerate(scores):
        if score >= _SURE and (len(tops[at]) > 1 or some[at + 1].after_gap):
            sure = max(sure, at + 1)  # Nothing above a header or a title's gap is an entry.
    texts = [line.text for line in some[: len(scores)]]
    header = tops[sure - 1] if sure and len(tops[sure - 1]) > 1 else {}
    titles = [" ".join(row.values()) for row in tops[:sure] if row is not header]
    body = text[some[len(scores)].start :] if scores else text
    return Top(titles, header, texts[sure:], body, delimiter)


def are_unlike(some: Sequence[str], text: str) -> bool:
    """Say whether some lines, of one cell each, all differ clearly from those of a text."""
    *_above, body, delimiter = part_top(text)
    below = list(islice(rows_of(without_bullets(body), delimiter), _ROWS_SEEN))
    rows = (next(rows_of(without_bullets(line), delimiter), {}) for line in some[:_ROWS_SEEN])
    if sum(len(_words(row)) for row in below) < FEWEST_ROWS:
        return False
    return all(list(row) == [1] and _difference(row, below) >= _CLEAR for row in rows)


def _words(row: Row) -> list[str]:
    return [word for cell in row.values() for word in words_in(cell)]


def _set_off(line: Line, following: Line, below: Sequence[Line]) -> float:
    """Score how a line's layout differs: by a gap, by the lack of a bullet, or by bold type."""
    gap = following.after_gap and share(other.after_gap for other in below[1:]) < 1 / 2
    no_bullet = usual(is_itemised(other.text) for other in below) and not is_itemised(line.text)
    bold = line.text.startswith("**") and not any("**" in other.text for other in below)
    return _CLEAR * sum(map(bool, (gap, no_bullet, bold)))


def _difference(row: Row, below: Sequence[Row]) -> float:
    """Score how a row's cells differ from those of the rows below it."""
    score: float = 0
    if len(row) == 1 and (wider := share(len(other) > 1 for other in below)) > 1 / 2:
        score += _CLEAR if wider == 1 else _SLIGHT
    for place, cell in row.items():
        others = [other[place] for other in below if place in other]
        if cell in others:
            continue
        if _WORD.fullmatch(cell):
            score += _SURE
        elif _is_a_label(row, place):
            score += _CLEAR
        if len(row) == 1:
            # A title stands at the left, whichever column holds the words.
            others = [_first_text(other) for other in below]
        score += sum(_cell_differences(cell, others))
    return score


def _is_a_label(row: Row, place: int) -> bool:
    """Say whether a cell is a usual name of a column or, at the left, of a list."""
    if len(row) > 1 and _NAME_OF_A_COLUMN.fullmatch(row[place]):
        return True
    return place == min(row) and bool(_NAME_OF_A_LIST.search(headword(row[place])))


def _first_text(row: Row) -> str:
    return next((cell for cell in row.values() if not is_figure(cell)), "")


def _cell_differences(cell: str, others: Sequence[str]) -> Iterator[float]:
    if share(map(is_figure, others)) > 1 / 2:
        if not is_figure(cell):
            yield _CLEAR if all(map(is_figure, others)) else _SLIGHT
        return
    own, theirs = words_in(headword(cell)), [words_in(headword(other)) for other in others]
    words = [word for each in theirs for word in each]
    if not own or not words:
        yield _SLIGHT * bool(words)
        return
    width = usual(map(len, theirs[:-1] if len(theirs) > FEWEST_ROWS else theirs))
    # In a column of definitions or categories, any cell may be unlike the others.
    listed = are_varied(words) and (width == 1 or variety(words) > 0.9)
    weight = _CLEAR if listed else _SLIGHT
    if width and len(own) != width:
        yield weight if width == 1 else _SLIGHT
    if len(own) == 1 and usual(len(each) > 1 for each in theirs):
        yield _SLIGHT
    if case := usual(map(case_of, words)):
        yield _weighed([case_of(word) != case for word in own], weight)
    elif case := usual(case_of(each[0]) for each in theirs if each):
        yield _SLIGHT * (case_of(own[0]) != case)
    if length := usual(map(len, words), FEWEST_OF_A_LENGTH):
        yield _weighed([len(word) != length for word in own], weight)
    if len(others) >= FEWEST_ROWS and variety(others) <= 1 / 3:
        yield _SLIGHT
    for sign in (r"\d", r"[.!?]$", r"^[\"`*]"):
        signs = usual(bool(re.search(sign, other)) for other in others)
        yield _SLIGHT * (signs is not None and signs != bool(re.search(sign, cell)))


def _weighed(differing: Sequence[bool], weight: float) -> float:
    """One odd word among several is only a slight difference."""
    return weight if share(differing) >= 1 / 2 else _SLIGHT * any(differing)

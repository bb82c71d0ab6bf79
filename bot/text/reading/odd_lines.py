"""Lines and labels that break a list's pattern anywhere in it, and so may not be entries."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from statistics import mode

from bot.text.reading.entries import case_of, share, usual, variety, words_in
from bot.text.reading.headings import Line, placed_lines
from bot.text.reading.letters import is_phrase, is_word, split
from bot.text.reading.numbering import is_itemised, unnumbered, without_bullets
from bot.text.reading.source import FEWEST_ROWS

_LINES_SEEN = 500
_MOST_ODD = 1 / 3
_FIRST_WORD = re.compile(r"[^\W\d_]{2,40}")
_DECORATION = re.compile(r"\s*([-=*_~\[<]*)")
# As in "Hard: hill, mill", "Spelling list - bake cake" and a table's "Week 1,bake,cake".
_LABEL = re.compile(
    r"(?m)^([^\n:,;\t]{1,40}?)(?P<mark>: +| [-–] |[,;\t] *)(?=(?P<rest>\S[^\n]{0,200}))"
)
_LAST_SENTENCE = re.compile(r"(?<=\w[.!]) +\w+ [^\n,.!]{1,60}[.!]?\s*\Z")


def without_odd_lines(text: str) -> tuple[list[str], str]:
    """Return the few lines whose layout is unlike the others', and the text without them."""
    some = list(islice(placed_lines(text), _LINES_SEEN))
    if len(some) <= FEWEST_ROWS:
        return [], text
    is_odd = _test_for_odd(some)
    if share(map(is_odd, some)) > _MOST_ODD:
        return [], text
    odd, kept = list[str](), list[str]()
    for line in placed_lines(text):
        if is_odd(line):
            odd.append(line.text)
        else:  # The gap stays, as it may set off a title.
            kept.append(f"\n{line.text}" if kept and line.after_gap else line.text)
    return odd, "\n".join(kept)


def _test_for_odd(some: Sequence[Line]) -> Callable[[Line], bool]:
    """Make the test for a line that differs from most of these."""
    itemised = mode(is_itemised(line.text) for line in some)
    decoration = mode(_decoration(line.text) for line in some)
    case = mode(_first_case(line.text) for line in some)
    are_spaced = share(line.after_gap for line in some) > 1 / 2

    def is_odd(line: Line) -> bool:
        if itemised and not is_itemised(line.text):
            return True
        if _decoration(line.text) != decoration and line.text.rstrip()[-1] in "-=*_~]>":
            return True
        if _first_case(line.text) == case:
            return False
        # Capitals alone may be those of a name in the list.
        is_set_off = line.after_gap and not are_spaced
        return is_set_off or not (is_itemised(line.text) or line.text.strip().isalpha())

    return is_odd


def _decoration(line: str) -> str:
    """Return the signs with which a line begins, after any bullet or number."""
    if not re.match(r"\s*[-=*_~]{2}", line):
        line = unnumbered(without_bullets(line))
    found = _DECORATION.match(line)
    return found[1] if found else ""


def _first_case(line: str) -> str:
    found = _FIRST_WORD.search(line)
    return case_of(found[0]) if found else ""


def without_labels(text: str) -> tuple[list[str], str]:
    """Return what stands before or after the runs of words on lines, and the text without it."""
    is_label = partial(_is_label, is_one_line="\n" not in text.strip())
    labelled = [found for found in islice(_LABEL.finditer(text), _LINES_SEEN) if is_label(found)]
    words = [word for found in labelled for word in words_in(_LAST_SENTENCE.sub("", found["rest"]))]
    is_a_list = usual(map(len, words), fewest=2) or len(words) > FEWEST_ROWS * len(labelled)
    if not is_a_list or variety(words) < 0.9:
        return [], text
    labels = [found[1] for found in _LABEL.finditer(text) if is_label(found)]
    rest = _LABEL.sub(lambda found: "" if is_label(found) else found[0], text)
    return [*labels, *_LAST_SENTENCE.findall(rest)], _LAST_SENTENCE.sub("", rest)


def _is_label(found: re.Match[str], *, is_one_line: bool) -> bool:
    """Say whether a line's start differs from the two or more single words that follow it."""
    label, rest = unnumbered(without_bullets(found[1])), _LAST_SENTENCE.sub("", found["rest"])
    words = [piece for piece in split(rest) if is_word(piece)]
    cells = re.split(r"[,;\t]", rest)
    if len(cells) > 1:
        are_single = all(len(words_in(cell)) <= 1 for cell in cells)
    else:
        are_single = bool(usual(map(len, words[:-1]), fewest=FEWEST_ROWS))
    if len(words) < 2 or not are_single or not words_in(label) or "=" in label:
        return False
    if is_phrase(label):
        return True
    # A phone gives a capital to the first word of a typed line, which is then no label.
    is_typed = found["mark"] in (", ", "; ") or (found["mark"] in ",;" and is_one_line)
    return not is_typed and _first_case(label) != mode(map(case_of, words))

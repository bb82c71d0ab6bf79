"""Parting a pasted puzzle into its list and its clues, so that no count is ever lost."""

import re
from statistics import multimode

from bot.refusal import quoted
from bot.text.language import N_, _
from bot.text.reading.clues import Written, take_clues
from bot.text.reading.entries import case_of, is_figure, share, words_in
from bot.text.reading.headings import marked_headings
from bot.text.reading.json_lists import only_array, parsed
from bot.text.reading.letters import is_word, split, tidy
from bot.text.reading.numbering import without_numbering
from bot.text.reading.screens import GUESSES, is_screen, read_screen
from bot.text.reading.source import Limit, Unreadable, assigned_lists, prepared, without_comments
from bot.text.reading.tables import MARKS, rows_of
from bot.text.reading.titles import Top, part_top

Parts = tuple[str, list[Written]]

_MOST_CHECKED = 10
_LONGEST_TITLE = 6
# A line that ends in a colon would pass for a heading. The number after it is a count, and not a
# list's numbering, if it is alone on its line or is the text's last.
_BEFORE_A_COUNT = re.compile(r"(?<=:)\W{1,9}(?=\d{1,2}(?:[^\w\n]{0,9}$|\b\D*\Z))", re.MULTILINE)
# As in "Unit 4" and "Vocabulary (20 words)". One digit in brackets is likelier to be a count.
_NUMBER_IN_A_TITLE = re.compile(r"\w \d|\w \(\d\d")
_BRACES = str.maketrans("{}", "  ")


def part_board(text: str, limit: Limit) -> Parts:
    """Return the text of the list alone, and the clues that stood in it."""
    if is_screen(whole := prepared(text, limit)):
        words, around = read_screen(tidy(whole))
        return _with_clues_around(" ".join(words), around)
    lists, around = assigned_lists(text, 1)
    if lists:
        return text, _with_clues_around(prepared(lists[0], limit), around)[1]
    if (value := parsed(text)) is not None:
        array = prepared(only_array(value), limit)
        if isinstance(value, dict):
            return text, _with_clues_around(array, whole.translate(_BRACES))[1]
        rest, clues = take_clues(array)
        return (rest, clues) if clues else (text, [])
    if not re.search(r"\d", whole):
        return whole, []
    first, _break, others = whole.lstrip().partition("\n")
    if _is_a_numbered_title(first, others):
        listed, clues = _with_clues_among(others)
        return (f"# {first}\n{listed}", clues) if clues else (whole, [])
    return _with_clues_among(whole)


def _with_clues_among(whole: str) -> Parts:
    """Find the clues among a list's words. A number in a title, as in `Week 3`, is none."""
    whole = _BEFORE_A_COUNT.sub(" ", whole)
    headings, below = marked_headings(whole)
    top = part_top(without_comments(below))
    titles, listed = [*headings, *top.titles], "\n".join([*top.doubtful, top.body])
    if any(_is_a_clue(title, listed, title in headings) for title in titles[:_MOST_CHECKED]):
        titles, listed = [], without_comments(whole)
    rest, clues = take_clues(without_numbering(listed))
    first = "\n".join([*titles, rest]).strip().partition("\n")[0]
    if first not in headings and _may_be_a_clue(first, listed):
        reason = N_("{entry} is not a word of letters only. Correct it or take it out.")
        raise Unreadable(_(reason, entry=quoted(first)))
    if not clues or _are_data(clues, top):
        return whole, []
    return "".join(f"# {title}\n" for title in titles) + rest, clues


def _is_a_numbered_title(first: str, others: str) -> bool:
    """Say whether a first line with a number is a phrase, such as `Unit 4 vocabulary`."""
    words = words_in(first)
    if not _NUMBER_IN_A_TITLE.search(first):
        return False
    if not (1 < len(words) <= _LONGEST_TITLE and words_in(others)):
        return False
    if "=" in first or not words_in(take_clues(first)[0]):
        return False
    return others.startswith("\n") or len(set(map(len, words))) > 1 or case_of(words[0]) == "title"


def _is_a_clue(title: str, listed: str, is_marked: bool) -> bool:
    """Say whether what looks like a title is nothing but the count of a word of the list."""
    rest, clues = take_clues(without_numbering(title))
    if not clues or words_in(rest) or title.startswith("#"):
        return False
    word, _count, equation, _trailing = clues[0]
    if equation or word in split(tidy(listed)):
        return True
    return not is_marked and len(word) == _usual_length(listed)


def _may_be_a_clue(title: str, listed: str) -> bool:
    """Say whether a title is one word of the list's length and then a number, as in `tires.2`."""
    found = re.fullmatch(r"([^\W\d]+)\W+\d{1,2}\W*", title)
    return bool(found and len(found[1]) == _usual_length(listed))


def _usual_length(listed: str) -> int:
    return max(multimode(len(word) for word in split(listed) if is_word(word)), default=0)


def _with_clues_around(listed: str, around: str) -> Parts:
    """Around such a list stand other numbers too, as in `allowedGuesses = 10`."""
    words = set(split(tidy(listed)))
    lengths = set(map(len, words))
    return listed, [
        clue._replace(trailing=True)
        for clue in take_clues(around)[1]
        if clue.word in words or (clue.equation and len(clue.word) in lengths)
    ]


def _are_data(numbers: list[Written], top: Top) -> bool:
    """Say whether numbers cannot be counts: several are too large, or they fill a column."""
    if any(number.equation for number in numbers):
        return False
    # Not the length of the word before it, which may be a remark, as in `tires - got 4`.
    length = _usual_length(top.body)
    if sum(number.matches > max(length, len(number.word)) for number in numbers) > 1:
        return True
    if not top.delimiter:
        return False
    rows = list(rows_of("\n".join([*top.doubtful, top.body]), top.delimiter))
    if top.delimiter == MARKS:
        # A few numbers in the definitions are part of them.
        defined = share(len(words_in(row.get(2, ""))) > 1 for row in rows) > 1 / 2
        return defined and len(rows) > GUESSES
    # Some cells may be empty, but a terminal allows only three misses.
    numbered = sum(
        any(is_figure(cell) or re.search(r"\d", cell) for cell in row.values()) for row in rows
    )
    return bool(top.header) or numbered >= min(len(rows), max(len(rows) // 2, GUESSES))

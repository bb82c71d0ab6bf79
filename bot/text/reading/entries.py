"""One entry of a list: its word, what follows that, and what several entries have in common."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from typing import TypeVar

from bot.text.reading.letters import SUBSTANCE, is_phrase, is_word, split
from bot.text.reading.source import FEWEST_ROWS, sample

T = TypeVar("T", bound=Hashable)

_FIGURE = r"[-+#$€£(\[]{0,2}\d[\d.,:/%e+-]{0,24}[)\]]?"
FEWEST_OF_A_LENGTH = 8
"""Fewer words may share a length by chance."""

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_NUMBER = re.compile(
    rf"(?:{_FIGURE}|{_MONTH}\w* (?:\d\d?,? )?\d{{4}}|nan|#?n/?a|null|none)(?!\S)", re.IGNORECASE
)
# What stands between a headword and its definition, pronunciation, example, figures or flags.
_MARK = re.compile(
    rf"""(?<=[^\s,;|])(?:
        \ {{0,9}}(?:[-–—=]{{1,2}}>|[:=—–→/]{{1,2}}|--)\ {{0,9}}(?=\S)
      | \ {{0,9}}-\ {{1,9}}(?=\S) | \ {{1,9}}-(?=\S) | \ {{1,9}}[~·•…]\ {{1,9}}(?=\S)
      | (?:\.{{1,40}}|(?<=[*_]{{2}})|(?<=\w[*_`]))\ {{1,9}}(?=[^\s:=—–-])
      | \ {{0,9}}(?=[(\[<][^\d\s]) | \ {{2,9}}(?=\S{{1,40}}\ \S)
      | (?=(?:\s{{1,40}}{_FIGURE}){{1,6}}\s{{0,9}}$) )""",
    re.VERBOSE,
)
_FIRST_WORD = re.compile(r"\W{0,9}(\w{2,40}) (?=(.{0,80}))")
_HYPHENATED = re.compile(r"(?m)^([\W\d]{0,9}[^\W\d]{1,40})-(?=\w)")
_LAST_AND = re.compile(r"(, \w{1,40}),? (?:and|y|e|und) (?=\w{1,40}\W{0,9}\Z)")
_LONGEST_HEAD = 200
_MOST_WORDS_SEEN = 100


def with_plain_separators(text: str) -> str:
    """Rewrite `apple-fruit` on every line, `apple (n), bake (v)` and a list's last `and`."""
    some = sample(text)
    if share(map(_HYPHENATED.match, some)) > 3 / 4:
        return _HYPHENATED.sub(r"\1 - ", text)
    for mark in (" - ", " – ", ": ", " = ", " ("):
        entry = rf"[^\W\d]{{1,40}}{re.escape(mark)}(?!\d)"
        further = re.compile(rf"[;,] (?={entry})")
        defined = [line for line in some if re.match(entry, line)]
        several = share(map(further.search, defined[:-1] or defined)) > 0.9
        if several and 2 * len(defined) >= len(some) and further.search(text):
            return further.sub("\n", text)
    return _LAST_AND.sub(r"\1, ", text) if len(some) < FEWEST_ROWS else text


def cut_at_mark(entry: str) -> tuple[str, str]:
    """Return an entry's headword or phrase, and whatever is marked as following it.

    The mark is a sign, or the change from a word in capitals to small letters.
    """
    if entry.isalpha():
        return entry, ""
    capitals = _FIRST_WORD.match(entry)
    if capitals and capitals[1].isupper() and capitals[2] != capitals[2].upper():
        return capitals[1], entry[capitals.end() :].lstrip(" -–—=:>→")
    if (start := re.search(SUBSTANCE, entry)) and (
        mark := _MARK.search(entry, start.end(), _LONGEST_HEAD)
    ):
        return entry[: mark.start()], entry[mark.end() :]
    return entry, ""


def headword(entry: str) -> str:
    return cut_at_mark(entry)[0]


def are_defined(entries: Sequence[str]) -> bool:
    """Say whether so many entries have something after a mark that it is the list's habit."""
    defined = (entry for entry in entries if cut_at_mark(entry)[1])
    return len(list(islice(defined, FEWEST_ROWS))) == FEWEST_ROWS


def words_in(entry: str) -> list[str]:
    """Return enough of an entry's words to tell its form by."""
    return [piece for piece in islice(split(entry), _MOST_WORDS_SEEN) if is_word(piece)]


def is_single(entry: str) -> bool:
    return entry.isalpha() or (not is_phrase(entry) and bool(words_in(entry)))


def is_figure(entry: str) -> bool:
    """Say whether an entry is a number, a date, or a spreadsheet's sign for a missing one."""
    return bool(_NUMBER.match(entry))


def case_of(word: str) -> str:
    if word[1:] != word[1:].lower():
        return "upper"
    return "title" if word[0].isupper() else "lower"


def usual(values: Iterable[T], fewest: int = FEWEST_ROWS) -> T | None:
    """Return the value that nine in ten have, if there is one and they are enough to tell."""
    counts = Counter(values)
    if counts.total() < fewest:
        return None
    value, count = counts.most_common(1)[0]
    return value if count >= 0.9 * counts.total() else None


def share(tests: Iterable[object]) -> float:
    """Return the share of the values that are true."""
    counts = Counter(map(bool, tests))
    return counts[True] / max(counts.total(), 1)


def variety(words: Sequence[str]) -> float:
    """Return the share of the words that are no repeats. Lists have few, and prose has many."""
    return len({word.lower() for word in words}) / max(len(words), 1)


def are_varied(words: Sequence[str]) -> bool:
    """Say whether words differ as a list's do, and unlike articles or categories."""
    return len(set(words[:60])) >= FEWEST_ROWS and variety(words[:60]) > 1 / 3

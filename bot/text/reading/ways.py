"""The ways to read a list, and which of them account for all of its lines.

A way is likely if the lines all have its form. A list with two likely ways is asked about.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import median
from typing import NamedTuple

from bot.text.reading.entries import (
    FEWEST_OF_A_LENGTH,
    are_defined,
    are_varied,
    headword,
    is_figure,
    is_single,
    share,
    usual,
    variety,
    with_plain_separators,
    words_in,
)
from bot.text.reading.headings import by_level, group_heads, marked_headings
from bot.text.reading.json_lists import KEYS, as_table, json_columns, parsed
from bot.text.reading.letters import COMMAS, SUBSTANCE, is_phrase, split, tidy
from bot.text.reading.numbering import without_bullets, without_numbering
from bot.text.reading.odd_lines import without_labels, without_odd_lines
from bot.text.reading.records import alternate_lines, with_a_line_for_each_row
from bot.text.reading.source import (
    FEWEST_ROWS,
    Limit,
    assigned_lists,
    lines,
    prepared,
    sample,
    without_comments,
)
from bot.text.reading.tables import MARKS, Column, Row, columns_of, rows_of
from bot.text.reading.titles import Top, are_unlike, part_top

WITH_TITLE, WITHOUT_TITLE, WITHOUT_HEADINGS = "+title", "-title", "-headings"
WITHOUT_ODD_LINES, WITHOUT_LABELS = "-odd", "-labels"

_COMMA = re.compile(f"[\t{COMMAS}]")
_BETWEEN_COMMAS = re.compile(rf"(?<![^\n{COMMAS}])(?=[^\n{COMMAS}]*?{SUBSTANCE})[^\n{COMMAS}]+")
# As in "Pets: cat, dog, fish".
_LABEL = re.compile(r"(?m)^[^\n:,]{1,40}:(?=[*_]{0,2} +[^\s,]{1,40}[ ,]+[^\s,]{1,40}[ ,]+\S)")
_LINES_SEEN, _CELLS_SEEN = 60, 150


class Way(NamedTuple):
    name: str
    """As `--read` takes it, such as all, lines, 2, 2-last or lines-title."""
    text: str
    set_aside: Sequence[str] = ()
    heading: str = ""

    @property
    def kind(self) -> str:
        """The name, without what it says of a title or headings."""
        name = self.name.removesuffix(WITHOUT_ODD_LINES).removesuffix(WITHOUT_LABELS)
        name = name.removesuffix(WITHOUT_HEADINGS)
        return name.removesuffix(WITH_TITLE).removesuffix(WITHOUT_TITLE)

    def entries(self) -> Iterator[str]:
        """Yield the entries in lower case. Each should be one word."""
        part = self.kind.rpartition("-")[2]
        if part == "all":
            return split(tidy(self.text))
        if part == "commas":
            return (entry[0] for entry in _BETWEEN_COMMAS.finditer(tidy(self.text)))
        if part in ("first", "last"):
            end = 0 if part == "first" else -1
            heads = ([*split(line)] for line in self._headwords())
            return (head[end] for head in heads if head)
        if are_defined(sample(self.text)):
            return self._headwords()
        return lines(tidy(self.text))

    def _headwords(self) -> Iterator[str]:
        return lines(tidy("\n".join(map(headword, lines(self.text)))))


class Ways(NamedTuple):
    likely: list[Way]
    """There is one at least, and the likeliest comes first."""
    others: list[Way]


def ways_to_read(text: str, limit: Limit) -> Ways:
    limit.check_text(text)
    if lists := assigned_lists(text, 1)[0]:
        text = lists[0]
    value = parsed(text)
    if value is None:
        text = prepared(text, limit)
        value = parsed(without_comments(text))
    if value is not None:
        return _of_json(value, limit)
    headings, text = marked_headings(with_plain_separators(with_a_line_for_each_row(text)))
    text = without_comments(text)
    ways = _of_text(text, headings)
    # Whatever breaks the pattern may be no entry, so the list is read without it as well.
    for suffix, leave_out in (
        (WITHOUT_ODD_LINES, without_odd_lines),
        (WITHOUT_LABELS, without_labels),
    ):
        left_out, rest = leave_out(text)
        if left_out:
            known = {(way.kind, way.text.strip()) for way in ways.likely}
            found = _of_text(rest, [*headings, *left_out]).likely
            likely = [way for way in found if (way.kind, way.text.strip()) not in known]
            ways = _joined(ways, _renamed(Ways(likely, []), suffix))
    halves = [
        Way(str(place), half, headings) for place, half in enumerate(alternate_lines(text), 1)
    ]
    return _joined(ways, Ways(halves, []))


def _of_text(text: str, headings: list[str]) -> Ways:
    """Read a text that may have a title, groups with heads, and a footer."""
    body, _gap, footer = text.rstrip().rpartition("\n\n")
    if "\n" not in footer and is_phrase(headword(footer)) and are_unlike([footer], body):
        headings, text = [*headings, footer], body
    above, heads, rest, set_off = group_heads(text)
    ways = _below_title(text, headings)
    if not heads:
        level, other_levels = by_level(headings)
        return _with_headings(ways, level, text, other_levels)
    grouped = _below_title(rest, [*headings, *above, *heads])
    if not (set_off and are_unlike([*above, *heads], rest)):
        grouped = _joined(_renamed(grouped, WITHOUT_HEADINGS), ways)
    return _with_headings(grouped, heads, rest, [*headings, *above])


def _with_headings(ways: Ways, headings: list[str], below: str, titles: list[str]) -> Ways:
    """Add the headings as a list, which is likely unless a list of words stands below each."""
    if len(headings) < FEWEST_ROWS:
        return ways
    top = part_top("\n".join(headings))
    text = without_numbering(without_bullets("\n".join([*top.doubtful, top.body])))
    found = [Way("headings", text, [*titles, *top.titles])]
    if top.doubtful:
        body = without_numbering(without_bullets(top.body))
        found.insert(0, Way(f"headings{WITHOUT_TITLE}", body, [*found[0].set_aside, *top.doubtful]))
    long_groups = sum(1 for _ in lines(below)) >= FEWEST_ROWS * len(headings)
    if not _are_words(sample(text)) or (long_groups and usual(map(is_single, sample(below)))):
        return Ways(ways.likely, [*ways.others, *found])
    return _joined(Ways(found, []), ways)


def _of_json(value: object, limit: Limit) -> Ways:
    if table := as_table(value):
        return _below_title(prepared(table, limit), [])
    columns = [each._replace(cells=prepared(each.cells, limit)) for each in json_columns(value)]
    if len(columns) <= 1 and not any(each.heading or each.name == KEYS for each in columns):
        return _of_lines("".join(column.cells for column in columns), [])
    everything = "\n".join(column.cells for column in columns if column.name != KEYS)
    ways = _of_columns(columns, everything, [], is_grid=False)
    return _joined(ways, Ways([], [Way("lines", everything)]))


def _below_title(text: str, headings: list[str]) -> Ways:
    """Read below any title. Where that is in doubt, read both with it and without it."""
    top = part_top(text)
    titles = [*headings, *top.titles]
    if not top.doubtful:
        return _of_body(top, top.body, titles, top.header)
    with_title = _of_body(top, "\n".join([*top.doubtful, top.body]), titles, top.header)
    last = next(rows_of(without_bullets(top.doubtful[-1]), top.delimiter), {})
    header = top.header or (last if len(last) > 1 else {})
    without = _of_body(top, top.body, [*titles, *top.doubtful], header)
    # A table's columns leave a doubtful line out unless their name says otherwise.
    if without.likely[0].name[0].isdigit() and not top.header:
        return _joined(without, _renamed(with_title, WITH_TITLE))
    return _joined(_renamed(without, WITHOUT_TITLE), with_title)


def _of_body(top: Top, body: str, titles: list[str], header: Row) -> Ways:
    body = without_bullets(body)
    by_line = _of_lines(without_numbering(body), titles)
    if not top.delimiter:
        return by_line
    columns = columns_of(rows_of(body, top.delimiter), header)
    everything = "\n".join(" ".join(row.values()) for row in rows_of(body, top.delimiter))
    is_grid = not header and _is_grid(body, top.delimiter)
    ways = _of_columns(columns, everything, titles, is_grid=is_grid)
    if top.delimiter == MARKS and ways.likely[0].name == "1":
        ways.likely[0] = ways.likely[0]._replace(name="lines")
    if not (header or top.delimiter == MARKS or any(map(_kinds_of_column, columns))):
        return _joined(by_line, Ways([], [*ways.likely, *ways.others]))
    return _joined(ways, Ways([], [*by_line.likely, *by_line.others]))


def _is_grid(text: str, delimiter: str) -> bool:
    """Say whether rows are one list with several words to a line, and no table."""
    rows = list(islice(rows_of(text, delimiter), _LINES_SEEN))
    cells = [cell for row in rows for cell in row.values()]
    if not rows or share(map(is_single, cells)) < 0.95 or variety(cells) < 0.9:
        return False
    width, spaced = median(map(len, rows)), f"{delimiter} " in text
    if not usual(map(len, cells)):
        return spaced and width > 3
    return width > 3 or (width == 3 and (spaced or len(rows[-1]) < width))


def _of_columns(columns: list[Column], whole: str, titles: list[str], *, is_grid: bool) -> Ways:
    ways = {"all": Way("all", whole, titles)}
    likely: list[str] = []
    for name, cells, heading in columns:
        for kind in ("", "-first", "-last", "-all"):
            ways[name + kind] = Way(name + kind, cells, titles, tidy(heading))
    kinds = {column.name: _kinds_of_column(column) for column in columns}
    for column in columns:
        likely += [column.name + kind for kind in kinds[column.name]]
    if paired := _paired_columns(columns, kinds):
        ways[paired.name] = Way(paired.name, paired.cells, titles)
        likely.append(paired.name)
    if is_grid:
        likely = ["all"]
    elif likely:
        # Short phrases to the left of the words may hold the real headwords.
        for column in columns:
            if kinds[column.name]:
                break
            some = sample(column.cells)
            if share(0 < len(words_in(headword(cell))) <= 3 for cell in some) > 1 / 2:
                likely += [f"{column.name}-{end}" for end in _varied_ends(some)]
        rows = [words_in(line) for line in sample(whole)[:_LINES_SEEN]]
        words = [word for row in rows for word in row]
        alike = median(map(len, rows)) > 1 and _of_one_length(words) and variety(words) > 0.9
        if len(columns) > 1 and (alike or all(kind == [""] for kind in kinds.values())):
            likely.append("all")
    elif columns:
        # The words may be too few to look like a list, or stand in phrases.
        texts = [column for column in columns if any(map(words_in, sample(column.cells)))]
        name, cells, _heading = (texts or columns)[0]
        phrases = share(is_phrase(headword(cell)) for cell in sample(cells)) > 1 / 2
        likely = [f"{name}-first", f"{name}-last", "all"] if phrases else [name]
    return Ways([ways.pop(name) for name in likely or ["all"]], list(ways.values()))


def _paired_columns(columns: list[Column], kinds: dict[str, list[str]]) -> Column | None:
    """Join the odd columns of a table whose rows each hold several words with their meanings."""
    odd = columns[::2]
    if len(columns) % 2 or len(odd) < 2 or any(kinds[each.name] != [""] for each in odd):
        return None
    return Column("+".join(each.name for each in odd), "\n".join(each.cells for each in odd))


def _kinds_of_column(column: Column) -> list[str]:
    """Return the likely ways to take words from a column: none for prose, figures or categories."""
    some = sample(column.cells)[:_CELLS_SEEN]
    heads = [headword(cell) for cell in some] if are_defined(some) else some
    if share(map(is_figure, some)) > 3 / 4:
        return []
    if _are_words(heads):
        return ["", *(f"-{kind}" for kind in _for_phrases(heads))]
    if end := _beside_a_particle(heads):
        return [f"-{end}"]
    words = [word for cell in some[:_LINES_SEEN] for word in words_in(cell)]
    listed = len(words) >= FEWEST_ROWS * len(some[:_LINES_SEEN]) and variety(words) > 0.9
    alternatives = [_COMMA.split(head) for head in heads]
    several = share(len(each) > 1 and all(map(is_single, each)) for each in alternatives) > 1 / 2
    return ["-first"] * (several and "first" in _varied_ends(heads)) + ["-all"] * listed


def _of_lines(text: str, titles: list[str]) -> Ways:
    some = sample(text)[:_CELLS_SEEN]
    heads = [headword(line) for line in some] if are_defined(some) else some
    between_commas = [entry[0] for entry in islice(_BETWEEN_COMMAS.finditer(text), _CELLS_SEEN)]
    if _are_words(heads):
        likely = ["lines", *_for_phrases(heads)]
    elif end := _beside_a_particle(heads):
        likely = [end]
    else:
        titles, text = [*titles, *_LABEL.findall(text)], _LABEL.sub("", text)
        if _are_words(between_commas) and share(map(is_single, between_commas)) > 1 / 2:
            likely = ["commas", *["all"] * bool(_for_phrases(between_commas))]
        else:
            likely = _for_rows_of_words(sample(text)[:_LINES_SEEN])
    ways = {name: Way(name, text, titles) for name in ("all", "lines", "commas", "first", "last")}
    return Ways([ways.pop(name) for name in likely], list(ways.values()))


def _are_words(entries: Sequence[str]) -> bool:
    singles = [entry for entry in entries if is_single(entry)]
    return 3 * len(singles) > len(entries) and are_varied(singles)


def _for_phrases(entries: Sequence[str]) -> list[str]:
    """Return the further ways to read entries that are single words, but for a few phrases.

    There are none if the phrases are few, and nothing in them looks like a word of the list.
    """
    phrases = [entry for entry in entries if is_phrase(entry) and words_in(entry)]
    length = usual(len(words_in(entry)[0]) for entry in entries if is_single(entry))
    if 5 * len(phrases) > len(entries) or any(map(_COMMA.search, phrases)):
        return ["all", "first", "last"]
    alike = [[len(word) == length for word in words_in(phrase)] for phrase in phrases]
    ends = ["first"] * any(each[0] for each in alike) + ["last"] * any(each[-1] for each in alike)
    return ["all", *ends] if any(map(all, alike)) else ends


def _for_rows_of_words(some: Sequence[str]) -> list[str]:
    """Take every word, unless the lines may be headwords with unmarked definitions."""
    rows = [words for line in some if (words := words_in(line))]
    ends = _varied_ends(some)
    if sum(len(row) > 1 for row in rows) < FEWEST_ROWS or not ends:
        return ["all"]
    firsts, rest = [row[0] for row in rows], [word for row in rows for word in row[1:]]
    width, one_length = median(map(len, rows)), usual(map(len, firsts + rest))
    repeats = variety(rest) < min(variety(firsts), 1) - 0.1
    unlike = not one_length and (width <= 3 or _of_one_length(firsts, FEWEST_OF_A_LENGTH))
    capitals = [word[0].isupper() for word in rest]
    sentences = usual(word[0].isupper() for word in firsts) and share(capitals) < 0.9
    lasts, before = [row[-1] for row in rows], [word for row in rows for word in row[:-1]]
    answers = usual(word.isupper() for word in lasts) and usual(
        not word.isupper() for word in before
    )
    if repeats or unlike or sentences or answers:
        return [*ends, "all"]
    return ["all", *ends] if width <= 2 else ["all"]


def _of_one_length(words: Sequence[str], fewest: int = FEWEST_ROWS) -> bool:
    return usual(map(len, words), fewest) is not None


def _varied_ends(entries: Sequence[str]) -> list[str]:
    rows = [words for entry in entries[:_LINES_SEEN] if (words := words_in(headword(entry)))]
    ends = {"first": [row[0] for row in rows], "last": [row[-1] for row in rows]}
    return [end for end, words in ends.items() if are_varied(words)]


def _beside_a_particle(entries: Sequence[str]) -> str:
    """Return which end of each entry is its word, if the other is as in "to bake" or "der Ofen"."""
    entries = entries[:_LINES_SEEN]
    ends = _varied_ends(entries)
    pairs = share(len(words_in(entry)) == 2 and not _COMMA.search(entry) for entry in entries)
    return ends[0] if len(ends) == 1 and pairs > 1 / 2 else ""


def _renamed(ways: Ways, suffix: str) -> Ways:
    likely, others = ([way._replace(name=way.name + suffix) for way in each] for each in ways)
    return Ways(likely, others)


def _joined(first: Ways, second: Ways) -> Ways:
    """Put two sets of ways together. Of two ways with one name, the earlier stays."""
    named: dict[str, Way] = {}
    for way in [*first.likely, *second.likely]:
        named.setdefault(way.name, way)
    likely = list(named.values())
    for way in [*first.others, *second.others]:
        named.setdefault(way.name, way)
    return Ways(likely, list(named.values())[len(likely) :])

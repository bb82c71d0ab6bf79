"""Pieces of Markdown that read well on a phone."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import bidirectional, east_asian_width

from bot.db.records import Audience, Match
from bot.text.language import _, listed, ngettext

# What a card can show on a narrow phone without wrapping or scrolling.
COLUMNS = 28
_LONGEST_NAME = 24
_BRIEF_SECONDS = 5 * 60
_MARKUP = re.compile(r"[\\`*_~|<>#\[\]:@-]")


def bold_name(text: str | None) -> str:
    """Show a member's name in bold, with nothing in it read as markup, a link or a mention."""
    if text is None:
        return _("a former player")
    return (
        "**" + _isolated(_MARKUP.sub(r"\\\g<0>", plain_name(text)).replace("@", "@\u200b")) + "**"
    )


def plain_name(text: str | None) -> str:
    """Show a member's name where Discord reads no markup: on a button, or in a menu."""
    if text is None:
        return _("a former player")
    shown = "".join(filter(str.isprintable, text)).strip() or "?"
    return shown[: _LONGEST_NAME - 1] + "…" if len(shown) > _LONGEST_NAME else shown


def with_capitals(text: str) -> str:
    """Give "a former player" a capital wherever it begins a line or a sentence."""
    former = _("a former player")
    if former not in text:
        return text
    begins = rf"(?m)(?:^|(?<=[.!?🏆] )){re.escape(former)}"
    return re.sub(begins, former[0].upper() + former[1:], text)


def bare_name(text: str | None, width: int) -> str:
    """Show a member's name in a code block, which it can neither leave nor stretch."""
    shown = "".join(char for char in text or "?" if char.isprintable() and char != "`").strip()
    shown = shown[:width].replace("@", "＠")
    while _width(shown) > width:
        shown = shown[:-1]
    return _isolated(shown) + " " * (width - _width(shown))


def some_names(names: Sequence[str | None], most: int) -> str:
    """List members' names, giving only a count of those beyond `most`."""
    if len(names) <= most + 1:  # The last name is as short as "1 more".
        return listed(map(bold_name, names))
    more = ngettext("{count} more", "{count} more", len(names) - most)
    return listed([*map(bold_name, names[:most]), more])


def block(rows: Iterable[str]) -> str:
    """Put rows of text in a code block."""
    return "```\n" + "\n".join(row.rstrip() for row in rows) + "\n```"


def grid(words: Sequence[str], heading: str = "") -> str:
    """Put words in aligned columns, in a code block that is read across. Each has the heading."""
    widest = max(map(_width, (heading, *words)))
    across = max((COLUMNS + 1) // (widest + 1), 1)
    cell = widest + (2 if across * (widest + 2) - 2 <= COLUMNS else 1)
    cells = [word + " " * (cell - _width(word)) for word in words]
    rows = ["".join(cells[at : at + across]) for at in range(0, len(cells), across)]
    if heading:
        rows.insert(0, (heading + " " * (cell - _width(heading))) * min(across, len(cells)))
    return block(rows)


def lines(*parts: str) -> str:
    """Join lines, leaving out the empty ones."""
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    """Join texts with blank lines between them, leaving out the empty ones."""
    return "\n\n".join(filter(None, parts))


def dotted(*notes: str) -> str:
    """Join short notes on one line, leaving out the empty ones."""
    return " · ".join(filter(None, notes))


def small_print(*notes: str) -> str:
    """Show notes as a line of small text, for a plain message. An embed has a footer instead."""
    return f"-# {dotted(*notes)}" if any(notes) else ""


def spoiler(text: str) -> str:
    """Hide text until its reader taps it."""
    return f"||{text}||"


def deadline(match: Match) -> str:
    """Say when a match's time runs out."""
    # A private card cannot be edited for long, and must not be left counting down.
    if match.audience is Audience.PLAYER and match.time_limit > _BRIEF_SECONDS:
        style = "t" if match.time_limit < 24 * 3600 else "f"
        return _("⏳ until {when}", when=f"<t:{match.deadline}:{style}>")
    return _("⏳ ends {when}", when=f"<t:{match.deadline}:R>")


def _isolated(text: str) -> str:
    """Keep right-to-left text from drawing the numbers beside it to its other side."""
    reverses = any(bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if reverses else text


def _width(word: str) -> int:
    if word.isascii():
        return len(word)
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in word)

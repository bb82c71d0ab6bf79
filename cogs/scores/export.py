"""A leaderboard as a CSV file that a spreadsheet opens rightly."""

import asyncio
import csv
import re
from collections.abc import Mapping, Sequence
from io import StringIO

from bot.db.results import Standing
from bot.framework import Context, Leaderboard, seasons
from bot.matches.scores import ScoreService
from bot.text.language import _, ngettext, number, translated
from bot.ui import Content, dotted
from bot.ui.content import Attachment
from cogs.scores.cards import period_name

_NAMES_AT_ONCE = 1_000
# A spreadsheet takes such a cell for a formula, an error, a number, a date or a truth value.
_NOT_READ_AS_TEXT = re.compile(
    r"""\s*[-=+@#＝＋－＠] | \W*\d
      | (?:jan|ene|fe[bv]|m[aä]r|a[bp]r|ma[iy]|ju[nl]|aug|ago|se[pt]|o[cku]t|nov|de[cz]|dic)\w*\W+\d
      | (?:true|false|verdadei?ro|falso|wahr|falsch)$""",
    re.IGNORECASE | re.VERBOSE,
)


async def leaderboard(ctx: Context, board: Leaderboard, period: str) -> Content:
    standings, scores = await seasons.standings(ctx, board, period), ScoreService(ctx.bot.database)
    names: dict[int, str] = {}
    for start in range(0, len(standings), _NAMES_AT_ONCE):
        page = standings[start : start + _NAMES_AT_ONCE]
        names |= await scores.names(ctx, [row.user_id for row in page])
    data = await asyncio.to_thread(_as_csv, board, period, standings, names)
    members = ngettext("{count} member", "{count} members", len(standings))
    text = dotted(
        translated(board.title), period_name(board, period, await scores.season(ctx)), members
    )
    return Content(text, attachment=Attachment(f"wordspar-{board.key}-{period}.csv", data))


def _as_csv(
    board: Leaderboard, period: str, standings: Sequence[Standing], names: Mapping[int, str]
) -> bytes:
    """Write the rows. Where decimals take a comma, spreadsheets expect semicolons between cells."""
    decimal_mark = number(0.5, 1)[1]
    file = StringIO()
    table = csv.writer(file, delimiter=";" if decimal_mark == "," else ",")
    table.writerow([_("Rank"), _("Member id"), _("Name"), _("Score")])
    for row in standings:
        name, score = names.get(row.user_id, row.name), str(board.value(row, period))
        if _NOT_READ_AS_TEXT.match(name):
            name = f"'{name}"
        # As a number, an id would lose all but its first 15 digits.
        table.writerow([row.rank, f'="{row.user_id}"', name, score.replace(".", decimal_mark)])
    return file.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents.

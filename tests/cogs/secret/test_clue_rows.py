"""Clues in plain text, where tiles cannot show them."""

from bot.games.secret.rules import Clue
from bot.ui import tiles
from bot.ui.markdown import COLUMNS
from cogs.secret.boards import clue_rows


def test_a_note_that_does_not_fit_beside_a_long_word_goes_below_it():
    rows = tiles.plain(clue_rows([Clue("a" * 16, 12)], ["17 left"])).splitlines()
    assert [row.strip() for row in rows[1:-1]] == [f"1 {'a' * 16} 12/16", "17 left"]
    assert max(map(len, rows)) <= COLUMNS


def test_matched_letters_are_listed_for_a_script_without_capitals():
    assert "= · · 土 小" in tiles.plain(clue_rows([Clue("山木土小", 2)], secret="月水土小"))
    assert "=" not in tiles.plain(clue_rows([Clue("山木土小", 2)]))

"""The rules of the source's layout that import-linter cannot state."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCE = {
    path.relative_to(ROOT): path.read_text("utf-8")
    for package in ("bot", "cogs")
    for path in (ROOT / package).rglob("*.py")
}


def folders_imported(text):
    """The folder of each project module that a file imports as it is loaded."""
    for node in ast.parse(text).body:
        if isinstance(node, ast.ImportFrom) and node.module.startswith(("bot.", "cogs.")):
            module = Path(*node.module.split("."))
            for name in node.names:
                target = module / name.name if (ROOT / module / name.name).is_dir() else module
                yield target if (ROOT / target).is_dir() else target.parent


def test_no_two_folders_import_each_other():
    imports = {
        (path.parent, folder)
        for path, text in SOURCE.items()
        for folder in folders_imported(text)
        # The manual shows the paths in bot/games, so those stay as they are.
        if folder != path.parent and len(folder.parts) > 1 and not path.is_relative_to("bot/games")
    }
    assert len(imports) > 50
    assert sorted(pair for pair in imports if pair[::-1] in imports) == []


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        ("cogs/secret/race", r"cogs\.secret\.race|\b(FROM|INTO|UPDATE) race"),
        ("cogs/secret/daily", r"cogs\.secret\.daily|\b(FROM|INTO|UPDATE) dail"),
        ("cogs/duel/tournament", r"cogs\.duel\.tournament|\b(FROM|INTO|UPDATE) (tourn|entrant)"),
        ("cogs/events/night", r"cogs\.events\.night|\b(FROM|INTO|UPDATE) night"),
        ("cogs/puzzles", r"cogs\.puzzles"),
    ],
)
def test_a_feature_is_found_in_one_folder(folder, name):
    naming = [path for path, text in SOURCE.items() if re.search(name, text)]
    assert [path for path in naming if not path.is_relative_to(folder)] == [Path("bot/client.py")]


def test_only_a_store_runs_sql():
    runs_sql = r"\btx\.(execute|defer|fetch_|finds_any)"
    running = [path for path, text in SOURCE.items() if re.search(runs_sql, text)]
    assert running
    assert [p for p in running if not {"db", "store"} & set(p.with_suffix("").parts)] == []


def test_only_delivery_reads_the_table_of_cards():
    reading = [path for path, text in SOURCE.items() if re.search(r"(FROM|JOIN) cards\b", text)]
    assert {path.parent for path in reading} == {Path("bot/db")}

"""A feature is a folder: the bot runs without it, and little else knows its name."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot import client

ROOT = Path(__file__).parents[1]
SOURCE = [path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py")]
FEATURES = [name.removesuffix(".feature") for name in client.EXTENSIONS if "feature" in name]


def folder(feature):
    return ROOT.joinpath(*feature.split("."))


@pytest.mark.parametrize("feature", FEATURES)
async def test_a_round_is_played_without_it(w, monkeypatch, feature):
    commands = set(w.env.bot.all_commands)
    kept = [name for name in client.EXTENSIONS if not name.startswith(feature)]
    monkeypatch.setattr(client, "EXTENSIONS", kept)
    await w.restart()
    gone = [f"`!{name}" for name in commands - set(w.env.bot.all_commands)]
    assert "found the secret" in await w.win_round(w.alice)
    for command in ("help", "help commands", "help scoring", "top", "stats", "config", "review"):
        seen = await w.say(w.manager if command == "config" else w.alice, f"!{command}")
        assert not seen.refused
        assert not any(name in seen for name in gone), seen
    assert (await w.slash(w.alice, "mydata")).message.attachments
    await w.click(w.alice, await w.slash(w.alice, "forgetme"), "Erase my data")
    assert w.count("results") == 0


def test_the_rest_imports_with_their_folders_deleted(tmp_path):
    for package in ("bot", "cogs", "data"):
        shutil.copytree(ROOT / package, tmp_path / package)
    for feature in FEATURES:
        shutil.rmtree(tmp_path / folder(feature).relative_to(ROOT))
    rest = [name for name in client.EXTENSIONS if "feature" not in name]
    code = f"import {', '.join(rest)}; print(cogs.__file__)"
    ran = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.startswith(str(tmp_path)), ran.stderr


@pytest.mark.parametrize(
    ("feature", "name"),
    [
        ("cogs.secret.race", r"(?<![a-z])race(r|s|rs)?(?![a-z])"),
        ("cogs.duel.tournament", "tournament"),
        ("cogs.night", "(?<![a-z])night"),
        ("cogs.puzzles", r"!puzzle|cogs\.puzzle"),  # `!solve` has puzzles of its own.
    ],
)
def test_few_files_elsewhere_name_it(feature, name):
    homes = {folder(feature), ROOT / "bot" / "games"}
    elsewhere = (path for path in SOURCE if homes.isdisjoint(path.parents))
    naming = [path for path in elsewhere if re.search(name, path.read_text("utf-8"), re.I)]
    assert len(naming) <= 6, naming


def test_only_a_store_runs_sql():
    running = (p for p in SOURCE if re.search(r"\btx\.(run|value)", p.read_text("utf-8")))
    assert [path for path in running if "store" not in path.with_suffix("").parts] == []

"""The manual's examples run, and its tables stay in step with the program."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.ops.environment import Settings

ROOT = Path(__file__).parents[1]
PAGES = {
    page: page.read_text("utf-8")
    for page in [
        ROOT / "README.md",
        ROOT / "CHANGELOG.md",
        ROOT / "CONTRIBUTING.md",
        ROOT / "benchmarks" / "README.md",
        ROOT / "data" / "README.md",
        *sorted(ROOT.glob("docs/*.md")),
    ]
}
COMMANDS = PAGES[ROOT / "docs" / "commands.md"].replace("\\|", "/")
ROWS = re.findall(r"(?m)^\| `!(.+?)` \| .+? \| (?:`(.+)` )?\|$", COMMANDS)
SESSIONS = re.findall(r"(?s)```console\n(.*?)```", "".join(PAGES.values()))
TYPED = ("$ ", "> ")


async def test_the_commands_page_lists_every_command_as_the_bot_takes_it(w):
    usages = {f"{c.name} {c.signature}".strip().replace("|", "/") for c in w.env.bot.commands}
    assert {usage for usage, _ in ROWS} == usages
    assert re.findall(r"(?m)^\| `(\w+)` \|", COMMANDS) == list(w.env.bot.configs.settings)


async def test_the_chat_examples_work_in_order(w):
    for usage, example in ROWS:
        if example:
            assert not (await w.say(w.manager, example)).refused, usage


def test_the_hosting_page_lists_every_setting():
    names = {f"WORDSPAR_{name.upper()}" for name in Settings.model_fields if name != "token"}
    listed = re.findall(r"(?m)^\| `([A-Z_]+)` \|", PAGES[ROOT / "docs" / "hosting.md"])
    assert set(listed) == {"DISCORD_TOKEN", *names}


@pytest.mark.parametrize("session", SESSIONS, ids=lambda session: session[2:40])
def test_terminal_examples_print_what_they_show(session, tmp_path):
    lines = session.splitlines()
    script = "\n".join(line[2:] for line in lines if line.startswith(TYPED))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-ec", script],
        cwd=tmp_path,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        check=False,  # A solution that `judge` fails gives status 1.
    )
    assert "Traceback" not in done.stderr
    assert done.stdout.splitlines() == [line for line in lines if not line.startswith(TYPED)]


def test_python_examples():
    outcomes = [doctest.testfile(str(page), False, encoding="utf-8") for page in PAGES]
    assert sum(outcome.attempted for outcome in outcomes) > 0
    assert sum(outcome.failed for outcome in outcomes) == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", PAGES[target])
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page_once():
    listed = re.findall(r"(?m)^\| \[.+?\]\(docs/(.+?)\)", PAGES[ROOT / "README.md"])
    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


def test_the_index_of_benchmarks_lists_each_that_can_be_run():
    index = PAGES[ROOT / "benchmarks" / "README.md"]
    files = [*ROOT.glob("benchmarks/*.py"), *ROOT.glob("benchmarks/studies/*.py")]
    runnable = {file.stem for file in files if "__main__" in file.read_text("utf-8")}
    rows = re.findall(r"(?m)^\| (`\w+`[^|]*) \|", index)
    assert set(re.findall(r"\w+", " ".join(rows))) == runnable


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_source_files_that_it_names_exist(page):
    named = re.findall(r"`(?:pytest )?((?:bot|cogs|tests|scripts|examples)/[\w/.]*)`", PAGES[page])
    assert [name for name in named if not (ROOT / name).exists()] == []

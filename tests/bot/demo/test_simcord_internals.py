"""The demo's hold on simcord's private parts. `test_demo_parts.py` puts the Python ones to use."""

import re
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

import pytest
import simcord

from bot.demo import simcord_internals
from bot.demo.simcord_internals import SCRIPT_EDITS, Simulation

ROOT = Path(__file__).parents[3]
PRIVATE = re.compile(r"(?<!\bself)\._[a-z]|simcord\.\w+ import .*\b_|simcord\.backend")


def test_the_installed_version_is_the_pinned_one():
    assert f'"simcord[preview]=={version("simcord")}"' in (ROOT / "pyproject.toml").read_text(
        "utf-8"
    )


def test_no_other_file_of_the_demo_uses_a_private_name():
    sources = Path(simcord_internals.__file__).parent.glob("*.py")
    users = [path.name for path in sources if PRIVATE.search(path.read_text("utf-8"))]
    assert users == ["simcord_internals.py"]


def test_each_private_method_overrides_one():
    private = [name for name in vars(Simulation) if re.match("_[a-z]", name)]
    assert private
    assert all(hasattr(simcord.Env, name) for name in private)


@pytest.mark.parametrize("path", SCRIPT_EDITS)
def test_each_edit_of_a_script_has_one_place(path):
    script = files("simcord.preview").joinpath(f"static{path}").read_text("utf-8")
    assert [script.count(old) for old in SCRIPT_EDITS[path]] == [1] * len(SCRIPT_EDITS[path])

"""The card on which the language is chosen is the first to speak it."""

import pytest

from tests.languages.conftest import in_greek_letters
from tests.support.requests import arrive, pick


async def test_the_welcome_switches_at_once(pseudo, w):
    await arrive(w)
    await w.choose(w.manager, w.posts()[0], pseudo)
    (welcome,) = w.posts()
    assert in_greek_letters("Two word games.") in welcome
    assert in_greek_letters("Settings") in welcome.buttons


@pytest.mark.parametrize("private", [False, True])
async def test_the_panel_switches_at_once_and_back(pseudo, w, private):
    panel = await (w.slash(w.manager, "config") if private else w.say(w.manager, "!config"))
    await pick(w, w.manager, await w.choose(w.manager, panel, "language"), "language", pseudo)
    assert in_greek_letters("Daily post") in w.again(panel)
    assert in_greek_letters("Members") in w.again(panel).buttons
    page = await w.choose(w.manager, w.again(panel), "language")
    await w.click(w.manager, page, in_greek_letters("Back to the default"))
    assert "Daily post" in w.again(panel)
    assert "Members" in w.again(panel).buttons

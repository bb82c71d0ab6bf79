"""The readers of options, settings and control ids take any text, or refuse it in plain words."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.db.cards import CardId
from bot.refusal import Refusal
from bot.servers.service import SETTINGS, read_value
from bot.text.reading.options import read_options
from bot.ui import button
from bot.ui.controls import Stamp, read_id, read_stamp, stamp

quick = settings(derandomize=True, max_examples=150, deadline=None)
PIECES = ["<#1>", "<@&2>", "9", ":", "30", "pm", " ", "h", "easy", "off", "٣", "²", "㌖", "~", "#"]
TEXT = st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@quick
@given(TEXT)
def test_an_option_is_one_of_those_on_offer(text):
    with suppress(Refusal):
        level, coop = read_options(text, ["easy", "hard"], ["coop"])
        assert level in (None, "easy", "hard")
        assert coop in (None, "coop")


@pytest.mark.parametrize("setting", SETTINGS)
@quick
@given(TEXT)
def test_a_setting_is_read_or_refused_briefly(setting, text):
    try:
        outcome = repr(read_value(setting, text))
    except Refusal as refusal:
        outcome = str(refusal)
    assert 0 < len(outcome) < 1000


@quick
@given(TEXT)
def test_any_id_has_an_action_and_a_stamp(text):
    action, arguments = read_id(text)
    assert not any(":" in part or "#" in part for part in (action, *arguments))
    assert (read_stamp(text).position or 0) >= 0


@quick
@given(st.text(st.characters(categories=["L", "M"]), max_size=16), st.none() | st.integers(0, 99))
def test_a_stamp_changes_no_argument_however_often_it_is_put_on(word, position):
    control, shown = button("Go", "guess", 7, word), Stamp(CardId("match", "7"), position)
    stamp([control], Stamp(None, 3))
    stamp([control], shown)
    assert read_id(control.custom_id) == ("guess", ["7", word])
    assert read_stamp(control.custom_id) == shown


@pytest.mark.parametrize(
    "tail",
    ["hint", "hint:x", "hint:1:left:2", "hint:٣", "guess:1", f"review:{2**63}", "nonsense", ""],
)
async def test_an_id_that_the_bot_never_made_is_refused(w, tail):
    card = await w.say(w.alice, "!secret")
    stored = w.env.backend.get_message(w.channel.id, card.message.id)
    stored.components[-1]["components"][0]["custom_id"] = f"wordspar:{tail}"
    assert "do not know that button" in await w.click(w.alice, card, "Hint")

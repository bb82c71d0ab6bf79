"""What cards say in the cases at the edge of each game."""

import re

import pytest

from bot.games.secret.rules import matches
from bot.text.catalogues import speaking
from bot.text.phrases import spans
from tests.support.daily_play import begin, jump, solve


async def test_details_marks_a_ruled_out_last_guess_as_the_one_that_lost(w):
    await w.say(w.alice, "!secret")
    secret, others = w.peek()
    ruled_out = [word for word in others if matches(others[0], word) != matches(others[0], secret)]
    for word in ruled_out[:10]:
        result = await w.say(w.alice, f"!guess {word}")
    details = await w.click(w.alice, await w.click(w.alice, result, "Review"), "Details")
    assert "Guess 10 lost the round" in details
    assert details.blocks[0].endswith("lost")


async def test_just_after_midnight_an_open_try_ends_no_streak_and_nobody_has_missed(w):
    await solve(w, w.alice)
    await jump(w, 47.75)
    await begin(w, w.alice)
    await jump(w, 0.5)
    card = await w.say(w.bob, "!daily")
    assert "someone is still playing" in card
    assert "Nobody found it" not in card
    assert "server streak 1" in card


async def test_a_members_public_card_points_to_the_details_and_clear_restores_nobody(w):
    assert "Details shows their whole standing" in await w.say(
        w.manager, f"!member {w.bob.mention}"
    )
    await w.say(w.manager, f"!member {w.bob.mention} unrank")
    assert (await w.say(w.manager, f"!member {w.bob.mention} clear")).refused
    assert w.query("SELECT mark FROM marks") == [("unranked",)]


async def test_the_help_reaches_the_rules_and_every_kind_of_round_by_taps(w):
    front = await w.say(w.alice, "!help")
    assert (await w.choose(w.alice, front, "rules")).title == "Rules"
    for member, label, size in (
        (w.alice, "Normal level", 40),
        (w.bob, "Hard level", 100),
        (w.carol, "Co-op", 40),
    ):
        page = await w.choose(member, front, "secret")
        assert len((await w.click(member, page, label)).words) == size


@pytest.mark.parametrize("typed", ["events", "rest", "resetting"])
async def test_a_mistyped_setting_is_never_taken_for_a_reset(w, typed):
    assert "`reset`" not in await w.say(w.manager, f"!config {typed}")


async def test_a_missed_pick_shows_the_order_of_picks_and_how_the_right_word_wins(w):
    for _ in range(5):
        card = await w.say(w.alice, "!puzzle duel")
        assert re.search("Order of picks: [🔵🟥]+", card.text)
        while "Next" not in card.buttons:
            card = await w.say(w.alice, f"!pick {card.options[-1]}")
            assert "I chose" not in card
        if "missed it" in card:
            break
    assert "Then the duel would run" in card


async def test_a_leaderboard_is_named_as_the_bot_shows_it(w):
    await w.say(w.manager, "!config language de")
    assert (await w.say(w.alice, "!top Rätsel")).title.startswith("Rätsel")
    assert (await w.say(w.alice, "!top das tageswort")).title.startswith("Das Tageswort")


@pytest.mark.parametrize(
    ("words", "conjunction", "joined"),
    [
        (["humor", "ilustre"], "and", "`humor` e `ilustre`"),
        (["agua", "hielo"], "and", "`agua` y `hielo`"),
        (["siete", "ocho"], "or", "`siete` u `ocho`"),
    ],
)
def test_spanish_conjunctions_suit_the_next_word(words, conjunction, joined):
    with speaking("es"):
        assert spans(words, conjunction) == joined

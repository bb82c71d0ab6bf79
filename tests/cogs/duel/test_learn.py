"""The lessons, by taps."""

from random import Random

import pytest

from bot.db import lookup
from bot.games.duel import lessons
from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft
from cogs.duel.setup import replay
from data import duel_words, languages
from tests.bot.games.puzzles import exhaustive


async def position(w):
    async with w.env.bot.database.read() as tx:
        (match,) = await lookup.played_by(tx, w.alice.id)
    return replay(match)


async def win(w, card):
    while "Resign" in card.buttons:
        card = await w.choose(w.alice, card, *advise(await position(w)).turns[0])
    return card


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("number", range(1, len(lessons.LESSONS) + 1))
def test_each_position_has_few_words_and_is_won_by_a_search_that_shares_no_code(language, number):
    for seed in range(5):
        game = lessons.position(number, duel_words(language), Random(seed))
        if isinstance(game, Draft):
            setup = {"pool": game.pool, "first": game.first, "picks": game.picks}
            (turn,) = advise(game).turns
            assert len(game.pool) <= 7
            assert exhaustive.winner(setup, list(turn)) == game.turn
        else:
            assert exhaustive.duel_winner(tuple(map(frozenset, game.hands)), game.line[-1], 1) == 1


async def test_from_the_help_through_every_lesson_in_one_message_to_a_draft(w):
    card = await w.click(w.alice, await w.say(w.alice, "!help"), "Learn the duel")
    for number in range(1, 6):
        assert card.title == f"Lesson {number} of 5"
        result = await win(w, card)
        assert "You win" in result
        card = await w.click(w.alice, result, result.buttons[0])
    assert "against the easy bot" in card
    assert len(w.posts()) == 3
    assert "has finished no game" in await w.say(w.alice, "!stats")


async def test_a_word_that_breaks_the_rule_is_told_why_and_costs_nothing(w):
    card = await w.say(w.alice, "!learn")
    assert "does not come after" in await w.click(w.alice, card, card.options[0])
    assert "jumps too far" in await w.click(w.alice, card, card.options[-1])
    assert w.count("moves") == 0


@pytest.mark.parametrize("number", [2, 3, 4, 5])
async def test_a_wrong_move_gets_its_reason_and_passes_nothing(w, number):
    await w.say(w.alice, f"!learn {number}")
    game = await position(w)
    (right,) = advise(game).turns
    wrong = [word for word in game.options if word not in right][: len(right)]
    verb = "pick" if isinstance(game, Draft) else "play"
    result = await w.say(w.alice, f"!{verb} {' '.join(wrong)}")
    assert "you have no later" in result
    assert f"The way to win was `{right[0]}`" in result
    assert (await w.click(w.alice, result, "Try again")).title == f"Lesson {number} of 5"


async def test_progress_is_kept_through_a_restart_and_in_every_chat(w):
    await win(w, await w.say(w.alice, "!learn"))
    await w.restart()
    assert (await w.whisper(w.alice, "!learn")).title == "Lesson 2 of 5"
    assert (await w.say(w.bob, "!learn")).title == "Lesson 1 of 5"

import re

import pytest

from bot.games.secret.rules import matches
from data import secret_words


@pytest.mark.parametrize(("level", "size"), [("easy", 16), ("", 40), ("HARD", 100)])
async def test_a_board_is_sorted_bundled_words_and_fills_the_menus(w, level, size):
    board = await w.say(w.alice, f"!secret {level}")
    assert len(set(board.words)) == size
    assert board.words == sorted(board.words) == board.options
    assert set(board.words) <= set(secret_words())
    assert "Alice" in board
    assert board.buttons == ["Hint", "Resign", "Cross off"]
    assert f"<t:{int(w.env.now().timestamp()) + 3600}:R>" in board


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
async def test_the_answer_leads_and_the_clues_lie_between_board_and_menus(w, level):
    board = await w.say(w.alice, f"!secret {level}")
    secret, (first, second, *_) = w.peek()
    await w.say(w.alice, f"!guess {first}")
    answer = await w.say(w.alice, f"!guess {second}")
    assert answer.text.startswith(f"{matches(second, secret)}/6 · {second}")
    fitting = [word for word in board.words if matches(first, word) == matches(first, secret)]
    remembered = [word for word in fitting if word != second]
    assert answer.words == (board.words if level == "easy" else remembered)
    assert set(answer.blocks[0].splitlines()[0].split()) == {second.upper()}
    assert ("The newest is yours to work out" in answer) == (level != "easy")
    assert answer.blocks[1].splitlines() == [
        f"{number} {' '.join(word)}  {matches(word, secret)}/6"
        for number, word in enumerate([first, second], start=1)
    ]
    assert set(answer.options) == set(answer.words) - {first, second}
    assert "right place" in board
    assert "right place" not in answer


@pytest.mark.parametrize(
    ("level", "misses", "points"), [("easy", 0, 10), ("normal", 3, 14), ("hard", 9, 3)]
)
async def test_points(w, level, misses, points):
    assert f"+{points} points" in await w.win_round(w.alice, level, misses)
    assert f"Alice · {points} points" in await w.say(w.bob, "!top")


async def test_the_tenth_miss_ends_the_round_and_reveals_the_secret(w):
    await w.say(w.alice, "!secret")
    secret, others = w.peek()
    for word in others[:9]:
        assert secret not in (await w.say(w.alice, f"!guess {word}")).spans
    assert f"The secret was `{secret}`" in await w.say(w.alice, f"!guess {others[9]}")
    assert "no game" in await w.say(w.alice, f"!guess {secret}")
    assert w.query("SELECT won, points FROM results") == [(0, 0)]


async def test_bad_guesses_cost_nothing(w):
    await w.say(w.alice, "!secret easy")
    _, (word, other, *_) = w.peek()
    assert f"Did you mean `{word}`?" in await w.say(w.alice, f"!guess {word}q")
    assert "exactly one word" in await w.say(w.alice, f"!guess {word} {other}")
    assert "`!guess word`" in await w.say(w.alice, "!guess")
    await w.say(w.alice, f"!guess {word}")
    assert "guessed already" in await w.say(w.alice, f"!guess {word}")
    assert "9 guesses left" in await w.say(w.alice, "!board")


async def test_a_round_by_slash_commands(w):
    board = await w.slash(w.alice, "secret", level="hard")
    secret, (miss, *_) = w.peek()
    assert len(board.words) == 100
    assert len(await w.alice.autocomplete(w.channel, "guess", "word", "")) == 25
    offered = await w.alice.autocomplete(w.channel, "guess", "word", miss.upper())
    assert [choice["value"] for choice in offered] == [miss]
    assert await w.bob.autocomplete(w.channel, "guess", "word", "") == []
    answer = await w.slash(w.alice, "guess", word=miss)
    assert "`/guess word`" in board
    assert not answer.private
    assert (await w.slash(w.alice, "guess", word="nothing")).private
    assert "+27 points" in await w.slash(w.alice, "guess", word=secret)


async def test_a_round_without_typing_stays_in_one_message(w):
    board = await w.click(w.alice, await w.say(w.alice, "!help"), "Guess the secret")
    secret, (miss, *_) = w.peek()
    result = await w.choose(w.alice, await w.choose(w.alice, board, miss), secret)
    assert result.message.id == board.message.id
    assert "+9 points" in result
    assert result.buttons == ["Again", "Review", "Share"]
    assert "Alice found" in await w.click(w.alice, result, "Review")
    assert len((await w.click(w.alice, result, "Again")).words) == 16


async def test_controls_answer_only_their_player(w):
    board = await w.say(w.alice, "!secret")
    secret, _ = w.peek()
    tries = [await w.choose(w.bob, board, secret)]
    tries += [await w.click(w.bob, board, label) for label in board.buttons]
    result = await w.say(w.alice, f"!guess {secret}")
    tries += [await w.click(w.bob, result, label) for label in ["Share"]]
    assert all(seen.private and "someone else's" in seen for seen in tries)
    assert (w.count("moves"), w.count("matches")) == (1, 1)


async def test_resigning_by_button_asks_once(w):
    board = await w.say(w.alice, "!secret")
    question = await w.click(w.alice, board, "Resign")
    assert question.private
    assert w.count("results") == 0
    await w.click(w.alice, question, "Cancel")
    assert (w.again(question), w.count("results")) == (None, 0)
    await w.click(w.alice, await w.click(w.alice, board, "Resign"), "Yes, resign")
    (result,) = w.screen(w.alice)
    assert result.message.id == board.message.id
    assert f"`{w.peek()[0]}`" in result


async def test_many_games_share_a_channel(w):
    await w.say(w.alice, "!secret")
    alices, _ = w.peek()
    await w.say(w.bob, "!secret")
    assert "already have a game" in await w.say(w.bob, "!secret")
    assert "Alice found" in await w.say(w.alice, f"!guess {alices}")
    assert "Bob, one of these" in await w.say(w.bob, "!board")


async def test_a_mention_is_a_prefix(w):
    assert (await w.say(w.alice, f"{w.mention} secret easy")).words
    assert "found" in await w.say(w.alice, f"{w.mention} !guess {w.peek()[0]}")
    assert "Two word games" in await w.say(w.alice, w.mention)


async def test_without_message_content_instructions_use_slash_commands(w):
    await w.restart(message_content=False)
    assert await w.answers(w.alice, "!secret") == []
    assert "`/guess word`" in await w.say(w.alice, f"{w.mention} secret")


async def test_a_wrong_option_is_named(w):
    assert "Did you mean `hard`?" in await w.say(w.alice, "!secret hrad")
    assert "both `easy` and `hard`" in await w.say(w.alice, "!secret easy hard")
    assert w.count("matches") == 0


async def test_the_help_example_is_true(w):
    example = (await w.say(w.alice, "!help secret")).blocks[0]
    secret, guess = (line[8:].replace(" ", "") for line in example.splitlines()[:2])
    assert re.search(r"(\d)/6", example)[1] == str(matches(guess, secret))
    assert example.count("^") == matches(guess, secret)

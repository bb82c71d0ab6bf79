import re
from random import Random

import pytest

from bot.games.secret.rules import matches
from cogs.puzzles import service as host

KINDS = ["name_the_secret", "sure_win", "find_the_pick"]


@pytest.fixture
def serve(w, monkeypatch):
    """Start a seeded puzzle of one kind."""

    async def serve(kind, say=w.say):
        def choose(kinds, *_):
            (found,) = [known for known in kinds if known.name == kind]
            return found, found.easiest

        monkeypatch.setattr(host, "choose", choose)
        monkeypatch.setattr(host, "Random", lambda: Random(w.count("matches")))
        return await say(w.alice, "!puzzle")

    return serve


async def newest(w):
    match = await w.env.bot.matches.by_id(w.query("SELECT max(id) FROM matches")[0][0])
    return w.env.bot.get_cog("PuzzlesCog")._service.load(match)


async def solve(w, card):
    while "Next" not in card.buttons:
        card = await w.choose(w.alice, card, (await newest(w)).right[0])
    return card


async def miss(w, card):
    puzzle = await newest(w)
    word = next(word for word in puzzle.options if word not in puzzle.right)
    return puzzle, word, await w.choose(w.alice, card, word)


@pytest.mark.parametrize("kind", KINDS)
async def test_a_solve_by_buttons_raises_the_rating(w, serve, kind):
    result = await solve(w, await serve(kind))
    assert "Alice solved it" in result
    if kind != "name_the_secret":  # That one is too easy to lift a newcomer.
        assert re.search(r"1000 → \*\*10\d\d", result.text)
    assert "Alice · rating 10" in await w.say(w.bob, "!top puzzle")
    stats = await w.say(w.alice, "!stats")
    assert "Solved 1 of 1 puzzle" in stats
    assert "Puzzle rating" in stats.message.attachments[0].description


async def test_a_solved_name_is_shown_against_each_clue(w, serve):
    card = await serve("name_the_secret")
    puzzle, result = await newest(w), await solve(w, card)
    *rows, secret = result.blocks[0].splitlines()
    assert " ".join(puzzle.right[0].upper()) in secret
    assert [sum(map(str.isupper, row)) for row in rows] == [n for _, n in puzzle.position.clues]


async def test_a_sure_win_says_beforehand_that_it_may_end_early(w, serve):
    card = await serve("sure_win")
    after = await w.choose(w.alice, card, (await newest(w)).right[0])
    assert all("stop you once a win would take luck" in seen for seen in (card, after))


async def test_find_the_pick_gives_its_rules_and_ends_with_the_winning_line(w, serve):
    card = await serve("find_the_pick")
    assert "Whoever cannot move loses" in card
    result = await solve(w, card)
    assert " → ".join(f"`{word}`" for word in (await newest(w)).game.line) in result


async def test_a_periods_leaderboard_shows_the_change_and_not_as_a_rating(w, serve):
    await solve(w, await serve("sure_win"))
    ((points,),) = w.query("SELECT points FROM results")
    assert f"Alice · +{points}" in await w.say(w.bob, "!top puzzle today")


async def test_a_wrong_name_is_told_the_clue_that_rules_it_out(w, serve):
    puzzle, word, result = await miss(w, await serve("name_the_secret"))
    clue = next(c for c in puzzle.position.clues if matches(c.word, word) != c.matches)
    assert f"If `{word}` were the secret, `{clue.word}`" in result
    assert f"scored {matches(clue.word, word)}/6, not {clue.matches}/6" in result
    assert f"The secret was `{puzzle.right[0]}`" in result
    assert w.query("SELECT points < 0 FROM results") == [(1,)]


async def test_a_wrong_opening_is_told_what_it_cannot_tell_apart_and_its_answer_is_stored(w, serve):
    puzzle, word, result = await miss(w, await serve("sure_win"))
    (_, (answer,)) = w.query("SELECT word FROM moves ORDER BY number")
    alike = [other for other in puzzle.options if matches(word, other) == int(answer)]
    assert result.spans == [word, *alike, puzzle.right[0]]
    assert f"`{word}` cannot tell" in await w.say(w.alice, "!review")


async def test_a_wrong_pick_is_told_the_word_that_it_left(w, serve):
    puzzle, word, result = await miss(w, await serve("find_the_pick"))
    assert f"Picking `{word}` leaves `{(await newest(w)).miss.reply}` for me" in result
    assert result.spans[: len(puzzle.right)] == list(puzzle.right)


@pytest.mark.parametrize(
    ("kind", "verb", "other"), [("sure_win", "guess", "play"), ("find_the_pick", "pick", "guess")]
)
async def test_the_games_own_typed_move_plays_it_and_a_slip_costs_nothing(
    w, serve, kind, verb, other
):
    card = await serve(kind)
    offered = await w.alice.autocomplete(w.channel, verb, "word", "")
    assert [choice["value"] for choice in offered] == card.options
    assert f"`!{verb} word`" in await w.say(w.alice, f"!{other} {card.options[0]}")
    assert (await w.say(w.alice, f"!{verb} zzzzzz")).refused
    assert w.count("moves") == 0
    while "Next" not in card.buttons:
        card = await w.say(w.alice, f"!{verb} {(await newest(w)).right[0].upper()}.")
    assert "solved it" in card


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("leave", ["resign", "wait"])
async def test_leaving_is_a_miss_that_still_shows_the_answer(w, serve, kind, leave):
    await w.say(w.manager, "!config round 1")
    await serve(kind)
    right = (await newest(w)).right[0]
    await (w.say(w.alice, "!resign") if leave == "resign" else w.wait(1))
    assert "which is a miss" in w.posts()[-1]
    assert right in w.posts()[-1].spans
    assert w.query("SELECT won, points < 0 FROM results") == [(0, 1)]


async def test_a_puzzle_with_a_hint_is_rated_as_a_miss_and_the_question_says_so(w, serve):
    assert "rated as a miss" in await w.click(w.alice, await serve("sure_win"), "Hint")
    hinted = await w.say(w.alice, "!hint")
    assert hinted.advised == (await newest(w)).right[0]
    await solve(w, hinted)
    await serve("sure_win")
    await miss(w, await w.say(w.alice, "!hint"))
    assert w.query("SELECT won, sign(points) FROM results ORDER BY id") == [(1, -1), (0, -1)]


async def test_next_stays_in_one_message_and_keeps_to_the_game_asked_for(w):
    card = await w.slash(w.alice, "puzzle", game="duel")
    for _ in range(3):
        assert card.text.startswith("Find the pick")
        _, _, result = await miss(w, card)
        card = await w.click(w.alice, result, "Next")
        assert card.message.id == result.message.id
    assert len(w.posts()) == 1
    assert "someone else's" in await w.choose(w.bob, card, card.options[0])
    _, _, result = await miss(w, card)
    assert "Bob" in await w.click(w.bob, result, "Next")
    assert len(w.posts()) == 2


@pytest.mark.parametrize("kind", ["sure_win", "find_the_pick"])
async def test_solve_refuses_its_words_from_anyone(w, serve, kind):
    words = (await serve(kind)).options
    asked = " ".join(words) if kind == "sure_win" else f"{words[0]} vs {' '.join(words[1:])}"
    assert "in play" in await w.say(w.bob, f"!solve {asked}", w.other_channel)
    await w.say(w.alice, "!resign")
    assert not (await w.say(w.bob, f"!solve {asked}")).refused


async def test_in_direct_messages_it_is_unrated(w, serve):
    assert "Unrated" in await serve("sure_win", w.whisper)
    assert "Rating" not in await w.whisper(w.alice, "!resign")
    assert w.query("SELECT ranked, mu FROM results") == [(0, None)]


async def test_a_pick_that_is_given_up_shows_why_the_answer_wins(w, serve):
    await serve("find_the_pick")
    assert "and I have no later" in await w.say(w.alice, "!resign")

import discord
import pytest

from bot.games.duel.advice import advise as advise_duel
from bot.games.duel.solvers import SOLVERS as DUEL_SOLVERS
from bot.games.secret.rules import Clue, Position, matches
from bot.games.secret.solvers import SOLVERS, advise
from tests.support.loopback.waiting import until


async def test_a_hint_gives_the_proven_word_with_its_reason_and_cost(w):
    board = await w.say(w.alice, "!secret")
    best = advise(Position(tuple(board.words)))
    hint = await w.say(w.alice, "!hint")
    assert hint.advised == best.guess
    assert "40 words still fit" in hint
    assert f"{best.expected_guesses:.1f} more guesses on average, {best.worst_case} at most" in hint
    assert "Proven best" in hint
    assert "halves your points" in hint
    assert hint.words == board.words
    assert "1 hint taken" in hint
    assert len(w.posts()) == 1


@pytest.mark.parametrize("solver", SOLVERS)
async def test_a_hint_asked_twice_is_the_same_and_charged_once(w, solver):
    board = await w.say(w.alice, "!secret")
    first, second = [await w.say(w.alice, f"!hint {solver}") for _ in range(2)]
    assert first.text == second.text
    assert first.advised in board.words
    assert ("Proven" in first) == (solver == "optimal")
    result = await w.say(w.alice, f"!guess {w.peek()[0]}")
    assert "+10 points" in result
    assert "1 hint taken" in result


async def test_each_hinted_position_halves_the_points(w):
    await w.say(w.alice, "!secret hard")
    secret, (miss, *others) = w.peek()
    await w.say(w.alice, "!hint minimax")
    await w.say(w.alice, f"!guess {miss}")
    left = await w.say(w.alice, "!hint left")
    position = Position(tuple(sorted([secret, *others])), (Clue(miss, matches(miss, secret)),))
    assert tuple(left.blocks[0].split()) == position.candidates
    assert "+6 points" in await w.say(w.alice, f"!guess {secret}")


async def test_following_the_hints_wins_within_what_they_promised(w):
    board = await w.say(w.alice, "!secret hard")
    for _ in range(advise(Position(tuple(board.words))).worst_case):
        hint = await w.say(w.alice, "!hint")
        if "found the secret" in await w.say(w.alice, f"!guess {hint.advised}"):
            break
    assert w.query("SELECT won FROM results") == [(1,)]


async def test_a_slash_hint_is_deferred_and_private(w):
    await w.say(w.alice, "!secret")
    result = await w.alice.slash(w.channel, "hint")
    (first_response,) = [r.json for r in w.env.http_requests if r.path.endswith("/callback")]
    assert first_response["type"] == discord.InteractionResponseType.deferred_channel_message.value
    assert w.outcome(result).private
    assert len(w.posts()) == 1


async def test_the_hint_button_asks_at_each_new_position(w):
    board = await w.say(w.alice, "!secret")
    question = await w.click(w.alice, board, "Hint")
    assert "halves" in question
    assert w.count("hints") == 0
    first = await w.click(w.alice, question, "Take the hint")
    second = await w.click(w.alice, board, "Hint")
    assert first.private
    assert second.private
    assert first.advised == second.advised in board.words
    assert "1 hint taken" in w.again(board)
    after = await w.choose(w.alice, board, w.peek()[1][0])
    assert after.buttons == board.buttons
    assert [seen.text for seen in w.screen(w.alice)] == [after.text]
    assert "Take a hint?" in await w.click(w.alice, after, "Hint")
    assert w.count("hints") == 1


async def test_a_hint_that_tells_nothing_or_cannot_arrive_is_not_charged(w):
    board = await w.say(w.alice, "!secret")
    assert "Did you mean `minimax`?" in await w.say(w.alice, "!hint minmax")
    assert (await w.say(w.alice, "!hint left")).words == board.words
    w.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=2)
    await w.alice.slash(w.channel, "hint")
    assert w.count("hints") == 0


async def test_a_hint_overtaken_by_a_guess_is_not_charged(w, monkeypatch):
    await w.say(w.alice, "!secret")

    async def slow_worker(_, job, *args, **options):
        w.env.backend.create_message(w.channel.id, w.alice.id, f"!guess {w.peek()[1][0]}")
        await until(lambda: w.count("moves"))
        return job(*args, **options)

    monkeypatch.setattr(w.env.bot.workers.live, "run", slow_worker)
    assert any("moved on" in seen for seen in await w.answers(w.alice, "!hint"))
    assert w.count("hints") == 0


@pytest.mark.parametrize("solver", DUEL_SOLVERS)
async def test_duel_hints_tell_the_truth_all_the_way(w, solver):
    seen = await w.duel()
    while "Rematch" not in seen.buttons:
        game, mover = await w.position()
        best = advise_duel(game)
        hint = await w.say(mover, f"!hint {solver}")
        assert hint.advised == best.word
        assert ("With best play" if best.keeps else "holds out longest") in hint
        if 0 < len(best.keeps) < len(game.options):
            assert set(hint.spans[: len(best.keeps)]) == set(best.keeps)
        seen = await w.say(mover, f"!play {best.word}")
    assert "took a hint, so the win earns nothing" in seen
    assert w.query("SELECT sum(points), sum(won), count(*) FROM results") == [(0, 1, 2)]


async def test_out_of_turn_a_hint_names_no_word(w):
    await w.duel()
    hint = await w.say(w.alice, "!hint")
    assert "Bob's turn" in hint
    assert not any(f", {verb} `" in hint for verb in ("play", "pick"))


async def test_a_draft_hint_keeps_the_win(w):
    await w.duel("draft")
    game, mover = await w.position()
    assert (await w.say(mover, "!hint")).advised == advise_duel(game).word

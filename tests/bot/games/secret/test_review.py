import pickle
from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import given

from bot.games.secret.review import PROBE_MARGIN, review
from bot.games.secret.rules import Clue, Position, Round, matches
from bot.games.secret.solvers import advise, budget
from tests.bot.games.secret.reference import (
    best_play,
    best_play_with,
    follow,
    groups,
    new_rounds,
    played_rounds,
    quick,
    random_board,
    strangers,
)


def play(board, secret, *guesses, allowance=10):
    return reduce(Round.guess, guesses, Round(Position(board, (), allowance), secret))


def stages(game):
    """The candidates and guesses left, before the first guess and after each."""
    clues = game.position.clues
    positions = [replace(game.position, clues=clues[:turn]) for turn in range(len(clues) + 1)]
    return [
        (tuple(word for word in at.candidates if word in at.untried), at.guesses_left)
        for at in positions
    ]


@quick
@given(played_rounds())
def test_every_figure_agrees_with_exhaustive_search(game):
    board, result, luck = game.position.board, review(game), 0
    trail = stages(game)
    for step, (before, left), (after, _) in zip(result.steps, trail, trail[1:], strict=False):
        word, size = step.clue.word, len(before)
        least, played = best_play(board, before, left), best_play_with(word, board, before, left)
        lost, total = min(best_play_with(guess, board, before, left) for guess in before)

        assert (step.before, step.after) == (size, len(after))
        assert best_play_with(step.best, board, before, left) == least
        assert (step.best == word) == (played == least)
        assert step.cost == pytest.approx(max(0, played[1] - least[1]) / size)
        assert step.ruled_out == (word not in before)
        assert step.good_probe == (step.ruled_out and played <= (lost, total + PROBE_MARGIN * size))
        to_come = best_play(board, after, left - 1)[1] / len(after) if after else 0
        luck += max(played[1], least[1]) / size - 1 - to_come

    assert tuple(step.clue for step in result.steps) == game.position.clues
    assert result.luck == pytest.approx(luck)
    assert result.par == pytest.approx(best_play(board, *trail[0])[1] / len(board))
    assert result.proven
    assert 0 <= result.skill <= 100
    assert pickle.loads(pickle.dumps(result)) == result
    if game.won:
        cost = sum(step.cost for step in result.steps)
        assert len(result.steps) == pytest.approx(result.par + cost - luck)


@quick
@given(new_rounds())
def test_the_solver_s_own_play_has_full_skill_and_its_own_line(game):
    game = follow(advise(game.position).tree, game.position, game.secret)
    result = review(game)
    assert (result.skill, result.wasted) == (100, 0)
    assert result.best_line == tuple(clue.word for clue in game.position.clues)
    assert result.solver_left == tuple(len(candidates) for candidates, _ in stages(game))


@quick
@given(played_rounds())
def test_each_step_has_its_reasons(game):
    clues = game.position.clues
    for turn, (step, (before, _)) in enumerate(zip(review(game).steps, stages(game), strict=False)):
        broken = [c for c in clues[:turn] if matches(c.word, step.clue.word) != c.matches]
        assert step.ruled_out_by == next(iter(broken), None)
        for word, split in ((step.clue.word, step.split), (step.best, step.best_split)):
            expected = groups(word, sorted(before)) + [(word,)] * (word in before)
            assert sorted(split) == sorted(expected)
            assert list(map(len, split)) == sorted(map(len, split), reverse=True)


def test_any_word_that_fits_wastes_nothing_only_where_all_guesses_are_alike():
    assert review(play(strangers(5), *strangers(5)[:2])).casual == 0
    board = ("aaaaz", "bbbbz", "ccccz", "ddddz", "abbxx", "yyyyz")
    result = review(play(board, *board[:2]))
    guesses = [advise(Position(board), "random", seed=seed).expected_guesses for seed in range(200)]
    assert result.casual == pytest.approx(sum(guesses) / 200 - result.par, abs=0.2)
    assert result.casual > 0.3


def test_a_blind_hit_is_luck():
    result = review(play(strangers(5), strangers(5)[3], strangers(5)[3]))
    assert (result.par, result.luck, result.steps[0].cost) == (3, 2, 0)


@pytest.mark.parametrize(("allowance", "cost"), [(10, 1), (2, 0)])
def test_a_wasted_guess_costs_skill_even_when_it_is_the_last(allowance, cost):
    result = review(play(("aa", "ab", "cc"), "ab", "aa", "cc", allowance=allowance))
    waste = result.steps[1]
    assert (waste.best, waste.cost, waste.ruled_out, waste.good_probe) == ("ab", cost, True, False)
    assert (result.skill, waste.harm, waste.ruled_out_by) == (50, 1, Clue("aa", 1))


def test_a_ruled_out_word_that_splits_well_is_a_good_probe():
    board = ("aaaaz", "bbbbz", "ccccz", "ddddz", "abbxx", "yyyyz")
    probe = review(play(board, "bbbbz", "yyyyz", "abbxx")).steps[1]
    assert (probe.ruled_out, probe.good_probe, probe.cost) == (True, True, 0)


def test_a_review_that_runs_out_of_budget_says_so_and_still_adds_up(monkeypatch):
    monkeypatch.setattr(budget, "WORK_PER_EFFORT", 10_000)
    board = random_board(0, 100, 6, "abcdefghijklmnopqrstuvwxyz")
    result = review(play(board, board[5], *board[:6]))
    assert not result.proven
    assert result.par + sum(step.cost for step in result.steps) - result.luck == pytest.approx(6)


def test_a_round_without_a_guess_has_no_review():
    with pytest.raises(ValueError, match="at least one guess"):
        review(play(("ab", "cd"), "ab"))

"""What holds for every solver, and what each of the simple ones picks."""

import pickle
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given

from bot.games.secret.rules import Clue, Position, matches
from bot.games.secret.solvers import SOLVERS, advise
from tests.bot.games.secret.reference import follow, positions, quick, random_board, strangers

BOARD = random_board(1, 30, 5, "abcde")


def paths(node, path=()):
    yield path
    for count, child in node["next"].items():
        yield from paths(child, (*path, int(count)))


@pytest.mark.parametrize("solver", SOLVERS)
@quick
@given(positions())
def test_the_figures_are_those_of_playing_the_tree(solver, position):
    advice = advise(position, solver)
    games = [follow(advice.tree, position, secret) for secret in position.candidates]
    played = [game.position.clues[len(position.clues) :] for game in games]

    assert advice.candidates == len(games)
    assert advice.expected_guesses == pytest.approx(fmean(map(len, played)))
    assert advice.worst_case == max(map(len, played))
    assert advice.win_chance == pytest.approx(fmean(game.won for game in games))
    assert {clues[0].word for clues in played} == {advice.guess}
    assert advice.groups == tuple(sorted(Counter(clues[0].matches for clues in played).items()))
    assert advice.proven == (solver == "optimal")
    assert set(paths(advice.tree.to_json())) == {
        tuple(clue.matches for clue in clues[:turn])
        for clues in played
        for turn in range(len(clues))
    }
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_the_tree_as_json():
    assert advise(Position(("hamada", "khaled"))).tree.to_json() == {
        "guess": "hamada",
        "next": {"0": {"guess": "khaled", "next": {}}},
    }


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_tree_may_be_a_thousand_guesses_deep(solver):
    advice = advise(Position(strangers(1000), allowance=1000), solver)
    assert (advice.worst_case, advice.win_chance) == (1000, 1)
    assert pickle.loads(pickle.dumps(advice)) == advice
    assert advice.tree.to_json()["guess"] == advice.guess


def test_brute_takes_the_next_untried_word_even_if_it_is_ruled_out():
    position = Position(("zz", "yy", "za"), (Clue("zz", 1),))
    assert advise(position, "brute").guess == "yy"


def test_random_picks_any_candidate_as_the_seed_decides():
    position = Position(BOARD, (Clue(BOARD[0], 2),))
    picks = [advise(position, "random", seed=seed).guess for seed in range(60)]
    assert set(picks) == set(position.candidates)
    assert picks == [advise(position, "random", seed=seed).guess for seed in range(60)]


@quick
@given(positions())
def test_minimax_makes_the_largest_group_smallest_and_prefers_a_candidate(position):
    candidates = position.candidates

    def rank(guess):
        largest = max(Counter(matches(guess, word) for word in candidates).values())
        return largest, guess not in candidates, guess

    choices = position.board if position.guesses_left > 1 else candidates
    assert advise(position, "minimax").guess == min(choices, key=rank)


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(Position(("ab", "cd"), (Clue("ab", 1),)), id="nothing fits"),
        pytest.param(Position(("ab", "cd"), (Clue("ab", 0),), allowance=1), id="lost"),
        pytest.param(Position(("ab", "cd"), (Clue("ab", 2),)), id="won"),
    ],
)
def test_there_is_no_advice_without_a_guess_to_make(position):
    with pytest.raises(ValueError, match="advice needs"):
        advise(position)


def test_an_unknown_solver_is_named():
    with pytest.raises(ValueError, match="oracle"):
        advise(Position(BOARD), "oracle")

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.secret.rules import Clue, Position
from bot.games.secret.solvers import advise
from data import secret_words
from tests.bot.games.secret.reference import (
    best_play,
    lost_and_total,
    positions,
    quick,
    random_board,
    strangers,
)

HARD_TO_PROVE = Position(random_board(0, 100, 6, "abcdefghijklmnopqrstuvwxyz"))


def exhaustive(position):
    return best_play(position.board, position.candidates, position.guesses_left)


@quick
@given(positions())
def test_it_equals_exhaustive_search(position):
    assert lost_and_total(advise(position)) == exhaustive(position)


@pytest.mark.parametrize("allowance", [3, 4, 10])
@pytest.mark.parametrize("size", [10, 13, 16, 20])
def test_it_is_exact_on_a_fallout_terminal(size, allowance):
    position = Position(random_board(size, size, 7, "abcdefghijkl"), allowance=allowance)
    advice = advise(position)
    assert advice.proven
    assert lost_and_total(advice) == exhaustive(position)


@quick
@given(positions(), st.sampled_from([0, 0.0001, 0.0003, 0.001]))
def test_on_any_budget_it_matches_minimax_at_least_and_claims_only_what_is_true(position, effort):
    advice = advise(position, effort=effort)
    assert lost_and_total(advice) <= lost_and_total(advise(position, "minimax"))
    assert not advice.proven or lost_and_total(advice) == exhaustive(position)


@quick
@given(positions(), st.sampled_from([0.0003, 1]))
def test_the_order_of_the_board_changes_nothing(position, effort):
    backwards = replace(position, board=position.board[::-1])
    assert advise(backwards, effort=effort) == advise(position, effort=effort)


def test_it_probes_when_no_candidate_tells_the_others_apart():
    board = ("aaaaz", "bbbbz", "ccccz", "ddddz", "abbxx", "yyyyz")
    position = Position(board, (Clue("yyyyz", 1),), allowance=3)
    advice = advise(position)
    assert advice.guess not in position.candidates
    assert advice.win_chance == 0.75


@pytest.mark.parametrize("seed", range(5))
def test_it_is_exact_where_only_probes_split(seed):
    letters = "abcdefghi"
    candidates = tuple(letter * 6 + "z" for letter in letters)
    probes = tuple(word + "x" for word in random_board(seed, 8, 6, letters))
    position = Position((*candidates, *probes, "zzzzzzz"), (Clue("zzzzzzz", 1),))
    assert lost_and_total(advise(position)) == exhaustive(position)


def test_it_spends_guesses_to_win_more_often():
    position = Position(random_board(0, 14, 4, "abcde"), allowance=3)
    best, minimax = advise(position), advise(position, "minimax")
    assert best.win_chance > minimax.win_chance
    assert best.expected_guesses > minimax.expected_guesses


def test_a_full_english_board_is_proven():
    assert advise(Position(tuple(Random(0).sample(secret_words(), 100)))).proven


def test_an_unwinnable_board_gets_its_true_chance():
    advice = advise(Position(strangers(26)))
    assert (advice.win_chance, advice.proven) == (10 / 26, True)


def test_more_effort_finds_more_without_claiming_proof():
    little, more = (advise(HARD_TO_PROVE, effort=effort) for effort in (0.003, 0.1))
    assert lost_and_total(more) < lost_and_total(little)
    assert not more.proven


def test_it_beats_minimax_with_more_candidates_than_a_byte_can_count():
    position = Position(random_board(0, 400, 8, "abcdefghijklmnopqrstuvwxyz"))
    assert lost_and_total(advise(position, effort=0.2)) < lost_and_total(
        advise(position, "minimax")
    )


def test_a_search_too_deep_for_the_stack_stops_unproven():
    advice = advise(Position((*strangers(997), "ab", "ac", "db"), allowance=1000))
    assert (advice.win_chance, advice.proven) == (1, False)


def test_progress_rises_in_a_few_dozen_steps():
    shares = []
    advise(HARD_TO_PROVE, effort=0.1, progress=shares.append)
    assert 10 < len(shares) < 36
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.1 < 0.9 < shares[-1] <= 1

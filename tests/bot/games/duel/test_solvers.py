from itertools import islice, product
from string import ascii_lowercase

import pytest
from hypothesis import given

from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import SOLVERS, Solution, TooLarge, solve
from tests.bot.games.duel.strategies import duels, quick, true_winner

UNLIMITED = ("memo", "bisect", "greedy")


@pytest.fixture(scope="module")
def many_words() -> tuple[str, ...]:
    return tuple(map("".join, islice(product(ascii_lowercase, repeat=4), 400_000)))


def interleaved(words: tuple[str, ...]) -> Duel:
    return Duel.opened(words[::2], words[1::2])


def test_solvers_are_listed_from_plainest_to_leanest() -> None:
    assert list(SOLVERS) == ["recursive", "memo", "bisect", "greedy"]


@quick
@given(duels())
def test_every_solver_gives_a_whole_legal_line_in_which_the_winner_never_slips(duel: Duel) -> None:
    winner = true_winner(duel)
    for solver in SOLVERS:
        solution = solve(duel, solver)
        position = duel
        for word in solution.line[len(duel.line) :]:
            position = position.move(word)
            assert true_winner(position) is winner
        assert position.winner is winner
        assert solution == Solution(winner, position.line)


@pytest.mark.parametrize("solver", UNLIMITED)
def test_the_largest_hands_are_solved(solver: str, many_words: tuple[str, ...]) -> None:
    solution = solve(interleaved(many_words), solver)
    assert (solution.winner, solution.line[-1]) == (Side.BOB, many_words[-1])


@pytest.mark.parametrize("solver", SOLVERS)
def test_an_empty_hand_loses_to_the_opening(solver: str, many_words: tuple[str, ...]) -> None:
    assert solve(Duel.opened(many_words[:200_000], ()), solver) == Solution(Side.ALICE, ("aaaa",))


@pytest.mark.parametrize(("words", "limit"), [(400_000, "300 words"), (200, "200,000 positions")])
def test_recursive_names_its_limit(words: int, limit: str, many_words: tuple[str, ...]) -> None:
    with pytest.raises(TooLarge, match=f"{limit}.*greedy"):
        solve(interleaved(many_words[:words]), "recursive")


def test_recursive_copes_with_twelve_words_each_that_all_reach_one_another(
    many_words: tuple[str, ...],
) -> None:
    assert solve(interleaved(many_words[:24]), "recursive").winner is Side.BOB

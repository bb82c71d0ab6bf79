from functools import cache
from itertools import product

import pytest
from hypothesis import given

from bot.games.duel.draft import Draft
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.letters import letters_of, sure_winner
from bot.games.duel.rules import Duel, Hand, Side
from tests.bot.games.duel.strategies import drafts, fresh_drafts, quick, true_winner, word_lists


def exhaustive(draft: Draft) -> Side:
    """Try every word at every pick. Only the order within a hand is forgotten."""

    @cache
    def winner(alice: Hand, bob: Hand) -> Side:
        left = [word for word in draft.pool if word not in alice + bob]
        if not left:
            return true_winner(Duel.opened(alice, bob))
        side = draft.picker(len(alice + bob))
        for word in left:
            hands = [alice, bob]
            hands[side] = tuple(sorted((*hands[side], word)))
            if winner(*hands) is side:
                return side
        return side.other

    return winner(*draft.hands)


@quick
@given(fresh_drafts(most=8))
def test_it_agrees_with_exhaustive_search_from_the_first_pick(draft: Draft) -> None:
    assert DraftSolver(draft).winner(draft) is exhaustive(draft)


@quick
@given(drafts(most_left=7))
def test_it_agrees_with_exhaustive_search_after_any_picks(draft: Draft) -> None:
    assert DraftSolver(draft).winner(draft) is exhaustive(draft)


@pytest.mark.parametrize(("first", "shape"), list(product(Side, ["13312", "23221"])))
def test_it_agrees_on_pools_shaped_like_dealt_ones(first: Side, shape: str) -> None:
    pool = (a + b for a, count in zip("abcde", shape, strict=True) for b in "abc"[: int(count)])
    draft = Draft(tuple(pool), first)
    assert DraftSolver(draft).winner(draft) is exhaustive(draft)


@quick
@given(word_lists(2, 16))
def test_the_letters_alone_tell_who_wins_a_duel(words: list[str]) -> None:
    picked = Draft(tuple(sorted(words)), Side.ALICE, picks=tuple(words))
    assert sure_winner(letters_of(picked)) is true_winner(Duel.opened(*picked.hands))

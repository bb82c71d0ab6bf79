import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.duel.draft import AlreadyPicked, Draft, Game, NotInPool
from bot.games.duel.rules import Duel, Side
from tests.bot.games.duel.strategies import fresh_drafts, quick

POOL = ("ant", "ape", "bee", "boa", "cat", "cow")


@pytest.mark.parametrize("first", Side)
def test_the_pick_order_that_stored_games_rely_on(first: Side) -> None:
    upcoming = Draft(tuple("abcdefghijklmn"), first).upcoming
    assert "".join("1" if side is first else "2" for side in upcoming) == "12211221122112"


def test_a_pick_moves_a_word_from_the_pool_to_a_hand() -> None:
    draft = Draft(POOL, Side.BOB).move("cat").move("cow").move("ape")
    assert isinstance(draft, Draft)
    assert draft.hands == (("ape", "cow"), ("cat",))
    assert draft.options == ("ant", "bee", "boa")
    assert draft.upcoming == (Side.BOB, Side.BOB, Side.ALICE)
    assert pickle.loads(pickle.dumps(draft)) == draft


def test_a_pick_must_be_in_the_pool_and_free() -> None:
    draft = Draft(POOL, Side.ALICE).move("cat")
    with pytest.raises(NotInPool):
        draft.move("dog")
    with pytest.raises(AlreadyPicked):
        draft.move("cat")


@quick
@given(fresh_drafts(most=16), st.data())
def test_the_last_word_needs_no_move_and_alice_opens(draft: Draft, data: st.DataObject) -> None:
    *picks, _ = order = data.draw(st.permutations(draft.pool))
    game: Game = draft
    for word, side in zip(picks, draft.upcoming, strict=False):
        assert isinstance(game, Draft)
        assert game.turn is side
        game = game.move(word)
    picker = dict(zip(order, draft.upcoming, strict=True))
    alice, bob = (tuple(word for word in order if picker[word] is side) for side in Side)
    assert game == Duel.opened(alice, bob)

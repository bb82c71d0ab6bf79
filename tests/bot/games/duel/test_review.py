from hypothesis import given
from hypothesis import strategies as st

from bot.games.duel.draft import Draft, Game
from bot.games.duel.review import Review, Slip, Stuck, review
from bot.games.duel.rules import Duel, Side
from tests.bot.games.duel.strategies import (
    fresh_drafts,
    opened_duels,
    quick,
    true_keeps,
    true_winner,
)


def test_a_slip_names_the_move_and_what_would_have_won() -> None:
    duel = Duel.opened(("ant", "cat"), ("ape", "bee"))
    slip = Slip(number=1, side=Side.BOB, word="bee", keeps=("ape",), drafting=False)
    assert review(duel, ["bee", "cat"]) == Review(Side.BOB, (slip,))


def test_both_endings_of_a_slip_are_given_in_letters() -> None:
    found = review(Duel.opened(("ant", "cat"), ("ape", "bee")), ["bee"])
    assert found.stuck == Stuck(Side.BOB, "cat", ("c", "d"))
    assert found.missed == Stuck(Side.ALICE, "ape", ("a", "b"))


def test_a_duel_that_the_opening_ends_has_no_slips() -> None:
    assert review(Duel.opened(("ant",), ("cat",)), []) == Review(Side.ALICE, ())


@quick
@given(opened_duels() | fresh_drafts(most=5), st.data())
def test_the_slips_are_the_moves_at_which_the_win_changed_hands(
    start: Game, data: st.DataObject
) -> None:
    game = start
    moves: list[str] = []
    slips: list[Slip] = []
    resigns_after = data.draw(st.sampled_from([20, 3, 1, 0]))
    while game.options and len(moves) < resigns_after:
        word = data.draw(st.sampled_from(game.options))
        moves.append(word)
        if true_winner(game.move(word)) is not true_winner(game):
            drafting = isinstance(game, Draft)
            slips.append(Slip(len(moves), game.turn, word, true_keeps(game), drafting))
        game = game.move(word)
    found = review(start, moves)
    assert found == Review(true_winner(start), tuple(slips))
    assert found.stuck.side is true_winner(game).other
    if not game.options:
        assert found.stuck.after == game.line[-1]
    assert (found.missed and found.missed.side) == (slips[-1].side.other if slips else None)

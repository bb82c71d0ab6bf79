import pytest
from hypothesis import given

from bot.games.duel.rules import (
    Duel,
    IllegalMove,
    NotGreater,
    NotInHand,
    Side,
    TooFar,
    closely_greater,
)
from tests.bot.games.duel.strategies import WORDS, duels, quick


@pytest.mark.parametrize(
    ("word", "last", "follows"),
    [
        ("care", "book", True),
        ("care", "car", True),
        ("care", "ant", False),
        ("care", "cook", False),
        ("care", "care", False),
        ("ant", "zoo", False),
    ],
)
def test_closely_greater(word: str, last: str, follows: bool) -> None:
    assert closely_greater(word, last) is follows


def test_alice_opens_with_her_smallest_word() -> None:
    duel = Duel.opened(("cat", "ant"), ("dog", "bee"))
    assert duel == Duel((("ant", "cat"), ("bee", "dog")), ("ant",))
    assert (duel.turn, duel.options, duel.winner) == (Side.BOB, ("bee",), None)


def test_who_cannot_move_loses() -> None:
    assert Duel.opened(("ant",), ("cat",)).winner is Side.ALICE
    assert Duel.opened(("ant",), ("bee",)).move("bee").winner is Side.BOB


@pytest.mark.parametrize(
    ("word", "refusal"), [("cat", NotInHand), ("ant", NotGreater), ("dog", TooFar)]
)
def test_a_refusal_names_the_rule(word: str, refusal: type[IllegalMove]) -> None:
    with pytest.raises(refusal):
        Duel.opened(("bee", "cat"), ("ant", "cow", "dog")).move(word)


@quick
@given(duels())
def test_the_options_are_exactly_the_moves_accepted(duel: Duel) -> None:
    for word in WORDS:
        if word in duel.options:
            assert duel.move(word) == Duel(duel.hands, (*duel.line, word))
        else:
            with pytest.raises(IllegalMove):
                duel.move(word)

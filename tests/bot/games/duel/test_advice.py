import pytest
from hypothesis import example, given

from bot.games.duel.advice import Advice, advise
from bot.games.duel.draft import Draft, Game
from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import SOLVERS, TooLarge
from tests.bot.games.duel.strategies import (
    drafts,
    duels,
    opened_duels,
    quick,
    true_keeps,
    true_winner,
)

unfinished_duels = duels().filter(lambda duel: duel.options)


def words_to_the_end(duel: Duel) -> int:
    """The winner hurries and the loser stalls."""
    if keeps := true_keeps(duel):
        return 1 + min(words_to_the_end(duel.move(word)) for word in keeps)
    return max((1 + words_to_the_end(duel.move(word)) for word in duel.options), default=0)


def losing_share(game: Game, side: Side) -> float:
    if game.turn is side:
        return 1 - len(true_keeps(game)) / len(game.options)
    return max((losing_share(game.move(word), side) for word in game.options), default=0)


@quick
@given(unfinished_duels | drafts(most_left=5))
def test_advice_names_the_winner_and_every_word_that_keeps_the_win(game: Game) -> None:
    for solver in SOLVERS:
        advice = advise(game, solver)
        assert (advice.winner, advice.keeps) == (true_winner(game), true_keeps(game))
        assert advice.word in (advice.keeps or game.options)


@quick
@given(opened_duels())
@example(Duel.opened(("aa", "ac", "ae"), ("ab", "ad")))
def test_a_lost_duel_is_drawn_out(duel: Duel) -> None:
    while duel.options:
        advice = advise(duel)
        if not advice.keeps:
            assert 1 + words_to_the_end(duel.move(advice.word)) == words_to_the_end(duel)
        duel = duel.move(duel.options[0])


@quick
@given(drafts(most_left=5))
def test_a_lost_draft_leaves_the_most_room_to_go_wrong(draft: Draft) -> None:
    advice = advise(draft)
    if not advice.keeps:
        room = losing_share(draft.move(advice.word), advice.winner)
        assert room == pytest.approx(losing_share(draft, advice.winner))


def test_moving_up_a_letter_can_lose() -> None:
    duel = Duel.opened(("ant", "cat"), ("ape", "bee"))
    assert advise(duel) == Advice(Side.BOB, "ape", ("ape",))


def test_the_named_solver_is_the_one_used() -> None:
    words = tuple(f"a{number:03}" for number in range(1000))
    with pytest.raises(TooLarge):
        advise(Duel.opened(words[::2], words[1::2]), "recursive")

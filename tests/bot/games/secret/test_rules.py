import pytest
from hypothesis import given

from bot.games.secret.rules import (
    AlreadyGuessed,
    Clue,
    NotOnBoard,
    Position,
    Round,
    RoundOver,
    matches,
)
from tests.bot.games.secret.reference import boards, new_rounds, played_rounds, quick

BOARD = ("planet", "plates", "rocket")


@pytest.mark.parametrize(
    ("guess", "secret", "count"),
    [("planet", "plates", 4), ("listen", "enlist", 0), ("aaaaaa", "banana", 3)],
)
def test_only_letters_in_the_same_place_match(guess, secret, count):
    assert matches(guess, secret) == count


@quick
@given(boards())
def test_counts_are_mutual_and_full_only_for_the_word_itself(board):
    for word in board:
        assert matches(word, board[0]) == matches(board[0], word)
        assert (matches(word, board[0]) == len(word)) == (word == board[0])


@quick
@given(played_rounds())
def test_candidates_are_the_secrets_that_would_have_given_the_same_clues(game):
    position = game.position
    for word in position.board:
        clues = tuple(Clue(guess, matches(guess, word)) for guess, _ in position.clues)
        assert (word in position.candidates) == (clues == position.clues)
    assert game.secret in position.candidates


@quick
@given(new_rounds())
def test_a_round_ends_on_the_secret_or_the_last_guess(game):
    needed = game.position.board.index(game.secret) + 1
    while not game.over:
        game = game.guess(game.position.untried[0])
    assert len(game.position.clues) == min(needed, game.position.allowance)
    assert game.won == (needed <= game.position.allowance)
    with pytest.raises(RoundOver):
        game.guess(game.secret)


@pytest.mark.parametrize(("word", "refusal"), [("comets", NotOnBoard), ("planet", AlreadyGuessed)])
def test_illegal_guesses_are_told_apart(word, refusal):
    with pytest.raises(refusal):
        Round(Position(BOARD), "rocket").guess("planet").guess(word)


def test_a_logged_round_does_not_single_out_its_secret():
    assert repr(Round(Position(BOARD), "rocket")) == repr(Round(Position(BOARD), "planet"))

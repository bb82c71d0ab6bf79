from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.games.secret.deal import LEVELS, NoFairBoard, deal, deal_alike, winnable
from bot.games.secret.rules import Position, matches
from bot.games.secret.solvers import advise
from data import secret_words
from tests.bot.games.secret.reference import random_board, strangers

either_deal = pytest.mark.parametrize("deal", [deal, deal_alike])


@either_deal
@pytest.mark.parametrize("size", LEVELS.values())
def test_a_deal_is_a_sorted_winnable_board_that_the_generator_decides(deal, size):
    game = deal(secret_words(), size, Random(1))
    board = game.position.board
    assert list(board) == sorted(set(board) & set(secret_words()))
    assert len(board) == size
    assert advise(game.position, "minimax").win_chance == 1
    assert game == deal(secret_words(), size, Random(1)) != deal(secret_words(), size, Random(2))


def test_winnable_agrees_with_playing_minimax_out():
    boards = [random_board(seed, 30, 3, "abcdefghijklmnopqrstuvwxyz") for seed in range(40)]
    verdicts = [winnable(board) for board in boards]
    assert verdicts == [advise(Position(board), "minimax").win_chance == 1 for board in boards]
    assert set(verdicts) == {True, False}


def test_the_tenth_guess_counts_and_an_eleventh_does_not():
    assert winnable(strangers(10))
    assert not winnable(strangers(11))


@either_deal
def test_every_word_is_as_likely_to_be_the_secret(deal):
    rng = Random(0)
    secrets = Counter(deal(strangers(4), 4, rng).secret for _ in range(800))
    assert all(160 < secrets[word] < 240 for word in strangers(4))


@either_deal
def test_unfair_boards_are_drawn_again(deal):
    words = (*strangers(12), "aa", "ab", "ac")
    assert not all(winnable(Random(seed).sample(words, 11)) for seed in range(40))
    assert all(winnable(deal(words, 11, Random(seed)).position.board) for seed in range(40))


@either_deal
@pytest.mark.parametrize("words", [strangers(40), strangers(5), strangers(5) * 4])
def test_words_too_unlike_or_too_few_give_no_board(deal, words):
    with pytest.raises(NoFairBoard):
        deal(words, 16, Random(0))


def test_a_plain_deal_is_a_uniform_sample():
    board = deal(secret_words(), 16, Random(1)).position.board
    assert list(board) == sorted(Random(1).sample(secret_words(), 16))


@pytest.mark.parametrize("size", LEVELS.values())
def test_alike_words_seldom_answer_zero_and_no_ending_takes_over(size):
    rng = Random(size)
    boards = [deal_alike(secret_words(), size, rng).position.board for _ in range(10)]
    answers = [matches(*pair) for board in boards for pair in combinations(board, 2)]
    assert answers.count(0) < 0.3 * len(answers)
    assert all(max(Counter(word[-2:] for word in board).values()) <= size / 2 for board in boards)


def test_alike_boards_range_over_the_list():
    rng = Random(0)
    boards = [deal_alike(secret_words(), 40, rng).position.board for _ in range(150)]
    assert len(set().union(*boards)) > 0.8 * len(secret_words())


def test_a_list_of_one_ending_still_gives_an_alike_board():
    words = [word for word in secret_words() if word.endswith("er")][:16]
    assert list(deal_alike(words, 16, Random(0)).position.board) == words

from itertools import combinations

import pytest

from bot.games.puzzle import Verdict
from bot.games.secret.puzzles import NAME_THE_SECRET, SURE_WIN
from bot.games.secret.rules import AlreadyGuessed
from tests.bot.games.puzzles.exhaustive import count, fitting, sure, works
from tests.bot.games.puzzles.samples import samples, turns


def test_one_word_fits_and_no_clue_is_spare():
    for puzzle in samples(NAME_THE_SECRET):
        board, clues = puzzle.setup["board"], puzzle.setup["clues"]
        assert len(puzzle.options) >= 8
        assert len(puzzle.right) == 1
        assert fitting(board, clues) == fitting(puzzle.options, clues) == puzzle.right
        for fewer in combinations(clues, len(clues) - 1):
            assert len(fitting(puzzle.options, fewer)) > 1
    assert {len(puzzle.setup["clues"]) for puzzle in samples(NAME_THE_SECRET)} == {2, 3}


def test_a_wrong_word_is_shown_a_clue_that_rules_it_out():
    for puzzle in samples(NAME_THE_SECRET):
        for word in set(puzzle.options) - set(puzzle.right):
            missed = puzzle.play(word)
            clue, would_be = missed.miss.clash
            assert missed.verdict is Verdict.MISSED
            assert list(clue) in puzzle.setup["clues"]
            assert count(clue.word, word) == would_be != clue.matches
            assert (missed.miss.secret,) == puzzle.right


def test_a_word_that_is_already_a_clue_costs_nothing():
    opened = next(puzzle.play(puzzle.right[0]) for puzzle in samples(SURE_WIN))
    for puzzle in (samples(NAME_THE_SECRET)[0], opened):
        with pytest.raises(AlreadyGuessed):
            puzzle.play(puzzle.position.clues[0].word)


def test_some_opening_works_and_at_most_a_fifth_do():
    for puzzle in samples(SURE_WIN):
        board, guesses = tuple(puzzle.setup["board"]), puzzle.setup["guesses"]
        openings = [word for word in board if works(board, board, word, guesses)]
        assert 0 < 5 * len(openings) <= len(board)
        assert not sure(board, board, guesses - 1)
    assert {puzzle.setup["guesses"] for puzzle in samples(SURE_WIN)} == {2, 3}


def every_guess():
    """A position on the way to a sure win, the words that fit it, a guess, and what follows."""
    for start in samples(SURE_WIN):
        for puzzle in turns(start, 2):
            candidates = fitting(puzzle.position.board, puzzle.position.clues)
            for word in puzzle.options:
                yield puzzle, candidates, word, puzzle.play(word)


def test_the_keeper_never_lies_and_lets_no_lucky_guess_through():
    for puzzle, candidates, word, after in every_guess():
        board, left = puzzle.position.board, puzzle.position.guesses_left
        assert fitting(board, after.position.clues)
        assert (after.verdict is Verdict.SOLVED) == (candidates == (word,))
        assert (after.verdict is not Verdict.MISSED) == works(board, candidates, word, left)
        assert (after.verdict is not Verdict.MISSED) == (word in puzzle.right)


def test_the_keeper_leaves_the_fewest_ways_on():
    for puzzle, candidates, word, after in every_guess():
        if after.verdict is Verdict.OPEN:
            board, left = puzzle.position.board, after.position.guesses_left
            groups = {fitting(candidates, [(word, answer)]) for answer in range(6)} - {()}
            ways = {
                group: sum(works(board, group, guess, left) for guess in board) for group in groups
            }
            assert ways[fitting(board, after.position.clues)] == min(ways.values())


def test_a_wrong_guess_is_shown_the_words_it_cannot_tell_apart():
    for puzzle, candidates, word, after in every_guess():
        if miss := after.miss:
            assert miss.alike == fitting(candidates, [(word, miss.answer)])
            assert not sure(puzzle.position.board, miss.alike, miss.guesses_left)
            assert miss.right == puzzle.right
            if miss.guesses_left:
                assert len(miss.alike) > miss.guesses_left
            else:
                assert miss.clash.clue in puzzle.position.clues
                assert not fitting([word], [miss.clash.clue])


def test_a_stored_answer_stands_whatever_the_keeper_would_say_now():
    puzzle = samples(SURE_WIN)[0]
    opening = puzzle.right[0]
    for secret in set(puzzle.options) - {opening}:
        loaded = SURE_WIN.load(puzzle.setup, [opening, str(count(opening, secret))])
        assert loaded.play(secret).verdict is Verdict.SOLVED

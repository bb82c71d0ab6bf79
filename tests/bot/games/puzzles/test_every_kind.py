import json
from random import Random
from statistics import median

import pytest

from bot.games.duel.rules import IllegalMove
from bot.games.puzzle import NEAR, PLAYER, Step, Verdict
from bot.games.secret.rules import IllegalGuess
from tests.bot.games.puzzles.samples import WORDS, samples, targets, turns

pytestmark = pytest.mark.parametrize("kind", WORDS, ids=lambda kind: kind.name)


def test_puzzles_are_fresh_near_their_targets_and_fit_twenty_buttons(kind):
    puzzles = samples(kind)
    assert len({puzzle.options for puzzle in puzzles}) == len(puzzles)
    assert all(len(puzzle.options) <= 20 for puzzle in puzzles)
    pairs = zip(puzzles, targets(kind), strict=True)
    assert median(abs(puzzle.difficulty - target) for puzzle, target in pairs) <= NEAR


def test_a_target_out_of_range_gives_the_nearest_end(kind):
    for target, end in ((-5_000, kind.easiest), (5_000, kind.hardest)):
        assert kind.make(WORDS[kind], target, Random(0)) == kind.make(WORDS[kind], end, Random(0))


def test_hints_solve_it(kind):
    for puzzle in samples(kind):
        *_, last = turns(puzzle, 1)
        solved = last.play(last.right[0])
        assert (solved.verdict, solved.miss) == (Verdict.SOLVED, None)


def test_it_is_rebuilt_from_json_and_the_words_of_its_steps(kind):
    for start in samples(kind)[::3]:
        setup = json.loads(json.dumps(start.setup))
        for puzzle in turns(start, 1):
            for word in puzzle.options:
                after = puzzle.play(word)
                assert after.steps[: len(puzzle.steps) + 1] == (*puzzle.steps, Step(PLAYER, word))
                assert kind.load(setup, [step.word for step in after.steps]) == after


def test_it_refuses_a_strange_word_and_any_move_after_a_miss(kind):
    puzzle = samples(kind)[0]
    missed = puzzle.play(next(word for word in puzzle.options if word not in puzzle.right))
    for position, word in ((puzzle, "zzzzzz"), (puzzle, ""), (missed, puzzle.right[0])):
        with pytest.raises((IllegalGuess, IllegalMove)):
            position.play(word)

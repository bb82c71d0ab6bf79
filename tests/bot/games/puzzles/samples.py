"""Seeded puzzles from the whole range of each kind."""

from functools import cache
from random import Random

from bot.games.duel.puzzles import KINDS as DUEL_KINDS
from bot.games.puzzle import Verdict
from bot.games.secret.puzzles import KINDS as SECRET_KINDS
from data import duel_words, secret_words

WORDS = dict.fromkeys(SECRET_KINDS, secret_words()) | dict.fromkeys(DUEL_KINDS, duel_words())


def targets(kind):
    return range(kind.easiest, kind.hardest + 1, 25)


@cache
def samples(kind):
    return [kind.make(WORDS[kind], target, Random(target)) for target in targets(kind)]


def turns(puzzle, breadth=None):
    """Each open position on the way to a solve, trying up to `breadth` right moves at each."""
    if puzzle.verdict is Verdict.OPEN:
        yield puzzle
        for word in puzzle.right[:breadth]:
            yield from turns(puzzle.play(word), breadth)

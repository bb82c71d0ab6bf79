"""Dealing hands and pools that make a game. Random ones rarely do."""

from collections.abc import Iterable
from itertools import chain, groupby
from operator import itemgetter
from random import Random

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft
from bot.games.duel.rules import Duel, Side
from bot.games.duel.shapes import FIRST_PICKER_WINS, SECOND_PICKER_WINS
from bot.games.duel.solvers import Line, solve

HAND_SIZE = 10
SHORTEST_LINE = 6
# Over fewer letters there is seldom a way to go wrong; over more, gaps cut the line short.
LETTERS_IN_A_DEAL = 7
MOST_WORDS_A_LETTER = 5

Shelf = list[str]


def deal(words: Iterable[str], rng: Random, favourite: Side | None = None) -> Duel:
    """Deal and open a classic duel that lasts, and that its winning side can still throw away."""
    shelves = _neighbouring_shelves(words, LETTERS_IN_A_DEAL, rng)
    # The deal decides the duel, so only a lot makes it fair to both sides.
    if favourite is None:
        favourite = rng.choice(list(Side))
    while True:
        stock = [word for shelf in shelves for word in rng.sample(shelf, MOST_WORDS_A_LETTER)]
        drawn = tuple(rng.sample(stock, 2 * HAND_SIZE))
        duel = Duel.opened(drawn[:HAND_SIZE], drawn[HAND_SIZE:])
        solution = solve(duel, "greedy")
        lasts = len(solution.line) >= SHORTEST_LINE
        if solution.winner is favourite and lasts and _has_trap(duel, solution.line):
            return duel


def deal_pool(
    words: Iterable[str], first: Side, rng: Random, favourite: Side | None = None
) -> Draft:
    """Deal a pool that needs thought. With best play the `favourite` wins, or one by lot."""
    tables = FIRST_PICKER_WINS, SECOND_PICKER_WINS
    shape = rng.choice(rng.choice(tables) if favourite is None else tables[favourite is not first])
    shelves = _neighbouring_shelves(words, len(shape), rng)
    pool = chain.from_iterable(map(rng.sample, shelves, shape))
    return Draft(tuple(sorted(pool)), first)


def _has_trap(duel: Duel, line: Line) -> bool:
    """Say whether somewhere along the line the winning side has a word that loses."""
    positions = (Duel(duel.hands, line[:length]) for length in range(1, len(line)))
    return any(0 < len(advise(position).keeps) < len(position.options) for position in positions)


def _neighbouring_shelves(words: Iterable[str], count: int, rng: Random) -> list[Shelf]:
    """Return the words of `count` letters in a row, one shelf a letter."""
    shelves = {ord(letter): list(shelf) for letter, shelf in groupby(sorted(words), itemgetter(0))}
    stocked = {letter for letter, shelf in shelves.items() if len(shelf) >= MOST_WORDS_A_LETTER}
    starts = [letter for letter in shelves if stocked.issuperset(range(letter, letter + count))]
    if not starts:
        raise ValueError(
            f"a deal needs {MOST_WORDS_A_LETTER} words each of {count} letters in a row"
        )
    start = rng.choice(starts)
    return [shelves[letter] for letter in range(start, start + count)]

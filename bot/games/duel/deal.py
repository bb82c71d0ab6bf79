"""Dealing hands and pools that make a game."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random
from string import ascii_lowercase

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft
from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import solve


def deal(words: Iterable[str], rng: Random) -> Duel:
    shelves = _by_letter(words)
    favourite = rng.choice(list(Side))
    while True:
        stock = [word for shelf in _window(shelves, 7, rng) for word in rng.sample(shelf, 6)]
        drawn = rng.sample(stock, 20)
        duel = Duel.opened(tuple(drawn[:10]), tuple(drawn[10:]))
        solution = solve(duel)
        if solution.winner is favourite and len(solution.line) >= 6:
            for n in range(1, len(solution.line)):
                position = Duel(duel.hands, solution.line[:n])
                if 0 < len(advise(position).keeps) < len(position.options):
                    return duel


def deal_pool(words: Iterable[str], first: Side, rng: Random) -> Draft:
    shelves = _window(_by_letter(words), 5, rng)
    pool = [
        w for shelf, n in zip(shelves, (3, 2, 2, 3, 2), strict=True) for w in rng.sample(shelf, n)
    ]
    return Draft(tuple(sorted(pool)), first)


def _by_letter(words: Iterable[str]) -> dict[str, list[str]]:
    shelves = defaultdict(list)
    for word in words:
        shelves[word[0]].append(word)
    return shelves


def _window(shelves: dict[str, list[str]], width: int, rng: Random) -> list[list[str]]:
    start = rng.randrange(23 - width + 1)
    return [shelves[letter] for letter in ascii_lowercase[start : start + width]]

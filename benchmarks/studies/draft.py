"""Measure draft pools, the draft solver and the bot's levels: python -m benchmarks.studies.draft

With --shapes, survey every pool shape and print the table for bot/games/duel/shapes.py instead.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from random import Random
from statistics import mean, median
from string import ascii_lowercase
from textwrap import wrap

from benchmarks.report import table, timed
from benchmarks.studies.duel import Targets, levels, play, steps, verdict
from bot.games.duel.advice import advise
from bot.games.duel.deal import deal_pool
from bot.games.duel.draft import Draft, Game
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.opponent import LEVELS, choose
from bot.games.duel.puzzles.simple_rules import SCREENED_RULES, Rule, by_letter
from bot.games.duel.rules import Duel, Side
from bot.games.duel.shapes import FIRST_PICKER_WINS, SECOND_PICKER_WINS, Shape
from bot.games.duel.solvers import solve
from data import duel_words

POOLS = 400
POOLS_FOR_RULES = 200
POOLS_FOR_LEVELS = 30
POOLS_FOR_STEPS = 60
POOLS_A_COMPARISON = 30
SIZES = ((12, 5), (12, 6), (14, 5), (14, 6))  # Words and letters.
MOST_SHAPES = 96
MOST_SHORT_DUELS = 0.25
MOST_LUCKY_WINS = 0.3

ORDERS = {"A B A B": "AB" * 8, "A BB A B A": "ABB" + "AB" * 7, "A BB AA BB": "ABBA" * 4}


def at_random(rng: Random, draft: Draft) -> str:
    return rng.choice(draft.options)


def tops_first(draft: Draft) -> str:
    tops = {word[0]: word for word in draft.pool}.values()
    return max(draft.options, key=lambda word: (word in tops, word))


FOUR_RULES: dict[str, Rule] = {
    "smallest": partial(by_letter, "first", False, False),
    "largest": partial(by_letter, "last", True, False),
    "cover the letters in order": partial(by_letter, "first", True, True),
    "scarcest letter first": partial(by_letter, "scarcest", True, False),
}
# The survey never sees these, so they show how the shapes stand up to a rule nobody thought of.
UNSCREENED_RULES: dict[str, Rule] = {
    "commonest letter first": partial(by_letter, "commonest", True, True),
    "each letter's largest, from the end": tops_first,
    "middle word": lambda draft: draft.options[len(draft.options) // 2],
}


@dataclass(frozen=True)
class Reordered(Draft):
    """A draft under another pick order, in which A is the first picker."""

    order: str = ""

    def picker(self, index: int) -> Side:
        return self.first if self.order[index] == "A" else self.first.other


class Trial:
    """Tries rules on the winning side of one pool."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.solver = DraftSolver(draft)
        self.favourite = self.solver.winner(draft)
        self.best_defence: Rule = cache(lambda draft: advise(draft).word)

    def wins(self, rule: Rule, defence: Rule | None = None) -> bool:
        """The defence never gives a win back, so the rule's first slip ends the trial."""
        game: Game = self.draft
        while isinstance(game, Draft):
            picker = rule if game.turn is self.favourite else defence or self.best_defence
            game = game.move(picker(game))
            if self.solver.winner(game) is not self.favourite:
                return False
        return True


def shapes_of(words: int, letters: int) -> list[Shape]:
    return [shape for shape in product(range(1, 5), repeat=letters) if sum(shape) == words]


def pool_of(shape: Shape) -> tuple[str, ...]:
    counts = zip(ascii_lowercase, shape, strict=False)
    return tuple(letter + end for letter, count in counts for end in ascii_lowercase[:count])


def short_duels(shape: Shape) -> float:
    """The share of random drafts whose duel is over within two words."""
    rng, pool = Random(0), pool_of(shape)
    draws = (tuple(rng.sample(pool, len(pool))) for _ in range(400))
    return mean(len(solve(Duel.opened(draw[::2], draw[1::2])).line) <= 2 for draw in draws)


def needs_thought(trial: Trial) -> bool:
    """No rule beats the perfect bot, and the four seldom beat a defence that merely waits."""
    waiting = partial(at_random, Random(0))
    lucky = mean(any(trial.wins(rule, waiting) for rule in FOUR_RULES.values()) for _ in range(40))
    return lucky <= MOST_LUCKY_WINS and not any(map(trial.wins, SCREENED_RULES))


def survey() -> None:
    """Keep the shapes with the fewest short duels, among those that need thought."""
    short = {shape: short_duels(shape) for size in SIZES for shape in shapes_of(*size)}
    first_wins: list[Shape] = []
    second_wins: list[Shape] = []
    for shape in sorted(short, key=short.__getitem__):
        if short[shape] > MOST_SHORT_DUELS:
            break
        alice, bob = (Trial(Draft(pool_of(shape), first)) for first in Side)
        kept = first_wins if alice.favourite is Side.ALICE else second_wins
        # A shape must favour the same picker whichever side picks first.
        if alice.favourite is bob.favourite or len(kept) == MOST_SHAPES:
            continue
        if needs_thought(alice) and needs_thought(bob):
            kept.append(shape)
    for name, shapes in (("FIRST_PICKER_WINS", first_wins), ("SECOND_PICKER_WINS", second_wins)):
        digits = " ".join("".join(map(str, shape)) for shape in sorted(shapes))
        lines = "".join(f"    {line}\n" for line in wrap(digits, 92))
        print(f'\n{name} = _read("""\n{lines}""")')


def compare_orders(rng: Random) -> None:
    rows = []
    for size in (*SIZES, (16, 6)):
        shapes = rng.sample(shapes_of(*size), POOLS_A_COMPARISON)
        cells = []
        for order in ORDERS.values():
            drafts = (Reordered(pool_of(s), Side(n % 2), order=order) for n, s in enumerate(shapes))
            trials = [Trial(draft) for draft in drafts]
            first = mean(trial.favourite is trial.draft.first for trial in trials)
            ruled = mean(any(map(trial.wins, FOUR_RULES.values())) for trial in trials)
            cells.append(f"{first:.0%} / {ruled:.0%}")
        rows.append((*size, *cells, f"{mean(map(short_duels, shapes)):.0%}"))
    table(
        f"Unscreened pools, {POOLS_A_COMPARISON} a row: first picker wins / one of four rules wins",
        ("Words", "Letters", *ORDERS, "Duels of two words or fewer"),
        rows,
    )


def simple_rules(drafts: Sequence[Draft], rng: Random) -> Targets:
    waiting = partial(at_random, rng)
    rules = FOUR_RULES | UNSCREENED_RULES | {"random picks": waiting}
    best: Counter[str] = Counter()
    lazy: Counter[str] = Counter()
    for trial in map(Trial, drafts):
        for wins, defence in ((best, None), (lazy, waiting)):
            won = {name for name, rule in rules.items() if trial.wins(rule, defence)}
            wins.update(won)
            wins["any of the four"] += not won.isdisjoint(FOUR_RULES)
    names = dict.fromkeys([*FOUR_RULES, "any of the four", *rules])
    table(
        f"Wins from the winning side of {len(drafts)} dealt pools",
        ("Rule", "Against `perfect`", "Against a defence that picks at random while lost"),
        [(name, *(f"{wins[name] / len(drafts):.1%}" for wins in (best, lazy))) for name in names],
    )
    return {"The four rules together win under 10%": best["any of the four"] < 0.1 * len(drafts)}


def medium_bots(drafts: Sequence[Draft], rng: Random) -> Targets:
    medium = partial(choose, level="medium", rng=rng)
    duels = [play(draft, draft.first, medium, medium) for draft in drafts]
    first = mean(duel.winner is draft.first for draft, duel in zip(drafts, duels, strict=True))
    lengths = [len(duel.line) for duel in duels]
    rows = [
        ("First picker wins", f"{first:.1%}"),
        ("Alice wins", f"{mean(duel.winner is Side.ALICE for duel in duels):.1%}"),
        ("Median words in the duel", f"{median(lengths):.0f}"),
        ("Duels of two words or fewer", f"{mean(length <= 2 for length in lengths):.0%}"),
    ]
    table(f"{len(duels)} drafts between two medium bots", ("Figure", "Value"), rows)
    return {"The first picker wins 45–55% between medium bots": 0.45 <= first <= 0.55}


def times(dealing: Sequence[float]) -> Targets:
    shapes = product(FIRST_PICKER_WINS + SECOND_PICKER_WINS, Side)
    advising = [timed(partial(advise, Draft(pool_of(shape), first)))[1] for shape, first in shapes]
    figures = {
        "Deal a pool": dealing,
        "Advise the first pick, on every shape and side": advising,
    }
    table(
        "Milliseconds",
        ("Work", "Median", "Most"),
        [
            (name, *(f"{of(row) * 1000:.1f}" for of in (median, max)))
            for name, row in figures.items()
        ],
    )
    return {
        "Dealing takes under 0.5 s at the median, 2 s at most": (
            median(dealing) < 0.5 and max(dealing) < 2
        ),
        "The first pick is solved in under 1 s": max(advising) < 1,
    }


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--shapes", action="store_true", help="print the table of pool shapes")
    parser.add_argument("--levels", action="store_true", help="only play the model players")
    options = parser.parse_args()
    if options.shapes:
        survey()
        return 0
    rng, pools = Random(0), POOLS_FOR_STEPS if options.levels else POOLS
    dealt = (timed(partial(deal_pool, duel_words(), Side(n % 2), rng)) for n in range(pools))
    drafts, dealing = zip(*dealt, strict=True)
    stepped = steps(dict.fromkeys(LEVELS, drafts[:POOLS_FOR_STEPS]), "one move ahead", Random(0))
    if options.levels:
        return verdict(stepped)
    compare_orders(rng)
    return verdict(
        simple_rules(drafts[:POOLS_FOR_RULES], rng)
        | medium_bots(drafts, rng)
        | times(dealing)
        | levels(drafts[:POOLS_FOR_LEVELS], rng)
        | stepped
    )


if __name__ == "__main__":
    sys.exit(main())

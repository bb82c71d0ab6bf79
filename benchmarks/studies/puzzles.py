"""Measure how puzzles are made and how they rate model players.

Run `python -m benchmarks.studies.puzzles`.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise, product
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from benchmarks.report import table, timed
from benchmarks.studies.duel import Targets, verdict
from benchmarks.studies.puzzle_players import flawless, looking, tapping
from bot.games.duel.puzzles import KINDS as DUEL_KINDS
from bot.games.puzzle import Kind, Puzzle, Verdict
from bot.games.rating import choose
from bot.games.secret.puzzles import KINDS as SECRET_KINDS
from bot.matches.scoring import FIRST_RATING, Rating
from cogs.puzzles.rating import rate_puzzle
from data import duel_words, secret_words

Player = Callable[[Puzzle, Random], str]

STEP = 50
CAREERS = 100
# A share of pairs from 100 careers swings by several points from seed to seed.
CAREERS_COMPARED = 1_000
MARKS = (30, 100, 300, 1_000)
MOST_DRIFT = 25

WORDS = dict.fromkeys(SECRET_KINDS, secret_words()) | dict.fromkeys(DUEL_KINDS, duel_words())
COMMANDS = {"puzzle": tuple(WORDS), "puzzle secret": SECRET_KINDS, "puzzle duel": DUEL_KINDS}
LOOKERS = {f"{ahead} ahead": partial(looking, ahead) for ahead in range(3)}
PLAYERS: dict[str, Player] = {"random taps": tapping, **LOOKERS, "flawless": flawless}


class Tried(NamedTuple):
    """One puzzle: its difficulty, the time to make it, and the players who solved it."""

    difficulty: int
    seconds: float
    solvers: frozenset[str]


Bank = dict[Kind, dict[int, list[Tried]]]


def solves(player: Player, puzzle: Puzzle, rng: Random) -> bool:
    while puzzle.verdict is Verdict.OPEN:
        puzzle = puzzle.play(player(puzzle, rng))
    return puzzle.verdict is Verdict.SOLVED


def tried(kind: Kind, target: int, rng: Random) -> Tried:
    puzzle, seconds = timed(partial(kind.make, WORDS[kind], target, rng))
    solvers = frozenset(name for name, player in PLAYERS.items() if solves(player, puzzle, rng))
    return Tried(puzzle.difficulty, seconds, solvers)


def stock(each: int, rng: Random) -> Bank:
    """Make and play puzzles at every step of each kind's range, for careers to draw on."""
    return {
        kind: {
            target: [tried(kind, target, rng) for _ in range(each)]
            for target in (*range(kind.easiest, kind.hardest, STEP), kind.hardest)
        }
        for kind in WORDS
    }


def making(bank: Bank) -> Targets:
    rows, medians, worst = [], [], 0.0
    for kind, shelves in bank.items():
        times = [[each.seconds * 1000 for each in shelf] for shelf in shelves.values()]
        errors = [abs(each.difficulty - at) for at, shelf in shelves.items() for each in shelf]
        slowest, most = max(map(median, times)), max(map(max, times))
        figures = (slowest, most, median(errors), quantiles(errors, n=10)[-1])
        rows.append((kind.name, len(errors), *(f"{figure:.0f}" for figure in figures)))
        medians.append(slowest)
        worst = max(worst, most)
    header = ("Median ms, slowest target", "Most ms", "Off target, median", "90th percentile")
    table("Making puzzles", ("Kind", "Made", *header), rows)
    return {
        "Making takes under 50 ms at the median, 500 at most": max(medians) < 50 and worst < 500
    }


def solving(bank: Bank) -> Targets:
    rows, lucky = [], []
    for kind, shelves in bank.items():
        puzzles = sorted((each for shelf in shelves.values() for each in shelf), key=lambda p: p[0])
        for third in range(3):
            band = puzzles[third * len(puzzles) // 3 : (third + 1) * len(puzzles) // 3]
            shares = {name: mean(name in each.solvers for each in band) for name in PLAYERS}
            span = f"{band[0].difficulty}–{band[-1].difficulty}"
            rows.append((kind.name, span, *(f"{share:.0%}" for share in shares.values())))
            lucky.append(shares["random taps"])
    table("Solved, by thirds of each kind", ("Kind", "Difficulty", *PLAYERS), rows)
    return {"Random taps solve under 20% of every third": max(lucky) < 0.2}


def career(
    bank: Bank,
    kinds: Sequence[Kind],
    name: str,
    rng: Random,
    dodging: bool = False,
    marks: Sequence[int] = MARKS,
) -> list[int]:
    """A newcomer's rating at each mark. One who dodges takes hints wherever they would miss."""
    rating, shown = Rating(), []
    for _ in range(marks[-1]):
        kind, target = choose(kinds, rating.shown, rng)
        puzzle = rng.choice(bank[kind][min(bank[kind], key=lambda at: abs(at - target))])
        solved = name in puzzle.solvers
        hinted = dodging and not solved
        rating = rate_puzzle(rating, puzzle.difficulty, solved=solved or hinted, hinted=hinted)
        shown.append(rating.shown)
    return [shown[mark - 1] for mark in marks]


def ratings(bank: Bank, command: str, rng: Random) -> Targets:
    def careers(name: str, dodging: bool = False) -> list[tuple[int, ...]]:
        runs = (career(bank, COMMANDS[command], name, rng, dodging) for _ in range(CAREERS))
        return list(zip(*runs, strict=True))

    honest = {name: careers(name) for name in PLAYERS}
    rows = []
    for name, marks in (honest | {"1 ahead, hints for misses": careers("1 ahead", True)}).items():
        low, *_, high = quantiles(marks[0], n=10)
        rows.append((name, f"{low:.0f}–{high:.0f}", *(f"{mean(mark):.0f}" for mark in marks)))
    header = ("Player", f"Middle 80% after {MARKS[0]}", *(f"Mean after {mark}" for mark in MARKS))
    table(f"Ratings by `!{command}`, {CAREERS} careers a row", header, rows)
    own = Random(1)
    early = {
        name: [
            career(bank, COMMANDS[command], name, own, marks=MARKS[:1])
            for _ in range(CAREERS_COMPARED)
        ]
        for name in LOOKERS
    }
    ordered = {
        (worse, better): mean(a < b for a, b in product(early[worse], early[better]))
        for worse, better in pairwise(LOOKERS)
    }
    print()
    for (worse, better), share in ordered.items():
        print(f"After {MARKS[0]}, {better} is above {worse} in {share:.1%} of pairs of careers.")
    return {
        f"{command}: after 30, the deeper of two players is above in nine pairs of ten": (
            min(ordered.values()) >= 0.9
        ),
        f"{command}: nine in ten random tappers have sunk 100 points after 30": (
            quantiles(honest["random taps"][0], n=10)[-1] < FIRST_RATING - 100
        ),
        f"{command}: no player gains {MOST_DRIFT} points from puzzle 300 to 1,000": all(
            mean(marks[-1]) - mean(marks[-2]) < MOST_DRIFT for marks in honest.values()
        ),
    }


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=100, help="puzzles of a kind at each target")
    rng = Random(0)
    bank = stock(parser.parse_args().each, rng)
    targets = making(bank) | solving(bank)
    for command in COMMANDS:
        targets |= ratings(bank, command, rng)
    return verdict(targets)


if __name__ == "__main__":
    sys.exit(main())

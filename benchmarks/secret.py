"""Measure the secret solvers: `python -m benchmarks.secret`. Exits with 1 on a missed target."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median
from string import ascii_lowercase
from typing import TypeAlias

from benchmarks.report import Figure, report, table, timed
from bot.games.secret.deal import LEVELS, deal, winnable
from bot.games.secret.review import review
from bot.games.secret.rules import ALLOWANCE, Position
from bot.games.secret.solvers import SOLVERS, advise
from data import secret_words

Board: TypeAlias = tuple[str, ...]

PROOF_BOARDS = 200
TABLE_BOARDS = 20


def english(rng: Random, size: int) -> Board:
    return tuple(sorted(rng.sample(secret_words(), size)))


def random_letters(
    rng: Random, size: int, length: int = 6, letters: str = ascii_lowercase
) -> Board:
    words: set[str] = set()
    while len(words) < size:
        words.add("".join(rng.choices(letters, k=length)))
    return tuple(sorted(words))


def plain_minimax(board: Board) -> str:
    """The yardstick: one pick, written the obvious way. Ratios to it carry across machines."""

    def largest_group(guess: str) -> int:
        counts = (sum(a == b for a, b in zip(guess, word)) for word in board)  # noqa: B905
        return max(Counter(counts).values())

    return min(board, key=largest_group)


def proofs(rng: Random) -> list[Figure]:
    proven, times, picks, checks = 0, [], [], []
    for _ in range(PROOF_BOARDS):
        board = english(rng, 100)
        advice, seconds = timed(partial(advise, Position(board)))
        proven += advice.proven
        times.append(seconds)
        picks.append(timed(partial(plain_minimax, board))[1])
        checks.append(timed(partial(winnable, board))[1])
    ratio = median(seconds / pick for seconds, pick in zip(times, picks, strict=True))
    spread = f"{median(times) * 1000:.0f} ms against {median(picks) * 1000:.1f} ms"
    check = median(checks) * 1000
    return [
        Figure("100-word boards proven", f"{proven} of {len(times)}", "all", proven == len(times)),
        Figure(
            "Median proof, in plain minimax picks", f"{ratio:.1f} ({spread})", "25", ratio <= 25
        ),
        Figure("Slowest proof", f"{max(times):.2f} s", "2 s", max(times) <= 2),
        Figure("Median `winnable`, 100 words", f"{check:.1f} ms", "10 ms", check <= 10),
    ]


def long_lists(rng: Random) -> Figure:
    boards = [
        english(rng, 1000),
        random_letters(rng, 1000),
        random_letters(rng, 1000, length=16, letters="01"),
        tuple(chr(0x4E00 + number) * 6 for number in range(1000)),
    ]
    positions = [Position(board, (), left) for board in boards for left in (ALLOWANCE, 1000)]
    slowest = max(timed(partial(advise, position))[1] for position in positions)
    return Figure("Slowest `optimal`, 1,000 words", f"{slowest:.2f} s", "2 s", slowest <= 2)


def reviews(rng: Random) -> Figure:
    times = []
    for _ in range(TABLE_BOARDS):
        game = deal(secret_words(), LEVELS["hard"], rng)
        while not game.over:
            game = game.guess(rng.choice(game.position.untried))
        times.append(timed(partial(review, game))[1])
    return Figure("Slowest review, 100 words", f"{max(times):.2f} s", "3 s", max(times) <= 3)


def known_cases(path: Path) -> list[Figure]:
    targets = []
    for number, case in enumerate(json.loads(path.read_text(encoding="utf-8")), 1):
        advice = advise(Position(tuple(case["words"]), (), case.get("guesses", ALLOWANCE)))
        name, size = case.get("name", f"Case {number}"), advice.candidates
        won, total = round(advice.win_chance * size), round(advice.expected_guesses * size)
        if most := case.get("secrets_won"):
            targets.append(Figure(f"{name}: secrets won", str(won), str(most), won == most))
        if least := case.get("least_total"):
            met = total == least if advice.proven else total <= least * 1.01
            wanted = str(least) if advice.proven else f"{least} + 1%"
            targets.append(Figure(f"{name}: total guesses", str(total), wanted, met))
    return targets


def comparison(rng: Random) -> list[Sequence[str]]:
    kinds = {f"{size} English": partial(english, rng, size) for size in LEVELS.values()}
    kinds["100 random-letter"] = partial(random_letters, rng, 100)
    rows: list[Sequence[str]] = []
    for kind, draw in kinds.items():
        positions = [Position(draw()) for _ in range(TABLE_BOARDS)]
        for solver in SOLVERS:
            runs = [timed(partial(advise, position, solver)) for position in positions]
            mean = fmean(advice.expected_guesses for advice, _ in runs)
            worst = max(advice.worst_case for advice, _ in runs)
            lost = fmean(1 - advice.win_chance for advice, _ in runs)
            time = median(seconds for _, seconds in runs) * 1000
            rows.append((kind, solver, f"{mean:.2f}", str(worst), f"{lost:.1%}", f"{time:.1f} ms"))
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--cases",
        type=Path,
        metavar="FILE",
        help="check only a JSON list of {words, guesses?, secrets_won?, least_total?}",
    )
    cases = parser.parse_args().cases
    if cases:
        targets = known_cases(cases)
    else:
        rng = Random(843)
        table("Solvers", ("Words", "Solver", "Mean", "Worst", "Lost", "Time"), comparison(rng))
        targets = [*proofs(rng), long_lists(rng), reviews(rng)]
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())

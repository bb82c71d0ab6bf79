"""Measure the secret solvers.

Run `python -m benchmarks.studies.secret`. Exits with 1 on a missed target.
"""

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
from bot.games.secret.deal import LEVELS, deal_alike, winnable
from bot.games.secret.review import review
from bot.games.secret.rules import ALLOWANCE, Position
from bot.games.secret.solvers import SOLVERS, advise, proving_effort
from bot.games.secret.table import MatchTable
from data import secret_words

Board: TypeAlias = tuple[str, ...]

DEALT_BOARDS = 2000
PROOF_BOARDS = 200
TABLE_BOARDS = 20


def english(rng: Random, size: int) -> Board:
    return tuple(sorted(rng.sample(secret_words(), size)))


def dealt(rng: Random, size: int) -> Board:
    return deal_alike(secret_words(), size, rng).position.board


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


def zero_share(board: Board) -> float:
    """Of the answers to every wrong guess against every secret, the share that are zero."""
    return sum(row.count(0) for row in MatchTable(board).counts) / (len(board) * (len(board) - 1))


def one_ending_rules(board: Board) -> bool:
    return max(Counter(word[-2:] for word in board).values()) > len(board) / 2


def deals(rng: Random, size: int) -> list[Figure]:
    boards, times = zip(
        *(timed(partial(dealt, rng, size)) for _ in range(DEALT_BOARDS)), strict=True
    )
    zeros, ruled = fmean(map(zero_share, boards)), fmean(map(one_ending_rules, boards))
    uniform = fmean(zero_share(english(rng, size)) for _ in range(PROOF_BOARDS))
    seen = len(set().union(*boards)) / len(secret_words())
    time = median(times) * 1000
    figures = [
        Figure("answers of 0/6", f"{zeros:.0%} (uniform: {uniform:.0%})", "30%", zeros < 0.3),
        Figure("boards over half of one ending", f"{ruled:.1%}", "10%", ruled <= 0.1),
        Figure("share of the list seen", f"{seen:.1%}", "95%", seen >= 0.95),
        Figure("median deal", f"{time:.1f} ms", "20 ms", time < 20),
    ]
    return [figure._replace(measure=f"{size} words: {figure.measure}") for figure in figures]


def proven(rng: Random) -> Figure:
    boards = [dealt(rng, size) for size in LEVELS.values() for _ in range(PROOF_BOARDS)]
    sure = sum(
        advice.proven and advice.win_chance == 1 for advice in map(advise, map(Position, boards))
    )
    return Figure(
        "Boards proven and won, all sizes", f"{sure} of {len(boards)}", "all", sure == len(boards)
    )


def proofs(rng: Random) -> list[Figure]:
    times, uniform_times, picks, checks = [], [], [], []
    for _ in range(PROOF_BOARDS):
        board = dealt(rng, 100)
        times.append(timed(partial(advise, Position(board)))[1])
        uniform_times.append(timed(partial(advise, Position(english(rng, 100))))[1])
        picks.append(timed(partial(plain_minimax, board))[1])
        checks.append(timed(partial(winnable, board))[1])
    proof, uniform, pick, check = (
        median(seconds) * 1000 for seconds in (times, uniform_times, picks, checks)
    )
    ratio = f"{proof / pick:.1f} ({proof:.1f} ms against {pick:.1f} ms)"
    return [
        Figure("Median proof, in plain minimax picks", ratio, "25", proof <= 25 * pick),
        Figure(
            "Median proof, against that of a uniform board",
            f"{proof / uniform:.2f} ({uniform:.1f} ms)",
            "1",
            proof <= uniform,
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
        game = deal_alike(secret_words(), LEVELS["hard"], rng)
        while not game.over:
            game = game.guess(rng.choice(game.position.untried))
        times.append(timed(partial(review, game))[1])
    return Figure("Slowest review, 100 words", f"{max(times):.2f} s", "3 s", max(times) <= 3)


def known_cases(path: Path) -> list[Figure]:
    targets = []
    for number, case in enumerate(json.loads(path.read_text(encoding="utf-8")), 1):
        position = Position(tuple(case["words"]), (), case.get("guesses", ALLOWANCE))
        advice = advise(position, effort=proving_effort(position))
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
    kinds = {f"{size} as dealt": partial(dealt, rng, size) for size in LEVELS.values()}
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
        targets = [figure for size in LEVELS.values() for figure in deals(rng, size)]
        targets += [proven(rng), *proofs(rng), long_lists(rng), reviews(rng)]
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())

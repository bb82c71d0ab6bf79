"""Compare each language with English, in play: python -m benchmarks.studies.languages"""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.report import table, timed
from benchmarks.studies.draft import FOUR_RULES, Trial
from benchmarks.studies.secret import zero_share
from bot.games.duel.deal import deal, deal_pool
from bot.games.duel.puzzles import KINDS as DUEL_KINDS
from bot.games.duel.rules import Side
from bot.games.secret.deal import LEVELS, deal_alike
from bot.games.secret.puzzles import KINDS as SECRET_KINDS
from bot.games.secret.rules import Position
from bot.games.secret.solvers import advise
from data import duel_words, languages, secret_words

BOARDS = 100
POOLS = 100
PUZZLES = 20
"""Of each kind, at its easiest, its hardest and halfway."""


class Measure(NamedTuple):
    value: float
    form: str
    target: str
    meets: Callable[[float, float], bool]
    """Given this language's value, and then that of English."""


def at_most(limit: float) -> Callable[[float, float], bool]:
    return lambda value, _: value <= limit


def boards(code: str, rng: Random) -> Mapping[str, Measure]:
    dealt = {
        size: [deal_alike(secret_words(code), size, rng).position.board for _ in range(BOARDS)]
        for size in LEVELS.values()
    }
    proofs = {
        size: [timed(partial(advise, Position(board))) for board in dealt[size]] for size in dealt
    }
    times = [seconds * 1000 for _, seconds in proofs[max(dealt)]]
    advice = [each for runs in proofs.values() for each, _ in runs]
    return {
        **{
            f"Answers of 0/6, {size} words": Measure(
                fmean(map(zero_share, dealt[size])),
                ".0%",
                "English + 3 points",
                lambda value, english: value <= english + 0.03,
            )
            for size in dealt
        },
        "Boards not proven won": Measure(
            sum(not each.proven or each.win_chance < 1 for each in advice), "d", "0", at_most(0)
        ),
        "Median proof of 100 words, ms": Measure(
            median(times), ".0f", "1.25 × English", lambda value, english: value <= 1.25 * english
        ),
        "Slowest proof, ms": Measure(max(times), ".0f", "2,000", at_most(2000)),
    }


def drafts(code: str, rng: Random) -> Mapping[str, Measure]:
    trials = [Trial(deal_pool(duel_words(code), Side(n % 2), rng)) for n in range(POOLS)]
    deals = [timed(partial(deal, duel_words(code), rng))[1] * 1000 for _ in range(POOLS)]
    return {
        "Drafts that one of four simple rules wins": Measure(
            fmean(any(map(trial.wins, FOUR_RULES.values())) for trial in trials),
            ".0%",
            "English",
            lambda value, english: value <= english,
        ),
        "Drafts won for the first picker": Measure(
            fmean(trial.favourite is trial.draft.first for trial in trials),
            ".0%",
            "35–65%",
            lambda value, _: 0.35 <= value <= 0.65,
        ),
        "Slowest deal of a duel, ms": Measure(max(deals), ".0f", "500", at_most(500)),
    }


def puzzles(code: str, rng: Random) -> Mapping[str, Measure]:
    words = dict.fromkeys(SECRET_KINDS, secret_words(code))
    measures = {}
    for kind, stock in (words | dict.fromkeys(DUEL_KINDS, duel_words(code))).items():
        times = [
            [timed(partial(kind.make, stock, target, rng))[1] * 1000 for _ in range(PUZZLES)]
            for target in (kind.easiest, (kind.easiest + kind.hardest) // 2, kind.hardest)
        ]
        slowest = max(map(median, times))
        measures[f"Making `{kind.name}`, median ms"] = Measure(slowest, ".0f", "50", at_most(50))
        most = max(map(max, times))
        measures[f"Making `{kind.name}`, most ms"] = Measure(most, ".0f", "500", at_most(500))
    return measures


def main() -> int:
    measured = {
        code: {
            name: measure
            for part in (boards, drafts, puzzles)
            for name, measure in part(code, Random(0)).items()
        }
        for code in languages()
    }
    rows, missed = [], []
    for name, english in measured["en"].items():
        values = {code: measures[name].value for code, measures in measured.items()}
        rows.append((name, *(f"{each:{english.form}}" for each in values.values()), english.target))
        missed += [
            (name, code) for code in values if not english.meets(values[code], english.value)
        ]
    table("Languages", ("Measure", *measured, "Limit"), rows)
    for name, code in missed:
        print(f"Missed in {code}: {name}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())

"""Whether skill beats attendance.

Run `python -m benchmarks.studies.skill`. Exits with 1 on a missed target.
"""

import sys
from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean, median

from benchmarks.report import Figure, report, timed
from bot.games.secret.autoplay import autoplay
from bot.games.secret.deal import LEVELS, deal_alike
from bot.games.secret.grade import grade
from data import secret_words

DAYS, WEEKS, RIVALS, DAYS_PLAYED = 350, 2000, 11, 5
SOLVERS = ("minimax", *["random"] * RIVALS)


def skill_wins(week: Sequence[Sequence[float]]) -> bool:
    skilled, *rivals = zip(*week, strict=True)
    return fmean(skilled[:DAYS_PLAYED]) < min(map(fmean, rivals))


def main() -> int:
    rng, days, times = Random(843), [], []
    for _ in range(DAYS):
        dealt = deal_alike(secret_words(), LEVELS["normal"], rng)
        rounds = [autoplay(dealt, solver, rng.getrandbits(32)) for solver in SOLVERS]
        graded = [timed(partial(grade, played)) for played in rounds]
        days.append([found.wasted for found, _ in graded])
        times += [seconds for _, seconds in graded]
    won = fmean(skill_wins(rng.sample(days, 7)) for _ in range(WEEKS))
    skilled, *rivals = map(fmean, zip(*days, strict=True))
    return report(
        [
            Figure("Wasted guesses, minimax", f"{skilled:.2f}"),
            Figure("Wasted guesses, any word that fits", f"{fmean(rivals):.2f}"),
            Figure("Weeks won by minimax", f"{won:.1%}", "over 95%", won > 0.95),
            Figure("Median grade", f"{median(times) * 1000:.0f} ms"),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())

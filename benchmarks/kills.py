"""kill -9 the bot during play: `python -m benchmarks.kills`. Exits with 1 if anything is lost."""

import argparse
import asyncio
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from benchmarks.report import Figure, report, sized
from tests.support.kills.audit import audit
from tests.support.kills.killing import kill_repeatedly
from tests.support.loopback.site import install


async def measure(kills: int, seed: int) -> Counter[str]:
    async with install() as site:
        told, untrue = await kill_repeatedly(site, kills, Random(seed))
        lost, mispaid, damage = audit(site.stored, told)
        for fault in (*untrue, *damage):
            print(f"Seed {seed}: {fault}", file=sys.stderr)
        return Counter(
            dict(site.stored.rows("SELECT game, count(ending) FROM matches GROUP BY game")),
            kills=kills,
            told=len(told),
            unanswered=site.stored.count("moves") - len(told),
            races=site.stored.count("races WHERE stage = 'over'"),
            lost=len(lost),
            mispaid=len(mispaid),
            untrue=len(untrue),
            damage=len(damage),
        )


def _job(kills: int, seed: int) -> Counter[str]:
    return asyncio.run(measure(kills, seed))


def _figures(total: Counter[str]) -> list[Figure]:
    done = {
        "kills": "Kills",
        "told": "Moves answered",
        "unanswered": "Moves stored, but killed before the answer",
        "secret": "Rounds finished",
        "duel": "Duels and drafts finished",
        "races": "Races finished",
    }
    faults = {
        "lost": "Answered moves lost",
        "mispaid": "Results paid twice, wrongly or not at all",
        "untrue": "Cards missing, repeated or out of date, at rest",
        "damage": "Faults of integrity or foreign keys",
    }
    return [
        *(Figure(label, f"{total[key]:,}") for key, label in done.items()),
        *(Figure(label, f"{total[key]:,}", "0", not total[key]) for key, label in faults.items()),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=sized(200, 1))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="bots at once, each with its own file")
    options = parser.parse_args()
    shares = [len(range(job, options.kills, options.jobs)) for job in range(options.jobs)]
    seeds = range(options.seed, options.seed + options.jobs)
    with ProcessPoolExecutor(options.jobs) as pool:
        return report(_figures(sum(pool.map(_job, filter(None, shares), seeds), Counter())))


if __name__ == "__main__":
    sys.exit(main())

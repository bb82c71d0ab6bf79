"""Play every mode under random faults: `python -m benchmarks.faults`. Exits with 1 on any harm."""

import argparse
import gc
import logging
import sys
from collections import Counter
from functools import cache
from multiprocessing import Pool

from benchmarks.report import Figure, report, sized
from bot.text import catalogues
from tests.support.chance import seeded
from tests.support.faults.schedule import play_through_faults
from tests.support.faults.story import is_a_fault
from tests.support.loopback import fast_forward
from tests.support.loopback.hosted import host

# Schedules to a process, in which killed bots pile up.
_EACH = 20


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.seen: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if is_a_fault(record):
            self.seen.append(self.format(record))


async def _schedule(seed: int) -> tuple[list[str], Counter[str]]:
    with seeded(seed):
        async with host() as site:
            return await play_through_faults(site, seed)


def _job(seeds: range) -> Counter[str]:
    total, errors = Counter[str](), _Errors()
    logging.getLogger().addHandler(errors)
    for seed in seeds:
        wrong, counts = fast_forward.run(_schedule(seed))
        for fault in (*wrong, *errors.seen):
            print(f"Seed {seed}: {fault}", file=sys.stderr)
        total += counts + Counter(schedules=1, harmed=bool(wrong or errors.seen))
        errors.seen.clear()
    return total


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--schedules", type=int, default=sized(1000, 1))
    parser.add_argument("--seed", type=int, default=1, help="the first schedule's")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    # A schedule starts several bots, which need not each compile the catalogues.
    catalogues.read = cache(catalogues.read)
    gc.freeze()
    gc.set_threshold(20_000)
    seeds = range(options.seed, options.seed + options.schedules)
    with Pool(options.jobs, maxtasksperchild=1) as pool:
        shares = (seeds[first : first + _EACH] for first in range(0, len(seeds), _EACH))
        total = sum(pool.imap_unordered(_job, shares), Counter())
    harmed = total.pop("harmed", 0)
    label = "Schedules with a card missing, repeated or untrue, a loss on time, or an error"
    done = (Figure(name.replace("_", " "), f"{count:,}") for name, count in sorted(total.items()))
    return report([*done, Figure(label, f"{harmed:,}", "0", not harmed)])


if __name__ == "__main__":
    sys.exit(main())

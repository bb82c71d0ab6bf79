"""kill -9 the bot during play: `python -m benchmarks.kills`. Exits with 1 if anything is lost."""

import argparse
import asyncio
import sys
from random import Random

from benchmarks.report import Figure, report
from tests.kills.audit import audit
from tests.kills.killing import kill_repeatedly
from tests.loopback.site import install


async def measure(kills: int, seed: int) -> list[Figure]:
    async with install() as site:
        told = await kill_repeatedly(site, kills, Random(seed))
        lost, mispaid, damage = audit(site.stored, told)
        unanswered = site.stored.count("moves") - len(told)
        finished = dict(site.stored.rows("SELECT game, count(ending) FROM matches GROUP BY game"))
        return [
            Figure("Kills", f"{kills}"),
            Figure("Moves answered", f"{len(told):,}"),
            Figure("Moves stored, but killed before the answer", f"{unanswered:,}"),
            Figure("Rounds finished", f"{finished.get('secret', 0):,}"),
            Figure("Duels finished", f"{finished.get('duel', 0):,}"),
            Figure("Answered moves lost", f"{len(lost)}", "0", not lost),
            Figure(
                "Results paid twice, wrongly or not at all", f"{len(mispaid)}", "0", not mispaid
            ),
            Figure("Integrity and foreign keys", "; ".join(damage) or "ok", "ok", not damage),
        ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    return report(asyncio.run(measure(options.kills, options.seed)))


if __name__ == "__main__":
    sys.exit(main())

"""kill -9 the bot during play: `python -m benchmarks.kills`. Exits with 1 if anything is lost."""

import argparse
import asyncio
import sys
from contextlib import suppress
from random import Random

from benchmarks.hosting.audit import Told, audit
from benchmarks.hosting.players import play_duels, play_rounds
from benchmarks.report import Figure, report
from tests.loopback.site import Site, install
from tests.loopback.waiting import until

SOLO_PLAYERS = 24
PAIRS = 8
LONGEST_RUN_SECONDS = 1.0


async def kill_repeatedly(site: Site, kills: int, rng: Random) -> list[Told]:
    """The players only read the database, so after each kill it is the bot that must recover it."""
    solo = [site.loopback.member(server=n % 2) for n in range(SOLO_PLAYERS)]
    pairs = [(site.loopback.member(n % 2), site.loopback.member(n % 2)) for n in range(PAIRS)]
    told: list[Told] = []
    for _ in range(kills):
        bot, before = await site.start(), len(told)
        players = [
            *(play_rounds(site.stored, member, Random(rng.random()), told) for member in solo),
            *(play_duels(site.stored, pair, Random(rng.random()), told) for pair in pairs),
        ]
        play = asyncio.gather(*players)
        await until(lambda play=play, before=before: len(told) > before or play.done())
        await asyncio.sleep(rng.uniform(0, LONGEST_RUN_SECONDS))
        await bot.kill()
        play.cancel()
        with suppress(asyncio.CancelledError):
            await play
        assert "Traceback" not in bot.log, bot.log
    await (await site.start()).stop()
    return told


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

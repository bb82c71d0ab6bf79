"""A sweep with nothing due: `python -m benchmarks.sweep`. Exits with 1 if it is slow."""

import asyncio
import sys
from statistics import median, quantiles
from time import perf_counter

from benchmarks.report import Figure, report, sized
from bot.db.servers import Shard
from tests.support.loopback.hosted import host
from tests.support.loopback.stored import Stored
from tests.support.loopback.waiting import until

GAMES, SWEEPS, TARGET_MS = sized(50_000, 50), sized(200, 5), 10


def multiply(stored: Stored) -> None:
    """Copy the one live round, with its seat and its card, for other members."""
    changes = {
        "matches": {"id": "id + n", "deadline": "deadline + n % 600"},
        "seats": {"match_id": "match_id + n", "user_id": "user_id + n"},
        "cards": {"key": "key + n", "match_id": "match_id + n", "message_id": "message_id + n"},
    }
    for table, changed in changes.items():
        columns = [name for (name,) in stored.rows("SELECT name FROM pragma_table_info(?)", table)]
        stored.alter(
            f"""WITH RECURSIVE copies (n) AS (
                    SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {GAMES})
                INSERT INTO {table}
                SELECT {", ".join(changed.get(name, name) for name in columns)}
                FROM {table}, copies"""
        )


async def measure() -> list[Figure]:
    async with host(on_disk=True) as site:
        await site.loopback.member().slash("secret")
        await until(lambda: site.stored.count("cards WHERE shown = revision"))
        multiply(site.stored)
        scheduler, times = site.bot.scheduler, []
        for _ in range(SWEEPS):
            began = perf_counter()
            await scheduler.sweep(Shard(0, 1))
            times.append((perf_counter() - began) * 1000)
        live = site.stored.count("matches WHERE ending IS NULL")
    slow = quantiles(times, n=20)[-1]
    return [
        Figure("Live games", f"{live:,}", f"{GAMES:,}", live == GAMES),
        Figure("A sweep, median", f"{median(times):.1f} ms"),
        Figure("A sweep, p95", f"{slow:.1f} ms", f"< {TARGET_MS} ms", slow < TARGET_MS),
    ]


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure())))

"""A sweep and `!games`, beside many slow games: `python -m benchmarks.sweep`."""

import asyncio
import sys
from statistics import median, quantiles
from time import perf_counter

from benchmarks.report import Figure, report, sized
from bot.db.servers import Shard
from tests.support.loopback.hosted import host
from tests.support.loopback.stored import Stored
from tests.support.loopback.waiting import until

GAMES, SWEEPS = sized(50_000, 50), sized(200, 5)
SWEEP_MS, LIST_MS = 10, 50
RIVALS = 9


def multiply(stored: Stored) -> None:
    """Copy the one live draft, with its seats, its card and its timer, for other members."""
    changes = {
        "matches": {"id": "id + n", "deadline": "deadline + n % 600"},
        "seats": {"match_id": "match_id + n", "user_id": "user_id + 1000 * n"},
        "cards": {"key": "key + n", "match_id": "match_id + n", "message_id": "message_id + n"},
        "timers": {"key": "key + n"},
    }
    for table, changed in changes.items():
        columns = [name for (name,) in stored.rows("SELECT name FROM pragma_table_info(?)", table)]
        stored.alter(
            f"""WITH RECURSIVE copies (n) AS (
                    SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {GAMES})
                INSERT INTO {table}
                SELECT {", ".join(changed.get(name, name) for name in columns)}
                FROM {table}, copies {"WHERE kind = 'last call'" if table == "timers" else ""}"""
        )


async def measure() -> list[Figure]:
    async with host(on_disk=True, latency=False) as site:
        alice, *rivals = (site.loopback.member() for _ in range(RIVALS + 2))
        for rival in rivals:
            await rival.use(await alice.slash("draft", opponent=rival, slow=True), "accept")
            await until(lambda: site.stored.at_rest)
            if rival is rivals[0]:
                # The bot shares this event loop, and may need it to let go of the file's lock.
                await asyncio.to_thread(multiply, Stored(site.stored.path))
        scheduler, times = site.bot.scheduler, []
        for _ in range(SWEEPS):
            began = perf_counter()
            await scheduler.sweep(Shard(0, 1))
            times.append((perf_counter() - began) * 1000)
        live, waits = site.stored.count("matches WHERE ending IS NULL"), []
        for _ in range(sized(40, 2)):
            began = perf_counter()
            assert "Next" in (await alice.slash("games")).buttons
            waits.append((perf_counter() - began) * 1000)
    sweep, listing = quantiles(times, n=20)[-1], quantiles(waits, n=20)[-1]
    return [
        Figure("Live slow games", f"{live:,}", f"≥ {GAMES:,}", live >= GAMES),
        Figure("A sweep, median", f"{median(times):.1f} ms"),
        Figure("A sweep, p95", f"{sweep:.1f} ms", f"< {SWEEP_MS} ms", sweep < SWEEP_MS),
        Figure(
            "`/games` with ten live, p95", f"{listing:.1f} ms", f"< {LIST_MS} ms", listing < LIST_MS
        ),
    ]


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure())))

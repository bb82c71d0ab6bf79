"""Many servers add the bot: `python -m benchmarks.joins`. Exits with 1 on a missed target."""

import asyncio
import sys

from benchmarks.report import Figure, report, sized
from tests.support.loopback.process import cpu_seconds
from tests.support.loopback.site import install
from tests.support.loopback.waiting import until

SETTLING_SECONDS = sized(5, 0)
JOINS = sized(500, 5)
FEW_SERVERS, MANY_SERVERS = sized(100, 2), sized(10_000, 20)


async def milliseconds_a_join(servers: int) -> float:
    """Return the bot's process time for each join, from the gateway's event to the welcome."""
    async with install(servers, 1) as site:
        loopback, bot = site.loopback, await site.start()
        await until(lambda: "Connected as" in bot.log)
        await asyncio.sleep(SETTLING_SECONDS)
        began = cpu_seconds(bot.pid)
        for _ in range(JOINS):
            await loopback.add_bot_to_server(loopback.add_place())
        await until(lambda: loopback.rest.calls["send"] == JOINS)
        return 1000 * (cpu_seconds(bot.pid) - began) / JOINS


async def measure() -> list[Figure]:
    few, many = await milliseconds_a_join(FEW_SERVERS), await milliseconds_a_join(MANY_SERVERS)
    return [
        Figure(f"A join, with {FEW_SERVERS:,} servers", f"{few:.1f} ms"),
        Figure(f"With {MANY_SERVERS:,}", f"{many:.1f} ms", f"≤ {2 * few:.1f} ms", many <= 2 * few),
    ]


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure())))

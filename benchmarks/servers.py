"""Memory and start-up time by the number of servers: `python -m benchmarks.servers`."""

import asyncio
import math
import sys
import time

from benchmarks.report import Figure, report, sized
from tests.support.loopback.process import cpu_seconds, mebibytes
from tests.support.loopback.site import install

SERVERS = sized((100, 2_500, 10_000), (2,))
CHANNELS = 50
NEW_SESSIONS = sized(2, 0)
_MOST_ON_A_SHARD = 2_500


async def measure(servers: int) -> list[Figure]:
    """Start a bot on so many servers, and then have Discord replace each gateway session."""
    shards = math.ceil(servers / _MOST_ON_A_SHARD)
    async with install(servers, CHANNELS) as site:
        await (await site.start(WORDSPAR_SHARD_COUNT=str(shards))).stop()  # It compiles the code.
        began = time.monotonic()
        bot = await site.launch("run", WORDSPAR_SHARD_COUNT=str(shards))

        async def connected(times: int) -> None:
            async with asyncio.timeout(180):
                while bot.log.count("Connected as") < times:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)

        await connected(1)
        start = f"{time.monotonic() - began:.1f} s, {cpu_seconds(bot.pid):.1f} s of process time"
        memory = mebibytes(bot.pid, "VmHWM")
        for number in range(NEW_SESSIONS):
            for session in site.loopback.gateway.sessions[-shards:]:
                await session.invalidate()
            await connected(number + 2)
        peak = mebibytes(bot.pid, "VmHWM")
    return [
        Figure(f"{servers:,} servers: start", start),
        Figure("  Memory, and its peak after new sessions", f"{memory:.0f} and {peak:.0f} MiB"),
    ]


if __name__ == "__main__":
    sys.exit(report([figure for servers in SERVERS for figure in asyncio.run(measure(servers))]))

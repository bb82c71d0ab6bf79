"""Time from SIGTERM to exit: `python -m benchmarks.stop`. Exits with 1 if a stop is too slow."""

import asyncio
import sys
from time import perf_counter

from benchmarks.report import Figure, report, sized
from tests.process.stalls import STALLS
from tests.support.loopback.site import Site, install

PROMISED_SECONDS = 5


async def measure() -> list[Figure]:
    figures = []
    cases = {
        f"Stalled {stall.__name__.replace('_', ' ')}": stall for stall in sized(STALLS, STALLS[:1])
    }
    for name, begin in {"Idle": Site.start, **cases}.items():
        async with install() as site:
            bot = await begin(site)
            start = perf_counter()
            status = await bot.stop()
            seconds = perf_counter() - start
        met = status == 0 and seconds <= PROMISED_SECONDS
        result = f"{seconds:.1f} s, status {status}"
        figures.append(Figure(name, result, f"{PROMISED_SECONDS} s, status 0", met))
    return figures


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure())))

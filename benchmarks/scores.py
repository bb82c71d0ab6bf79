"""`!top` and `!stats` as history grows: `python -m benchmarks.scores`. Exits with 1 on a miss."""

import asyncio
import sys
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import replace
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.hosting.crowd import Command, send
from benchmarks.hosting.history import FIRST_MEMBER, write_history
from benchmarks.report import Figure, report, sized
from tests.support.loopback.site import Site, install

ASKERS = sized(100, 2)
COMMANDS = ("!top", "!stats")


class History(NamedTuple):
    total: int
    each_server: int


SMALL, LARGE = History(10_000, 2_000), History(sized(1_000_000, 12_000), 2_000)
ONE_SERVER = sized(History(100_000, 100_000), History(4_000, 4_000))


async def measure() -> list[Figure]:
    times: dict[tuple[History, str], list[float]] = defaultdict(list)
    async with AsyncExitStack() as stack:
        sites = {}
        for history in (SMALL, LARGE, ONE_SERVER):
            site = sites[history] = await stack.enter_async_context(install())
            await asyncio.to_thread(write_history, site.stored, **history._asdict())
            await site.start()
        # The three take turns, so that a slow spell of the machine falls on all of them.
        for number in range(ASKERS):
            for history, site in sites.items():
                member = replace(site.loopback.member(), id=FIRST_MEMBER + number)
                for text in COMMANDS:
                    times[history, text] += (await send([Command(member, text)], 1)).latencies
        exports = await export_beside_a_game(sites[ONE_SERVER])
    figures = []
    for text in COMMANDS:
        small, large, one = (median(times[history, text]) * 1000 for history in sites)
        ratio = large / small
        figures += [
            Figure(f"`{text}`, 10,000 results in 5 servers", f"{small:.1f} ms"),
            Figure(f"`{text}`, 1,000,000 results in 500 servers", f"{large:.1f} ms"),
            Figure(f"`{text}`, the second over the first", f"{ratio:.2f}", "≤ 2", ratio <= 2),
            Figure(f"`{text}`, one server of 100,000 results", f"{one:.1f} ms"),
        ]
    return [*figures, *exports, *await server_stats()]


async def export_beside_a_game(site: Site) -> list[Figure]:
    """A manager exports the server of 100,000 results, while a member asks for their board."""
    manager, player = site.loopback.member(manager=True), site.loopback.member()
    await player.say("!secret")
    began, waits = perf_counter(), []
    exporting = asyncio.create_task(manager.slash("export", game="secret"))
    while not exporting.done():
        waits += (await send([Command(player, "!board")], 1)).latencies
        await asyncio.sleep(0.02)
    took, slowest = perf_counter() - began, max(waits)
    assert exporting.result().payload["attachments"]
    return [
        Figure("`/export`, one server of 100,000 results", f"{took:.2f} s", "< 2 s", took < 2),
        Figure(
            "The slowest `!board` meanwhile", f"{slowest * 1000:.0f} ms", "< 300 ms", slowest < 0.3
        ),
    ]


async def server_stats() -> list[Figure]:
    """The worst case: one server has every result, and all lie within the chart's eight weeks."""
    async with install() as site:
        sizes = {"total": LARGE.total, "each_server": LARGE.total, "days": 55}
        await asyncio.to_thread(write_history, site.stored, **sizes)
        await site.start()
        waits = []
        for _ in range(9):
            waits += (await send([Command(site.loopback.member(), "!stats server")], 1)).latencies
    wait = median(waits)
    measure = "`!stats server`, one server of 1,000,000 results"
    return [Figure(measure, f"{wait * 1000:.0f} ms", "< 1,000 ms", wait < 1)]


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure())))

"""The `wordspar` command, which also prints each hold of its event loop, and each solver job.

Solver processes import this module again, so it loads nothing that theirs would not.
"""

import asyncio
import os
import re
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from tests.loopback import launcher

_BEAT_SECONDS = 0.005
# The kernel counts a core's pause at that core's next tick.
_TICK_SECONDS = 0.01


def longest_hold(log: str) -> float:
    """In seconds. Holds too short to print count as the shortest that would be."""
    return _longest("Held for", log)


def longest_stall(log: str) -> float:
    """As `longest_hold`, with the time for which a hypervisor had paused the machine."""
    return _longest("Late by", log)


def longest_job(log: str) -> float:
    """In seconds, without its wait in the queue."""
    return _longest("Solved in", log)


def _longest(label: str, log: str) -> float:
    return max([_BEAT_SECONDS, *map(float, re.findall(rf"{label} (\d+\.\d+) s", log))])


def _stolen() -> float:
    """The seconds for which a hypervisor has kept this machine's cores from running."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def _watch() -> None:
    """A late wake-up shows every kind of hold: a long step, a blocking call, a thread's GIL."""
    while True:
        asleep, stolen = perf_counter(), _stolen()
        await asyncio.sleep(_BEAT_SECONDS)
        if (late := perf_counter() - asleep - _BEAT_SECONDS) > _BEAT_SECONDS:
            asyncio.get_running_loop().call_later(_TICK_SECONDS, _report, late, stolen)


def _report(late: float, stolen: float) -> None:
    held = max(0, late - (_stolen() - stolen))
    print(f"Late by {late:.4f} s. Held for {held:.4f} s", flush=True)


if __name__ == "__main__":
    import discord

    from bot.workers import Worker

    login, submit = discord.Client.login, Worker._submit

    async def submit_and_time(worker: Worker, job: Callable[[], object]) -> object:
        started = perf_counter()
        try:
            return await submit(worker, job)
        finally:
            print(f"Solved in {perf_counter() - started:.4f} s", flush=True)

    async def login_and_watch(client: discord.Client, token: str) -> None:
        client.watcher = asyncio.create_task(_watch())
        await login(client, token)

    discord.Client.login, Worker._submit = login_and_watch, submit_and_time
    launcher.main()

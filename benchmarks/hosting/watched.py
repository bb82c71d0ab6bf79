"""The `wordspar` command, which also prints each hold of its event loop, and each solver job.

Solver processes import this module again, so it loads nothing that theirs would not.
"""

import asyncio
import re
from collections.abc import Callable, Sequence
from time import monotonic

from benchmarks.hosting.pauses import Span
from tests.support.loopback import launcher

_BEAT_SECONDS = 0.005


def longest_hold(log: str, without: Sequence[Span] = ()) -> float:
    """In seconds. Holds too short to print count as the shortest that would be."""
    holds = (Span(*map(float, ends)) for ends in re.findall(r"Held from (\S+) to (\S+) s", log))
    return max([_BEAT_SECONDS, *(hold.seconds(without) for hold in holds)])


def longest_job(log: str) -> float:
    """In seconds, without its wait in the queue."""
    return max(map(float, re.findall(r"Solved in (\S+) s", log)))


async def _watch() -> None:
    """A late wake-up shows every kind of hold: a long step, a blocking call, a thread's GIL."""
    while True:
        due = monotonic() + _BEAT_SECONDS
        await asyncio.sleep(_BEAT_SECONDS)
        if monotonic() - due > _BEAT_SECONDS:
            print(f"Held from {due} to {monotonic()} s", flush=True)


if __name__ == "__main__":
    import discord

    from bot.solve.workers import Worker

    login, submit = discord.Client.login, Worker._submit

    async def submit_and_time(worker: Worker, job: Callable[[], object]) -> object:
        started = monotonic()
        try:
            return await submit(worker, job)
        finally:
            print(f"Solved in {monotonic() - started:.4f} s", flush=True)

    async def login_and_watch(client: discord.Client, token: str) -> None:
        client.watcher = asyncio.create_task(_watch())
        await login(client, token)

    discord.Client.login, Worker._submit = login_and_watch, submit_and_time
    launcher.main()

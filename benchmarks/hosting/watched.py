"""The `wordspar` command, which also prints each time that its event loop was held.

Solver processes import this module again, so it loads nothing that theirs would not.
"""

import asyncio
import re
from time import perf_counter

from tests.loopback import launcher

_BEAT_SECONDS = 0.005


def longest_hold(log: str) -> float:
    """In seconds. Holds too short to print count as the shortest that would be."""
    return max(map(float, re.findall(r"Held for (\d+\.\d+) s", log)), default=_BEAT_SECONDS)


async def _watch() -> None:
    """A late wake-up shows every kind of hold: a long step, a blocking call, a thread's GIL."""
    while True:
        asleep = perf_counter()
        await asyncio.sleep(_BEAT_SECONDS)
        if (late := perf_counter() - asleep - _BEAT_SECONDS) > _BEAT_SECONDS:
            print(f"Held for {late:.4f} s", flush=True)


if __name__ == "__main__":
    import discord

    login = discord.Client.login

    async def login_and_watch(client: discord.Client, token: str) -> None:
        client.watcher = asyncio.create_task(_watch())
        await login(client, token)

    discord.Client.login = login_and_watch
    launcher.main()

"""The launcher, with a login that hangs in a thread, as a look-up does when DNS is down."""

import asyncio
import time

import discord

from tests.support.loopback import launcher


async def _stall(*_: object) -> None:
    print("Looking up", flush=True)
    await asyncio.to_thread(time.sleep, 3600)


if __name__ == "__main__":
    discord.http.HTTPClient.static_login = _stall
    launcher.main()

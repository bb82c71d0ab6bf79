"""The demo in a browser."""

import asyncio
import webbrowser
from contextlib import suppress

import simcord

from bot.demo.server import simulated_server

_TICK_SECONDS = 5


async def play() -> None:
    async with simulated_server() as server:
        members = list(server.members.values())
        await members[0].send(server.channel, "!help")
        async with server.env.preview(server.channel, viewers=members, layout="channel") as page:
            print(f"Play at {page.url}\nCtrl-C stops the demo.", flush=True)
            await asyncio.to_thread(webbrowser.open, page.url)
            while True:
                await asyncio.sleep(_TICK_SECONDS)
                # simcord runs one thing at a time. A tick that meets a click is made up next time.
                with suppress(simcord.SetupError):
                    await server.tick()

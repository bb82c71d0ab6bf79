"""The demo in a browser."""

import asyncio
import threading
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
            # A terminal's own browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
            closed = asyncio.create_task(page.wait_closed())
            while not (await asyncio.wait([closed], timeout=_TICK_SECONDS))[0]:
                # simcord does one thing at a time. What a click displaces is made up next time.
                with suppress(simcord.SetupError):
                    sent = len(server.env.http_requests)
                    await server.tick()
                    page.capture_time = server.env.now()  # The page counts deadlines from this.
                    if len(server.env.http_requests) > sent:
                        await page.refresh()

"""The demo in a browser."""

import asyncio
import threading
import webbrowser

from bot.demo.live_page import LivePage
from bot.demo.server import TICK_SECONDS, simulated_server

_WELCOME = """\
This is the real bot on a simulated server. You are **Alice**, who manages it. \
**Viewing as**, above, makes you Bob or Carol.
Type mentions as `@Bob`, `#games`, `@Regulars` or `@Champion`. \
A slash command can attach a file. `skip 90s` or `skip 1d` skips time."""


async def play() -> None:
    async with simulated_server() as server:
        members = list(server.members.values())
        await members[0].send(server.channel, "!help")
        guide = server.guild.create_webhook(server.channel, "Demo")
        welcome = await guide.send(_WELCOME)
        async with server.env.preview(server.channel, viewers=members, layout="channel") as preview:
            await preview.show(welcome)
            page = LivePage(server, preview, guide)
            print(f"Play at {preview.url}\nCtrl-C stops the demo.", flush=True)
            # A terminal's own browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
            closed = asyncio.create_task(preview.wait_closed())
            while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
                await page.tick()

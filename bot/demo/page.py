"""The demo in a browser."""

import asyncio
import threading
import webbrowser
from contextlib import AsyncExitStack
from typing import cast

import discord
import simcord
from simcord.preview import Preview

from bot.client import Wordspar
from bot.demo import simcord_internals
from bot.demo.live_page import LivePage
from bot.demo.server import TICK_SECONDS, Server, simulated_server
from bot.refusal import Refusal
from bot.text.catalogues import nearest
from bot.ui import tile_images

_WELCOME = """\
This is the real bot on a simulated server. You are **Alice**, who manages it. \
**Viewing as**, above, makes you Bob or Carol.
Type mentions as `@Bob`, `#games`, `@Regulars` or `@Champion`. \
**+** attaches a file. `skip 90s` or `skip 1d` skips time."""


async def play(port: int | None = None, language: str = "en") -> None:
    async with simulated_server(language) as server, AsyncExitStack() as stack:
        members = list(server.members.values())
        if not server.channel.history():  # The bot has not greeted the server by itself.
            await members[0].send(server.channel, "!help")
        guide = server.guild.create_webhook(server.channel, "Demo")
        await guide.send(_WELCOME)
        preview = make_preview(server, language, port)
        if port:
            preview.capability = "demo"  # The address ends with it, and it is otherwise random.
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            raise Refusal(f"The demo cannot start: {error.__cause__ or error}.") from error
        page = LivePage(server, preview, guide)
        print(f"Play at {preview.url}\nCtrl-C stops the demo.", flush=True)
        # A terminal's own browser does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
        closed = asyncio.create_task(preview.wait_closed())
        while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
            await page.tick()


def make_preview(server: Server, language: str, port: int | None = None) -> Preview:
    """Make the page that shows the server's channel to each of its members."""
    members = list(server.members.values())
    locales = (each.value for each in discord.Locale if nearest(each.value) == language)
    locale = next(locales, "en-US")
    preview = server.env.preview(
        server.channel,
        viewers=members,
        layout="channel",
        port=port,
        locale=locale,
        assets=_tile_files(server),
    )
    simcord_internals.fit_page(preview)
    return preview


def _tile_files(server: Server) -> dict[str, tuple[str, bytes]]:
    """Return the tiles' pictures by their addresses, since simcord keeps none of an upload."""
    ids = cast(Wordspar, server.env.bot).tiles.ids
    return {
        simcord_internals.emoji_url(ids[name]): (f"{name}.png", paint())
        for name, paint in tile_images.painters().items()
    }

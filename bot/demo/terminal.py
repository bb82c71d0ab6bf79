"""The demo in a terminal."""

import asyncio
import re
import sys
import threading
from contextlib import suppress

import discord
import simcord

from bot.demo import screen
from bot.demo.server import Server, simulated_server

WELCOME = """\
This is the real bot on a simulated server. You are Alice: try !help or !secret.
  bob: !accept   speaks as Bob          [Hint]         presses a button
  @bob           mentions him           [Guess] word   chooses from a menu
Ctrl-D leaves."""

_TICK_SECONDS = 5


async def play() -> None:
    async with simulated_server() as server:
        print(WELCOME)
        shown: dict[int, str] = {}
        lines = _lines()
        _prompt()
        while True:
            try:
                line = await asyncio.wait_for(lines.get(), _TICK_SECONDS)
            except TimeoutError:
                await server.tick()
                if screen.show_news(server, shown):
                    _prompt()
                continue
            if line is None:
                return
            await server.tick()
            if text := line.strip():
                if not sys.stdin.isatty():
                    print(f"\n> {text}")
                await _act(server, text)
            screen.show_news(server, shown)
            _prompt()


def _lines() -> asyncio.Queue[str | None]:
    """Standard input, then None. The thread is a daemon, so that it cannot hold up Ctrl-C."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        # A stream of its own, as Python aborts at exit if a daemon holds the lock of sys.stdin.
        with (
            open(0, encoding="utf-8-sig", errors="replace", closefd=False) as stream,
            suppress(RuntimeError),  # The loop has closed.
        ):
            for line in stream:
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return lines


def _prompt() -> None:
    print("\n> " if sys.stdin.isatty() else "", end="", flush=True)


async def _act(server: Server, text: str) -> None:
    speaker, _, rest = text.partition(":")
    member = server.members.get(speaker.strip().lower())
    member, text = (member, rest.strip()) if member else (server.members["alice"], text)
    ids = {name: actor.id for name, actor in server.members.items()}
    ids["wordspar"] = server.env.backend.bot_user.id
    text = re.sub(rf"(?i)@({'|'.join(ids)})\b", lambda at: f"<@{ids[at[1].lower()]}>", text)
    try:
        if press := re.fullmatch(r"\[(.+?)\]\s*(.*)", text):
            await _use_control(server, member, press[1].lower(), press[2].lower())
        elif text.startswith("/"):
            print("Slash commands are in the browser demo. Here, use ! or a [control].")
        elif re.match(r"\w+: *[!\[]", text):
            print("Only alice and bob are on this server.")
        elif text:
            await member.send(server.channel, text)
    except (simcord.SetupError, simcord.BackendError) as error:
        print(f"Discord would not allow that: {error}")


async def _use_control(server: Server, member: simcord.MemberActor, label: str, word: str) -> None:
    """Use the newest control of that name which the member can see."""
    for message in reversed(server.channel.history(viewer=member)):
        for control in screen.controls(message):
            if not screen.label(control).lower().startswith(label):
                continue
            if isinstance(control, discord.Button):
                await member.click(message, custom_id=control.custom_id)
                return
            if word in (option.value for option in control.options):
                await member.select(message, [word], custom_id=control.custom_id)
                return
    print("There is no such button, and no such menu with that word.")

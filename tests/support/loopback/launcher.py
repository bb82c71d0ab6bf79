"""The `wordspar` command, able to reach only the loopback Discord whose port is LOOPBACK_PORT.

Solver processes import this module again, so it loads nothing that theirs would not.
"""

import os
import select
import sys
import threading
from functools import partial
from typing import Any

HOST = "127.0.0.1"

_LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")


def guard(port: int, event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook, which makes any address but the loopback's an error."""
    if event in ("socket.connect", "socket.sendto") and arguments[1] != (HOST, port):
        raise PermissionError(f"{arguments[1]} is not the loopback")
    if event in _LOOK_UPS and arguments[0] != HOST:
        raise PermissionError(f"{arguments[0]} is not the loopback")


def confine() -> None:
    """Point discord.py at the loopback, and at nothing else."""
    port = int(os.environ["LOOPBACK_PORT"])
    sys.addaudithook(partial(guard, port))
    threading.Thread(target=_end_with_the_loopback, daemon=True).start()

    import discord
    from yarl import URL

    # Webhooks and interactions share Route. Other addresses come from the loopback's payloads.
    discord.http.Route.BASE = discord.Asset.BASE = f"http://{HOST}:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/")


def _end_with_the_loopback() -> None:
    """Input closes if the test run is killed. The bot would knock on its port for ever."""
    watch = select.poll()
    watch.register(sys.stdin, select.POLLHUP)
    watch.poll()
    os._exit(1)


def main() -> None:
    import tomllib
    from pathlib import Path
    from pkgutil import resolve_name

    confine()
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    resolve_name(project["project"]["scripts"]["wordspar"])(prog_name="wordspar")


if __name__ == "__main__":
    main()

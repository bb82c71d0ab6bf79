"""An installation: a folder, its database, and the processes started there."""

import atexit
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory, mkdtemp

from tests.support.loopback.process import Process
from tests.support.loopback.rest import TOKEN
from tests.support.loopback.server import Loopback, serve
from tests.support.loopback.stored import Stored
from tests.support.loopback.waiting import until

LAUNCHER = "tests.support.loopback.launcher"
_ROOT = Path(__file__).parents[3]


class Site:
    def __init__(self, folder: Path, loopback: Loopback) -> None:
        self.folder = folder
        self.loopback = loopback
        self.stored = Stored(folder / "data" / "wordspar.db")
        self.processes: list[Process] = []
        self.terminal: int | None = None
        """A pseudo-terminal for processes to read, in place of a pipe."""

    async def launch(self, *arguments: str, module: str = LAUNCHER, **settings: str) -> Process:
        """Start a command. `module` must call `launcher.confine` before anything else."""
        # Run away from any .env and without these variables, it can find no real token or database.
        ours = ("DISCORD_", "WORDSPAR_")
        environment = {
            **{key: value for key, value in os.environ.items() if not key.upper().startswith(ours)},
            **_bytecode_cache(),
            "PYTHONPATH": str(_ROOT),
            "LOOPBACK_PORT": str(self.loopback.port),
            "DISCORD_TOKEN": TOKEN,
            "WORDSPAR_DATABASE": str(self.stored.path),
            **settings,
        }
        command = [sys.executable, "-m", module, *arguments]
        if python := os.environ.get("WHEEL_PYTHON"):  # It must not find the checkout's packages.
            del environment["PYTHONPATH"]
            command = [python, "-P", str(_ROOT.joinpath(*module.split("."))) + ".py", *arguments]
        self.processes.append(await Process.start(command, self.folder, environment, self.terminal))
        return self.processes[-1]

    async def start(self, module: str = LAUNCHER, **settings: str) -> Process:
        """Start `wordspar run`, and wait until it is on the gateway."""
        sessions = self.loopback.gateway.sessions
        before, shard = len(sessions), int(settings.get("WORDSPAR_SHARD_IDS", 0))
        bot = await self.launch("run", module=module, **settings)
        await until(lambda: not bot.running or any(s.shard_id == shard for s in sessions[before:]))
        assert bot.running, bot.log
        return bot


@cache
def _bytecode_cache() -> dict[str, str]:
    """Where Python is told to keep no bytecode, compiling would take most of every start."""
    if not sys.dont_write_bytecode:
        return {}
    folder = mkdtemp(prefix="wordspar-bytecode-")
    atexit.register(rmtree, folder, ignore_errors=True)
    return {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}


@asynccontextmanager
async def install(
    servers: int = 2, channels_each: int = 2, *, latency: bool = False, limits: bool = False
) -> AsyncIterator[Site]:
    """A new site in a temporary folder, with a Discord of its own."""
    with TemporaryDirectory(prefix="wordspar-") as folder:
        async with serve(servers, channels_each, latency=latency, limits=limits) as loopback:
            site = Site(Path(folder), loopback)
            try:
                yield site
            finally:
                for process in site.processes:
                    await process.clear_away()

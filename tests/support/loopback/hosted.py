"""The real bot and the loopback in one process, for the loop of `fast_forward`."""

import asyncio
import shutil
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from contextvars import ContextVar, copy_context
from functools import cache, cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from weakref import WeakKeyDictionary

import aiohttp
import discord
from yarl import URL

from bot.client import Wordspar
from bot.db import files
from bot.db.database import connect
from bot.solve.workers import Worker, Workers
from tests.support.loopback import launcher, payloads
from tests.support.loopback.fast_forward import HOST_CLOCK, WallClock
from tests.support.loopback.launcher import HOST
from tests.support.loopback.rest import TOKEN
from tests.support.loopback.server import Loopback, serve
from tests.support.loopback.stored import Stored

_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None  # Each sweep waits for the disk.
_TASKS = ContextVar[WeakKeyDictionary | None]("the bot's tasks", default=None)
_PORT = ContextVar("the loopback's port", default=0)


class _InAThread(Worker):
    def __init__(self, site: "Hosted") -> None:
        super().__init__(niceness=0)
        self._site = site

    def _submit(self, job):
        loop = asyncio.get_running_loop()
        return (
            loop.run_in_executor(None, job) if self._site.solvers_answer else loop.create_future()
        )


class _Solvers(Workers):
    """No time passes while a solver works, so a process of its own would only cost its start."""

    def __init__(self, site: "Hosted") -> None:
        self.live, self.background = _InAThread(site), _InAThread(site)


class _KeptOpen(Stored):
    """The players ask so often that parsing the schema for each question would slow a run."""

    @cached_property
    def _connection(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{self.path.as_uri()}?mode=ro", isolation_level=None, uri=True)

    def rows(self, sql, *values):
        return self._connection.execute(sql, values).fetchall()


class Hosted:
    """As a `Site`, with one bot at a time."""

    def __init__(self, folder: Path, loopback: Loopback) -> None:
        self.loopback = loopback
        self._paths = (folder / f"{number}.db" for number in count())
        self.stored = _KeptOpen(next(self._paths))
        self.bot: Wordspar | None = None
        self.solvers_answer = True
        self.clock = WallClock()
        """The host's, which only the bot's own tasks read. It outlasts a restart."""

    async def start(self) -> None:
        """Return once the bot is ready. As a supervisor would, try again while Discord is down."""
        self._tasks, ready = WeakKeyDictionary(), asyncio.Event()
        machine = copy_context()
        machine.run(_TASKS.set, self._tasks)
        machine.run(HOST_CLOCK.set, self.clock)
        machine.run(files.prepare, self.stored.path)
        self._running = asyncio.create_task(self._supervise(ready), context=machine)
        waiting = asyncio.create_task(ready.wait())
        await asyncio.wait([waiting, self._running], return_when=asyncio.FIRST_COMPLETED)
        if self._running.done():
            waiting.cancel()
            self._running.result()

    async def kill(self) -> None:
        """As kill -9: the next start finds only what is on disk, and nothing more is sent."""
        path = next(self._paths)
        with (
            closing(sqlite3.connect(self.stored.path)) as old,
            closing(sqlite3.connect(path)) as new,
        ):
            old.backup(new)
        self.stored, self.bot = _KeptOpen(path), None
        self._alive.clear()
        for session in self.loopback.gateway.sessions[-1:]:
            session.drop()
        for task in list(self._tasks):
            task.cancel()
        # A shard that is reconnecting swallows a cancellation.
        await asyncio.wait([self._running], timeout=10)
        while tasks := [task for task in self._tasks if task.cancel()]:
            await asyncio.wait(tasks, timeout=1)

    def back_up(self) -> Path:
        """Copy the database as `wordspar backup` does."""
        copy = next(self._paths)
        files.back_up(self.stored.path, copy)
        return copy

    def restore(self, backup: Path | None) -> None:
        """Between `kill` and `start`, replace the database by a backup, or by none at all."""
        assert not self.bot, "Kill the bot first."
        self.stored = _KeptOpen(next(self._paths))
        if backup:
            shutil.copy(backup, self.stored.path)
        else:
            files.prepare(self.stored.path)

    async def _supervise(self, ready: asyncio.Event) -> None:
        while True:
            with suppress(
                discord.HTTPException,
                discord.RateLimited,
                discord.GatewayNotFound,
                OSError,
                aiohttp.ClientError,
            ):
                await self._serve(ready)
            await asyncio.sleep(10)

    async def _serve(self, ready: asyncio.Event) -> None:
        async with connect(self.stored.path) as database:
            bot = Wordspar(database, _Solvers(self), requests_a_second=50)
            alive = self._alive = [True]

            async def send_nothing_once_dead(*_: object) -> None:
                if not alive:
                    raise asyncio.CancelledError

            bot.traffic.trace.on_request_start.insert(0, send_nothing_once_dead)

            @bot.listen()
            async def on_ready() -> None:
                self.bot = bot
                ready.set()

            try:
                await bot.start(TOKEN)
            finally:
                await bot.close()


def _owned_task(loop, coroutine, **options) -> asyncio.Task:
    task = asyncio.Task(coroutine, loop=loop, **options)
    if (
        tasks := options["context"].get(_TASKS) if options.get("context") else _TASKS.get()
    ) is not None:
        tasks[task] = None  # Unlike a set, this keeps their order.
    return task


@cache
def _guard() -> None:
    sys.addaudithook(
        lambda event, given: (port := _PORT.get()) and launcher.guard(port, event, given)
    )


@asynccontextmanager
async def host(
    servers: int = 2, channels_each: int = 2, *, on_disk: bool = False, latency: bool = True
) -> AsyncIterator[Hosted]:
    """A running bot, with a Discord of its own that has latency and rate limits."""
    asyncio.get_running_loop().set_task_factory(_owned_task)
    payloads.restart_ids()
    async with serve(servers, channels_each, latency=latency, limits=latency) as loopback:
        address = f"{HOST}:{loopback.port}"
        with (
            TemporaryDirectory(prefix="wordspar-", dir=None if on_disk else _MEMORY) as folder,
            patch.object(discord.gateway.KeepAliveHandler, "start"),  # It runs on real time.
            patch.object(discord.http.Route, "BASE", f"http://{address}"),
            patch.object(
                discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://{address}/")
            ),
        ):
            _guard()
            _PORT.set(loopback.port)
            site, beat = (
                Hosted(Path(folder), loopback),
                asyncio.create_task(loopback.gateway.beat()),
            )
            try:
                await site.start()
                yield site
            finally:
                beat.cancel()
                if site.bot:
                    await site.kill()
                payloads.restart_ids()

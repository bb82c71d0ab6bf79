"""Running the handlers of timers: each kind apart from the others, and each server apart."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Callable, Collection
from contextvars import copy_context
from typing import TYPE_CHECKING

from bot.clock import now
from bot.db import timers
from bot.db.database import StorageFailure
from bot.db.servers import Shard
from bot.db.timers import Timer
from bot.delivery.failures import FAILURES
from bot.delivery.retry import Blocked
from bot.refusal import Refusal
from bot.text.catalogues import speak

if TYPE_CHECKING:
    from bot.client import Wordspar

log = logging.getLogger(__name__)

_SERVERS_AT_ONCE, _TIMERS_AT_ONCE = 20, 5


class TimerRunner:
    """The tasks that run due timers. What they cannot take on waits in the database."""

    def __init__(self, bot: "Wordspar", wake_by: Callable[[int], None]) -> None:
        self._bot, self._wake_by = bot, wake_by
        self._tasks: defaultdict[str, dict[int, asyncio.Task[None]]] = defaultdict(dict)
        """By kind and server."""
        self._waiting: defaultdict[str, dict[int, None]] = defaultdict(dict)
        """By kind, in order, the servers that have timers due."""
        self._unchanged: set[tuple[str, str]] = set()
        """The kind and key of each timer whose handler is running, unless it was put again."""
        self._changed: set[tuple[str, int]] = set()
        """The kind and server of each task whose server has changed since it began."""
        self._context = copy_context()  # A handler is no part of the request that set its timer.

    def note_new(self, timer: Timer) -> None:
        """Take in a timer that a transaction has just committed."""
        self._unchanged.discard((timer.kind, timer.key))
        if timer.due > now():
            self._wake_by(timer.due)
        elif timer.kind in self._bot.registry.timers and self._bot.serves(timer.server_id):
            self._start_tasks(timer.kind, [timer.server_id])

    async def sweep(self, shard: Shard) -> None:
        """Start on the timers that are due, and ask to be woken for the next."""
        at, kinds = now(), self._bot.registry.timers
        async with self._bot.database.read() as tx:
            due = await timers.servers_due(tx, shard, kinds, at)
            later = await timers.next_due(tx, shard, kinds, at)
        for kind, server_ids in due.items():
            self._start_tasks(kind, server_ids)
        if later:
            self._wake_by(later)

    def note_change(self, server_ids: Collection[int]) -> None:
        """Note that a handler running in these servers may be blocked by what has been mended."""
        for kind, tasks in self._tasks.items():
            self._changed.update((kind, each) for each in tasks if each in server_ids)

    def close(self) -> None:
        self._waiting.clear()
        for task in [task for tasks in self._tasks.values() for task in tasks.values()]:
            task.cancel()

    def _start_tasks(self, kind: str, server_ids: list[int]) -> None:
        tasks, waiting = self._tasks[kind], self._waiting[kind]
        waiting |= dict.fromkeys(server_ids)
        while len(tasks) < _SERVERS_AT_ONCE and self._bot.gate.is_open:
            server_id = next((each for each in waiting if each not in tasks), None)
            if server_id is None:
                return
            del waiting[server_id]
            tasks[server_id] = asyncio.create_task(
                self._run_some(kind, server_id), context=self._context.copy()
            )

    async def _run_some(self, kind: str, server_id: int) -> None:
        """Run a few of a server's due timers, and then give the next server its turn."""
        may_have_more = False
        speak(self._bot.configs[server_id].language)
        try:
            if self._bot.is_ready() and self._bot.lost_time.has_lost_time(server_id):
                await self._bot.lost_time.give_back(server_id)
            async with self._bot.database.read() as tx:
                due = await timers.due(tx, server_id, kind, now(), _TIMERS_AT_ONCE)
            stored = await asyncio.gather(*map(self._run_and_store, due))
            may_have_more = all(stored) and len(due) == _TIMERS_AT_ONCE
        except StorageFailure as failure:
            log.error("The database failed: %s", failure)
        del self._tasks[kind][server_id]
        self._changed.discard((kind, server_id))
        self._start_tasks(kind, [server_id] if may_have_more else [])

    async def _run_and_store(self, timer: Timer) -> bool:
        """Run a timer, and say whether its outcome was stored. If not, a sweep runs it again."""
        name = timer.kind, timer.key
        self._unchanged.add(name)
        retry_at = await self._run(timer)
        try:
            async with self._bot.database.write() as tx:
                if retry_at == timers.NEVER and (timer.kind, timer.server_id) in self._changed:
                    retry_at = now() + 1
                # One that has been put again meanwhile, even for the same second, must run again.
                if name in self._unchanged and retry_at:
                    timers.postpone(tx, timer, retry_at)
                elif name in self._unchanged:
                    await timers.take(tx, timer)
        except StorageFailure as failure:
            log.error("The database failed: %s", failure)
            return False
        finally:
            self._unchanged.discard(name)
        if retry_at:
            self._wake_by(retry_at)
        return True

    async def _run(self, timer: Timer) -> int | None:
        """Call a timer's handler. Return when to try again, if that failed."""
        try:
            handler = self._bot.registry.timers[timer.kind]
            await handler.run(timer, handler.kind.key_of(timer))
        except Blocked:
            return self._end_of_timeout(timer.server_id) or timers.NEVER
        except Exception as error:
            if isinstance(error, FAILURES):
                log.warning("A timer (%s) will run again: %s", timer.kind, type(error).__name__)
            elif not isinstance(error, Refusal | StorageFailure):
                log.exception("A timer (%s) failed", timer.kind)
            return math.ceil(self._bot.outbox.retries.after(error, now()))
        return None

    def _end_of_timeout(self, server_id: int) -> int | None:
        """Return when a moderator's timeout of the bot runs out. Discord sends no event for it."""
        server = self._bot.get_guild(server_id)
        until = server and server.me and server.me.timed_out_until
        if until and until.timestamp() > now():
            return math.ceil(until.timestamp()) + 1
        return None

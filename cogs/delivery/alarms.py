"""Ringing stored timers: each kind apart from the others, and each server apart within a kind."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextvars import copy_context

from bot.catalogues import speak
from bot.client import Wordspar
from bot.refusal import Refusal
from bot.store import timers
from bot.store.database import StorageFailure
from bot.store.servers import Shard
from bot.store.timers import Timer
from cogs.chat import sending
from cogs.chat.clock import now
from cogs.delivery.lost_time import LostTime
from cogs.delivery.retry import Blocked, Retries

log = logging.getLogger(__name__)

Alarm = Callable[[Timer, int], Awaitable[None]]
"""Given a timer and the time. It is called again after a crash, and until it does not raise.

After `Blocked`, the next call waits for a change in the server, or for a restart.
"""

_SERVERS_AT_ONCE, _TIMERS_AT_ONCE = 20, 5


class Alarms:
    """The tasks that ring timers. What they cannot take on waits in the store."""

    def __init__(
        self,
        bot: Wordspar,
        handlers: Callable[[], Mapping[str, Alarm]],
        retries: Retries,
        lost_time: LostTime,
        wake_by: Callable[[int], None],
    ) -> None:
        self._bot, self._handlers, self._retries, self._wake_by = bot, handlers, retries, wake_by
        self._lost_time = lost_time
        self._tasks: defaultdict[str, dict[int, asyncio.Task[None]]] = defaultdict(dict)
        self._waiting: defaultdict[str, dict[int, None]] = defaultdict(dict)
        """By kind, in order, the servers that have timers due."""
        self._ringing: set[tuple[str, str]] = set()
        self._changed: set[tuple[str, int]] = set()
        """By kind, the servers that have changed since their timers began to ring."""
        self._context = copy_context()  # A handler is no part of the request that set its timer.

    def hear(self, timer: Timer) -> None:
        self._ringing.discard(timer[:2])
        if timer.due > now():
            self._wake_by(timer.due)
        elif timer.kind in self._handlers() and self._bot.serves(timer.server_id):
            self._ring(timer.kind, [timer.server_id])

    async def sweep(self, shard: Shard) -> None:
        at = now()
        async with self._bot.database.read() as tx:
            due = await timers.servers_due(tx, shard, self._handlers(), at)
            later = await timers.next_after(tx, shard, self._handlers(), at)
        for kind, server_ids in due.items():
            self._ring(kind, server_ids)
        if later:
            self._wake_by(later)

    def note_change(self, server_ids: Collection[int]) -> None:
        """A timer that is ringing in these servers may be blocked by what has just been mended."""
        for kind, tasks in self._tasks.items():
            self._changed.update((kind, each) for each in tasks if each in server_ids)

    def close(self) -> None:
        self._waiting.clear()
        for task in [task for tasks in self._tasks.values() for task in tasks.values()]:
            task.cancel()

    def _ring(self, kind: str, server_ids: list[int]) -> None:
        tasks, waiting = self._tasks[kind], self._waiting[kind]
        waiting |= dict.fromkeys(server_ids)
        while len(tasks) < _SERVERS_AT_ONCE and self._bot.gate.is_open:
            if (server_id := next((each for each in waiting if each not in tasks), None)) is None:
                return
            del waiting[server_id]
            tasks[server_id] = asyncio.create_task(
                self._ring_some(kind, server_id), context=self._context.copy()
            )

    async def _ring_some(self, kind: str, server_id: int) -> None:
        more = False
        speak(self._bot.configs[server_id].language)
        try:
            if self._bot.is_ready() and self._lost_time.is_owed(server_id):
                await self._lost_time.give_back(server_id)
            async with self._bot.database.read() as tx:
                due = await timers.due(tx, server_id, kind, now(), _TIMERS_AT_ONCE)
            more = (
                all(await asyncio.gather(*map(self._handle, due))) and len(due) == _TIMERS_AT_ONCE
            )
        except StorageFailure as failure:
            log.error("The database failed: %s", failure)
        del self._tasks[kind][server_id]
        self._changed.discard((kind, server_id))
        self._ring(kind, [server_id] * more)

    async def _handle(self, timer: Timer) -> bool:
        """False if the outcome could not be stored. The next sweep then rings it again."""
        self._ringing.add(timer[:2])
        again = await self._call(timer)
        try:
            async with self._bot.database.write() as tx:
                if again == timers.NEVER and (timer.kind, timer.server_id) in self._changed:
                    again = now() + 1
                # One that has been put again meanwhile, even for the same second, must ring again.
                if timer[:2] in self._ringing:
                    await (timers.postpone(tx, timer, again) if again else timers.take(tx, timer))
        except StorageFailure as failure:
            log.error("The database failed: %s", failure)
            return False
        finally:
            self._ringing.discard(timer[:2])
        if again:
            self._wake_by(again)
        return True

    async def _call(self, timer: Timer) -> int | None:
        """Return when to try again, if the handler failed."""
        try:
            await self._handlers()[timer.kind](timer, now())
        except Blocked:
            return self._end_of_timeout(timer.server_id) or timers.NEVER
        except Exception as error:
            if isinstance(error, sending.FAILURES):
                log.warning("A timer (%s) will ring again: %s", timer.kind, type(error).__name__)
            elif not isinstance(error, Refusal | StorageFailure):
                log.exception("A timer (%s) failed", timer.kind)
            return math.ceil(self._retries.after(error, now()))
        return None

    def _end_of_timeout(self, server_id: int) -> int | None:
        """When a moderator's timeout of the bot runs out. Discord sends no event for that."""
        server = self._bot.get_guild(server_id)
        until = server and server.me and server.me.timed_out_until
        if until and until.timestamp() > now():
            return math.ceil(until.timestamp()) + 1
        return None

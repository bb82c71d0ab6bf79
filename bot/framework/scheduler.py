"""The loop that wakes when a deadline, a timer or a card is due, for this process's shards."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from discord.ext import commands

from bot.clock import TICK, moment, now
from bot.db.cards import MessageRef
from bot.db.database import StorageFailure
from bot.db.outbox import STALE_MESSAGE
from bot.db.servers import Shard
from bot.db.timers import Timer
from bot.framework.background import BackgroundTasks, errors_logged
from bot.framework.cog import Cog
from bot.framework.handlers import on_timer
from bot.framework.timer_runner import TimerRunner
from bot.matches.upkeep import SWEEP_SECONDS

if TYPE_CHECKING:
    from bot.client import Wordspar

_CLEAN_UP_SECONDS = 3600
# With no more time than this left, a silence of the gateway costs a player something.
_SHORT_CLOCK_SECONDS = 180


class Scheduler(Cog):
    """Sleeps until something is due, and then sweeps. No card or timer can hold it up."""

    def __init__(self, bot: "Wordspar") -> None:
        super().__init__(bot)
        self._next_clean_up: dict[int, int] = {}
        """By shard. A shard is here from when its servers are known."""
        self._wake_at = 0
        self._changed: set[int] = set()
        """The servers in which something that was refused may now be allowed."""
        self._tasks = BackgroundTasks()

    async def cog_load(self) -> None:
        await super().cog_load()
        with errors_logged():
            await self.bot.hints.refund_unsent(self.bot.serves)
        self._timers = TimerRunner(self.bot, self._wake_by)
        self.bot.database.listeners[Timer] = self._timers.note_new
        self._tasks.start("loop", self._run)

    async def cog_unload(self) -> None:
        self.bot.database.listeners.pop(Timer, None)
        self._timers.close()
        self._tasks.cancel()
        await super().cog_unload()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._next_clean_up[shard_id] = 0
        self._wake_by(0)

    @commands.Cog.listener()
    async def on_shard_resumed(self, _: int) -> None:
        self._wake_by(0)

    @commands.Cog.listener()
    async def on_wake_by(self, time: int) -> None:
        self._wake_by(time)

    @on_timer(STALE_MESSAGE)
    async def delete_stale_message(self, timer: Timer, message: MessageRef) -> None:
        await self.bot.outbox.routes.delete(timer.server_id, message)

    def note_change(self, server_id: int) -> None:
        """Have a server's access checked, and whatever Discord has refused there tried again."""
        self._changed.add(server_id)
        self._wake_by(now() + 1)

    async def sweep(self, shard: Shard) -> None:
        """Do whatever is due: end overdue games, run timers, and take up waiting cards."""
        bot, upkeep = self.bot, self.bot.upkeep
        if self._changed:
            await self._retry_changed()
        runs_out_soon = partial(upkeep.runs_out, shard, now() + _SHORT_CLOCK_SECONDS)
        seconds_lost = await bot.connection.check_for_outage(shard.id, runs_out_soon)
        if seconds_lost is not None:  # During an outage, nothing runs out.
            at, recovering = await bot.lost_time.before_sweep(shard, seconds_lost)
            if not recovering:  # After downtime, a card first gets its chance.
                await upkeep.call_off_unseen(shard, at)
            await upkeep.expire(shard, at, bot.access.can_use)
            await self._timers.sweep(shard)
            self._wake_by(await upkeep.next_deadline(shard) or self._wake_at)
        await bot.outbox.sweep(shard)
        until_clean_up = self._next_clean_up[shard.id] - now()
        clock_went_back = until_clean_up > _CLEAN_UP_SECONDS
        if until_clean_up <= 0 or clock_went_back:
            self._next_clean_up[shard.id] = now() + _CLEAN_UP_SECONDS
            self._tasks.start(
                shard, partial(upkeep.delete_expired, shard, bot.servers_present(), now())
            )

    async def _run(self) -> None:
        while self.bot.gate.is_open:
            self._wake_at = now() + SWEEP_SECONDS
            for shard_id in list(self._next_clean_up):
                if shard := self.bot.connected_shard(shard_id):
                    with errors_logged():
                        await self.sweep(shard)
            self.bot.dispatch(TICK)
            # It waits for an event, and does not sleep, so that a simulation can skip ahead.
            while 0 < (wait := self._wake_at - moment()) < SWEEP_SECONDS + 1:
                with suppress(TimeoutError):
                    await self.bot.wait_for(TICK, timeout=wait)

    def _wake_by(self, time: int) -> None:
        if time < self._wake_at:
            self._wake_at = time
            self.bot.dispatch(TICK)

    async def _retry_changed(self) -> None:
        changed, self._changed = self._changed, set()
        self._timers.note_change(changed)
        try:
            await self.bot.upkeep.retry(changed, now())
            await self.bot.upkeep.pause_shut_out(changed, now(), self.bot.access.can_use)
        except StorageFailure:
            self._changed |= changed  # A blocked timer has nothing else to wake it.
            raise

"""Giving matches and countdowns back the time in which nobody could move."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from bot.clock import WAKE_BY, now
from bot.db import matches, outbox, timers
from bot.db.servers import Shard
from bot.db.transaction import Transaction
from bot.framework.connection import Connection
from bot.matches.upkeep import SWEEP_SECONDS

if TYPE_CHECKING:
    from bot.client import Wordspar

# A longer gap between sweeps means that the process was not running.
_LONGEST_GAP = 2 * SWEEP_SECONDS
# A request that is older on arrival has waited for a silent gateway or a frozen process.
_LATE_SECONDS = 5
_HOUR, _DAY = 3600, 24 * 3600


@dataclass
class _ShardClocks:
    """The time that one shard's clocks have lost, and how much has been given back."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    checked_at: int | None = None
    """When its clocks were last made right, if this process has done so."""
    given_until: int = 0
    """No time before this is given back again."""
    lost_since: int | None = None
    """The start of a loss that has yet to be given back."""
    unavailable: set[int] = field(default_factory=set)
    """The servers that have been unavailable at some time since `checked_at`."""
    given_since_sweep: int | None = None
    """The seconds by which its clocks have been moved since their cards were redrawn."""

    def note_loss(self, since: int) -> None:
        self.lost_since = min(since, self.lost_since or since)

    def start_of_loss(self, last_checked: int, at: int) -> int | None:
        """Return the time from which the clocks must be given back what they lost, if anything."""
        starts = []
        if self.lost_since is not None:
            starts.append(max(self.lost_since, self.given_until))
        was_stopped = self.checked_at is None or not 0 <= at - last_checked <= _LONGEST_GAP
        if was_stopped:
            starts.append(last_checked)
        return min(starts, default=None)


class LostTime(commands.Cog):
    """Gives lost time back. Each request, timer and sweep asks it before reading a clock.

    Time is lost while the bot is stopped, frozen or cut off, and while a server is unavailable.
    """

    def __init__(self, bot: "Wordspar", connection: Connection) -> None:
        self._bot, self._connection = bot, connection
        self._shards: defaultdict[int, _ShardClocks] = defaultdict(_ShardClocks)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._shards[shard_id].unavailable.update(
            server.id
            for server in self._bot.guilds
            if server.unavailable and server.shard_id == shard_id
        )

    @commands.Cog.listener()
    async def on_guild_unavailable(self, server: discord.Guild) -> None:
        self._shards[server.shard_id].unavailable.add(server.id)

    def note_request(self, server_id: int, sent_at: float) -> None:
        """Count the wait of a request that has arrived late as lost."""
        if now() - sent_at > _LATE_SECONDS:
            self._shards[self._bot.shard_of(server_id).id].note_loss(int(sent_at))

    def has_lost_time(self, server_id: int) -> bool:
        """Say whether a server's clocks may be wrong until `give_back` has been called."""
        if not self._bot.serves(server_id):
            return False
        shard_id = self._bot.shard_of(server_id).id
        clocks = self._shards[shard_id]
        if clocks.checked_at is None or clocks.lost_since is not None:
            return True
        gap = now() - clocks.checked_at
        if self._connection.seconds_down(shard_id) is not None or server_id in clocks.unavailable:
            return gap != 0
        return not 0 <= gap <= _LONGEST_GAP

    async def give_back(self, server_id: int) -> None:
        """Make the clocks of a server's shard right. Requests that wait together share the work."""
        shard = self._bot.shard_of(server_id)
        async with self._shards[shard.id].lock:
            if not self.has_lost_time(server_id):
                return
            await self._correct_clocks(shard, self._connection.seconds_down(shard.id))
        if self._connection.seconds_down(shard.id) is None:
            self._bot.dispatch(WAKE_BY, 0)  # The sweep redraws the countdowns.

    async def before_sweep(self, shard: Shard, outage: int) -> tuple[int, bool]:
        """Make a shard's clocks right, given the seconds of an outage that has just ended.

        Return the time at which they are right, and whether any was lost since the last sweep.
        """
        clocks = self._shards[shard.id]
        if outage:
            clocks.note_loss(now() - outage)
        async with clocks.lock:
            at = await self._correct_clocks(shard, None)
            given = clocks.given_since_sweep
            if given is not None:
                async with self._bot.database.write() as tx:
                    await outbox.redraw_countdowns(tx, shard, _longest_limit_redrawn(given))
                clocks.given_since_sweep = None
        return at, given is not None

    async def _correct_clocks(self, shard: Shard, seconds_down: int | None) -> int:
        """Give a shard its lost time back, and return the present time. Hold its lock first."""
        clocks = self._shards[shard.id]
        if seconds_down is not None:
            clocks.note_loss(now() - seconds_down)
        async with self._bot.database.write() as tx:
            at, noted_loss = now(), clocks.lost_since
            last_checked = clocks.checked_at or await timers.last_sweep(tx, shard) or at
            set_back_by = last_checked - at
            if set_back_by > 0:  # What was due soon is now far off.
                await timers.bring_forward(tx, shard, at)
            loss_began, seconds_lost = clocks.start_of_loss(last_checked, at), 0
            if loss_began is not None:
                seconds_lost = max(at - loss_began, 0)
                await _extend(tx, shard, seconds_lost, at, [])
            # An unavailable server has lost the rest of the time since the last check as well.
            unavailable_for = at - last_checked - seconds_lost
            if clocks.unavailable and unavailable_for > 0:
                await _extend(tx, shard, unavailable_for, at, list(clocks.unavailable))
            await timers.record_sweep(tx, shard, at)
        clocks.checked_at = at
        clocks.unavailable = set(filter(self._is_unavailable, clocks.unavailable))
        if clocks.lost_since == noted_loss:  # An earlier one may have been noted meanwhile.
            clocks.lost_since = None
        if loss_began is not None:
            clocks.given_until = at
            moved_by = max(seconds_lost, set_back_by)
            clocks.given_since_sweep = (clocks.given_since_sweep or 0) + moved_by
        return at

    def _is_unavailable(self, server_id: int) -> bool:
        server = self._bot.get_guild(server_id)
        return bool(server and server.unavailable)


async def _extend(tx: Transaction, shard: Shard, seconds: int, at: int, only: list[int]) -> None:
    """Add seconds to a shard's clocks and countdowns. `only` lists servers; [] means all."""
    await matches.extend_clocks(tx, shard, seconds, at, only)
    await timers.extend_countdowns(tx, shard, seconds, at, only)


def _longest_limit_redrawn(seconds_given: int) -> int:
    """Return the longest time limit at which a match's card is redrawn to show time given back.

    A redrawn card comes to the bottom of its channel, so a restart leaves slow games alone.
    """
    if seconds_given <= _LONGEST_GAP:
        return 0
    return _DAY if seconds_given < _HOUR else timers.NEVER

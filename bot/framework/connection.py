"""Whether members can reach the bot. While they cannot, no clock may run out."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from bot.delivery.failures import FAILURES, is_temporary

if TYPE_CHECKING:
    from bot.client import Wordspar

_FRESH_SECONDS, _ANSWER_SECONDS = 2, 5
# discord.py closes a connection that has been silent for a minute past its heartbeat.
_LONGEST_SILENCE = 105


class Connection(commands.Cog):
    """Each shard's connection to Discord. It is tested only when in doubt, or as time runs out."""

    def __init__(self, bot: "Wordspar") -> None:
        self._bot = bot
        self._heard: dict[int, float] = {}
        self._lost: dict[int, float] = {}
        """By shard, when it was last known to work."""

    @commands.Cog.listener("on_interaction")
    async def note_event(self, event: discord.Message | discord.Interaction) -> None:
        """Take a message or an interaction as a sign that its shard's gateway works."""
        self._heard[event.guild.shard_id if event.guild else 0] = time.monotonic()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._heard[shard_id] = time.monotonic()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._lost.setdefault(shard_id, self._last_heard(shard_id))

    async def check_for_outage(
        self, shard_id: int, runs_out: Callable[[], Awaitable[bool]]
    ) -> int | None:
        """Ask Discord whether it is there, if that is in doubt or a clock is about to run out.

        Return the length of an outage that has just ended, 0 for none, or None during one.
        """
        traffic = self._bot.traffic
        if not traffic.pace:  # A simulation has no outages.
            return 0
        known = min(self._last_heard(shard_id), traffic.answered_at)
        in_doubt = shard_id in self._lost or traffic.failed_at > traffic.answered_at
        heard_recently = time.monotonic() - known < _FRESH_SECONDS
        if not in_doubt and (heard_recently or not await runs_out()):
            return 0
        if not all(await asyncio.gather(self._gateway_answers(shard_id), self._api_answers())):
            since = min(self._last_heard(shard_id), traffic.answered_at)
            self._lost.setdefault(shard_id, since)
            return None
        seconds = self.seconds_down(shard_id)
        self._lost.pop(shard_id, None)
        return seconds or 0

    def seconds_down(self, shard_id: int) -> int | None:
        """Return the length so far of an outage that is not known to have ended, or None."""
        lost = self._lost.get(shard_id)
        return None if lost is None else math.ceil(time.monotonic() - lost)

    def _last_heard(self, shard_id: int) -> float:
        return max(self._heard.get(shard_id, 0), time.monotonic() - _LONGEST_SILENCE)

    async def _gateway_answers(self, shard_id: int) -> bool:
        shard = self._bot.get_shard(shard_id)
        # discord.py's limit on sending goes by the host's clock, so can last long after a jump.
        if shard and shard.is_ws_ratelimited():
            return not shard.is_closed()
        servers = (s for s in self._bot.guilds if s.shard_id == shard_id and not s.unavailable)
        try:
            if (server := next(servers, None)) and self._bot.user:
                async with asyncio.timeout(_ANSWER_SECONDS):
                    await server.query_members(user_ids=[self._bot.user.id], cache=False)
        except FAILURES:
            return False
        self._heard[shard_id] = time.monotonic()
        return True

    async def _api_answers(self) -> bool:
        try:
            await self._bot.fetch_user(self._bot.application_id or 0)
        except FAILURES as error:
            return isinstance(error, discord.RateLimited) or not is_temporary(error)
        return True

"""What happens with time alone: idle games expire, and departed servers are erased."""

import logging
from collections.abc import Callable, Collection, Sequence

from bot.db import cards, erasures, lookup, matches, outbox, servers, timers
from bot.db.database import Database, StorageFailure
from bot.db.records import NO_SERVER, Audience, Ending, Match
from bot.db.servers import Shard
from bot.matches.service import MatchService
from bot.servers.hooks import FeatureHooks
from bot.servers.service import ConfigService

log = logging.getLogger(__name__)

SWEEP_SECONDS = 15
SHOWN_WITHIN = 24 * 3600
"""A game whose card cannot be shown for this long is called off."""
KEPT_AFTER_LEAVING = 30 * 24 * 3600
# Small transactions, so that moves get their turn between them.
_BATCH = 50

CanUse = Callable[[int, int], bool]
"""A function that says, given a server's id and a channel's, whether the bot can use it."""


class UpkeepService:
    """Does the work that no member asks for. The scheduler says when."""

    def __init__(
        self,
        database: Database,
        matches: MatchService,
        configs: ConfigService,
        features: Sequence[FeatureHooks],
    ) -> None:
        self._database = database
        self._matches = matches
        self._configs = configs
        self._features = features

    async def expire(self, shard: Shard, now: int, can_use: CanUse) -> None:
        """End some overdue matches. Time that was lost must have been given back first."""
        async with self._database.read() as tx:
            overdue = await lookup.overdue(tx, shard, now, _BATCH)
        for match in overdue:
            if _is_shut_out(match, can_use):  # As after a change that came while the bot was down.
                await self._pause(match, now)
            else:
                await self._time_out(match, now)

    async def pause_shut_out(self, server_ids: Collection[int], now: int, can_use: CanUse) -> None:
        """Stop the clocks in those channels of some servers that the bot can no longer use."""
        async with self._database.report() as tx:
            running = await lookup.running_channels(tx, server_ids)
            lost = [
                channel_id
                for server_id, channel_id in running
                if not can_use(server_id, channel_id)
            ]
            found = [match for each in lost for match in await lookup.in_channel(tx, each)]
        for match in found:
            if _is_shut_out(match, can_use):
                await self._pause(match, now)

    async def _pause(self, match: Match, now: int) -> None:
        async with self._database.write() as tx:
            await matches.pause_clock(tx, match.id, now)
            await cards.redraw_match(tx, match.id)

    async def call_off_unseen(self, shard: Shard, now: int) -> None:
        """End some matches whose cards have waited too long to be delivered, with no result."""
        async with self._database.write() as tx:
            for match in await lookup.paused_before(tx, shard, now - SHOWN_WITHIN, _BATCH):
                await self._matches.call_off(tx, match, Ending.CHANNEL_GONE, now)

    async def next_deadline(self, shard: Shard) -> int | None:
        async with self._database.read() as tx:
            return await lookup.next_deadline(tx, shard)

    async def runs_out(self, shard: Shard, by: int) -> bool:
        """Say whether any match or countdown runs out by a time."""
        async with self._database.read() as tx:
            deadline = await lookup.next_deadline(tx, shard)
            return bool(deadline and deadline <= by) or await timers.any_countdown_ends(
                tx, shard, by
            )

    async def retry(self, server_ids: Collection[int], now: int) -> None:
        """Try again whatever Discord refused in these servers, where something has changed."""
        async with self._database.write() as tx:
            await outbox.retry_now(tx, server_ids)
            await timers.retry_now(tx, server_ids, now)

    async def pause_channel(self, channel_id: int, now: int) -> None:
        """Stop the clocks of a channel that the bot can no longer use."""
        async with self._database.write() as tx:
            await matches.pause_channel(tx, channel_id, now)

    async def _time_out(self, match: Match, now: int) -> None:
        try:
            async with self._database.write() as tx:
                # A move may have come just in time, or lost time been given back.
                if await lookup.by_id(tx, match.id) == match:
                    await self._matches.forfeit(tx, match, None, now)
        except StorageFailure:
            raise
        except Exception:
            # Left live, it would fail again at every sweep, and hold its players for good.
            log.exception("Match %d cannot be settled, and ends with no result", match.id)
            async with self._database.write() as tx:
                await self._matches.call_off(tx, match, Ending.STOPPED, now)

    async def channels_in_use(self, shard: Shard) -> set[tuple[int, int]]:
        """Return the server and id of each channel that has a live game or is in a setting."""
        async with self._database.read() as tx:
            live = await lookup.live_channels(tx, shard)
        return {*live, *self._configs.channels()}

    async def channel_gone(self, server_id: int, channel_id: int, now: int) -> None:
        """End a deleted channel's games with no result, and drop it from the settings."""
        async with self._database.write() as tx:
            for feature in self._features:
                await feature.channel_deleted(tx, channel_id, now)
            found = await lookup.in_channel(tx, channel_id)
        for match in found:
            async with self._database.write() as tx:
                if (fresh := await lookup.by_id(tx, match.id)) and not fresh.ending:
                    await self._matches.call_off(tx, fresh, Ending.CHANNEL_GONE, now)
        async with self._database.write() as tx:
            await outbox.forget_channel(tx, server_id, channel_id)
        await self._configs.drop_channel(server_id, channel_id, now)

    async def joined(self, server_id: int) -> None:
        async with self._database.write() as tx:
            await servers.set_left_at(tx, server_id, None)

    async def left(self, server_id: int, now: int) -> None:
        async with self._database.write() as tx:
            await servers.set_left_at(tx, server_id, now)

    async def delete_expired(self, shard: Shard, present: Collection[int], now: int) -> None:
        """Erase the servers that removed the bot long ago, and rows that are kept only briefly.

        `present` must include the servers that an outage has made unavailable.
        """
        async with self._database.write() as tx:
            await erasures.forget_old_games(tx, now)
            for feature in self._features:
                await feature.delete_expired(tx, now)
            await servers.mark_departed(tx, shard, present, now)
            departed = await servers.left_before(tx, shard, now - KEPT_AFTER_LEAVING)
        for server_id in departed:
            gone = False
            while not gone:
                async with self._database.write() as tx:
                    gone = await servers.erase_some(tx, server_id, _BATCH)
            self._configs.forget(server_id)


def _is_shut_out(match: Match, can_use: CanUse) -> bool:
    """Say whether a match needs its channel, as one played by token does not, and has lost it."""
    if match.waiting or match.server_id in NO_SERVER:
        return False
    is_tournament_game = match.in_event and not match.one_clock
    needs_channel = match.audience is Audience.CHANNEL or is_tournament_game
    return needs_channel and not can_use(match.server_id, match.channel_id)

"""Removing the messages of replaced cards, with the requests that answers leave over."""

import asyncio
import logging

from bot.client import Wordspar
from bot.store import litter
from bot.store.database import StorageFailure
from bot.store.servers import Shard
from cogs.chat import sending
from cogs.chat.publishing.traffic import Traffic

log = logging.getLogger(__name__)

_MOST_CHANNELS = 200
_BATCH = 20


class Tidier:
    """One task for each littered channel. What it cannot take on waits in the store."""

    def __init__(self, bot: Wordspar, traffic: Traffic) -> None:
        self._bot = bot
        self._traffic = traffic
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._littered: set[int] = set()

    def start(self, channel_id: int) -> None:
        if channel_id not in self._tasks and len(self._tasks) < _MOST_CHANNELS:
            self._tasks[channel_id] = asyncio.create_task(self._tidy(channel_id))
        if channel_id in self._tasks:
            self._littered.add(channel_id)

    async def sweep(self, shard: Shard) -> None:
        async with self._bot.database.read() as tx:
            channel_ids = await litter.channels(tx, shard, _MOST_CHANNELS)
        for channel_id in channel_ids:
            self.start(channel_id)

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _tidy(self, channel_id: int) -> None:
        try:
            while channel_id in self._littered:
                self._littered.remove(channel_id)
                async with self._bot.database.read() as tx:
                    message_ids = await litter.in_channel(tx, channel_id, _BATCH)
                gone, failed = await self._remove(channel_id, message_ids)
                if message_ids:
                    async with self._bot.database.write() as tx:
                        await litter.settle(tx, channel_id, gone, failed)
                if len(gone) == _BATCH:
                    self._littered.add(channel_id)
        except StorageFailure as failure:
            log.warning("Tidying waits for the database: %s", failure)
        finally:
            del self._tasks[channel_id]
            self._littered.discard(channel_id)

    async def _remove(
        self, channel_id: int, message_ids: list[int]
    ) -> tuple[list[int], int | None]:
        """Return those that need no more tries, and the one that stopped the work, if any."""
        channel = self._bot.get_partial_messageable(channel_id)
        gone: list[int] = []
        for message_id in message_ids:
            await self._traffic.spare()
            try:
                await channel.get_partial_message(message_id).delete()
            except sending.FAILURES as error:
                if sending.may_pass(error):
                    return gone, message_id
            gone.append(message_id)
        return gone, None

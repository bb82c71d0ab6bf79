"""Recording deliveries, many to a transaction."""

import asyncio
import logging
from collections.abc import Callable

from bot.client import Wordspar
from bot.store import cards
from bot.store.cards import Delivery
from bot.store.database import StorageFailure

log = logging.getLogger(__name__)


class Ledger:
    """Deliveries on their way to the store. No answer waits for them."""

    def __init__(self, bot: Wordspar, recorded: Callable[[Delivery], None]) -> None:
        self._bot = bot
        self._recorded = recorded
        self._waiting: list[tuple[Delivery, bool]] = []
        self._task: asyncio.Task[None] | None = None

    def add(self, delivery: Delivery, *, redraw: bool = False) -> None:
        self._waiting.append((delivery, redraw))
        self.flush()

    def flush(self) -> None:
        if self._waiting and not self._task:
            self._task = self._bot.gate.see_through(asyncio.create_task(self._write()))

    async def _write(self) -> None:
        try:
            while self._waiting:
                async with self._bot.database.write() as tx:
                    batch = list(self._waiting)
                    await cards.record(tx, [delivery for delivery, _ in batch])
                    for delivery, redraw in batch:
                        if redraw:
                            await cards.touch(tx, delivery.card.subject)
                del self._waiting[: len(batch)]
                for delivery, _ in batch:
                    self._recorded(delivery)
        except StorageFailure as failure:
            log.warning("Recording what was shown waits for the database: %s", failure)
        finally:
            self._task = None

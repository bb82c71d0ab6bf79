"""Waiting for another process, long enough that a busy machine fails nothing."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 60


async def until(condition: Callable[[], T | None]) -> T:
    """Poll until the condition gives something true, and return that."""
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110  # Other processes set no events.
            await asyncio.sleep(0.01)
    return found

"""The ways in which a request to Discord fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

log = logging.getLogger(__name__)

FAILURES = discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError
"""Everything that a request raises when Discord refuses it or cannot be reached."""


def is_temporary(error: BaseException) -> bool:
    """Say whether the same request could succeed later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, FAILURES)


def log_failure(channel_id: int, error: BaseException) -> None:
    # An aiohttp error may name its address, which holds the interaction's token.
    said = "" if isinstance(error, aiohttp.ClientError) else str(error)
    log.warning("Could not answer in channel %d: %s", channel_id, said or type(error).__name__)


@contextmanager
def failure_logged(channel_id: int) -> Iterator[None]:
    """Log a failed request, and go on."""
    try:
        yield
    except FAILURES as error:
        log_failure(channel_id, error)

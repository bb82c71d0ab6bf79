"""The host's log: its level, its colours, and what must never be in it."""

import logging
import sys

import discord

# Their debug lines repeat requests and statements, with tokens and the secrets of live rounds.
_TOO_REVEALING = (
    "discord.gateway",
    "discord.http",
    "discord.state",
    "discord.webhook",
    "aiosqlite",
)


def set_up(level: str) -> None:
    """Send the log to standard error, in colour only on a terminal."""
    plain = logging.Formatter("[{asctime}] [{levelname:<8}] {name}: {message}", "%F %T", style="{")
    # Left to choose, discord.py colours the log of any container.
    formatter = discord.utils.MISSING if sys.stderr.isatty() else plain
    number = logging.getLevelNamesMapping()[level]
    discord.utils.setup_logging(formatter=formatter, level=number)
    for name in _TOO_REVEALING:
        logging.getLogger(name).setLevel(max(number, logging.INFO))

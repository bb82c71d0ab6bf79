"""The bot's time, and waiting for it in a way that a simulation can skip."""

from contextlib import suppress

from discord.ext import commands

from bot.clock import BOT_TIME

TICK = "tick"
"""The event that makes the bot look at its timers."""
WAKE_BY = "wake_by"
"""The event that asks for a tick no later than a given time."""


def moment() -> float:
    return BOT_TIME.now()


def now() -> int:
    return int(moment())


async def pause(bot: commands.AutoShardedBot, seconds: float) -> None:
    # The check never passes. Waiting on an event that does come lets discord.py drop the waiter.
    with suppress(TimeoutError):
        await bot.wait_for(TICK, check=lambda: False, timeout=seconds)

"""Loaded first: the outbox, and the registry that every later cog passes through."""

from bot.client import Wordspar
from cogs.chat.feature import Feature
from cogs.chat.registry import Registry, registry_of
from cogs.delivery.outbox import Outbox


async def setup(bot: Wordspar) -> None:
    outbox = Outbox(bot)
    await bot.add_cog(outbox)
    await bot.add_cog(Registry(bot))
    registry_of(bot).add(Feature(outbox, alarms=outbox.alarms))

"""Loaded first: the publisher, and the registry that every later cog passes through."""

from bot.client import Wordspar
from cogs.chat.publishing.publisher import Publisher
from cogs.chat.registry import Registry


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Publisher(bot))
    await bot.add_cog(Registry(bot))

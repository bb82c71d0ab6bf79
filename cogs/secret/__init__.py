"""Guess the secret, in chat."""

from bot.client import Wordspar
from cogs.secret.cog import Secret


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Secret(bot))

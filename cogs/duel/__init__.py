"""The wording duel and its draft, in chat."""

from bot.client import Wordspar
from cogs.duel.cog import WordingDuel


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(WordingDuel(bot))

"""Rated puzzles in chat. Each game's cog supplies its own kinds."""

from bot.client import Wordspar
from cogs.puzzle.cog import RatedPuzzles


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(RatedPuzzles(bot))

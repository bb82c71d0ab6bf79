"""Leaderboards and stats."""

from bot.client import Wordspar
from cogs.scores.cog import Scoreboard


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Scoreboard(bot))

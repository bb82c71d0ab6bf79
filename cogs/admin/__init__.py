"""Commands for a server's managers."""

from bot.client import Wordspar
from cogs.admin.cog import Admin


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Admin(bot))

"""A bot that loads its cogs and never connects, to erase members or list the slash commands."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.client import Wordspar
from bot.db.database import connect
from bot.solve.workers import Workers


@asynccontextmanager
async def offline_bot(path: Path) -> AsyncIterator[Wordspar]:
    """Yield a bot on a prepared database. It sends no card and runs no timer."""
    with closing(Workers()) as workers:
        async with connect(path) as database, Wordspar(database, workers) as bot:
            await bot.configs.load()
            await bot.load_features()
            yield bot

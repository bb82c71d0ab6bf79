"""A bot with every feature that never connects, for commands that need the features' knowledge."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.client import EXTENSIONS, Wordspar
from bot.db.database import connect
from bot.solve.workers import Workers


@asynccontextmanager
async def offline_bot(path: Path) -> AsyncIterator[Wordspar]:
    """Yield a bot on a prepared database. It sends no card and runs no timer."""
    with closing(Workers()) as workers:
        async with connect(path) as database, Wordspar(database, workers) as bot:
            await bot.configs.load()
            for extension in EXTENSIONS:
                await bot.load_extension(extension)
            yield bot

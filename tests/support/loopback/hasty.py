"""The launcher, with the bot's own waits cut short. What it does after each is unchanged."""

import asyncio
import gc
import sqlite3
from functools import partialmethod

from tests.support.loopback import launcher

HASTY = "tests.support.loopback.hasty"


def main() -> None:
    gc.set_threshold(100_000)  # Imports make no garbage. The bot sets its own once it runs.

    from discord import Client
    from discord.state import ConnectionState

    import data
    from bot.matches import upkeep

    data.languages = lambda: ("en",)  # Compiling the others would be much of a first start.
    upkeep.SWEEP_SECONDS = 1  # Before the cogs import it.

    from bot.delivery import retry

    retry.SOONEST = retry.LATEST = retry.REFUSED = 1
    ConnectionState.__init__ = partialmethod(ConnectionState.__init__, guild_ready_timeout=0.1)
    Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)  # Five seconds, as a rule.
    # No test runs long enough to meet the race for which an older SQLite is kept to one process.
    sqlite3.sqlite_version_info = (3, 51, 3)
    launcher.main()


if __name__ == "__main__":
    main()

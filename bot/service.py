"""The life of the running bot: start, connect, and stop cleanly on a signal."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.client import Wordspar
from bot.refusal import Refusal, Unavailable
from bot.settings import WHERE_TO_FIND_THE_TOKEN, Settings
from bot.store import files
from bot.store.database import StorageFailure, connect
from bot.workers import Workers

log = logging.getLogger(__name__)

# Together well under the five seconds in which the bot promises to exit.
_FINISH_SECONDS = 3
_DISCONNECT_SECONDS = 1


def run(settings: Settings) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    token = settings.require_token()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging()
    files.prepare(settings.database)
    log.info("Database: %s", settings.database)
    try:
        asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise Refusal(f"Discord refused the token. {WHERE_TO_FIND_THE_TOKEN}") from None
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise Unavailable(f"Cannot reach Discord: {error}. Check the connection.") from None
    except StorageFailure as error:
        raise Unavailable(f"Cannot use the database: {error}. Run `wordspar doctor`.") from None


async def _serve(settings: Settings, token: str) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    workers = Workers()
    async with connect(settings.database) as database:
        try:
            await _stay_connected(Wordspar(settings, database, workers), token, stop)
        except discord.PrivilegedIntentsRequired:
            log.warning(
                "Message Content is not granted, so only slash commands and mentions will work. "
                "For %s commands, open https://discord.com/developers/applications, turn on "
                "Message Content Intent on the Bot page, and restart.",
                settings.prefix,
            )
            bot = Wordspar(settings, database, workers, message_content=False)
            await _stay_connected(bot, token, stop)
        finally:
            workers.stop()
    log.info("Stopped.")


async def _stay_connected(bot: Wordspar, token: str, stop: asyncio.Event) -> None:
    connection = asyncio.create_task(bot.start(token))
    stopping = asyncio.create_task(stop.wait())
    try:
        await asyncio.wait((connection, stopping), return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
    finally:
        stopping.cancel()
        # A hint can be asked for again, at no cost. A move is worth waiting for.
        bot.workers.advice.stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.gate.close(), _FINISH_SECONDS)
        connection.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _DISCONNECT_SECONDS)

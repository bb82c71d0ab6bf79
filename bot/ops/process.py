"""The life of the running bot: start, connect, and stop cleanly on a signal."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from contextlib import closing, suppress

import discord

from bot.client import Wordspar
from bot.db import claims, files
from bot.db.database import Database, StorageFailure, connect
from bot.ops import backups, connecting, heartbeat, logs, private_files
from bot.ops.environment import Settings
from bot.refusal import Unavailable
from bot.solve.workers import Workers

log = logging.getLogger(__name__)

# The bot promises to exit within five seconds of a signal.
_FINISH_SECONDS = 3
_DISCONNECT_SECONDS = 0.5
_LAST_RESORT_SECONDS = 4
# Discord's limit for one bot, however many processes it has.
_REQUESTS_A_SECOND = 50


def run(settings: Settings) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    token = settings.require_token()
    logs.set_up(settings.log_level)
    os.umask(private_files.OTHERS)
    with claims.claim(settings.database, settings.shard_count, settings.shard_ids):
        heartbeat.clear(settings.database, settings.shard_ids)
        files.prepare(settings.database)
        private_files.protect(settings)
        log.info("Database: %s", settings.database)
        _serve_or_explain(settings, token)


def _serve_or_explain(settings: Settings, token: str) -> None:
    # Spare the collector the imported modules, and the many short-lived objects of each answer.
    gc.freeze()
    gc.set_threshold(10_000)
    # After each system call, the event loop waits this long for a thread that is computing.
    sys.setswitchinterval(0.0002)
    try:
        with connecting.explained():
            asyncio.run(_serve(settings, token))
    except StorageFailure as error:
        if faults := files.damage(settings.database):
            raise files.Damaged(settings.database, faults[0]) from None
        raise Unavailable(f"Cannot use the database: {error}. Run `wordspar doctor`.") from None


async def _serve(settings: Settings, token: str) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, _begin_to_stop, stop)
    async with connect(settings.database) as database:
        try:
            await _stay_connected(settings, database, token, stop, message_content=True)
        except discord.PrivilegedIntentsRequired:
            log.warning(
                "Message Content is not granted, so only slash commands and mentions will work. "
                "For %s commands, run `wordspar setup`, or turn on Message Content Intent on the "
                "Bot page at https://discord.com/developers/applications. Then restart.",
                settings.prefix,
            )
            await _stay_connected(settings, database, token, stop, message_content=False)
    log.info("Stopped.")


def _begin_to_stop(stop: asyncio.Event) -> None:
    log.info("Stopping.")
    stop.set()
    # Python waits for its threads, and one may be stuck in a DNS look-up or on a locked file.
    # Leaving it loses nothing: whatever has been answered is on disk.
    last_resort = threading.Timer(_LAST_RESORT_SECONDS, os._exit, [0])
    last_resort.daemon = True
    last_resort.start()


async def _stay_connected(
    settings: Settings,
    database: Database,
    token: str,
    stop: asyncio.Event,
    *,
    message_content: bool,
) -> None:
    with closing(Workers()) as workers:
        share = len(settings.shard_ids) / (settings.shard_count or 1) if settings.shard_ids else 1
        bot = Wordspar(
            database,
            workers,
            prefix=settings.prefix,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,
            message_content=message_content,
            requests_a_second=_REQUESTS_A_SECOND * share,
        )
        connection = asyncio.create_task(bot.start(token))
        beside: list[asyncio.Task[object]] = [
            asyncio.create_task(stop.wait()),
            asyncio.create_task(heartbeat.beat(settings.database, bot)),
            asyncio.create_task(backups.keep(settings, database)),
            asyncio.create_task(database.checkpoint_regularly()),
        ]
        try:
            done, _ = await asyncio.wait((connection, *beside), return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        finally:
            for task in beside:
                task.cancel()
            await _finish_what_is_in_hand(bot)
            connection.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(bot.close(), _DISCONNECT_SECONDS)
            await asyncio.wait(beside)


async def _finish_what_is_in_hand(bot: Wordspar) -> None:
    bot.workers.wind_down()
    try:
        async with asyncio.timeout(_FINISH_SECONDS):
            await bot.gate.close()
    except TimeoutError:
        log.warning("Some answers were not sent in time. Players will find their games as stored.")

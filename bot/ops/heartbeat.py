"""Keeping each shard's heartbeat true."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bot.client import Wordspar
from bot.ops.notes import Heartbeat, heartbeat_file

_LOOK_SECONDS = 0.5
_WRITE_SECONDS = 10


def clear(database: Path, shard_ids: Sequence[int] | None) -> None:
    """Remove what a killed process left, which would pass for the word of this one."""
    every = heartbeat_file(database, "*")
    own = [heartbeat_file(database, number) for number in shard_ids or ()]
    for file in own or every.parent.glob(every.name):
        file.unlink(missing_ok=True)


async def beat(database: Path, bot: Wordspar) -> None:
    """Write the heartbeats now and then, and as soon as a connection comes or goes."""
    written: dict[int, bool] = {}
    due = 0.0
    while True:
        connected = {n: bot.is_ready() and not shard.is_closed() for n, shard in bot.shards.items()}
        if connected != written or time.monotonic() >= due:
            written, due = connected, time.monotonic() + _WRITE_SECONDS
            servers = Counter(server.shard_id for server in bot.guilds)
            for number in connected:
                note = Heartbeat(
                    at=time.time(),
                    shard_count=bot.shard_count,
                    connected=connected[number],
                    servers=servers[number],
                    unanswered_since=bot.traffic.unanswered_since,
                    solver_stuck=bot.workers.stuck,
                    last_hour=bot.last_hour.counts() if number == min(connected) else None,
                )
                with suppress(OSError):  # `status` tells of the silence, and of a full disk.
                    await asyncio.to_thread(note.write, heartbeat_file(database, number))
        await asyncio.sleep(_LOOK_SECONDS)

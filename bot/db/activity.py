"""What a database shows of the bot's work, read from outside it. The call blocks."""

from pathlib import Path
from typing import NamedTuple

from bot.db import files
from bot.db.servers import Shard


class Activity(NamedTuple):
    live_games: int
    overdue_cards: int
    overdue_since: int | None
    swept_at: dict[Shard, int]
    """When each shard last looked at its clocks, which takes a write."""


def read(path: Path) -> Activity | None:
    """Read a database's activity, or return None if it has yet to be upgraded."""
    newest = len(files.migrations())
    if files.version(path, newest) < newest:
        return None
    with files.explained(path), files.read_only(path) as connection:
        (live,) = connection.execute("SELECT count(*) FROM matches WHERE ending IS NULL").fetchone()
        overdue, since = connection.execute(
            "SELECT count(due_since), min(due_since) FROM cards WHERE shown < revision"
        ).fetchone()
        sweeps = connection.execute("SELECT shard_id, shard_count, swept_at FROM sweeps")
        return Activity(live, overdue, since, {Shard(n, of): at for n, of, at in sweeps})

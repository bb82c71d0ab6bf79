"""What the running bot writes down for `wordspar status`, and for its own next start.

A note is a small file beside the locks, since it may have to say that the database has failed.
"""

from datetime import date
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from bot.db import claims
from bot.last_hour import RequestCounts


class Note(BaseModel):
    """A JSON file that is replaced whole. Times are Unix seconds."""

    def write(self, file: Path) -> None:
        partial = file.with_suffix(".partial")
        partial.write_text(self.model_dump_json(), "utf-8")
        partial.replace(file)

    @classmethod
    def read(cls, file: Path) -> Self | None:
        try:
            return cls.model_validate_json(file.read_bytes())
        except (FileNotFoundError, ValidationError):  # A power cut can leave one empty.
            return None


class Heartbeat(Note):
    """How one shard stood at a time."""

    at: float
    shard_count: int
    connected: bool
    servers: int
    unanswered_since: float | None
    """Since when every post and edit of its process has failed or hung."""
    solver_stuck: bool = False
    """The last job of one of its solver processes ran out of time."""
    last_hour: RequestCounts | None = None
    """The requests of its whole process. Only the first shard of a process has this."""


class Backups(Note):
    """The newest daily copy, and why the last attempt failed, if it did."""

    file: Path | None = None
    at: float | None = None
    fault: str | None = None


class Retention(Note):
    """How old the bot's copies are. Each belongs to a day, and is kept while that day is listed."""

    days: list[date] = []
    """The last days on which the bot ran, in the order in which they came, whatever their dates."""
    folders: set[Path] = set()
    """Where daily copies have been made."""
    upgrades: dict[int, date] = {}
    """The day on which each upgrade's copy was first seen, by the file's modification time."""
    erasures: dict[int, date] = {}
    """The day on which each record of an erasure was first seen, by its `erased_at`."""


def heartbeat_file(database: Path, shard_id: int | str) -> Path:
    return claims.folder(database) / f"shard-{shard_id}.json"


def backups_file(database: Path) -> Path:
    return claims.folder(database) / "backups.json"


def retention_file(database: Path) -> Path:
    return claims.folder(database) / "retention.json"

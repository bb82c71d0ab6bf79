"""Whether the bot is up and delivering, judged from its locks, its notes and its database."""

import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, computed_field

from bot.db import activity, claims, files
from bot.db.servers import Shard
from bot.last_hour import RequestCounts
from bot.ops.environment import Settings
from bot.ops.notes import Backups, Heartbeat, backups_file, heartbeat_file
from bot.refusal import Refusal
from bot.text.language import duration, number

# Several heartbeats, or sweeps, or retries: one that is late is no fault.
_PATIENCE_SECONDS = 60

State = Literal["connected", "disconnected", "stalled", "stopped"]
_FAULTS: dict[State, str] = {
    "disconnected": "Shard {} is running, but is not connected to Discord.",
    "stalled": "Shard {} is running, but its clocks have stopped: Discord does not answer, the "
    "database cannot be written, or the process is frozen. Read its log.",
    "stopped": "Shard {} is not running.",
}


class ShardStatus(BaseModel):
    id: int
    state: State


class Requests(BaseModel):
    """The commands and presses of the last hour, or of the time since the bot started."""

    requests: int
    errors: int
    median_ms: int | None
    p99_ms: int | None


class Status(BaseModel):
    """What `wordspar status --json` prints. A figure that cannot be known is None."""

    database: Path
    shards: list[ShardStatus] = []
    servers: int | None = None
    live_games: int | None = None
    overdue_cards: int | None = None
    overdue_seconds: int | None = None
    last_backup: Path | None = None
    last_backup_at: datetime | None = None
    last_hour: Requests | None = None
    faults: list[str] = []

    @computed_field  # type: ignore[prop-decorator]
    @property
    def ok(self) -> bool:
        return not self.faults

    def lines(self) -> Iterator[str]:
        def figure(value: int | None) -> str:
            return "unknown" if value is None else number(value)

        waited = (
            f", the oldest for {duration(self.overdue_seconds)}" if self.overdue_seconds else ""
        )
        yield f"Database: {self.database}"
        yield from (f"Shard {shard.id}: {shard.state}" for shard in self.shards)
        yield f"Servers: {figure(self.servers)}"
        yield f"Live games: {figure(self.live_games)}"
        yield f"Overdue cards: {figure(self.overdue_cards)}{waited}"
        if self.last_backup_at:
            yield f"Last backup: {self.last_backup_at:%Y-%m-%d %H:%M} UTC, {self.last_backup}"
        else:
            yield "Last backup: none"
        yield from (f"FAULT {fault}" for fault in self.faults)


def examine(settings: Settings, now: float) -> Status:
    status = Status(database=settings.database.absolute())
    try:
        with files.explained(status.database):
            if not status.database.exists():
                raise Refusal("There is no such database. Check WORDSPAR_DATABASE.")
            _add_disk(status)
            swept_at = _add_games(status, now)
            _add_shards(status, settings, swept_at, now)
            _add_backups(status)
    except Refusal as fault:
        status.faults.append(str(fault))
    return status


def _add_disk(status: Status) -> None:
    if (free := shutil.disk_usage(status.database).free) < files.LEAST_FREE_BYTES:
        status.faults.append(f"The database's disk has only {free >> 20} MiB free. Make room.")


def _add_games(status: Status, now: float) -> dict[Shard, int]:
    try:
        found = activity.read(status.database)
    except Refusal as fault:  # The rest can still be told.
        status.faults.append(str(fault))
        return {}
    if not found:
        return {}
    status.live_games, status.overdue_cards = found.live_games, found.overdue_cards
    status.overdue_seconds = max(int(now - (found.overdue_since or now)), 0)
    return found.swept_at


def _add_shards(status: Status, settings: Settings, swept_at: dict[Shard, int], now: float) -> None:
    # Only a lock shows that a process lives. Its heartbeat would outlast a kill.
    count, running = claims.held(status.database)
    first = Heartbeat.read(heartbeat_file(status.database, 0))
    count = count or (first.shard_count if first else settings.shard_count or 1)
    beats = []
    for shard_id in range(count):
        state: State = "stopped"
        if running is None or shard_id in running:
            state = "disconnected"
            if beat := Heartbeat.read(heartbeat_file(status.database, shard_id)):
                state = _state(beat, swept_at.get(Shard(shard_id, count)), now)
                beats.append(beat)
        status.shards.append(ShardStatus(id=shard_id, state=state))
        if state in _FAULTS:
            status.faults.append(_FAULTS[state].format(shard_id))
    if beats:
        status.servers = sum(beat.servers for beat in beats)
        counts = sum((beat.last_hour for beat in beats if beat.last_hour), RequestCounts())
        status.last_hour = Requests(
            requests=counts.milliseconds.total(),
            errors=counts.errors,
            median_ms=counts.percentile(50),
            p99_ms=counts.percentile(99),
        )
    if any(beat.solver_stuck for beat in beats):
        status.faults.append(
            "A solver stopped answering and was replaced, and its successor has yet to answer. "
            "Check the machine's load and memory."
        )
    # A card that waits for one server's permission is no fault of the bot's.
    unanswered = max((beat.at - (beat.unanswered_since or beat.at) for beat in beats), default=0)
    if status.overdue_cards and unanswered > _PATIENCE_SECONDS:
        status.faults.append(f"Discord has taken no message for {duration(unanswered)}.")


def _state(beat: Heartbeat, swept_at: int | None, now: float) -> State:
    if now - beat.at > _PATIENCE_SECONDS:
        return "stalled"
    if not beat.connected:
        return "disconnected"
    return "stalled" if swept_at and now - swept_at > _PATIENCE_SECONDS else "connected"


def _add_backups(status: Status) -> None:
    note = Backups.read(backups_file(status.database)) or Backups()
    if note.file and note.at and note.file.exists():
        status.last_backup = note.file
        status.last_backup_at = datetime.fromtimestamp(int(note.at), UTC)
    if note.fault:
        status.faults.append(f"The daily backup failed. {note.fault}")

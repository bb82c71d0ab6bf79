"""The bot's database, read from outside. No connection outlasts a call, so none shields a crash."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from tests.support.loopback.member import Member


class Game(NamedTuple):
    id: int
    waiting: bool
    setup: dict[str, Any]
    moves: list[str]

    @property
    def misses(self) -> list[str]:
        """The words of a round's board that are untried and wrong."""
        spent = {self.setup["secret"], *self.moves}
        return [word for word in self.setup["board"] if word not in spent]


@dataclass(frozen=True)
class Stored:
    path: Path

    def rows(self, sql: str, *values: object) -> list[Any]:
        # Read-only, or it would fold a crashed bot's log into the database as it closed.
        with self._connect("ro") as connection:
            return connection.execute(sql, values).fetchall()

    def alter(self, script: str) -> None:
        with self._connect("rw") as connection:
            connection.executescript(script)

    def skip(self, seconds: int) -> None:
        """Bring every deadline and timer nearer, as if that long had passed."""
        self.alter(
            f"""BEGIN IMMEDIATE; UPDATE matches SET deadline = deadline - {seconds};
                UPDATE timers SET due = due - {seconds}; COMMIT"""
        )

    def count(self, source: str) -> int:
        return self.rows(f"SELECT count(*) FROM {source}")[0][0]

    def game_of(self, member: Member) -> Game | None:
        """The member's live game."""
        rows = self.rows(
            """SELECT id, waiting, setup, (SELECT group_concat(word, ' ') FROM moves
                                           WHERE match_id = id)
               FROM matches
               WHERE id IN (SELECT match_id FROM seats WHERE user_id = ? AND live_in = ?)
                 AND mode = coalesce(?, mode)""",
            member.id,
            member.channel_id,
            member.plays,
        )
        for match_id, waiting, setup, moves in rows:
            return Game(match_id, bool(waiting), json.loads(setup), (moves or "").split())
        return None

    @property
    def at_rest(self) -> bool:
        """Whether no card is due, and no replaced one waits to be removed."""
        return not self.rows(
            """SELECT 1 FROM cards WHERE shown < revision AND not_before < 1e999
               UNION SELECT 1 FROM timers WHERE kind = 'stale message'"""
        )

    @property
    def closed(self) -> bool:
        """SQLite removes its log when the last connection closes, and not after a crash."""
        return not self.path.with_name(f"{self.path.name}-wal").exists()

    @contextmanager
    def locked(self) -> Iterator[None]:
        with self._connect("rw") as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    def _connect(self, mode: str) -> closing[sqlite3.Connection]:
        address = f"{self.path.as_uri()}?mode={mode}"
        return closing(sqlite3.connect(address, timeout=30, isolation_level=None, uri=True))

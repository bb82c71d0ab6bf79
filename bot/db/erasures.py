"""What outlasts a member's erasure for a while. All of it is one-way digests.

Digests of their recent games keep erasure from resetting a day's limits. A digest of their id
records the erasure itself for as long as a backup still holds their data.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence

from bot.db.transaction import Transaction

GAMES_REMEMBERED_SECONDS = 26 * 3600
"""Longer than any day, in any time zone."""


def remember_game(tx: Transaction, facts: Sequence[object], began_at: int) -> None:
    """Keep a digest of the facts that identify a member's part in a game."""
    sql = "REPLACE INTO erased_tries (digest, tried_at) VALUES (:digest, :began_at)"
    tx.defer(sql, digest=_digest(facts), began_at=began_at)


async def count_remembered(tx: Transaction, games: Iterable[Sequence[object]]) -> int:
    """Count how many of these games `remember_game` was told of."""
    count: int = await tx.fetch_value(
        "SELECT count(*) FROM erased_tries WHERE digest IN (SELECT value FROM json_each(:digests))",
        digests=json.dumps(list(map(_digest, games))),
    )
    return count


async def remember_rivalries(tx: Transaction, user_id: int, now: int) -> None:
    """Remember a member's recent ranked games against others, each by its match and their id."""
    for row in await tx.fetch_rows(
        """SELECT match_id, created_at FROM seats AS own CROSS JOIN matches ON id = match_id
           WHERE user_id = :user_id AND own.day >= date(:since, 'unixepoch', '-1 day')
             AND created_at > :since AND ranked AND NOT shared
             AND EXISTS (SELECT 1 FROM seats WHERE match_id = id AND user_id != :user_id)""",
        user_id=user_id,
        since=now - GAMES_REMEMBERED_SECONDS,
    ):
        remember_game(tx, (row["match_id"], user_id), row["created_at"])


async def forget_old_games(tx: Transaction, now: int) -> None:
    sql = "DELETE FROM erased_tries WHERE tried_at <= :since"
    await tx.execute(sql, since=now - GAMES_REMEMBERED_SECONDS)


async def record(tx: Transaction, user_id: int, now: int) -> None:
    """Record that a member has been erased."""
    sql = "REPLACE INTO erasures (digest, erased_at) VALUES (:digest, :now)"
    await tx.execute(sql, digest=_member_digest(user_id), now=now)


async def members_to_erase(tx: Transaction, erased: Mapping[str, int]) -> list[int]:
    """Return the erased members who are still in a backup, given erasure times by digest.

    An erasure that the copy has on record came before it, and its member may have returned since.
    """
    known = {tuple(row) for row in await tx.fetch_rows("SELECT digest, erased_at FROM erasures")}
    missed = {digest for digest, erased_at in erased.items() if (digest, erased_at) not in known}
    tables = await tx.fetch_column(
        """SELECT owner.name FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field
           WHERE owner.type = 'table' AND field.name = 'user_id'"""
    )
    held = await tx.fetch_column(" UNION ".join(f"SELECT user_id FROM {name}" for name in tables))
    return [user_id for user_id in held if _member_digest(user_id) in missed]


def add_records(tx: Transaction, erased: Mapping[str, int]) -> None:
    """Store another database's records of erasures, so that a later restore repeats them."""
    sql = "REPLACE INTO erasures (digest, erased_at) VALUES (:digest, :erased_at)"
    for digest, erased_at in erased.items():
        tx.defer(sql, digest=digest, erased_at=erased_at)


async def times(tx: Transaction) -> list[int]:
    """Return the time of each erasure that is on record."""
    return await tx.fetch_column("SELECT DISTINCT erased_at FROM erasures")


def drop(tx: Transaction, erased_at: Iterable[int]) -> None:
    """Delete the records of the erasures that were made at these times."""
    for time in erased_at:
        tx.defer("DELETE FROM erasures WHERE erased_at = :time", time=time)


def _member_digest(user_id: int) -> str:
    return _digest(["erased member", user_id])


def _digest(facts: Iterable[object]) -> str:
    return hashlib.sha256(" ".join(map(str, facts)).encode()).hexdigest()

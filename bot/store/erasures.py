"""Which members were erased recently, so that their erasure can be repeated on an older backup."""

import hashlib
from collections.abc import Iterable

from bot.store.database import Transaction


def digest(user_id: int) -> str:
    return hashlib.sha256(f"erased member {user_id}".encode()).hexdigest()


async def record(tx: Transaction, user_id: int, now: int) -> None:
    await tx.run("REPLACE INTO erasures (digest, erased_at) VALUES (?, ?)", digest(user_id), now)


async def times(tx: Transaction) -> list[int]:
    """The time of each erasure that is on record."""
    return [time for (time,) in await tx.run("SELECT DISTINCT erased_at FROM erasures")]


async def drop(tx: Transaction, erased_at: Iterable[int]) -> None:
    await tx.run_many("DELETE FROM erasures WHERE erased_at = ?", [[time] for time in erased_at])

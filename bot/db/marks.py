"""Members' standing in a server: held out of its crowns, or taken off its leaderboards."""

from enum import StrEnum
from typing import NamedTuple

from bot.db import servers
from bot.db.transaction import Transaction


class Mark(StrEnum):
    HELD = "held"
    """Too lucky to believe. They win no crown, and only moderators are told."""
    UNRANKED = "unranked"
    CLEARED = "cleared"


class Marking(NamedTuple):
    """A member's mark, with when and by whom it was made."""

    user_id: int
    mark: Mark
    at: int
    moderator_id: int | None = None
    odds: float | None = None
    """For a hold: one in how many honest players is so lucky."""


async def put(tx: Transaction, server_id: int, marking: Marking) -> None:
    servers.ensure(tx, server_id)
    await tx.execute(
        """REPLACE INTO marks (server_id, user_id, mark, at, moderator_id, odds)
           VALUES (:server_id, :user_id, :mark, :at, :moderator_id, :odds)""",
        server_id=server_id,
        **marking._asdict(),
    )


async def of_server(tx: Transaction, server_id: int) -> dict[int, Marking]:
    """Return a server's markings by member, the newest first."""
    markings = await tx.fetch_all(
        Marking,
        """SELECT user_id, mark, at, moderator_id, odds FROM marks
           WHERE server_id = :server_id ORDER BY at DESC""",
        server_id=server_id,
    )
    return {marking.user_id: marking for marking in markings}


async def marked(tx: Transaction, server_id: int, *marks: Mark) -> set[int]:
    """Return the members of a server who have one of these marks."""
    markings = await of_server(tx, server_id)
    return {user_id for user_id, marking in markings.items() if marking.mark in marks}


async def is_unranked(tx: Transaction, server_id: int, user_id: int | None) -> bool:
    return await tx.finds_any(
        "SELECT 1 FROM marks WHERE (server_id, user_id, mark) = (:server_id, :user_id, 'unranked')",
        server_id=server_id,
        user_id=user_id,
    )

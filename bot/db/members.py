"""All that is kept about one member: handing it over, and erasing it."""

import json
from collections.abc import Sequence
from typing import Any

from bot.db.records import NO_SERVER
from bot.db.transaction import Transaction


async def is_quiet(tx: Transaction, user_id: int) -> bool:
    """Say whether a member has turned the reminders of their turn off."""
    sql = "SELECT 1 FROM quiet_members WHERE user_id = :user_id"
    return await tx.finds_any(sql, user_id=user_id)


async def set_quiet(tx: Transaction, user_id: int, quiet: bool) -> None:
    if quiet:
        await tx.execute("REPLACE INTO quiet_members (user_id) VALUES (:user_id)", user_id=user_id)
    else:
        await tx.execute("DELETE FROM quiet_members WHERE user_id = :user_id", user_id=user_id)


async def played(tx: Transaction, user_id: int) -> list[int]:
    """Return the ids of a member's matches, the oldest first."""
    sql = "SELECT json_group_array(match_id) FROM seats WHERE user_id = :user_id"
    return sorted(json.loads(await tx.fetch_value(sql, user_id=user_id)))


async def export(tx: Transaction, user_id: int, match_ids: Sequence[int]) -> list[dict[str, Any]]:
    """Describe a member's part in these matches. One that has ended can be replayed from that."""
    # Without json() around it, newer versions of SQLite take a subquery's value for a string.
    return await fetch_json(
        tx,
        f"""SELECT json_object(
               'match', m.id,
               'server_id', CAST(iif(server_id IN {NO_SERVER}, NULL, server_id) AS TEXT),
               'channel_id', CAST(channel_id AS TEXT),
               'mode', mode,
               'name', name,
               'day', m.day,
               'created', datetime(created_at, 'unixepoch'),
               'ended', datetime(ended_at, 'unixepoch'),
               'ending', ending,
               'ranked', json(iif(ranked, 'true', 'false')),
               'assisted', json(iif(assisted, 'true', 'false')),
               'no_show', json(iif(absent, 'true', 'false')),
               'seat', s.seat,
               'dealt', json(iif(ending IS NULL, NULL, setup)),
               'all_moves', json((
                   SELECT json_group_array(json_object('seat', seat, 'word', word))
                   FROM moves WHERE match_id = m.id)),
               'moves', json((
                   SELECT json_group_array(json_object(
                       'number', number + 1, 'word', word, 'at', datetime(made_at, 'unixepoch')))
                   FROM moves WHERE match_id = m.id AND seat = s.seat)),
               'hints_before_moves', json((
                   SELECT json_group_array(position + 1)
                   FROM hints WHERE match_id = m.id AND seat = s.seat)),
               'result', json((
                   SELECT json_object('won', json(iif(won, 'true', 'false')), 'points', points,
                                      'guesses', guesses, 'mu', mu, 'sigma', sigma,
                                      'wasted_guesses', wasted)
                   FROM results WHERE match_id = m.id AND seat = s.seat)))
           FROM json_each(:match_ids) AS asked CROSS JOIN matches AS m ON m.id = asked.value
           CROSS JOIN seats AS s ON s.match_id = m.id AND +s.user_id = :user_id ORDER BY m.id""",
        match_ids=json.dumps(match_ids),
        user_id=user_id,
    )


async def fetch_json(tx: Transaction, sql: str, /, **parameters: object) -> list[dict[str, Any]]:
    """Return the objects of a query that selects one `json_object`, for an export."""
    return [json.loads(text) for text in await tx.fetch_column(sql, **parameters)]


async def erase(tx: Transaction, user_id: int, match_ids: Sequence[int]) -> None:
    """Erase a member from these matches. Where others played too, a nameless seat is left."""
    among = "IN (SELECT value FROM json_each(:match_ids))"
    # The + keeps SQLite from walking the member's whole history instead.
    for sql in (
        f"""DELETE FROM matches AS m WHERE id {among}
            AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND user_id != :user_id)
            AND NOT EXISTS (SELECT 1 FROM matches AS child CROSS JOIN seats ON match_id = child.id
                            WHERE child.parent_id = m.id AND user_id != :user_id)""",
        f"DELETE FROM results WHERE match_id {among} AND +user_id = :user_id",
        f"""UPDATE seats SET user_id = NULL, name = NULL
            WHERE match_id {among} AND +user_id = :user_id""",
    ):
        await tx.execute(sql, match_ids=json.dumps(match_ids), user_id=user_id)


async def erase_ended(tx: Transaction, user_id: int, limit: int) -> bool:
    """Erase a member from up to `limit` matches that have ended. Return True once none is left."""
    match_ids = await tx.fetch_column(
        """SELECT match_id FROM seats CROSS JOIN matches ON id = match_id
           WHERE user_id = :user_id AND ending NOT NULL LIMIT :limit""",
        user_id=user_id,
        limit=limit,
    )
    await erase(tx, user_id, match_ids)
    return len(match_ids) < limit


async def servers_played_in(tx: Transaction, user_id: int) -> list[int]:
    sql = "SELECT DISTINCT server_id FROM results WHERE user_id = :user_id"
    return await tx.fetch_column(sql, user_id=user_id)

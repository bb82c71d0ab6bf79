"""All that is kept about one member: handing it over, and erasing it."""

import json
from typing import Any

from bot.store.database import Transaction


async def export(tx: Transaction, user_id: int) -> list[dict[str, Any]]:
    """Describe a member's part in each match. Set-ups hold secrets and are left out."""
    rows = await tx.run(
        """SELECT json_object(
               'match', m.id,
               'server_id', CAST(nullif(server_id, 0) AS TEXT),
               'channel_id', CAST(channel_id AS TEXT),
               'mode', mode,
               'name', name,
               'day', m.day,
               'created', datetime(created_at, 'unixepoch'),
               'ended', datetime(ended_at, 'unixepoch'),
               'ending', ending,
               'ranked', json(iif(ranked, 'true', 'false')),
               'moves', (
                   SELECT json_group_array(json_object(
                       'number', number + 1, 'word', word, 'at', datetime(made_at, 'unixepoch')))
                   FROM moves WHERE match_id = m.id AND seat = s.seat),
               'hints_before_moves', (
                   SELECT json_group_array(position + 1)
                   FROM hints WHERE match_id = m.id AND seat = s.seat),
               'result', (
                   SELECT json_object('won', json(iif(won, 'true', 'false')), 'points', points,
                                      'guesses', guesses, 'mu', mu, 'sigma', sigma)
                   FROM results WHERE match_id = m.id AND seat = s.seat))
           FROM seats AS s CROSS JOIN matches AS m ON m.id = s.match_id
           WHERE user_id = ? ORDER BY m.id""",
        user_id,
    )
    return [json.loads(part) for (part,) in rows]


async def erase(tx: Transaction, user_id: int) -> None:
    """Delete a member's own matches, and leave a nameless seat in those that others played."""
    await tx.run(
        """DELETE FROM matches
           WHERE id IN (SELECT match_id FROM seats WHERE user_id = ?)
             AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id AND user_id != ?)""",
        user_id,
        user_id,
    )
    await tx.run("DELETE FROM results WHERE user_id = ?", user_id)
    await tx.run("UPDATE seats SET user_id = NULL, name = NULL WHERE user_id = ?", user_id)

"""The words that are in play in a server, whatever the game."""

import json
from collections.abc import Collection
from datetime import date

from bot.store.database import Transaction


async def overlaps(
    tx: Transaction, server_id: int, today: date, words: Collection[str]
) -> list[tuple[int, int]]:
    """For each live set-up that lists some of the words: how many, and how many words it lists."""
    return await tx.run(
        """WITH setups (setup) AS (
               SELECT setup FROM matches INDEXED BY live_matches
               WHERE ending IS NULL AND server_id = ? AND NOT waiting
               UNION SELECT setup FROM dailies WHERE server_id = ? AND day = ?
               UNION SELECT setup FROM races WHERE server_id = ? AND stage = 'heat')
           SELECT sum(atom IN (SELECT value FROM json_each(?))) AS shared, count(*)
           FROM (SELECT row_number() OVER () AS number, setup FROM setups), json_tree(setup)
           WHERE type = 'text' AND typeof(key) = 'integer' GROUP BY number HAVING shared""",
        server_id,
        server_id,
        today.isoformat(),
        server_id,
        json.dumps(list(words)),
    )

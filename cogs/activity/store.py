"""What a server has played, and who. Each query here reads one index, in its order."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from bot.services.hooks import ChannelEvent
from bot.store import results
from bot.store.database import Transaction


async def games_begun(
    tx: Transaction,
    server_id: int,
    since: date,
    until: date,
    modes: Iterable[str],
    events: Iterable[ChannelEvent],
) -> dict[str, int]:
    """By mode, the most played first. An event is one game, however many matches it had."""
    games = Counter(await results.games_by_mode(tx, server_id, since, until, modes))
    for event in events:
        tally = await event.tally(tx, server_id, since, until)
        games.subtract(tally.matches)
        games[event.key] = tally.events
    return {mode: count for mode, count in games.most_common() if count > 0}


async def players_a_day(tx: Transaction, server_id: int, days: Sequence[date]) -> list[int]:
    rows = await tx.run(
        """SELECT (SELECT count(DISTINCT user_id) FROM results INDEXED BY players_by_day
                   WHERE server_id = ? AND day = value) FROM json_each(?) ORDER BY key""",
        server_id,
        json.dumps(days, default=str),
    )
    return [players for (players,) in rows]


async def returning(
    tx: Transaction, server_id: int, before: tuple[date, date], after: tuple[date, date]
) -> tuple[int, int]:
    """How many played in one period, and how many of those did in another."""
    players = """SELECT DISTINCT user_id FROM results INDEXED BY players_by_day
                 WHERE server_id = ? AND day BETWEEN ? AND ?"""
    ((played, again),) = await tx.run(
        f"SELECT count(*), total(user_id IN ({players})) FROM ({players})",
        *(server_id, *map(str, after)),
        *(server_id, *map(str, before)),
    )
    return played, int(again)

"""What a daily's public card needs: its schedule, and how the day has gone."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from bot.db import cards
from bot.db.cards import CardKind
from bot.db.keys import format_key
from bot.db.transaction import Transaction

DAILY = "daily"
"""The key of the daily's mode."""


class DayKey(NamedTuple):
    server_id: int
    day: date
    post: str = ""
    """It is "post" for the card in the scheduled channel, which `!daily` elsewhere leaves alone."""


DAY_CARD = CardKind("daily", DayKey)


class Try(NamedTuple):
    """One member's try at a daily, live or over."""

    match_id: int
    name: str
    live: bool
    assisted: bool
    won: bool | None
    """None while it is live, and if it ended with no result."""
    guesses: int | None
    wasted: float | None
    ranked: bool = True


class Solution(NamedTuple):
    secret: str
    best_line: list[str]
    """The guesses of best play. It is empty until a try has been graded."""


async def redraw(tx: Transaction, server_id: int, day: date) -> bool:
    """Redraw a day's cards, and say whether it has any."""
    return await cards.redraw_all(tx, DAY_CARD, format_key(DayKey(server_id, day)))


async def redraw_next(tx: Transaction, server_id: int, day: date) -> None:
    """Redraw the next day's cards, which begin with how this day went."""
    await redraw(tx, server_id, day + timedelta(days=1))


async def mark_opened(tx: Transaction, server_id: int, day: date) -> bool:
    """Record that a day has had a card. Return True only the first time."""
    return await _mark(tx, server_id, day, "opened")


async def mark_posted(tx: Transaction, server_id: int, day: date) -> bool:
    """Record that the schedule is done with a day. Return True only the first time."""
    return await _mark(tx, server_id, day, "posted")


async def opened_after(tx: Transaction, server_id: int, day: date) -> date:
    """Return the first day after this one that has had a card, or else the end of time."""
    sql = "SELECT min(day) FROM daily_cards WHERE server_id = :server_id AND day > :day AND opened"
    found = await tx.fetch_value(sql, server_id=server_id, day=day)
    return date.fromisoformat(found) if found else date.max


async def idle_posts(tx: Transaction, server_id: int) -> int:
    """Return how many scheduled posts there have been since anyone played."""
    sql = "SELECT idle_posts FROM servers WHERE id = :id"
    return int(await tx.fetch_value(sql, id=server_id) or 0)


async def count_idle_post(tx: Transaction, server_id: int) -> None:
    await tx.execute("UPDATE servers SET idle_posts = idle_posts + 1 WHERE id = :id", id=server_id)


async def clear_idle_posts(tx: Transaction, server_id: int) -> None:
    await tx.execute("UPDATE servers SET idle_posts = 0 WHERE id = :id", id=server_id)


async def set_best_line(tx: Transaction, server_id: int, day: date, line: Sequence[str]) -> None:
    await tx.execute(
        """INSERT INTO daily_cards (server_id, day, best_line) VALUES (:server_id, :day, :line)
           ON CONFLICT DO UPDATE SET best_line = :line""",
        server_id=server_id,
        day=day,
        line=" ".join(line),
    )


async def solution(tx: Transaction, server_id: int, day: date) -> Solution:
    """Return the solution of a day that was played."""
    (row,) = await tx.fetch_rows(
        """SELECT json_extract(setup, '$.secret') AS secret, best_line
           FROM dailies LEFT JOIN daily_cards USING (server_id, day)
           WHERE server_id = :server_id AND day = :day""",
        server_id=server_id,
        day=day,
    )
    return Solution(row["secret"], (row["best_line"] or "").split())


async def tries(tx: Transaction, server_id: int, day: date) -> list[Try]:
    """Return a day's tries, the best first: fewest guesses, then unassisted, then soonest."""
    return await tx.fetch_all(
        Try,
        """SELECT t.match_id, name, ending IS NULL AS live, assisted, won, guesses, wasted,
                  NOT EXISTS (SELECT 1 FROM marks WHERE (server_id, user_id, mark)
                              = (t.server_id, t.user_id, 'unranked')) AS ranked
           FROM daily_tries AS t CROSS JOIN matches AS m ON m.id = t.match_id
           CROSS JOIN seats USING (match_id) LEFT JOIN results AS r USING (match_id, seat)
           WHERE t.server_id = :server_id AND t.day = :day
           ORDER BY won DESC, guesses, assisted, r.id""",
        server_id=server_id,
        day=day,
    )


async def days_solved(tx: Transaction, server_id: int) -> list[date]:
    """Return the days on which anyone found the secret."""
    days = await tx.fetch_column(
        """SELECT day FROM dailies AS d WHERE server_id = :server_id AND EXISTS (
               SELECT 1 FROM daily_tries AS t CROSS JOIN results USING (match_id)
               WHERE t.server_id = d.server_id AND t.day = d.day AND won)""",
        server_id=server_id,
    )
    return list(map(date.fromisoformat, days))


async def cut_short(tx: Transaction, server_id: int) -> set[date]:
    """Return the days that `Config.excused` holds."""
    sql = "SELECT value FROM servers, json_each(config, '$.excused_days') WHERE servers.id = :id"
    return set(map(date.fromisoformat, await tx.fetch_column(sql, id=server_id)))


async def calendars(tx: Transaction, server_id: int, since: date) -> dict[int, str]:
    """Return, for each member who has played since a day, JSON of whether they solved each try."""
    rows = await tx.fetch_rows(
        """SELECT user_id, json_group_object(day, won) AS calendar FROM results
           WHERE server_id = :server_id AND mode = :mode
           GROUP BY user_id HAVING max(day) >= :since""",
        server_id=server_id,
        mode=DAILY,
        since=since,
    )
    return {row["user_id"]: row["calendar"] for row in rows}


async def _mark(tx: Transaction, server_id: int, day: date, column: str) -> bool:
    return await tx.finds_any(
        f"""INSERT INTO daily_cards (server_id, day, {column}) VALUES (:server_id, :day, TRUE)
            ON CONFLICT DO UPDATE SET {column} = TRUE WHERE NOT {column} RETURNING 1""",
        server_id=server_id,
        day=day,
    )

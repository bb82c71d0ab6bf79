"""Results, and the leaderboards and records that are queries over them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.store.database import Transaction
from bot.store.records import Match, Result

_SEASON = "(SELECT season FROM servers WHERE id = ?)"


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    points: int
    sigma: float | None


class Entry(NamedTuple):
    """One result in a member's record."""

    mode: str
    day: date
    this_season: bool
    result: Result


async def pay(tx: Transaction, match: Match, results: Sequence[Result]) -> Match:
    for result in results:
        await tx.run(
            f"""INSERT INTO results (match_id, server_id, user_id, mode, season, day, practice,
                                     seat, ranked, won, points, guesses, mu, sigma)
                VALUES (?, ?, ?, ?, {_SEASON}, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            match.id,
            match.server_id,
            match.seats[result.seat].user_id,
            match.mode,
            match.server_id,
            match.day.isoformat(),
            match.practice,
            *result,
        )
    return replace(match, results=tuple(sorted((*match.results, *results))))


async def rating(tx: Transaction, match: Match, seat: int) -> tuple[float, float] | None:
    """A player's mu and sigma in this match's server, mode and season, if they have any."""
    rows = await tx.run(
        f"""SELECT mu, sigma FROM results WHERE id = (
                SELECT max(id) FROM results
                WHERE server_id = ? AND mode = ? AND season = {_SEASON}
                  AND ranked = 1 AND user_id = ?)""",
        match.server_id,
        match.mode,
        match.server_id,
        match.seats[seat].user_id,
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def standings(
    tx: Transaction, server_id: int, mode: str, since: date, until: date = date.max
) -> list[Standing]:
    """Rank everyone with a result this season. Of those who tie, the older account is first."""
    rows = await tx.run(
        f"""WITH totals AS (
                SELECT user_id, sum(points) AS total, max(id) AS latest
                FROM results INDEXED BY standings
                WHERE server_id = ? AND mode = ? AND season = {_SEASON} AND ranked = 1
                  AND day BETWEEN ? AND ?
                GROUP BY user_id)
            SELECT rank() OVER (ORDER BY total DESC), totals.user_id, name, total, sigma
            FROM totals CROSS JOIN results ON id = latest CROSS JOIN seats USING (match_id, seat)
            ORDER BY total DESC, totals.user_id""",
        server_id,
        mode,
        server_id,
        since.isoformat(),
        until.isoformat(),
    )
    return [Standing(*row) for row in rows]


async def games_by_mode(
    tx: Transaction, server_id: int, since: date, until: date, modes: Iterable[str]
) -> dict[str, int]:
    """How many games were begun, the most played mode first."""
    # Counting each day's run of an index takes a fifth of the time of grouping its rows.
    rows = await tx.run(
        """WITH RECURSIVE days (played) AS (
               SELECT min(day) FROM matches WHERE server_id = ?1 AND day >= ?2
               UNION ALL SELECT (SELECT min(day) FROM matches WHERE server_id = ?1 AND day > played)
               FROM days WHERE played < ?3)
           SELECT value, sum((SELECT count(*) FROM matches WHERE server_id = ?1
                              AND day = played AND mode = value AND waiting = FALSE))
           FROM json_each(?4), days WHERE played <= ?3 GROUP BY value ORDER BY 2 DESC""",
        *(server_id, since.isoformat(), until.isoformat(), json.dumps(list(modes))),
    )
    return {mode: games for mode, games in rows if games}


async def newest_names(tx: Transaction, server_id: int, user_ids: Sequence[int]) -> dict[int, str]:
    """Each member's name at their last result here, so that all leaderboards agree on it."""
    rows = await tx.run(
        """SELECT r.user_id, name FROM json_each(?) AS asked
           CROSS JOIN results AS r ON r.id = (
               SELECT max(id) FROM results WHERE user_id = asked.value AND server_id = ?)
           CROSS JOIN seats USING (match_id, seat)""",
        json.dumps(user_ids),
        server_id,
    )
    return dict(rows)


async def record(tx: Transaction, server_id: int, user_id: int) -> list[Entry]:
    """A member's results in one server, oldest first. Practice is left out."""
    rows = await tx.run(
        f"""SELECT mode, day, season = {_SEASON}, seat, ranked, won, points, guesses, mu, sigma
            FROM results WHERE user_id = ? AND server_id = ? AND NOT practice ORDER BY id""",
        server_id,
        user_id,
        server_id,
    )
    return [
        Entry(mode, date.fromisoformat(day), this_season, Result(*result))
        for mode, day, this_season, *result in rows
    ]

"""Results, and the leaderboards and records that are queries over them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.db.records import Match, Result
from bot.db.transaction import Transaction

PRESENT_SEASON = "(SELECT season FROM servers WHERE id = :server_id)"
"""SQL for the season that the parameter `server_id` is in."""
ASKED_SEASON = f"coalesce(:season, {PRESENT_SEASON})"
"""SQL for the parameter `season` or, if that is None, the present one."""


class Standing(NamedTuple):
    """One row of a leaderboard."""

    rank: int
    user_id: int
    name: str
    points: int
    sigma: float | None = None
    """For a rating: how uncertain it is."""


class PastResult(NamedTuple):
    """One result in a member's record."""

    mode: str
    day: date
    this_season: bool
    ranked: bool
    won: bool
    points: int
    guesses: int | None
    mu: float | None


async def add(tx: Transaction, match: Match, results: Sequence[Result]) -> Match:
    """Store players' results. The schema refuses a second one for a seat."""
    for result in results:
        await tx.execute(
            f"""INSERT INTO results (match_id, server_id, user_id, mode, season, day, practice,
                                     seat, ranked, won, points, guesses, mu, sigma)
                VALUES (:match_id, :server_id, :user_id, :mode, {PRESENT_SEASON}, :day, :practice,
                        :seat, :ranked, :won, :points, :guesses, :mu, :sigma)""",
            match_id=match.id,
            server_id=match.server_id,
            user_id=match.seats[result.seat].user_id,
            mode=match.mode,
            day=match.day,
            practice=match.is_practice,
            **result._asdict(),
        )
    return replace(match, results=tuple(sorted((*match.results, *results))))


async def rating(tx: Transaction, match: Match, seat: int) -> dict[str, float]:
    """Return a player's `mu` and `sigma` in a match's server, mode and season, if they have any."""
    rows = await tx.fetch_rows(
        f"""SELECT mu, sigma FROM results WHERE id = (
                SELECT max(id) FROM results
                WHERE server_id = :server_id AND mode = :mode AND season = {PRESENT_SEASON}
                  AND ranked = 1 AND user_id = :user_id)""",
        server_id=match.server_id,
        mode=match.mode,
        user_id=match.seats[seat].user_id,
    )
    return dict(rows[0]) if rows else {}


async def standings(
    tx: Transaction,
    server_id: int,
    mode: str,
    since: date,
    until: date = date.max,
    season: int | None = None,
) -> list[Standing]:
    """Rank everyone with a result in a season. Of those who tie, the older account is first."""
    return await tx.fetch_all(
        Standing,
        f"""WITH totals AS (
                SELECT user_id, sum(points) AS total, max(id) AS latest
                FROM results INDEXED BY standings
                WHERE server_id = :server_id AND mode = :mode AND season = {ASKED_SEASON}
                  AND ranked = 1 AND day BETWEEN :since AND :until
                GROUP BY user_id)
            SELECT rank() OVER (ORDER BY total DESC) AS rank, totals.user_id, name,
                   total AS points, sigma
            FROM totals CROSS JOIN results ON id = latest CROSS JOIN seats USING (match_id, seat)
            ORDER BY total DESC, totals.user_id""",
        server_id=server_id,
        mode=mode,
        season=season,
        since=since,
        until=until,
    )


async def games_by_mode(
    tx: Transaction, server_id: int, since: date, until: date, modes: Iterable[str]
) -> dict[str, int]:
    """Count the matches that were begun in each mode, the most played first."""
    # Counting each day's run of an index takes a fifth of the time of grouping its rows.
    rows = await tx.fetch_rows(
        """WITH RECURSIVE days (played) AS (
               SELECT min(day) FROM matches WHERE server_id = :server_id AND day >= :since
               UNION ALL
               SELECT (SELECT min(day) FROM matches WHERE server_id = :server_id AND day > played)
               FROM days WHERE played < :until)
           SELECT value AS name,
                  sum((SELECT count(*) FROM matches WHERE server_id = :server_id
                       AND day = played AND mode = value AND waiting = FALSE)) AS games
           FROM json_each(:modes), days WHERE played <= :until
           GROUP BY value HAVING games ORDER BY games DESC""",
        server_id=server_id,
        since=since,
        until=until,
        modes=json.dumps(list(modes)),
    )
    return {row["name"]: row["games"] for row in rows}


async def newest_names(tx: Transaction, server_id: int, user_ids: Sequence[int]) -> dict[int, str]:
    """Return each member's name at their last result here, so that all leaderboards agree."""
    rows = await tx.fetch_rows(
        """SELECT r.user_id, name FROM json_each(:user_ids) AS asked
           CROSS JOIN results AS r ON r.id = (
               SELECT max(id) FROM results WHERE user_id = asked.value AND server_id = :server_id)
           CROSS JOIN seats USING (match_id, seat)""",
        user_ids=json.dumps(user_ids),
        server_id=server_id,
    )
    return {row["user_id"]: row["name"] for row in rows}


async def of_member(tx: Transaction, server_id: int, user_id: int) -> list[PastResult]:
    """Return a member's results in one server, the oldest first. Practice is left out."""
    return await tx.fetch_all(
        PastResult,
        f"""SELECT mode, day, season = {PRESENT_SEASON} AS this_season, ranked, won, points,
                   guesses, mu
            FROM results WHERE user_id = :user_id AND server_id = :server_id AND NOT practice
            ORDER BY id""",
        server_id=server_id,
        user_id=user_id,
    )

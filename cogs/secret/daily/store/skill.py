"""Wasted guesses, which are stored with the results of dailies, and ranked lowest first."""

from datetime import date
from typing import NamedTuple

from bot.db.results import ASKED_SEASON, PRESENT_SEASON, Standing
from bot.db.transaction import Transaction


class Grade(NamedTuple):
    wasted: float
    aided: bool
    """Cross off was turned on, so the waste before that counts, and the day itself does not."""


async def set_grade(tx: Transaction, match_id: int, grade: Grade) -> None:
    sql = "UPDATE results SET wasted = :wasted, aided = :aided WHERE match_id = :id AND ranked"
    await tx.execute(sql, id=match_id, **grade._asdict())


async def count_unassisted(
    tx: Transaction, server_id: int, user_id: int, since: date, until: date
) -> int:
    """Count a member's dailies of this season that go towards a place on the leaderboard."""
    count: int = await tx.fetch_value(
        f"""SELECT count(*) FROM results INDEXED BY results_by_member
            WHERE user_id = :user_id AND server_id = :server_id AND season = {PRESENT_SEASON}
              AND day BETWEEN :since AND :until AND wasted NOT NULL AND NOT aided""",
        user_id=user_id,
        server_id=server_id,
        since=since,
        until=until,
    )
    return count


async def standings(
    tx: Transaction, server_id: int, since: date, until: date, least: int, season: int | None = None
) -> list[Standing]:
    """Rank those with `least` graded dailies in a season. Points are hundredths of a guess."""
    return await tx.fetch_all(
        Standing,
        f"""WITH means AS (
                SELECT user_id, max(id) AS latest,
                       CAST(round(100 * sum(wasted) / sum(NOT aided)) AS INTEGER) AS mean
                FROM results INDEXED BY graded
                WHERE server_id = :server_id AND season = {ASKED_SEASON}
                  AND day BETWEEN :since AND :until AND wasted NOT NULL
                GROUP BY user_id HAVING sum(NOT aided) >= :least)
            SELECT rank() OVER (ORDER BY mean) AS rank, means.user_id, name, mean AS points
            FROM means CROSS JOIN results ON id = latest CROSS JOIN seats USING (match_id, seat)
            ORDER BY mean, means.user_id""",
        server_id=server_id,
        season=season,
        since=since,
        until=until,
        least=least,
    )


async def history(tx: Transaction, server_id: int, user_id: int) -> list[Grade]:
    """Return a member's grades in one server, the oldest first."""
    return await tx.fetch_all(
        Grade,
        """SELECT wasted, aided FROM results INDEXED BY results_by_member
           WHERE user_id = :user_id AND server_id = :server_id AND wasted NOT NULL ORDER BY day""",
        user_id=user_id,
        server_id=server_id,
    )

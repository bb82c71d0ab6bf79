"""The nights that a server has held, the points won in them, and each month's champions."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.db import members
from bot.db.cards import CardId
from bot.db.results import ASKED_SEASON, PRESENT_SEASON, Standing
from bot.db.transaction import Transaction
from cogs.events.model import Event
from cogs.events.organiser import Placing

NIGHTS_COUNTED = 3
"""How many of a member's nights count in a month. They are the best."""

_MONTH = "date(day, 'start of month')"
_THE_MONTH = f"server_id = :server_id AND {_MONTH} = :month"
# Each month's title goes to the best placed of those who are not unranked.
_TITLES = """(SELECT * FROM night_titles AS own WHERE (user_id, place) IN (
                 SELECT user_id, min(place) OVER () FROM night_titles
                 WHERE (server_id, month) = (own.server_id, own.month) AND user_id NOT IN (
                     SELECT user_id FROM marks
                     WHERE server_id = own.server_id AND mark = 'unranked')))"""


class Schedule(NamedTuple):
    since: int = 0
    """When the nights were set or resumed. No earlier one is held late."""
    lapses: int = 0
    """How many nights in a row have had too few players."""


class Night(NamedTuple):
    """A night whose lobby has been opened."""

    server_id: int
    day: date
    ended: bool
    kind: str
    key: str

    @property
    def event_card(self) -> CardId:
        return CardId(self.kind, self.key)


class Title(NamedTuple):
    month: date
    name: str


async def schedule(tx: Transaction, server_id: int) -> Schedule:
    sql = "SELECT since, lapses FROM night_schedules WHERE server_id = :id"
    return await tx.fetch_one(Schedule, sql, id=server_id) or Schedule()


async def set_schedule(tx: Transaction, server_id: int, new: Schedule) -> None:
    sql = "REPLACE INTO night_schedules (server_id, since, lapses) VALUES (:id, :since, :lapses)"
    await tx.execute(sql, id=server_id, **new._asdict())


async def was_held(tx: Transaction, server_id: int, day: date) -> bool:
    sql = "SELECT 1 FROM nights WHERE server_id = :server_id AND day = :day"
    return await tx.finds_any(sql, server_id=server_id, day=day)


async def add(tx: Transaction, event: Event) -> None:
    """Record that an event is its day's game night."""
    await tx.execute(
        f"""INSERT INTO nights (server_id, day, season, topic, key)
            VALUES (:server_id, :day, {PRESENT_SEASON}, :kind, :key)""",
        server_id=event.server_id,
        day=event.day,
        **event.card._asdict(),
    )


async def find_night(tx: Transaction, event_card: CardId) -> Night | None:
    """Return the game night that opened this event, or None if a member opened it."""
    found = await _nights(tx, "topic = :kind AND key = :key", **event_card._asdict())
    return found[0] if found else None


async def nights_of(tx: Transaction, server_id: int, month: date) -> list[Night]:
    """Return a month's nights, the earliest first."""
    return await _nights(tx, _THE_MONTH, server_id=server_id, month=month)


async def unpaid_after(tx: Transaction, server_id: int, day: date) -> list[Night]:
    """Return the nights of later days in which nobody has won points."""
    condition = """server_id = :server_id AND day > :day
                   AND day NOT IN (SELECT day FROM night_points WHERE server_id = :server_id)"""
    return await _nights(tx, condition, server_id=server_id, day=day)


async def forget(tx: Transaction, event_card: CardId) -> None:
    """Remove a night that paid nothing, so that its day can have another."""
    await tx.execute(
        "DELETE FROM nights WHERE topic = :kind AND key = :key", **event_card._asdict()
    )


async def end(tx: Transaction, night: Night) -> None:
    """Record that a night is over. Its points count in the present season."""
    await tx.execute(
        f"""UPDATE nights SET ended = TRUE, season = {PRESENT_SEASON}
            WHERE server_id = :server_id AND day = :day""",
        **night._asdict(),
    )


def add_points(tx: Transaction, night: Night, placing: Placing, points: int) -> None:
    tx.defer(
        """INSERT INTO night_points (server_id, day, user_id, name, points)
           VALUES (:server_id, :day, :user_id, :name, :points)""",
        points=points,
        **night._asdict(),
        **placing._asdict(),
    )


async def standings(
    tx: Transaction, server_id: int, since: date, until: date, season: int | None = None
) -> list[Standing]:
    return await tx.fetch_all(
        Standing,
        f"""WITH best AS (
                SELECT user_id, name, points,
                    row_number() OVER (PARTITION BY user_id, {_MONTH} ORDER BY points DESC) AS nth
                FROM night_points JOIN nights USING (server_id, day)
                WHERE server_id = :server_id AND season = {ASKED_SEASON}
                  AND day BETWEEN :since AND :until)
            SELECT rank() OVER (ORDER BY sum(points) DESC) AS rank, user_id, name,
                   sum(points) AS points
            FROM best WHERE nth <= {NIGHTS_COUNTED} GROUP BY user_id ORDER BY rank, user_id""",
        server_id=server_id,
        season=season,
        since=since,
        until=until,
    )


async def undecided_months(tx: Transaction, server_id: int) -> list[date]:
    """Return the months that have had nights and no crowning, the earliest first."""
    months = await tx.fetch_column(
        f"""SELECT {_MONTH} AS month FROM nights WHERE server_id = :server_id
            GROUP BY month HAVING NOT max(crowned) ORDER BY month""",
        server_id=server_id,
    )
    return list(map(date.fromisoformat, months))


async def crown(
    tx: Transaction, server_id: int, month: date, best: Sequence[Standing], day: date
) -> None:
    """Record that a month was decided on `day`, with its best few."""
    sql = f"UPDATE nights SET crowned = TRUE WHERE {_THE_MONTH}"
    await tx.execute(sql, server_id=server_id, month=month)
    for standing in best:
        tx.defer(
            """INSERT INTO night_titles (server_id, month, user_id, name, day, place)
               VALUES (:server_id, :month, :user_id, :name, :day, :rank)""",
            server_id=server_id,
            month=month,
            day=day,
            **standing._asdict(),
        )


async def undo_early_crowning(tx: Transaction, night: Night) -> None:
    """Make the month of a night undecided again, unless it was decided on an earlier day.

    A title that is dated on or after the day of a night which is only now ending was awarded while
    the host's clock was ahead.
    """
    values = {"server_id": night.server_id, "month": night.day.replace(day=1), "day": night.day}
    titles = "night_titles WHERE server_id = :server_id AND month = :month"
    if not await tx.finds_any(f"SELECT 1 FROM {titles} AND day < :day", **values):
        await tx.execute(f"DELETE FROM {titles}", **values)
        await tx.execute(f"UPDATE nights SET crowned = FALSE WHERE {_THE_MONTH}", **values)


async def champions(tx: Transaction, server_id: int, month: date) -> list[Title]:
    sql = f"SELECT month, name FROM {_TITLES} WHERE server_id = :server_id AND month = :month"
    return await tx.fetch_all(Title, sql, server_id=server_id, month=month)


async def awarded_on(tx: Transaction, server_id: int, day: date) -> list[Title]:
    sql = f"SELECT month, name FROM {_TITLES} WHERE server_id = :id AND day = :day ORDER BY month"
    return await tx.fetch_all(Title, sql, id=server_id, day=day)


async def record(tx: Transaction, server_id: int, user_id: int) -> tuple[int, int]:
    """Return how many nights a member has played in a server, and how many titles they hold."""
    theirs = "server_id = :server_id AND user_id = :user_id"
    (row,) = await tx.fetch_rows(
        f"""SELECT (SELECT count(*) FROM night_points WHERE {theirs}) AS nights,
                   (SELECT count(*) FROM {_TITLES} WHERE {theirs}) AS titles""",
        server_id=server_id,
        user_id=user_id,
    )
    return row["nights"], row["titles"]


async def export_points(tx: Transaction, user_id: int) -> object:
    return await members.fetch_json(
        tx,
        """SELECT json_object('server_id', CAST(server_id AS TEXT), 'day', day, 'name', name,
                              'points', points)
           FROM night_points WHERE user_id = :user_id""",
        user_id=user_id,
    )


async def export_titles(tx: Transaction, user_id: int) -> object:
    return await members.fetch_json(
        tx,
        """SELECT json_object('server_id', CAST(server_id AS TEXT), 'name', name,
                              'month', substr(month, 1, 7), 'place', place)
           FROM night_titles WHERE user_id = :user_id""",
        user_id=user_id,
    )


async def erase(tx: Transaction, user_id: int) -> None:
    for table in ("night_points", "night_titles"):
        await tx.execute(f"DELETE FROM {table} WHERE user_id = :id", id=user_id)


async def _nights(tx: Transaction, condition: str, /, **parameters: object) -> list[Night]:
    sql = f"SELECT server_id, day, ended, topic AS kind, key FROM nights WHERE {condition}"
    return await tx.fetch_all(Night, f"{sql} ORDER BY day", **parameters)

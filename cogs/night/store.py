"""The nights that a server has held, the points won in them, and each month's champions."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.store import cards, members, servers
from bot.store.cards import Subject
from bot.store.database import Transaction
from bot.store.results import Standing

NIGHTS_COUNTED = 3
"""A member's best, of each month."""
_MONTH = "date(day, 'start of month')"
_TITLES = """(SELECT * FROM night_titles AS own WHERE (user_id, place) IN (
                 SELECT user_id, min(place) OVER () FROM night_titles
                 WHERE (server_id, month) = (own.server_id, own.month) AND user_id NOT IN (
                     SELECT user_id FROM marks
                     WHERE server_id = own.server_id AND mark = 'unranked')))"""


class Schedule(NamedTuple):
    since: int = 0
    lapses: int = 0


class Night(NamedTuple):
    day: date
    ended: bool
    card: Subject
    """That of its event."""


class Title(NamedTuple):
    month: date
    name: str


async def schedule(tx: Transaction, server_id: int) -> Schedule:
    rows = await tx.run("SELECT since, lapses FROM night_schedules WHERE server_id = ?", server_id)
    return Schedule(*rows[0]) if rows else Schedule()


async def set_schedule(tx: Transaction, server_id: int, new: Schedule) -> None:
    await tx.run("REPLACE INTO night_schedules VALUES (?, ?, ?)", server_id, *new)


async def was_held(tx: Transaction, server_id: int, day: date) -> bool:
    where = server_id, day.isoformat()
    return bool(await tx.value("SELECT 1 FROM nights WHERE server_id = ? AND day = ?", *where))


async def add(tx: Transaction, server_id: int, day: date, card: Subject) -> None:
    await tx.run(
        "INSERT INTO nights (server_id, day, season, topic, key) VALUES (?, ?, ?, ?, ?)",
        *(server_id, day.isoformat(), await servers.season(tx, server_id), *card),
    )


async def night_of(tx: Transaction, card: Subject) -> tuple[int, Night] | None:
    """With its server."""
    select = "SELECT server_id, day, ended FROM nights WHERE topic = ? AND key = ?"
    for server_id, day, ended in await tx.run(select, *card):
        return server_id, Night(date.fromisoformat(day), ended, card)
    return None


async def nights_of(tx: Transaction, server_id: int, month: date) -> list[Night]:
    """The earliest first."""
    return await _nights(tx, f"server_id = ? AND {_MONTH} = ?", server_id, month.isoformat())


async def unpaid_after(tx: Transaction, server_id: int, day: date) -> list[Night]:
    """The nights of later days in which nobody has won points."""
    paid = "SELECT day FROM night_points WHERE server_id = ?1"
    condition = f"server_id = ?1 AND day > ?2 AND day NOT IN ({paid})"
    return await _nights(tx, condition, server_id, day.isoformat())


async def forget(tx: Transaction, card: Subject) -> None:
    """Remove a night that paid nothing, so that its day can have another."""
    await tx.run("DELETE FROM nights WHERE topic = ? AND key = ?", *card)


async def end(
    tx: Transaction, server_id: int, day: date, paid: Sequence[tuple[int, str, int]]
) -> None:
    """`paid` holds each member's id, name and points. They count in the present season."""
    where = server_id, day.isoformat()
    await tx.run(
        "UPDATE nights SET ended = TRUE, season = ? WHERE server_id = ? AND day = ?",
        *(await servers.season(tx, server_id), *where),
    )
    rows = [(*where, *row) for row in paid]
    await tx.run_many("INSERT INTO night_points VALUES (?, ?, ?, ?, ?)", rows)


async def standings(tx: Transaction, server_id: int, since: date, until: date) -> list[Standing]:
    rows = await tx.run(
        f"""WITH best AS (
                SELECT user_id, name, points,
                    row_number() OVER (PARTITION BY user_id, {_MONTH} ORDER BY points DESC) AS nth
                FROM night_points JOIN nights USING (server_id, day)
                WHERE server_id = ? AND season = ? AND day BETWEEN ? AND ?)
            SELECT rank() OVER (ORDER BY sum(points) DESC), user_id, name, sum(points), NULL
            FROM best WHERE nth <= {NIGHTS_COUNTED} GROUP BY user_id ORDER BY 1, user_id""",
        *(server_id, await servers.season(tx, server_id), since.isoformat(), until.isoformat()),
    )
    return [Standing(*row) for row in rows]


async def undecided_months(tx: Transaction, server_id: int) -> list[date]:
    """Those with nights and no crowning, the earliest first."""
    rows = await tx.run(
        f"""SELECT {_MONTH} FROM nights WHERE server_id = ? GROUP BY 1
            HAVING NOT max(crowned) ORDER BY 1""",
        server_id,
    )
    return [date.fromisoformat(month) for (month,) in rows]


async def crown(
    tx: Transaction, server_id: int, month: date, best: Sequence[Standing], day: date
) -> None:
    where = server_id, month.isoformat()
    await tx.run(f"UPDATE nights SET crowned = TRUE WHERE server_id = ? AND {_MONTH} = ?", *where)
    rows = [(*where, each.user_id, each.name, day.isoformat(), each.rank) for each in best]
    await tx.run_many("INSERT INTO night_titles VALUES (?, ?, ?, ?, ?, ?)", rows)


async def undo_early_crowning(tx: Transaction, server_id: int, day: date) -> None:
    """Make the month of a night undecided again, unless it was decided on an earlier day.

    A title that is dated on or after the day of a night which is only now ending was awarded while
    the host's clock was ahead.
    """
    where = server_id, day.replace(day=1).isoformat()
    titles = "night_titles WHERE server_id = ? AND month = ?"
    if await tx.value(f"SELECT 1 FROM {titles} AND day < ?", *where, day.isoformat()):
        return
    await tx.run(f"DELETE FROM {titles}", *where)
    await tx.run(f"UPDATE nights SET crowned = FALSE WHERE server_id = ? AND {_MONTH} = ?", *where)


async def champions(tx: Transaction, server_id: int, month: date) -> list[Title]:
    rows = await tx.run(
        f"SELECT name FROM {_TITLES} WHERE server_id = ? AND month = ?",
        *(server_id, month.isoformat()),
    )
    return [Title(month, name) for (name,) in rows]


async def awarded_on(tx: Transaction, server_id: int, day: date) -> list[Title]:
    rows = await tx.run(
        f"SELECT month, name FROM {_TITLES} WHERE server_id = ? AND day = ? ORDER BY month",
        *(server_id, day.isoformat()),
    )
    return [Title(date.fromisoformat(month), name) for month, name in rows]


async def record(tx: Transaction, server_id: int, user_id: int) -> tuple[int, int]:
    """How many nights a member has played in a server, and how many titles they hold."""
    count = "(SELECT count(*) FROM {} WHERE server_id = ?1 AND user_id = ?2)".format
    select = f"SELECT {count('night_points')}, {count(_TITLES)}"
    ((nights, titles),) = await tx.run(select, server_id, user_id)
    return nights, titles


async def export_points(tx: Transaction, user_id: int) -> object:
    select = """SELECT json_object('server_id', CAST(server_id AS TEXT), 'day', day, 'name', name,
                                   'points', points) FROM night_points WHERE user_id = ?"""
    return await members.described(tx, select, user_id)


async def export_titles(tx: Transaction, user_id: int) -> object:
    select = """SELECT json_object('server_id', CAST(server_id AS TEXT), 'name', name,
                                   'month', substr(month, 1, 7), 'place', place)
                FROM night_titles WHERE user_id = ?"""
    return await members.described(tx, select, user_id)


async def erase(tx: Transaction, user_id: int) -> None:
    for table in ("night_points", "night_titles"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)


async def was_seen(tx: Transaction, card: Subject) -> bool:
    """Whether an event's card ever reached its channel."""
    found = await cards.find(tx, card)
    return bool(found and found.posted)


async def _nights(tx: Transaction, condition: str, *values: object) -> list[Night]:
    select = f"SELECT day, ended, topic, key FROM nights WHERE {condition} ORDER BY day"
    return [
        Night(date.fromisoformat(day), ended, Subject(topic, key))
        for day, ended, topic, key in await tx.run(select, *values)
    ]

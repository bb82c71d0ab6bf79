"""Who was crowned for a week or a month, and who holds the champion's role."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from bot.db import members, timers
from bot.db.timers import TimerKind
from bot.db.transaction import Transaction

_ELIGIBLE = """SELECT * FROM titles WHERE (server_id, user_id) NOT IN (
                   SELECT server_id, user_id FROM marks
                   WHERE server_id = titles.server_id AND mark != 'cleared')"""


class Title(NamedTuple):
    period: str
    kind: str
    user_id: int
    name: str
    place: int = 1


class RoleChange(NamedTuple):
    role_id: int
    user_id: int
    give: bool


ROLE_TIMER = TimerKind("role", RoleChange)
"""The timer that gives the champion's role to a member, or takes it from them."""


async def award(
    tx: Transaction, server_id: int, day: date, period: str, titles: Sequence[Title]
) -> None:
    """Store titles, in place of any that were awarded that day for that period."""
    sql = "DELETE FROM titles WHERE server_id = :server_id AND day = :day AND period = :period"
    tx.defer(sql, server_id=server_id, day=day, period=period)
    for title in titles:
        tx.defer(
            """INSERT INTO titles (server_id, day, period, kind, user_id, name, place)
               VALUES (:server_id, :day, :period, :kind, :user_id, :name, :place)""",
            server_id=server_id,
            day=day,
            **title._asdict(),
        )


async def awarded_on(tx: Transaction, server_id: int, day: date) -> list[Title]:
    return await _titles(tx, "day = :day", server_id=server_id, day=day)


async def won_by(tx: Transaction, server_id: int, user_id: int) -> list[Title]:
    return await _titles(tx, "user_id = :user_id", server_id=server_id, user_id=user_id)


async def pass_role(
    tx: Transaction, server_id: int, role_id: int | None, user_ids: Collection[int], now: int
) -> None:
    """Have the role taken from whoever holds it, and given to these members."""
    sql = "DELETE FROM champions WHERE server_id = :id RETURNING role_id, user_id"
    for row in await tx.fetch_rows(sql, id=server_id):
        if row["role_id"] != role_id or row["user_id"] not in user_ids:
            _change_role(tx, server_id, RoleChange(row["role_id"], row["user_id"], give=False), now)
    if not role_id:
        return
    for user_id in user_ids:
        tx.defer(
            """INSERT INTO champions (server_id, role_id, user_id)
               VALUES (:server_id, :role_id, :user_id)""",
            server_id=server_id,
            role_id=role_id,
            user_id=user_id,
        )
        _change_role(tx, server_id, RoleChange(role_id, user_id, give=True), now)


async def holders(tx: Transaction, server_id: int) -> set[int]:
    """Return the members who have been given the champion's role."""
    sql = "SELECT user_id FROM champions WHERE server_id = :id"
    return set(await tx.fetch_column(sql, id=server_id))


async def export(tx: Transaction, user_id: int) -> object:
    return await members.fetch_json(
        tx,
        """SELECT json_object('server_id', CAST(server_id AS TEXT), 'awarded', day,
                              'for', period, 'by', kind, 'name', name, 'place', place)
           FROM titles WHERE user_id = :user_id""",
        user_id=user_id,
    )


async def export_roles(tx: Transaction, user_id: int) -> object:
    return await members.fetch_json(
        tx,
        """SELECT json_object('server_id', CAST(server_id AS TEXT),
                              'role_id', CAST(role_id AS TEXT))
           FROM champions WHERE user_id = :user_id""",
        user_id=user_id,
    )


async def erase(tx: Transaction, user_id: int, now: int) -> None:
    """Erase a member's titles. Their role is taken now, as no record of it will be left."""
    await tx.execute("DELETE FROM titles WHERE user_id = :id", id=user_id)
    sql = "DELETE FROM champions WHERE user_id = :id RETURNING server_id, role_id"
    for row in await tx.fetch_rows(sql, id=user_id):
        _change_role(tx, row["server_id"], RoleChange(row["role_id"], user_id, give=False), now)


def _change_role(tx: Transaction, server_id: int, change: RoleChange, now: int) -> None:
    timers.cancel(tx, ROLE_TIMER, change._replace(give=not change.give))
    timers.put(tx, ROLE_TIMER.at(change, server_id, now))


async def _titles(tx: Transaction, condition: str, /, **parameters: object) -> list[Title]:
    """Select titles. Each goes to the best placed of those who are neither held nor unranked."""
    return await tx.fetch_all(
        Title,
        f"""SELECT period, kind, user_id, name, place FROM ({_ELIGIBLE}) AS t
            WHERE server_id = :server_id AND {condition} AND place = (
                SELECT min(place) FROM ({_ELIGIBLE})
                WHERE (server_id, day, period, kind) = (t.server_id, t.day, t.period, t.kind))
            ORDER BY period DESC, kind, user_id""",
        **parameters,
    )

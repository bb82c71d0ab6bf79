"""The queries that every kind of event has. Each kind has two tables of its own."""

import json
from collections.abc import Collection, Mapping
from dataclasses import MISSING, fields, replace
from typing import Generic

from bot.db import cards, servers
from bot.db.results import PRESENT_SEASON
from bot.db.transaction import Transaction
from cogs.events.model import E, Event, P


class EventStore(Generic[E, P]):
    """Stores one kind of event and its players. A subclass names its tables and their columns."""

    event_type: type[E]
    player_type: type[P]
    table: str
    players_table: str
    event_column: str
    """The column of `players_table` that holds an event's id."""
    is_live: str
    """The condition of the table's unique index of live events."""
    leader_first: str
    """The order of `players`."""

    async def create(self, tx: Transaction, event: E) -> E:
        """Store a new event, and return it with its id."""
        servers.ensure(tx, event.server_id)
        values = _columns_of(event, leave_out=("id", "deadline"))
        event_id = await tx.fetch_value(
            f"""INSERT INTO {self.table} (season, {", ".join(values)})
                VALUES ({PRESENT_SEASON}, :{", :".join(values)}) RETURNING id""",
            **values,
        )
        return replace(event, id=event_id)

    async def by_id(self, tx: Transaction, event_id: int) -> E | None:
        return await self._select_event(tx, "id = :id", id=event_id)

    async def in_channel(self, tx: Transaction, channel_id: int) -> E | None:
        """Return a channel's live event."""
        return await self._select_event(tx, f"channel_id = :id AND {self.is_live}", id=channel_id)

    async def move_to_present_season(self, tx: Transaction, event: E) -> None:
        """Have an event's points count in the season in which it ends."""
        sql = f"UPDATE {self.table} SET season = {PRESENT_SEASON} WHERE id = :id"
        await tx.execute(sql, server_id=event.server_id, id=event.id)

    async def players(self, tx: Transaction, event_id: int) -> list[P]:
        """Return an event's players, the leader first."""
        condition = f"{self.event_column} = :id ORDER BY {self.leader_first}"
        return await self._select_players(tx, condition, id=event_id)

    async def player(self, tx: Transaction, event_id: int, user_id: int) -> P | None:
        condition = f"{self.event_column} = :id AND user_id = :user_id"
        found = await self._select_players(tx, condition, id=event_id, user_id=user_id)
        return found[0] if found else None

    async def player_by_id(self, tx: Transaction, player_id: int | None) -> P | None:
        found = await self._select_players(tx, "id = :id", id=player_id)
        return found[0] if found else None

    async def count_players(self, tx: Transaction, event_id: int) -> int:
        sql = f"SELECT count(*) FROM {self.players_table} WHERE {self.event_column} = :id"
        return int(await tx.fetch_value(sql, id=event_id))

    async def add_player(self, tx: Transaction, event: E, **values: object) -> P:
        """Add a player, given the values of the columns that have no default."""
        player_id = await tx.fetch_value(
            f"""INSERT INTO {self.players_table} ({self.event_column}, {", ".join(values)})
                VALUES (:event_id, :{", :".join(values)}) RETURNING id""",
            event_id=event.id,
            **values,
        )
        await cards.redraw(tx, event.card)
        (player,) = await self._select_players(tx, "id = :id", id=player_id)
        return player

    async def remove_player(self, tx: Transaction, player: P) -> None:
        await tx.execute(f"DELETE FROM {self.players_table} WHERE id = :id", id=player.id)
        await cards.redraw(tx, self.event_type.card_kind.id(player.event_id))
        await cards.redraw(tx, player.card)

    async def erase(self, tx: Transaction, user_id: int) -> None:
        """Take a member out of every event, and redraw the cards that still show them."""
        shown = json.dumps(await cards.live_keys(tx, self.event_type.card_kind))
        condition = (
            f"user_id = :id AND {self.event_column} IN (SELECT value FROM json_each(:shown))"
        )
        for player in await self._select_players(tx, condition, id=user_id, shown=shown):
            await self.remove_player(tx, player)
        await tx.execute(f"DELETE FROM {self.players_table} WHERE user_id = :id", id=user_id)

    async def _select_event(
        self, tx: Transaction, condition: str, /, **parameters: object
    ) -> E | None:
        columns = [each.name for each in fields(self.event_type) if each.name != "deadline"]
        return await tx.fetch_one(
            self.event_type,
            f"""SELECT {", ".join(columns)}, coalesce(
                    (SELECT due FROM timers WHERE kind = :timer AND key = CAST(id AS TEXT)), 0
                ) AS deadline
                FROM {self.table} WHERE {condition}""",
            timer=self.event_type.stage_timer.name,
            **parameters,
        )

    async def _select_players(
        self, tx: Transaction, condition: str, /, **parameters: object
    ) -> list[P]:
        """Select players. A field of theirs that has a default is no column."""
        stored = [each.name for each in fields(self.player_type) if each.default is MISSING]
        stored.remove("event_id")
        return await tx.fetch_all(
            self.player_type,
            f"""SELECT {self.event_column} AS event_id, {", ".join(stored)}
                FROM {self.players_table} WHERE {condition}""",
            **parameters,
        )


def _columns_of(event: Event, leave_out: Collection[str]) -> dict[str, object]:
    return {
        name: json.dumps(value) if isinstance(value, Mapping) else value
        for name, value in vars(event).items()
        if name not in leave_out
    }

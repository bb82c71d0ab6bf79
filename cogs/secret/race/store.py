"""Races, their racers, and the rounds that those play in each heat."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from bot.db import cards, lookup, members
from bot.db.cards import CardKind
from bot.db.records import Match
from bot.db.results import PRESENT_SEASON
from bot.db.timers import TimerKind
from bot.db.transaction import Transaction
from cogs.events.model import Event, Player, PlayerKey
from cogs.events.store import EventStore

RACE = "race"
"""The key of a heat's mode."""
RACE_CARD = CardKind(RACE, int)
RACER_CARD = CardKind("racer", PlayerKey)
CALL_CARD = CardKind("race call", int, editable=False)
CALL_TIMER = TimerKind("race call", int)
STAGE_TIMER = TimerKind(RACE, int)
USUAL_HEATS = 5

_ITS_ROUNDS = "SELECT match_id FROM racers CROSS JOIN heats ON racer_id = id WHERE race_id = :id"


@dataclass(frozen=True, kw_only=True)
class Race(Event):
    card_kind = RACE_CARD
    stage_timer = STAGE_TIMER

    heats: int = USUAL_HEATS
    level: str = "easy"
    assisted: bool = False
    heat: int = 0
    """The present or last heat, from 1."""
    setup: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """That heat's `RoundSetup`, as stored."""


@dataclass(frozen=True, kw_only=True)
class Racer(Player):
    card_kind = RACER_CARD

    first_heat: int
    """The heat from which they joined, or came back after sitting out."""
    last_heat: int
    """The last heat in which they guessed."""
    awaited: bool
    """The present heat waits for them."""
    ranked: bool
    pressed: bool
    """They have pressed Join or Play, and so have a message for their board."""

    @property
    def played(self) -> bool:
        return bool(self.last_heat)

    @property
    def last_active_heat(self) -> int:
        """The last heat in which they guessed, or during which they joined or came back."""
        return max(self.last_heat, self.first_heat - 1)


class RaceStore(EventStore[Race, Racer]):
    event_type, player_type = Race, Racer
    table, players_table, event_column = "races", "racers", "race_id"
    is_live = "stage IN ('lobby', 'heat', 'pause')"
    leader_first = "points DESC, id"

    async def save(self, tx: Transaction, race: Race) -> None:
        """Store a change of stage, and redraw the public card."""
        sql = "UPDATE races SET stage = :stage, heat = :heat, setup = :setup WHERE id = :id"
        await tx.execute(
            sql, stage=race.stage, heat=race.heat, setup=json.dumps(race.setup), id=race.id
        )
        await cards.redraw(tx, race.card)

    async def update_racer(self, tx: Transaction, racer_id: int, **values: object) -> None:
        """Set some of a racer's columns."""
        changes = ", ".join(f"{column} = :{column}" for column in values)
        await tx.execute(f"UPDATE racers SET {changes} WHERE id = :id", id=racer_id, **values)

    async def place(self, tx: Transaction, racer: Racer) -> int:
        sql = "SELECT count(*) + 1 FROM racers WHERE race_id = :id AND points > :points"
        return int(await tx.fetch_value(sql, id=racer.event_id, points=racer.points))

    async def await_racers(self, tx: Transaction, race: Race) -> None:
        """Have a new heat wait for its newcomers, and for those who guessed in the last."""
        sql = "UPDATE racers SET awaited = :heat IN (first_heat, last_heat + 1) WHERE race_id = :id"
        await tx.execute(sql, heat=race.heat, id=race.id)

    async def awaits_anyone(self, tx: Transaction, race: Race) -> bool:
        sql = "SELECT 1 FROM racers WHERE race_id = :id AND awaited LIMIT 1"
        return await tx.finds_any(sql, id=race.id)

    async def add_points(self, tx: Transaction, racer_id: int, points: int) -> None:
        """Add a heat's points to a racer, who is then no longer awaited."""
        sql = "UPDATE racers SET awaited = FALSE, points = points + :points WHERE id = :id"
        await tx.execute(sql, points=points, id=racer_id)

    async def add_round(self, tx: Transaction, racer_id: int, heat: int, match_id: int) -> None:
        sql = "INSERT INTO heats (racer_id, heat, match_id) VALUES (:racer_id, :heat, :match_id)"
        await tx.execute(sql, racer_id=racer_id, heat=heat, match_id=match_id)

    async def round_of(self, tx: Transaction, racer_id: int, heat: int) -> Match | None:
        sql = "SELECT match_id FROM heats WHERE racer_id = :racer_id AND heat = :heat"
        match_id = await tx.fetch_value(sql, racer_id=racer_id, heat=heat)
        return None if match_id is None else await lookup.by_id(tx, match_id)

    async def heat_points(self, tx: Transaction, race: Race) -> dict[int, int]:
        """Return, by racer, the points of each round of the present heat that has a result."""
        rows = await tx.fetch_rows(
            """SELECT racer_id, results.points FROM racers CROSS JOIN heats ON racer_id = racers.id
               CROSS JOIN results USING (match_id) WHERE race_id = :id AND heat = :heat""",
            id=race.id,
            heat=race.heat,
        )
        return {row["racer_id"]: row["points"] for row in rows}

    async def move_to_present_season(self, tx: Transaction, event: Race) -> None:
        await super().move_to_present_season(tx, event)
        await tx.execute(
            f"""UPDATE results SET season = {PRESENT_SEASON}
                WHERE match_id IN ({_ITS_ROUNDS}) AND season != {PRESENT_SEASON}""",
            server_id=event.server_id,
            id=event.id,
        )

    async def rank(self, tx: Transaction, race: Race, most_a_day: int) -> None:
        """Let a finished race count for those who played, unless they have had the day's share."""
        await tx.execute(
            """UPDATE racers SET ranked = TRUE
               WHERE race_id = :id AND last_heat AND user_id NOT IN (
                   SELECT user_id FROM marks WHERE server_id = :server_id AND mark = 'unranked')
               AND :most_a_day > (
                   SELECT count(*) FROM racers AS before
                   CROSS JOIN races ON races.id = before.race_id
                   WHERE before.user_id = racers.user_id AND before.ranked
                     AND (server_id, day, season)
                       = (SELECT server_id, day, season FROM races WHERE id = :id))""",
            id=race.id,
            server_id=race.server_id,
            most_a_day=most_a_day,
        )
        sql = f"UPDATE results SET ranked = TRUE WHERE match_id IN ({_ITS_ROUNDS} AND ranked)"
        await tx.execute(sql, id=race.id)

    async def delete_results(self, tx: Transaction, race: Race) -> None:
        await tx.execute(f"DELETE FROM results WHERE match_id IN ({_ITS_ROUNDS})", id=race.id)

    async def count_begun(self, tx: Transaction, server_id: int, since: date, until: date) -> int:
        count: int = await tx.fetch_value(
            """SELECT count(*) FROM races
               WHERE server_id = :server_id AND day BETWEEN :since AND :until AND heat > 0""",
            server_id=server_id,
            since=since,
            until=until,
        )
        return count

    async def setups_in_play(self, tx: Transaction, server_id: int) -> list[str]:
        sql = "SELECT setup FROM races WHERE server_id = :id AND stage = 'heat'"
        return await tx.fetch_column(sql, id=server_id)

    async def export(self, tx: Transaction, user_id: int) -> object:
        return await members.fetch_json(
            tx,
            """SELECT json_object(
                   'race', race_id, 'server_id', CAST(server_id AS TEXT), 'day', day, 'name', name,
                   'made_it', json(iif(maker, 'true', 'false')), 'first_heat', first_heat,
                   'last_heat', last_heat, 'points', points,
                   'ranked', json(iif(ranked, 'true', 'false')))
               FROM racers CROSS JOIN races ON races.id = race_id WHERE user_id = :user_id""",
            user_id=user_id,
        )


races = RaceStore()

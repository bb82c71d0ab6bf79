"""Races, their racers, and the rounds that those play in each heat."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from bot.store import cards, lookup, members, servers
from bot.store.cards import Subject
from bot.store.database import Transaction
from bot.store.records import Match

RACE = "race"
"""The key of its mode, the topic of its public card, and the timer that ends each stage."""
RACER = "racer"
"""The topic of a racer's private card, which serves them through every heat."""
_ROUNDS = "SELECT match_id FROM racers CROSS JOIN heats ON racer_id = id WHERE race_id = ?"


class Stage(StrEnum):
    LOBBY = "lobby"
    HEAT = "heat"
    PAUSE = "pause"
    OVER = "over"
    LAPSED = "lapsed"
    STOPPED = "stopped"


@dataclass(frozen=True, kw_only=True)
class Race:
    id: int = 0
    server_id: int
    channel_id: int
    day: date
    heats: int
    level: str
    assisted: bool
    stage: Stage = Stage.LOBBY
    heat: int = 0
    setup: Mapping[str, Any] = field(default_factory=dict, repr=False)
    deadline: int = 0
    """When the present stage ends."""

    @property
    def live(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.HEAT, Stage.PAUSE)

    @property
    def in_lobby(self) -> bool:
        return self.stage is Stage.LOBBY

    @property
    def card(self) -> Subject:
        return Subject(RACE, str(self.id))


class Racer(NamedTuple):
    id: int
    race_id: int
    user_id: int
    name: str
    maker: bool
    first_heat: int
    """The one from which they joined, or came back after sitting out."""
    last_heat: int
    """The last in which they guessed."""
    awaited: bool
    points: int
    ranked: bool
    pressed: bool = True
    """They have pressed Join or Play, and so have a message for their board."""

    @property
    def card(self) -> Subject:
        return racer_card(self.race_id, self.id)

    @property
    def played(self) -> bool:
        return bool(self.last_heat)

    @property
    def score(self) -> tuple[int]:
        return (self.points,)


def racer_card(race_id: int, racer_id: int) -> Subject:
    return Subject(RACER, f"{race_id}.{racer_id}")


async def create(tx: Transaction, race: Race) -> Race:
    """Raises Conflict if the channel already has one."""
    await servers.ensure(tx, race.server_id)
    race_id = await tx.value(
        "INSERT INTO races VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0, '{}') RETURNING id",
        race.server_id,
        race.channel_id,
        race.day.isoformat(),
        await servers.season(tx, race.server_id),
        race.heats,
        race.level,
        race.assisted,
        race.stage,
    )
    return replace(race, id=race_id)


async def by_id(tx: Transaction, race_id: int) -> Race | None:
    return await _race(tx, "id = ?", race_id)


async def in_channel(tx: Transaction, channel_id: int) -> Race | None:
    return await _race(tx, "channel_id = ? AND stage IN ('lobby', 'heat', 'pause')", channel_id)


async def save(tx: Transaction, race: Race) -> None:
    """Store a change of stage. The racers' own cards are left to the caller."""
    setup = json.dumps(race.setup)
    await tx.run(
        "UPDATE races SET stage = ?, heat = ?, setup = ? WHERE id = ?",
        *(race.stage, race.heat, setup, race.id),
    )
    await cards.touch(tx, race.card)


async def racers(tx: Transaction, race_id: int) -> list[Racer]:
    """The leader first."""
    return await _racers(tx, "race_id = ? ORDER BY points DESC, id", race_id)


async def racer(tx: Transaction, race_id: int, user_id: int) -> Racer | None:
    return next(iter(await _racers(tx, "race_id = ? AND user_id = ?", race_id, user_id)), None)


async def racer_by_id(tx: Transaction, racer_id: int) -> Racer | None:
    return next(iter(await _racers(tx, "id = ?", racer_id)), None)


async def place(tx: Transaction, of: Racer) -> int:
    ahead = await tx.value(
        "SELECT count(*) FROM racers WHERE race_id = ? AND points > ?", of.race_id, of.points
    )
    return int(ahead) + 1


async def head_count(tx: Transaction, race_id: int) -> tuple[int, int]:
    """How many are in the race, and for how many the heat still waits."""
    ((entered, awaited),) = await tx.run(
        "SELECT count(*), total(awaited) FROM racers WHERE race_id = ?", race_id
    )
    return entered, int(awaited)


async def enter(tx: Transaction, race: Race, user_id: int, name: str, *, maker: bool) -> Racer:
    """Add a racer, from the next heat."""
    (row,) = await tx.run(
        """INSERT INTO racers (race_id, user_id, name, maker, first_heat, pressed)
           VALUES (?, ?, ?, ?, ?, ?) RETURNING *""",
        *(race.id, user_id, name, maker, race.heat + 1, not maker),
    )
    await cards.touch(tx, race.card)
    return Racer(*row)


async def remove(tx: Transaction, leaver: Racer) -> None:
    await tx.run("DELETE FROM racers WHERE id = ?", leaver.id)
    await cards.touch(tx, Subject(RACE, str(leaver.race_id)))
    await cards.touch(tx, leaver.card)


async def in_play(tx: Transaction, server_id: int, day: date) -> list[str]:
    rows = await tx.run("SELECT setup FROM races WHERE server_id = ? AND stage = 'heat'", server_id)
    return [setup for (setup,) in rows]


async def export(tx: Transaction, user_id: int) -> object:
    select = """SELECT json_object(
                    'race', race_id, 'server_id', CAST(server_id AS TEXT), 'day', day, 'name', name,
                    'made_it', json(iif(maker, 'true', 'false')), 'first_heat', first_heat,
                    'last_heat', last_heat, 'points', points,
                    'ranked', json(iif(ranked, 'true', 'false')))
                FROM racers CROSS JOIN races ON races.id = race_id WHERE user_id = ?"""
    return await members.described(tx, select, user_id)


async def erase(tx: Transaction, user_id: int) -> None:
    on_a_card = f"race_id IN (SELECT CAST(key AS INTEGER) FROM cards WHERE topic = '{RACE}')"
    for entry in await _racers(tx, f"user_id = ? AND {on_a_card}", user_id):
        await remove(tx, entry)
    await tx.run("DELETE FROM racers WHERE user_id = ?", user_id)


async def await_racers(tx: Transaction, race: Race) -> None:
    """A new heat waits for its newcomers, and for those who guessed in the last."""
    await tx.run(
        "UPDATE racers SET awaited = ? IN (first_heat, last_heat + 1) WHERE race_id = ?",
        race.heat,
        race.id,
    )


async def note_press(tx: Transaction, racer_id: int) -> None:
    await tx.run("UPDATE racers SET pressed = TRUE WHERE id = ?", racer_id)


async def bring_back(tx: Transaction, racer_id: int, heat: int) -> None:
    await tx.run("UPDATE racers SET first_heat = ? WHERE id = ?", heat, racer_id)


async def set_awaited(tx: Transaction, racer_id: int) -> None:
    await tx.run("UPDATE racers SET awaited = TRUE WHERE id = ?", racer_id)


async def add_round(tx: Transaction, racer_id: int, heat: int, match_id: int) -> None:
    await tx.run("INSERT INTO heats VALUES (?, ?, ?)", racer_id, heat, match_id)


async def round_of(tx: Transaction, racer_id: int, heat: int) -> Match | None:
    match_id = await tx.value(
        "SELECT match_id FROM heats WHERE racer_id = ? AND heat = ?", racer_id, heat
    )
    return None if match_id is None else await lookup.by_id(tx, match_id)


async def note_guess(tx: Transaction, racer_id: int, heat: int) -> None:
    await tx.run("UPDATE racers SET last_heat = ? WHERE id = ?", heat, racer_id)


async def score(tx: Transaction, racer_id: int, points: int) -> None:
    await tx.run(
        "UPDATE racers SET awaited = FALSE, points = points + ? WHERE id = ?", points, racer_id
    )


async def heat_results(tx: Transaction, race: Race) -> dict[int, int]:
    """By racer, the points of each round of the present heat that has a result."""
    rows = await tx.run(
        """SELECT racer_id, results.points FROM racers CROSS JOIN heats ON racer_id = racers.id
           CROSS JOIN results USING (match_id) WHERE race_id = ? AND heat = ?""",
        race.id,
        race.heat,
    )
    return dict(rows)


async def move_to_present_season(tx: Transaction, race: Race) -> None:
    """A race belongs, with all its heats, to the season in which it ends."""
    season = await servers.season(tx, race.server_id)
    await tx.run("UPDATE races SET season = ? WHERE id = ?", season, race.id)
    await tx.run(
        f"UPDATE results SET season = ? WHERE match_id IN ({_ROUNDS}) AND season != ?",
        *(season, race.id, season),
    )


async def count_begun(tx: Transaction, server_id: int, since: date, until: date) -> int:
    count = await tx.value(
        "SELECT count(*) FROM races WHERE server_id = ? AND day BETWEEN ? AND ? AND heat > 0",
        *(server_id, since.isoformat(), until.isoformat()),
    )
    return int(count)


async def rank(tx: Transaction, race: Race, most_a_day: int) -> None:
    """Let a finished race count for those who played, unless they have had their day's share."""
    await tx.run(
        """UPDATE racers SET ranked = TRUE WHERE race_id = ? AND last_heat AND user_id NOT IN (
               SELECT user_id FROM marks WHERE server_id = ? AND mark = 'unranked') AND ? > (
               SELECT count(*) FROM racers AS before CROSS JOIN races ON races.id = before.race_id
               WHERE before.user_id = racers.user_id AND before.ranked AND (server_id, day, season)
                   = (SELECT server_id, day, season FROM races WHERE id = racers.race_id))""",
        race.id,
        race.server_id,
        most_a_day,
    )
    await tx.run(
        f"UPDATE results SET ranked = TRUE WHERE match_id IN ({_ROUNDS} AND ranked)", race.id
    )


async def void(tx: Transaction, race: Race) -> None:
    await tx.run(f"DELETE FROM results WHERE match_id IN ({_ROUNDS})", race.id)


async def _race(tx: Transaction, condition: str, *values: object) -> Race | None:
    rows = await tx.run(
        f"""SELECT id, server_id, channel_id, day, heats, level, assisted, stage, heat, setup,
                (SELECT due FROM timers WHERE kind = '{RACE}' AND key = CAST(id AS TEXT))
            FROM races WHERE {condition}""",
        *values,
    )
    if not rows:
        return None
    race_id, server_id, channel_id, day, heats, level, assisted, stage, heat, setup, due = rows[0]
    return Race(
        id=race_id,
        server_id=server_id,
        channel_id=channel_id,
        day=date.fromisoformat(day),
        heats=heats,
        level=level,
        assisted=bool(assisted),
        stage=Stage(stage),
        heat=heat,
        setup=json.loads(setup),
        deadline=due or 0,
    )


async def _racers(tx: Transaction, condition: str, *values: object) -> list[Racer]:
    return [Racer(*row) for row in await tx.run(f"SELECT * FROM racers WHERE {condition}", *values)]

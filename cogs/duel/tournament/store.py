"""Tournaments, their entrants, and the games that those have finished."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bot.store import cards, members, servers
from bot.store.cards import Subject
from bot.store.database import Transaction
from bot.store.results import Standing
from cogs.duel.stored import DRAFT

TOURNAMENT = "tournament"
"""The key of its mode, the topic of its public card, and the timer of its start and its bell."""
ENTRANT = "entrant"
"""The topic of an entrant's private card, which serves them through every game."""


class Stage(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    CLOSING = "closing"
    """The bell has gone, and the last games are being finished."""
    OVER = "over"
    LAPSED = "lapsed"
    STOPPED = "stopped"


@dataclass(frozen=True, kw_only=True)
class Tournament:
    id: int = 0
    server_id: int
    channel_id: int
    day: date
    minutes: int
    stage: Stage = Stage.LOBBY
    deadline: int = 0
    """When the present stage ends."""

    @property
    def live(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.RUNNING, Stage.CLOSING)

    @property
    def in_lobby(self) -> bool:
        return self.stage is Stage.LOBBY

    @property
    def card(self) -> Subject:
        return Subject(TOURNAMENT, str(self.id))


class Entrant(NamedTuple):
    id: int
    tournament_id: int
    user_id: int
    name: str
    maker: bool
    free_at: int | None
    paused: bool
    missed: int | None
    match_id: int | None
    last_rival: int | None
    run: int
    points: int
    wins: int
    losses: int
    has_card: bool
    """Their card can be changed without a press of theirs, as far as is known."""
    card_is_true: bool
    """Its last change has arrived, so the next is likely to."""

    @property
    def card(self) -> Subject:
        return entrant_card(self.tournament_id, self.id)

    @property
    def playing(self) -> bool:
        return self.free_at is None

    @property
    def played(self) -> bool:
        return bool(self.wins or self.losses)

    @property
    def score(self) -> tuple[int, int]:
        return self.points, -self.losses


class Finished(NamedTuple):
    match_id: int
    rival: str | None
    won: bool


def entrant_card(tournament_id: int, entrant_id: int) -> Subject:
    return Subject(ENTRANT, f"{tournament_id}.{entrant_id}")


async def create(tx: Transaction, new: Tournament) -> Tournament:
    await servers.ensure(tx, new.server_id)
    season = await servers.season(tx, new.server_id)
    new_id = await tx.value(
        "INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?, FALSE) RETURNING id",
        *(new.server_id, new.channel_id, new.day.isoformat(), season, new.minutes, new.stage),
    )
    return replace(new, id=new_id)


async def by_id(tx: Transaction, tournament_id: int) -> Tournament | None:
    return await _tournament(tx, "id = ?", tournament_id)


async def in_channel(tx: Transaction, channel_id: int) -> Tournament | None:
    live = "stage IN ('lobby', 'running', 'closing')"
    return await _tournament(tx, f"channel_id = ? AND {live}", channel_id)


async def set_stage(
    tx: Transaction, tournament: Tournament, stage: Stage, *, ranked: bool = False
) -> None:
    await tx.run(
        "UPDATE tournaments SET stage = ?, ranked = ? WHERE id = ?", stage, ranked, tournament.id
    )
    await cards.touch(tx, tournament.card)
    await cards.touch_all(tx, ENTRANT, f"{tournament.id}.")


async def move_to_present_season(tx: Transaction, tournament: Tournament) -> None:
    """A tournament's points belong to the season in which it ends."""
    season = await servers.season(tx, tournament.server_id)
    await tx.run("UPDATE tournaments SET season = ? WHERE id = ?", season, tournament.id)


async def count_begun(tx: Transaction, server_id: int, since: date, until: date) -> tuple[int, int]:
    """How many tournaments had a game, and how many games they had."""
    ((tournaments, games),) = await tx.run(
        """SELECT count(DISTINCT json_extract(setup, '$.tournament')),
                  count(json_extract(setup, '$.tournament'))
           FROM matches WHERE server_id = ?1 AND mode = ?2 AND day IN (
               SELECT day FROM tournaments WHERE server_id = ?1 AND day BETWEEN ?3 AND ?4)""",
        *(server_id, DRAFT, since.isoformat(), until.isoformat()),
    )
    return tournaments, games


async def entrants(tx: Transaction, tournament_id: int) -> list[Entrant]:
    """The leader first."""
    return await _entrants(tx, "tournament_id = ? ORDER BY points DESC, losses, id", tournament_id)


async def entrant(tx: Transaction, tournament_id: int, user_id: int) -> Entrant | None:
    found = await _entrants(tx, "tournament_id = ? AND user_id = ?", tournament_id, user_id)
    return next(iter(found), None)


async def entrant_by_id(tx: Transaction, entrant_id: int) -> Entrant | None:
    return next(iter(await _entrants(tx, "id = ?", entrant_id)), None)


async def head_count(tx: Transaction, tournament_id: int) -> int:
    count = await tx.value("SELECT count(*) FROM entrants WHERE tournament_id = ?", tournament_id)
    return int(count)


async def place(tx: Transaction, of: Entrant) -> int:
    ahead = await tx.value(
        """SELECT count(*) FROM entrants
           WHERE tournament_id = ? AND wins + losses AND (points, -losses) > (?, ?)""",
        *(of.tournament_id, *of.score),
    )
    return int(ahead) + 1


async def enter(
    tx: Transaction, tournament: Tournament, user_id: int, name: str, now: int, *, maker: bool
) -> Entrant:
    (row,) = await tx.run(
        """INSERT INTO entrants (tournament_id, user_id, name, maker, free_at)
           VALUES (?, ?, ?, ?, ?) RETURNING *, FALSE, FALSE""",
        *(tournament.id, user_id, name, maker, now),
    )
    await cards.touch(tx, tournament.card)
    return Entrant(*row)


async def save(tx: Transaction, changed: Entrant) -> None:
    await tx.run(
        """UPDATE entrants SET free_at = ?, paused = ?, missed = ?, match_id = ?, last_rival = ?,
               run = ?, points = ?, wins = ?, losses = ? WHERE id = ?""",
        *changed[Entrant._fields.index("free_at") : Entrant._fields.index("has_card")],
        changed.id,
    )


async def remove(tx: Transaction, leaver: Entrant) -> None:
    await tx.run("DELETE FROM entrants WHERE id = ?", leaver.id)
    await cards.touch(tx, Subject(TOURNAMENT, str(leaver.tournament_id)))
    await cards.touch(tx, leaver.card)


async def add_game(tx: Transaction, player: Entrant, *, won: bool) -> None:
    await tx.run(
        "INSERT INTO entrant_games VALUES (?, ?, ?, ?)",
        *(player.id, player.match_id, player.last_rival, won),
    )


async def wins_over_last_rival(tx: Transaction, player: Entrant) -> int:
    wins = await tx.value(
        "SELECT count(*) FROM entrant_games WHERE entrant_id = ? AND rival_id = ? AND won",
        *(player.id, player.last_rival),
    )
    return int(wins)


async def games(tx: Transaction, player: Entrant) -> list[Finished]:
    rows = await tx.run(
        """SELECT games.match_id, name, won FROM entrant_games AS games
           LEFT JOIN entrants ON id = rival_id WHERE entrant_id = ? ORDER BY games.match_id""",
        player.id,
    )
    return [Finished(*row) for row in rows]


async def absent_seat(tx: Transaction, match_id: int) -> int | None:
    """Who left a game before their first pick."""
    seat: int | None = await tx.value(
        "SELECT seat FROM seats WHERE match_id = ? AND absent", match_id
    )
    return seat


async def hold_clock(tx: Transaction, match_id: int, now: int) -> None:
    """Have a game's clock wait until the card of its mover has been shown again."""
    await tx.run("UPDATE matches SET unseen = ? WHERE id = ? AND NOT unseen", now, match_id)


async def standings(tx: Transaction, server_id: int, since: date, until: date) -> list[Standing]:
    rows = await tx.run(
        """SELECT rank() OVER (ORDER BY sum(points) DESC), user_id, name, sum(points), NULL
           FROM tournaments CROSS JOIN entrants ON tournament_id = tournaments.id
           WHERE server_id = ? AND season = ? AND day BETWEEN ? AND ? AND ranked AND wins + losses
           GROUP BY user_id ORDER BY 1, user_id""",
        *(server_id, await servers.season(tx, server_id), since.isoformat(), until.isoformat()),
    )
    return [Standing(*row) for row in rows]


async def record(tx: Transaction, server_id: int, user_id: int) -> tuple[int, int]:
    """A member's wins and losses in a server's finished tournaments."""
    ((wins, losses),) = await tx.run(
        """SELECT total(wins), total(losses)
           FROM entrants CROSS JOIN tournaments ON tournaments.id = tournament_id
           WHERE user_id = ? AND server_id = ? AND stage = 'over'""",
        *(user_id, server_id),
    )
    return int(wins), int(losses)


async def export(tx: Transaction, user_id: int) -> object:
    select = """SELECT json_object(
                    'tournament', tournament_id, 'server_id', CAST(server_id AS TEXT), 'day', day,
                    'name', name, 'made_it', json(iif(maker, 'true', 'false')), 'points', points,
                    'wins', wins, 'losses', losses, 'ranked', json(iif(ranked, 'true', 'false')),
                    'matches', json((SELECT json_group_array(match_id) FROM entrant_games
                                     WHERE entrant_id = entrants.id)))
                FROM entrants CROSS JOIN tournaments ON tournaments.id = tournament_id
                WHERE user_id = ?"""
    return await members.described(tx, select, user_id)


async def erase(tx: Transaction, user_id: int) -> None:
    kept = f"SELECT CAST(key AS INTEGER) FROM cards WHERE topic = '{TOURNAMENT}'"
    for entry in await _entrants(tx, f"user_id = ? AND tournament_id IN ({kept})", user_id):
        await remove(tx, entry)
        theirs = "tournament_id = ? AND last_rival = ?", entry.tournament_id, entry.id
        for rival in await _entrants(tx, *theirs):
            await cards.touch(tx, rival.card)
    await tx.run("DELETE FROM entrants WHERE user_id = ?", user_id)


async def _tournament(tx: Transaction, condition: str, *values: object) -> Tournament | None:
    for found_id, server_id, channel_id, day, minutes, stage, due in await tx.run(
        f"""SELECT id, server_id, channel_id, day, minutes, stage,
                (SELECT due FROM timers WHERE kind = '{TOURNAMENT}' AND key = CAST(id AS TEXT))
            FROM tournaments WHERE {condition}""",
        *values,
    ):
        return Tournament(
            id=found_id,
            server_id=server_id,
            channel_id=channel_id,
            day=date.fromisoformat(day),
            minutes=minutes,
            stage=Stage(stage),
            deadline=due or 0,
        )
    return None


async def _entrants(tx: Transaction, condition: str, *values: object) -> list[Entrant]:
    # Any change has a lost card tried again, so it counts as back only once that has worked.
    rows = await tx.run(
        f"""SELECT entrants.*, (not_before < ? AND (missed IS NULL OR shown = revision)) IS TRUE,
                (shown = revision) IS TRUE
            FROM entrants
            LEFT JOIN cards ON topic = '{ENTRANT}' AND key = tournament_id || '.' || id
            WHERE {condition}""",
        cards.PARKED,
        *values,
    )
    return [Entrant(*row) for row in rows]

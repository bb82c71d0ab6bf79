"""Tournaments, their entrants, and the games that those have finished."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from bot.db import cards, members
from bot.db.cards import CardKind, CardStatus
from bot.db.results import ASKED_SEASON, Standing
from bot.db.timers import TimerKind
from bot.db.transaction import Transaction
from cogs.duel.setup import DRAFT
from cogs.events.model import Event, Player, PlayerKey, Stage
from cogs.events.store import EventStore

TOURNAMENT = "tournament"
"""The key of the mode of a tournament's games."""
TOURNAMENT_CARD = CardKind(TOURNAMENT, int)
ENTRANT_CARD = CardKind("entrant", PlayerKey)
CALL_CARD = CardKind("tournament call", int, editable=False)
CALL_TIMER = TimerKind("tournament call", int)
STAGE_TIMER = TimerKind(TOURNAMENT, int)
USUAL_MINUTES = 20


@dataclass(frozen=True, kw_only=True)
class Tournament(Event):
    card_kind = TOURNAMENT_CARD
    stage_timer = STAGE_TIMER

    minutes: int = USUAL_MINUTES


@dataclass(frozen=True, kw_only=True)
class Entrant(Player):
    card_kind = ENTRANT_CARD

    free_at: int | None
    """From when they wait for a game. It is None during one."""
    paused: bool
    missed: int | None
    """If their card is known to be lost: for how many seconds that has held others up."""
    match_id: int | None
    """Their present or last game."""
    last_rival: int | None
    run: int
    """Their games in a row with first pick or, if it is negative, without."""
    wins: int
    losses: int
    delivery: CardStatus | None = None
    """How their private card stands, if they have one."""

    @property
    def playing(self) -> bool:
        return self.free_at is None

    @property
    def played(self) -> bool:
        return bool(self.wins or self.losses)

    @property
    def score(self) -> tuple[int, int]:
        return self.points, -self.losses

    @property
    def card_is_current(self) -> bool:
        """Whether their card's last change has arrived, so that the next is likely to."""
        return bool(self.delivery and self.delivery.up_to_date)

    @property
    def has_card(self) -> bool:
        """Whether their card can be changed without a press of theirs, as far as is known."""
        if not self.delivery or self.delivery.awaits_press:
            return False
        # Any change has a lost card tried again, so it is back only once that has worked.
        return self.missed is None or self.delivery.up_to_date


class FinishedGame(NamedTuple):
    match_id: int
    rival: str | None
    won: bool


class TournamentStore(EventStore[Tournament, Entrant]):
    event_type, player_type = Tournament, Entrant
    table, players_table, event_column = "tournaments", "entrants", "tournament_id"
    is_live = "stage IN ('lobby', 'running', 'closing')"
    leader_first = "points DESC, losses, id"

    async def set_stage(
        self, tx: Transaction, tournament: Tournament, stage: Stage, *, ranked: bool = False
    ) -> None:
        """Store a change of stage, and redraw every card of the tournament."""
        sql = "UPDATE tournaments SET stage = :stage, ranked = :ranked WHERE id = :id"
        await tx.execute(sql, stage=stage, ranked=ranked, id=tournament.id)
        await cards.redraw(tx, tournament.card)
        await cards.redraw_all(tx, ENTRANT_CARD, f"{tournament.id}.")

    async def save(self, tx: Transaction, entrant: Entrant) -> None:
        await tx.execute(
            """UPDATE entrants SET free_at = :free_at, paused = :paused, missed = :missed,
                   match_id = :match_id, last_rival = :last_rival, run = :run, points = :points,
                   wins = :wins, losses = :losses
               WHERE id = :id""",
            **vars(entrant),
        )

    async def remove_player(self, tx: Transaction, player: Entrant) -> None:
        await super().remove_player(tx, player)
        condition = "tournament_id = :event_id AND last_rival = :id"
        for rival in await self._select_players(tx, condition, **vars(player)):
            await cards.redraw(tx, rival.card)

    async def place(self, tx: Transaction, entrant: Entrant) -> int:
        place: int = await tx.fetch_value(
            """SELECT count(*) + 1 FROM entrants WHERE tournament_id = :event_id
               AND wins + losses AND (points, -losses) > (:points, -:losses)""",
            **vars(entrant),
        )
        return place

    async def add_game(self, tx: Transaction, entrant: Entrant, *, won: bool) -> None:
        """Record the result of an entrant's present game."""
        await tx.execute(
            """INSERT INTO entrant_games (entrant_id, match_id, rival_id, won)
               VALUES (:id, :match_id, :last_rival, :won)""",
            won=won,
            **vars(entrant),
        )

    async def wins_over_last_rival(self, tx: Transaction, entrant: Entrant) -> int:
        wins: int = await tx.fetch_value(
            """SELECT count(*) FROM entrant_games
               WHERE entrant_id = :id AND rival_id = :last_rival AND won""",
            **vars(entrant),
        )
        return wins

    async def games(self, tx: Transaction, entrant: Entrant) -> list[FinishedGame]:
        return await tx.fetch_all(
            FinishedGame,
            """SELECT games.match_id, name AS rival, won FROM entrant_games AS games
               LEFT JOIN entrants ON id = rival_id
               WHERE entrant_id = :id ORDER BY games.match_id""",
            id=entrant.id,
        )

    async def absent_seat(self, tx: Transaction, match_id: int) -> int | None:
        """Return the seat of a player who left a game before their first pick."""
        sql = "SELECT seat FROM seats WHERE match_id = :id AND absent"
        seat: int | None = await tx.fetch_value(sql, id=match_id)
        return seat

    async def count_begun(
        self, tx: Transaction, server_id: int, since: date, until: date
    ) -> tuple[int, int]:
        """Return how many tournaments of a period had a game, and how many games they had."""
        (row,) = await tx.fetch_rows(
            """SELECT count(DISTINCT json_extract(setup, '$.tournament')) AS tournaments,
                      count(json_extract(setup, '$.tournament')) AS games
               FROM matches WHERE server_id = :server_id AND mode = :mode AND day IN (
                   SELECT day FROM tournaments
                   WHERE server_id = :server_id AND day BETWEEN :since AND :until)""",
            server_id=server_id,
            mode=DRAFT,
            since=since,
            until=until,
        )
        return row["tournaments"], row["games"]

    async def standings(
        self, tx: Transaction, server_id: int, since: date, until: date, season: int | None = None
    ) -> list[Standing]:
        return await tx.fetch_all(
            Standing,
            f"""SELECT rank() OVER (ORDER BY sum(points) DESC) AS rank, user_id, name,
                       sum(points) AS points
                FROM tournaments CROSS JOIN entrants ON tournament_id = tournaments.id
                WHERE server_id = :server_id AND season = {ASKED_SEASON}
                  AND day BETWEEN :since AND :until AND ranked AND wins + losses
                GROUP BY user_id ORDER BY rank, user_id""",
            server_id=server_id,
            season=season,
            since=since,
            until=until,
        )

    async def record(self, tx: Transaction, server_id: int, user_id: int) -> tuple[int, int]:
        """Return a member's wins and losses in a server's finished tournaments."""
        (row,) = await tx.fetch_rows(
            """SELECT total(wins) AS wins, total(losses) AS losses
               FROM entrants CROSS JOIN tournaments ON tournaments.id = tournament_id
               WHERE user_id = :user_id AND server_id = :server_id AND stage = 'over'""",
            user_id=user_id,
            server_id=server_id,
        )
        return int(row["wins"]), int(row["losses"])

    async def export(self, tx: Transaction, user_id: int) -> object:
        return await members.fetch_json(
            tx,
            """SELECT json_object(
                   'tournament', tournament_id, 'server_id', CAST(server_id AS TEXT), 'day', day,
                   'name', name, 'made_it', json(iif(maker, 'true', 'false')), 'points', points,
                   'wins', wins, 'losses', losses, 'ranked', json(iif(ranked, 'true', 'false')),
                   'matches', json((SELECT json_group_array(match_id) FROM entrant_games
                                    WHERE entrant_id = entrants.id)))
               FROM entrants CROSS JOIN tournaments ON tournaments.id = tournament_id
               WHERE user_id = :user_id""",
            user_id=user_id,
        )

    async def _select_players(
        self, tx: Transaction, condition: str, /, **parameters: object
    ) -> list[Entrant]:
        """Select entrants, each with the status of their card."""
        entrants = await super()._select_players(tx, condition, **parameters)
        statuses = await cards.statuses_of(tx, ENTRANT_CARD, [each.card for each in entrants])
        return [replace(each, delivery=statuses.get(each.card.key)) for each in entrants]


tournaments = TournamentStore()

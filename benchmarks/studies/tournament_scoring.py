"""Who wins a tournament: `python -m benchmarks.studies.tournament_scoring`. Exits with 1 on a miss.

Model players play real drafts, which then fill simulated tournaments of eight, paired by the
bot's own rules.
"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, product
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.report import Figure, report, table
from benchmarks.studies.puzzle_players import best_moves
from bot.games.duel import arena
from bot.games.duel.deal import deal_pool
from bot.games.duel.draft import Game
from bot.games.duel.rules import Side
from data import duel_words

DRAFTS, TOURNAMENTS, MINUTES = 400, 1000, 20
SLIP = 0.05
RANDOM, NONE_AHEAD, ONE_AHEAD = None, 0, 1
PACES = {RANDOM: 3, NONE_AHEAD: 5, ONE_AHEAD: 7}
"""Mean seconds a turn. Those who think less get more games."""
FIELD = (ONE_AHEAD, RANDOM, ONE_AHEAD, ONE_AHEAD, NONE_AHEAD, NONE_AHEAD, RANDOM, RANDOM)
HONEST, RESIGNS, FRIEND = "Plays every game out", "Resigns lost games", "Plays one friend"

Model = int | None


class Played(NamedTuple):
    """A draft, with 0 for its first picker and 1 for the other."""

    turns: Sequence[int]
    winner: int


@dataclass
class Entrant:
    id: int
    model: Model
    free_at: int = 0
    last_rival: int | None = None
    run: int = 0
    points: int = 0
    losses: int = 0
    beaten: Counter[int] = field(default_factory=Counter)
    rivals: list[int] = field(default_factory=list)
    firsts: list[bool] = field(default_factory=list)


class Rules(NamedTuple):
    name: str
    most_wins: int = arena.wins_that_score(MINUTES)
    resigned_seconds: int = arena.RESIGNED_SECONDS
    tie_break: Callable[[Entrant], int] = lambda entrant: -entrant.losses


IN_USE = Rules("In use")
ALTERNATIVES = (
    Rules("No tie-break", tie_break=lambda entrant: 0),
    Rules("Ties go to more games", tie_break=lambda entrant: len(entrant.rivals)),
    Rules("Two wins over an opponent score", most_wins=2),
    Rules("Every win scores", most_wins=999),
    Rules("Resigning costs no wait", resigned_seconds=0),
    Rules("Resigning costs 30 seconds", resigned_seconds=30),
)


def play_draft(models: Sequence[Model], rng: Random) -> Played:
    first = rng.choice(list(Side))
    game: Game = deal_pool(duel_words(), first, rng)
    movers = []
    while game.options:
        movers.append(mover := int(game.turn is not first))
        ahead = models[mover]
        careless = ahead is None or rng.random() < SLIP
        game = game.move(rng.choice(game.options if careless else best_moves(game, ahead)))
    return Played([mover for mover, _ in groupby(movers)], int(game.turn is first))


class Tournament:
    """Entrant 0 follows a plan. To resign, they know each game's result at their first pick.

    Their friend is entrant 7, who plays nobody else, and loses to them at two seconds a turn.
    """

    def __init__(self, drafts: dict, rules: Rules, plan: str, model: Model, rng: Random) -> None:
        self._drafts, self._rules, self._plan, self._rng = drafts, rules, plan, rng
        self.entrants = [Entrant(n, each) for n, each in enumerate([model, *FIELD[1:]])]
        self._running: list[tuple[int, Entrant, Entrant]] = []
        friends = [self.entrants[0], self.entrants[-1]] if plan == FRIEND else []
        for now in range(0, MINUTES * 60, arena.ROUND_SECONDS):
            self._settle(now)
            self._pair(friends, now)
            self._pair([entrant for entrant in self.entrants if entrant not in friends], now)
        self._settle(sys.maxsize)

    def score(self, number: int) -> tuple[int, int]:
        return self.entrants[number].points, self._rules.tie_break(self.entrants[number])

    def place(self, number: int) -> int:
        return 1 + sum(self.score(other.id) > self.score(number) for other in self.entrants)

    def _pair(self, pool: Sequence[Entrant], now: int) -> None:
        free = [
            arena.Free(e.id, e.free_at, e.points, e.last_rival, e.run)
            for e in pool
            if e.free_at <= now
        ]
        for first, second in arena.pair(free, now, others=len(free) < len(pool)):
            self._play([self.entrants[first.id], self.entrants[second.id]], now)

    def _play(self, two: Sequence[Entrant], now: int) -> None:
        turns, winner = self._rng.choice(self._drafts[two[0].model, two[1].model])
        paces = [PACES[entrant.model] for entrant in two]
        if self._plan == FRIEND and 0 in (two[0].id, two[1].id):
            winner, paces = int(two[1].id == 0), [2, 2]
        resigns = self._plan == RESIGNS and two[1 - winner].id == 0
        if resigns:
            turns = turns[: turns.index(1 - winner) + 1]
        end = now + round(sum(self._rng.gammavariate(2, paces[mover] / 2) for mover in turns))
        for side, entrant in enumerate(two):
            entrant.free_at = arena.free_from(end, resigned=False)
            entrant.last_rival = two[1 - side].id
            entrant.run = arena.run_after(entrant.run, first=not side)
            entrant.rivals.append(entrant.last_rival)
            entrant.firsts.append(not side)
        if resigns:
            two[1 - winner].free_at = max(two[winner].free_at, end + self._rules.resigned_seconds)
        self._running.append((end, two[winner], two[1 - winner]))

    def _settle(self, now: int) -> None:
        for end, winner, loser in self._running:
            if end <= now:
                winner.beaten[loser.id] += 1
                winner.points += winner.beaten[loser.id] <= self._rules.most_wins
                loser.losses += 1
        self._running = [game for game in self._running if game[0] > now]


def hold(drafts: dict, rules: Rules, plan: str, model: Model, count: int) -> list[Tournament]:
    return [Tournament(drafts, rules, plan, model, Random(seed)) for seed in range(count)]


def weigh(drafts: dict, rules: Rules, count: int) -> tuple[list[float], list[float]]:
    """How often looking ahead beats lesser play, and a middling player's mean place by plan."""
    held = hold(drafts, rules, HONEST, ONE_AHEAD, count)
    places = [
        fmean(each.place(0) for each in hold(drafts, rules, plan, NONE_AHEAD, count))
        for plan in (HONEST, RESIGNS, FRIEND)
    ]
    lesser = FIELD.index(RANDOM), FIELD.index(NONE_AHEAD)
    return [fmean(each.score(0) > each.score(n) for each in held) for n in lesser], places


def measure(count: int) -> list[Figure]:
    rng = Random(1)
    drafts = {
        two: [play_draft(two, rng) for _ in range(DRAFTS)] for two in product(PACES, repeat=2)
    }
    weighed = {rules: weigh(drafts, rules, count) for rules in (IN_USE, *ALTERNATIVES)}
    table(
        "Scoring",
        ("Rules", "Above random", "Above none ahead", HONEST, RESIGNS, FRIEND),
        (
            (
                rules.name,
                *(f"{share:.1%}" for share in above),
                *(f"{place:.2f}" for place in places),
            )
            for rules, (above, places) in weighed.items()
        ),
    )
    (above, _), (honest, resigns, friend) = weighed[IN_USE]
    careers = [e for each in hold(drafts, IN_USE, HONEST, ONE_AHEAD, count) for e in each.entrants]
    steps = [(e, n) for e in careers for n in range(1, len(e.rivals))]
    return [
        Figure("One ahead finishes above random", f"{above:.1%}", "≥ 85%", above >= 0.85),
        Figure("Places lost by resigning", f"{resigns - honest:.2f}", "≥ 0", resigns >= honest),
        Figure("Places lost with a friend", f"{friend - honest:.2f}", "≥ 0", friend >= honest),
        Figure("Games a player", f"{fmean(len(e.rivals) for e in careers):.1f}"),
        Figure("Rematches", f"{fmean(e.rivals[n] == e.rivals[n - 1] for e, n in steps):.1%}"),
        Figure(
            "First pick alternates",
            f"{fmean(e.firsts[n] != e.firsts[n - 1] for e, n in steps):.1%}",
        ),
        Figure(
            "Mean gap between a player's first and second picks",
            f"{fmean(abs(2 * sum(e.firsts) - len(e.firsts)) for e in careers):.1f}",
        ),
    ]


if __name__ == "__main__":
    sys.exit(report(measure(int(sys.argv[1]) if sys.argv[1:] else TOURNAMENTS)))

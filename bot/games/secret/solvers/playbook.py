"""The best strategy known so far, which search can only improve."""

from collections import defaultdict
from typing import NamedTuple

from bot.games.secret.solvers.cost import LOSS
from bot.games.secret.solvers.simple import minimax
from bot.games.secret.solvers.tally import Tally
from bot.games.secret.table import MatchTable, WordSet


class Plan(NamedTuple):
    guess: int
    cost: int


class Playbook:
    """Plays minimax wherever it holds no plan, so stopping a search early is always safe."""

    def __init__(self, table: MatchTable, tally: Tally | None = None) -> None:
        # By guesses left, then by candidates.
        self.plans: defaultdict[int, dict[WordSet, Plan]] = defaultdict(dict)
        self.table = table
        self.tally = tally or Tally()
        self._minimax = minimax(table, self.tally)

    def pick(self, candidates: WordSet, left: int) -> int:
        plan = self.plans[left].get(candidates)
        return plan.guess if plan else self._minimax(candidates, left)

    def price(self, candidates: WordSet, left: int) -> int:
        """Return the exact cost of following `pick`, and note a plan for each set on the way."""
        if left == 0:
            return LOSS * candidates.bit_count()
        pending, visited = [(candidates, left)], []
        for group, turns in pending:
            guess = self.pick(group, turns)
            parts = self.table.split(group, guess).values()
            visited.append((group, turns, guess, parts))
            if turns > 1:
                pending.extend((part, turns - 1) for part in parts)
        for group, turns, guess, parts in reversed(visited):
            later = self.plans[turns - 1]
            cost = sum(later[part].cost if turns > 1 else LOSS * part.bit_count() for part in parts)
            self.plans[turns][group] = Plan(guess, group.bit_count() + cost)
        return self.plans[left][candidates].cost

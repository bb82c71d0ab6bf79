"""The exact solver: branch and bound over sets of candidates."""

from collections import defaultdict
from typing import NamedTuple

from bot.games.secret.solvers.budget import Budget, OutOfBudget
from bot.games.secret.solvers.cost import LOSS, least_cost
from bot.games.secret.solvers.simple import minimax
from bot.games.secret.solvers.survey import BYTE, Survey
from bot.games.secret.table import MatchTable, WordSet

WIDTHS = (1, 2, 4, 8)
DEEPEST = 200


class Plan(NamedTuple):
    cost: int
    guess: int


class Search:
    def __init__(self, table: MatchTable) -> None:
        self._table = table
        self._survey = Survey(table)
        self._answers = [tuple(answers.values())[::-1] for answers in table.answers]
        self._minimax = minimax(table)
        self._plans: defaultdict[int, dict[WordSet, Plan]] = defaultdict(dict)
        self._floors: defaultdict[int, dict[WordSet, int]] = defaultdict(dict)

    def pick(self, candidates: WordSet, left: int) -> int:
        plan = self._plans[left].get(candidates)
        return plan.guess if plan else self._minimax(candidates, left)

    def cost(self, candidates: WordSet, left: int) -> int:
        nodes = [(candidates, left, self.pick(candidates, left))]
        for group, left_here, guess in nodes:
            if left_here > 1:
                for rest in self._table.split(group, guess).values():
                    nodes.append((rest, left_here - 1, self.pick(rest, left_here - 1)))
        for group, left_here, guess in reversed(nodes):
            cost = group.bit_count() + sum(
                self._plans[left_here - 1][rest].cost if left_here > 1 else LOSS * rest.bit_count()
                for rest in self._table.split(group, guess).values()
            )
            self._plans[left_here][group] = Plan(cost, guess)
        return cost

    def improve(self, candidates: WordSet, left: int, budget: Budget) -> bool:
        self._budget = budget
        self._shallowest = left - DEEPEST
        cost = self.cost(candidates, left)
        fan = max(map(len, self._answers))
        try:
            for width in (*WIDTHS, len(self._answers)):
                self._width = width
                self._floors.clear()
                cost = self._solve(candidates, left, fan, cost + 1)
        except OutOfBudget:
            return False
        return True

    def _solve(self, candidates: WordSet, left: int, fan: int, limit: int) -> int:
        size = candidates.bit_count()
        if size <= 2 or left <= 1:
            return least_cost(size, left, 1)
        plans, known = self._plans[left], self._floors[left]
        floor = known.get(candidates, 0)
        best = limit
        if plan := plans.get(candidates):
            if plan.cost <= floor:
                return plan.cost
            best = min(best, plan.cost)
        if floor >= limit:
            return floor
        if left < self._shallowest:
            raise OutOfBudget
        scale = 1 + len(self._answers) // 150
        self._budget.spend((10 + size // 4) * scale)
        survey = self._survey
        sizes = survey.sizes(candidates)
        if size <= BYTE:
            fan = survey.fan(sizes)
        floors = survey.floors(sizes, size, left - 1, fan)
        floor = max(floor, size + min(floors), least_cost(size, left, fan))
        if floor < best:
            room = best - size
            guesses = [guess for guess, least in enumerate(floors) if least < room]
            guesses.sort(key=survey.spreads(sizes, size).__getitem__)
            below = self._floors[left - 1]
            for guess in guesses[: self._width]:
                if size + floors[guess] >= best:
                    continue
                self._budget.spend(3)
                groups = [g for secrets in self._answers[guess] if (g := candidates & secrets)]
                if candidates in groups:
                    continue
                bounds = [below.get(g) or least_cost(g.bit_count(), left - 1, fan) for g in groups]
                cost = size + sum(bounds)
                for group, bound in zip(groups, bounds, strict=True):
                    if cost >= best:
                        break
                    cost -= bound
                    cost += self._solve(group, left - 1, fan, best - cost)
                if cost < best:
                    best = cost
                    plans[candidates] = Plan(cost, guess)
                    if best <= floor:
                        break
            floor = best
        known[candidates] = floor
        return floor

"""One pass of depth-first branch and bound over sets of candidates."""

from collections import defaultdict
from functools import lru_cache
from typing import TypeAlias

from bot.games.secret.solvers.budget import Budget, OutOfBudget
from bot.games.secret.solvers.cost import IN_TURN, Fan, least_cost
from bot.games.secret.solvers.playbook import Plan, Playbook
from bot.games.secret.solvers.survey import Surveyor
from bot.games.secret.table import WordSet, members

# Up to this many candidates, one of them is usually the best guess, and no survey is needed.
FEW = 6
# A sweep recurses, so it gives up this many guesses ahead, well short of Python's limit.
DEEPEST = 100

# By guesses left, then by candidates: a cost that the set cannot be played for less than.
Floors: TypeAlias = defaultdict[int, dict[WordSet, int]]


class Sweep:
    """Tries the `width` likeliest guesses at each set, and notes each gain in the playbook."""

    def __init__(
        self, playbook: Playbook, surveyor: Surveyor, floors: Floors, width: int, budget: Budget
    ) -> None:
        self._table = playbook.table
        self._plans = playbook.plans
        self._tally = playbook.tally
        self._surveyor = surveyor
        self._floors = floors
        self._width = width
        self._budget = budget
        self._horizon = 0
        # Surveys are too large to keep, but a set is mostly searched soon after its glance.
        self._survey = lru_cache(maxsize=64)(surveyor.survey)

    def run(self, candidates: WordSet, left: int, known_cost: int) -> int:
        """Return the least cost that this width can reach, starting from one already reached."""
        self._horizon = left - DEEPEST
        return self._solve(candidates, left, known_cost + 1)

    def _solve(self, candidates: WordSet, left: int, limit: int) -> int:
        """Return the least cost if it is under `limit`; otherwise a floor that is not."""
        floor = self._glance(candidates, left)
        size = candidates.bit_count()
        if floor >= limit or size <= 2 or left == 1:
            return floor
        plan = self._plans[left].get(candidates)
        best = min(limit, plan.cost) if plan else limit
        if best <= floor:
            return best
        if left < self._horizon:
            raise OutOfBudget

        self._budget.spend(self._surveyor.work(size))
        survey = self._survey(candidates, left)
        guesses = self._surveyor.ranked(survey, size, best - size)[: self._width]
        if plan:
            # Gains under the plan's own guess count at once, even if the budget then ends.
            guesses = [plan.guess, *(guess for guess in guesses if guess != plan.guess)]
        for guess in guesses:
            if size + survey.floors[guess] >= best:
                continue
            cost = self._try(guess, candidates, left, survey.fan, best)
            if cost < best:
                best = cost
                self._plans[left][candidates] = Plan(guess, cost)
                if best <= floor:
                    break
        self._floors[left][candidates] = best
        return best

    def _try(self, guess: int, candidates: WordSet, left: int, fan: Fan, limit: int) -> int:
        """Return what `_solve` would, if `guess` must be the first guess."""
        self._tally.weighed += 1
        left -= 1
        known = self._floors[left]
        cost, groups = candidates.bit_count(), []
        for secrets in self._table.answers[guess].values():
            if group := candidates & secrets:
                if group == candidates:
                    return limit  # The guess tells nothing.
                size = group.bit_count()
                floor = known.get(group) or least_cost(size, left, fan if size > 2 else IN_TURN)
                cost += floor
                if size > 2 and left > 1:  # Otherwise the floor is the cost.
                    groups.append([size, floor, group])
        self._budget.spend(4 + 2 * len(groups))
        groups.sort()
        # Most guesses are refuted by a glance at their largest groups, with no search at all.
        for entry in reversed(groups):
            if cost >= limit:
                return cost
            rise = self._glance(entry[2], left) - entry[1]
            if rise > 0:
                entry[1] += rise
                cost += rise
        # Smallest first: each exact cost tightens the limit for the dearer searches after it.
        for _, floor, group in groups:
            if cost >= limit:
                return cost
            cost -= floor
            cost += self._solve(group, left, limit - cost)
        return cost

    def _glance(self, candidates: WordSet, left: int) -> int:
        """Return a floor on the cost, from looking one guess ahead at most."""
        known = self._floors[left]
        if floor := known.get(candidates):
            return floor
        size = candidates.bit_count()
        if size <= 2 or left == 1:
            return least_cost(size, left, IN_TURN)
        if size <= FEW and left > 2:
            floor = self._glance_at_few(candidates, left)
        else:
            self._budget.spend(self._surveyor.work(size))
            survey = self._survey(candidates, left)
            floor = max(size + min(survey.floors), least_cost(size, left, survey.fan))
        known[candidates] = floor
        return floor

    def _glance_at_few(self, candidates: WordSet, left: int) -> int:
        # No probe costs less than two guesses a secret. A candidate that tells all the others
        # apart costs one less than that in all, and one that confuses a single pair the same.
        self._budget.spend(6)
        words = list(members(candidates))
        floor = 2 * len(words)
        for guess in words:
            self._tally.weighed += 1
            counts = self._table.counts[guess]
            confused = len(words) - len({counts[word] for word in words})
            if confused <= 1:
                self._plans[left][candidates] = Plan(guess, floor - 1 + confused)
                if not confused:
                    return floor - 1
        return floor

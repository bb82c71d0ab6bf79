"""The exact solver: start from minimax, then search ever wider while the budget lasts."""

from collections import defaultdict

from bot.games.secret.solvers.budget import Budget, OutOfBudget
from bot.games.secret.solvers.playbook import Playbook
from bot.games.secret.solvers.survey import Surveyor
from bot.games.secret.solvers.sweep import Floors, Sweep
from bot.games.secret.solvers.tally import Tally
from bot.games.secret.table import MatchTable, WordSet

# Guesses tried at each set in the sweeps before the complete one. A narrow sweep finds a strong
# strategy cheaply: it is the answer if the budget ends, and the bar to beat if it does not.
WIDTHS = (1, 3, 8)


class Search:
    """Improves a playbook for one board. What it proves for one position serves the next."""

    def __init__(self, table: MatchTable, tally: Tally | None = None) -> None:
        self.playbook = Playbook(table, tally)
        self._surveyor = Surveyor(table, tally)
        self._every_guess = len(table.words)
        self._proven: Floors = defaultdict(dict)

    def improve(self, candidates: WordSet, left: int, budget: Budget) -> bool:
        """Better the playbook's line from a position, and say whether it is now proven best."""
        cost = self.playbook.price(candidates, left)
        if cost <= self._proven[left].get(candidates, 0):
            return True
        try:
            # The minimax strategy was work too: every guess weighed at about one set a candidate.
            budget.spend(candidates.bit_count() * self._every_guess // 4)
            for width in (*WIDTHS, self._every_guess):
                # A narrow sweep's floors hold only for the guesses it tried, so they are not kept.
                floors = self._proven if width >= self._every_guess else defaultdict(dict)
                sweep = Sweep(self.playbook, self._surveyor, floors, width, budget)
                cost = sweep.run(candidates, left, cost)
        except OutOfBudget:
            return False
        return True

"""A finished round, guess by guess, with skill told apart from luck."""

from dataclasses import dataclass
from math import floor
from statistics import fmean

from bot.games.secret.rules import Clue, Round
from bot.games.secret.solvers.budget import Budget
from bot.games.secret.solvers.cost import LOSS
from bot.games.secret.solvers.optimal import Search
from bot.games.secret.table import MatchTable, WordSet, members

# In expected guesses: a ruled-out word this close to the best candidate was a fair try.
PROBE_MARGIN = 0.05
# The opening position gets the effort of a hint; all other positions share this much.
LATER_EFFORT = 0.5


@dataclass(frozen=True)
class Step:
    clue: Clue
    before: int
    after: int
    best: str
    cost: float
    ruled_out: bool
    good_probe: bool


@dataclass(frozen=True)
class Review:
    """For a won round, guesses used = `par` + the steps' costs - `luck`."""

    steps: tuple[Step, ...]
    skill: int
    luck: float
    par: float
    solver_left: tuple[int, ...]
    proven: bool


def review(round: Round) -> Review:
    """Weigh each guess of a round that was won, lost or given up after at least one."""
    position = round.position
    if not position.clues:
        raise ValueError("a review needs at least one guess")
    table = MatchTable(position.board)
    analysis = _Analysis(table, position.allowance)
    solver_left = analysis.solver_left(table.numbers[round.secret])

    trail = [table.everything]
    for word, count in position.clues:
        trail.append(table.split(trail[-1], table.numbers[word]).get(count, 0))

    # Backwards, so that the small positions are exact even if the budget ends in a large one.
    judged = [
        analysis.judge(clue, trail[turn], trail[turn + 1], position.allowance - turn)
        for turn, clue in reversed(list(enumerate(position.clues)))
    ]
    steps, merits = zip(*reversed(judged), strict=True)
    par = analysis.expected_guesses(table.everything, position.allowance)
    to_come = analysis.expected_guesses(trail[-1], position.guesses_left)
    return Review(
        steps=steps,
        skill=floor(100 * fmean(merits)),
        luck=par + sum(step.cost for step in steps) - len(steps) - to_come,
        par=par,
        solver_left=solver_left,
        proven=analysis.proven,
    )


class _Analysis:
    """One search of one board, kept for all the questions that a review asks of it."""

    def __init__(self, table: MatchTable, allowance: int) -> None:
        self._table = table
        self._allowance = allowance
        self._search = Search(table)
        self._budget = Budget(LATER_EFFORT)
        self.proven = self._search.improve(table.everything, allowance, Budget(1))

    def solver_left(self, secret: int) -> tuple[int, ...]:
        trail = [self._table.everything]
        for left in range(self._allowance, 0, -1):
            guess = self._search.playbook.pick(trail[-1], left)
            count = self._table.counts[guess][secret]
            trail.append(self._table.split(trail[-1], guess).get(count, 0))
            if guess == secret:
                break
        return tuple(candidates.bit_count() for candidates in trail)

    def expected_guesses(self, candidates: WordSet, left: int) -> float:
        if not candidates:
            return 0.0
        return self._best_cost(candidates, left) % LOSS / candidates.bit_count()

    def judge(self, clue: Clue, before: WordSet, after: WordSet, left: int) -> tuple[Step, float]:
        """A step, and its merit from 0 (a guess thrown away) to 1 (none better)."""
        guess, size = self._table.numbers[clue.word], before.bit_count()
        played = self._cost_with(guess, before, left)
        least = min(played, self._best_cost(before, left))
        best = guess if played == least else self._search.playbook.pick(before, left)
        cost = max(0, played % LOSS - least % LOSS) / size
        # Near the end a bad guess costs wins instead of guesses, since few are left to lose.
        wins_forgone = (played // LOSS - least // LOSS) / (size - least // LOSS)
        ruled_out = not before >> guess & 1
        step = Step(
            clue=clue,
            before=size,
            after=after.bit_count(),
            best=self._table.words[best],
            cost=cost,
            ruled_out=ruled_out,
            good_probe=ruled_out and self._rivals_candidates(played, least, before, left),
        )
        return step, max(0.0, 1 - cost - wins_forgone)

    def _rivals_candidates(self, played: int, least: int, candidates: WordSet, left: int) -> bool:
        bar = played - PROBE_MARGIN * candidates.bit_count()
        if least >= bar:
            return True
        for guess in members(candidates):
            if self._cost_with(guess, candidates, left) < bar or self._budget.exhausted:
                return False
        return True

    def _cost_with(self, guess: int, candidates: WordSet, left: int) -> int:
        groups = self._table.split(candidates, guess).values()
        return candidates.bit_count() + sum(self._best_cost(group, left - 1) for group in groups)

    def _best_cost(self, candidates: WordSet, left: int) -> int:
        if left == 0:
            return LOSS * candidates.bit_count()
        self.proven &= self._search.improve(candidates, left, self._budget)
        return self._search.playbook.price(candidates, left)

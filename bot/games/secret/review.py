"""A finished round, guess by guess, with skill told apart from luck."""

from dataclasses import dataclass
from math import floor
from statistics import fmean
from typing import TypeAlias

from bot.games.secret.rules import Clue, Round, matches
from bot.games.secret.solvers import simple
from bot.games.secret.solvers.budget import Budget
from bot.games.secret.solvers.cost import LOSS
from bot.games.secret.solvers.optimal import Search
from bot.games.secret.strategy import unfold
from bot.games.secret.table import MatchTable, WordSet, members

# In expected guesses: a ruled-out word this close to the best candidate was a fair try.
PROBE_MARGIN = 0.05
# The opening position gets the effort of a hint; all other positions share this much.
LATER_EFFORT = 0.5
# Strategies of the `random` solver that are averaged for `Review.casual`.
_CASUAL_PLAYERS = 16

# The words that fitted, grouped by the answer that a guess would get. The largest group is first.
Split: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Step:
    """One guess, beside the best one that could have been made in its place."""

    clue: Clue
    before: int
    after: int
    best: str
    cost: float
    ruled_out: bool
    good_probe: bool
    wins_forgone: float = 0.0
    """The share of the best chance to win that the guess gave up."""
    ruled_out_by: Clue | None = None
    """The first earlier clue that the word did not fit."""
    split: Split = ()
    best_split: Split = ()

    @property
    def harm(self) -> float:
        """Near the end a bad guess costs wins instead of guesses, since few are left to lose."""
        return self.cost + self.wins_forgone


@dataclass(frozen=True)
class Review:
    """For a won round, guesses used = `par` + the steps' costs - `luck`."""

    steps: tuple[Step, ...]
    skill: int
    luck: float
    par: float
    solver_left: tuple[int, ...]
    proven: bool
    best_line: tuple[str, ...] = ()
    """The words that best play guesses against this secret."""
    casual: float = 0.0
    """About how many guesses are wasted on this board by guessing any word that fits."""

    @property
    def wasted(self) -> float:
        return sum(step.cost for step in self.steps)


def review(round: Round) -> Review:
    """Weigh each guess of a round that was won, lost or given up after at least one."""
    position = round.position
    if not position.clues:
        raise ValueError("a review needs at least one guess")
    table = MatchTable(position.board)
    analysis = _Analysis(table, position.allowance)
    best_clues = analysis.best_clues(table.numbers[round.secret])
    trail = _trail(table, position.clues)

    # Backwards, so that the small positions are exact even if the budget ends in a large one.
    judged = [
        analysis.judge(position.clues[: turn + 1], trail[turn], trail[turn + 1])
        for turn in reversed(range(len(position.clues)))
    ]
    steps = tuple(reversed(judged))
    par = analysis.expected_guesses(table.everything, position.allowance)
    to_come = analysis.expected_guesses(trail[-1], position.guesses_left)
    return Review(
        steps=steps,
        skill=floor(100 * fmean(max(0.0, 1 - step.cost - step.wins_forgone) for step in steps)),
        luck=par + sum(step.cost for step in steps) - len(steps) - to_come,
        par=par,
        solver_left=tuple(words.bit_count() for words in _trail(table, best_clues)),
        proven=analysis.proven,
        best_line=tuple(clue.word for clue in best_clues),
        casual=max(0.0, _casual_guesses(table, position.allowance) - par),
    )


def _trail(table: MatchTable, clues: tuple[Clue, ...]) -> list[WordSet]:
    """Return the candidates before the first clue, and after each."""
    trail = [table.everything]
    for word, count in clues:
        trail.append(table.split(trail[-1], table.numbers[word]).get(count, 0))
    return trail


def _casual_guesses(table: MatchTable, allowance: int) -> float:
    spared = 0
    for seed in range(_CASUAL_PLAYERS):
        _, wins = unfold(table, table.everything, allowance, simple.random(seed))
        spared += sum(allowance - guesses for guesses in wins)
    return allowance - spared / (_CASUAL_PLAYERS * len(table.words))


class _Analysis:
    """One search of one board, kept for all the questions that a review asks of it."""

    def __init__(self, table: MatchTable, allowance: int) -> None:
        self._table = table
        self._allowance = allowance
        self._search = Search(table)
        self._budget = Budget(LATER_EFFORT)
        self.proven = self._search.improve(table.everything, allowance, Budget(1))

    def best_clues(self, secret: int) -> tuple[Clue, ...]:
        candidates, clues = self._table.everything, []
        for left in range(self._allowance, 0, -1):
            guess = self._search.playbook.pick(candidates, left)
            count = self._table.counts[guess][secret]
            clues.append(Clue(self._table.words[guess], count))
            if guess == secret:
                break
            candidates = self._table.split(candidates, guess)[count]
        return tuple(clues)

    def expected_guesses(self, candidates: WordSet, left: int) -> float:
        if not candidates:
            return 0.0
        return self._best_cost(candidates, left) % LOSS / candidates.bit_count()

    def judge(self, clues: tuple[Clue, ...], before: WordSet, after: WordSet) -> Step:
        """Weigh the last of the clues."""
        *earlier, clue = clues
        left = self._allowance - len(earlier)
        guess, size = self._table.numbers[clue.word], before.bit_count()
        played = self._cost_with(guess, before, left)
        least = min(played, self._best_cost(before, left))
        best = guess if played == least else self._search.playbook.pick(before, left)
        broken = [old for old in earlier if matches(old.word, clue.word) != old.matches]
        return Step(
            clue=clue,
            before=size,
            after=after.bit_count(),
            best=self._table.words[best],
            cost=max(0, played % LOSS - least % LOSS) / size,
            ruled_out=bool(broken),
            good_probe=bool(broken) and self._rivals_candidates(played, least, before, left),
            wins_forgone=(played // LOSS - least // LOSS) / (size - least // LOSS),
            ruled_out_by=broken[0] if broken else None,
            split=self._split(before, guess),
            best_split=self._split(before, best),
        )

    def _split(self, candidates: WordSet, guess: int) -> Split:
        groups = [*self._table.split(candidates, guess).values(), candidates & 1 << guess]
        return tuple(
            tuple(self._table.words[number] for number in members(group))
            for group in sorted(filter(None, groups), key=int.bit_count, reverse=True)
        )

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

"""Playing a solution to LeetCode 843 against every secret, beside the four solvers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.games.secret.rules import Clue, Position, matches
from bot.games.secret.solvers import Advice, advise
from bot.solve.judge.runner import Fault, Runner

METHOD = "findSecretWord"

# Each takes a search, and a game with a large allowance may have hundreds.
_GUESSES_WEIGHED = 12


class Game(NamedTuple):
    secret: str
    clues: tuple[Clue, ...]
    """Up to the winning guess. A word that is not in the list gets -1, as on LeetCode."""
    fault: Fault | None
    overran: bool = False
    """It found the secret, and then guessed on past the allowance, which LeetCode rejects."""

    @property
    def won(self) -> bool:
        found = any(word == self.secret for word, _count in self.clues)
        return found and not self.fault and not self.overran


class Score(NamedTuple):
    """A secret is won if every game against it is. A loss counts as all the guesses."""

    won: int
    mean_guesses: float
    worst_guesses: int


class Blame(NamedTuple):
    """The guess that threw a game away, counted from 1, and the one to make in its place."""

    number: int
    better: str
    chance_before: float
    chance_after: float


def play(runner: Runner, words: Sequence[str], allowance: int, repeat: int) -> Iterator[Game]:
    """Play every game, or stop after one that ends the process, as the rest would be as slow."""
    listed = set(words)
    for secret in [*words] * repeat:
        outcome = runner.call(words, game=(secret, allowance))
        guesses = outcome.guesses
        made = guesses[: guesses.index(secret) + 1] if secret in guesses else guesses
        clues = (Clue(word, matches(word, secret) if word in listed else -1) for word in made)
        yield Game(secret, tuple(clues), outcome.fault, outcome.overran)
        if not runner.running:
            return


def score(games: Sequence[Game], allowance: int) -> Score:
    used = [len(game.clues) if game.won else allowance for game in games]
    won = {game.secret for game in games} - {game.secret for game in games if not game.won}
    return Score(len(won), sum(used) / len(used), max(used))


def solver_scores(advice: Mapping[str, Advice]) -> dict[str, Score]:
    return {
        solver: Score(round(a.win_chance * a.candidates), a.expected_guesses, a.worst_case)
        for solver, a in advice.items()
    }


def blame(start: Position, game: Game) -> Blame | None:
    """Find the guess that gave up a sure win or, if there was none, the most chance of winning.

    None if the game was lost by bad luck, or left while a win was still sure.
    """
    positions = [start]
    for clue in game.clues:
        positions.append(_after(positions[-1], clue))
    if _chance(positions[-1]) == 1:
        return None
    slips = []
    for number in range(len(game.clues), 0, -1)[:_GUESSES_WEIGHED]:
        before, guess = positions[number - 1], game.clues[number - 1].word
        best, after = advise(before), _chance_with(before, guess)
        slip = Blame(number, best.guess, best.win_chance, after)
        if best.win_chance == 1 > after:
            return slip
        if best.win_chance > after:
            slips.append(slip)
    return max(slips, key=lambda slip: slip.chance_before - slip.chance_after, default=None)


def _after(position: Position, clue: Clue) -> Position:
    if clue.word in position.untried:
        return position.after(clue)
    return replace(position, allowance=position.allowance - 1)


def _chance(position: Position) -> float:
    return advise(position).win_chance if position.guesses_left else 0


def _chance_with(position: Position, guess: str) -> float:
    """Return the chance of winning if this word is guessed, and best play follows."""
    words = position.candidates
    counts = {matches(guess, word) for word in words} if guess in position.untried else {-1}
    wins = int(guess in words)
    for count in counts - {len(position.board[0])}:
        after = _after(position, Clue(guess, count))
        wins += round(_chance(after) * len(after.candidates))
    return wins / len(words)

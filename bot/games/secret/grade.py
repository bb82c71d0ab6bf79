"""One figure for how well a round was played, by which players can be ranked."""

from dataclasses import dataclass

from bot.games.secret.review import review
from bot.games.secret.rules import Position, Round
from bot.games.secret.solvers import advise


@dataclass(frozen=True)
class Grade:
    """The guesses that a round wasted, and the words that best play guesses against its secret."""

    wasted: float
    best_line: tuple[str, ...]


def grade(round: Round) -> Grade:
    """Grade a round that was won, lost or given up, after any number of guesses.

    A round that did not find the secret wasted its whole allowance, and no win wastes more. Any
    smaller charge would make it pay to give up on a round that is going badly.
    """
    allowance = float(round.position.allowance)
    if not round.won:
        return Grade(allowance, _best_line(round))
    found = review(round)
    return Grade(min(found.wasted, allowance), found.best_line)


def _best_line(round: Round) -> tuple[str, ...]:
    start = Position(round.position.board, (), round.position.allowance)
    tree = advise(start).tree
    played = Round(start, round.secret).guess(tree.guess)
    while not played.over:
        tree = tree.next[played.position.clues[-1].matches]
        played = played.guess(tree.guess)
    return tuple(clue.word for clue in played.position.clues)

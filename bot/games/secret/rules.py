"""The rules of guess the secret."""

from dataclasses import dataclass, field
from operator import eq
from typing import NamedTuple

ALLOWANCE = 10


def matches(guess: str, secret: str) -> int:
    """Count the positions at which two words hold the same letter."""
    if len(guess) != len(secret):
        raise ValueError("The words differ in length.")
    return sum(map(eq, guess, secret))


class Clue(NamedTuple):
    word: str
    matches: int


class IllegalGuess(Exception):
    """A guess that the rules refuse. It uses up nothing."""


class NotOnBoard(IllegalGuess):
    pass


class AlreadyGuessed(IllegalGuess):
    pass


class RoundOver(IllegalGuess):
    pass


@dataclass(frozen=True)
class Position:
    """All that a player knows, and so all that a solver is given."""

    board: tuple[str, ...]
    clues: tuple[Clue, ...] = ()
    allowance: int = ALLOWANCE

    @property
    def guesses_left(self) -> int:
        return self.allowance - len(self.clues)

    @property
    def candidates(self) -> tuple[str, ...]:
        """The board words that fit every clue."""
        words = list(self.board)
        for clue in self.clues:
            words = [word for word in words if matches(clue.word, word) == clue.matches]
        return tuple(words)

    @property
    def untried(self) -> tuple[str, ...]:
        tried = {clue.word for clue in self.clues}
        return tuple(word for word in self.board if word not in tried)

    def after(self, clue: Clue) -> "Position":
        return Position(self.board, (*self.clues, clue), self.allowance)


@dataclass(frozen=True)
class Round:
    position: Position
    secret: str = field(repr=False)

    @property
    def won(self) -> bool:
        clues = self.position.clues
        return bool(clues) and clues[-1].word == self.secret

    @property
    def over(self) -> bool:
        return self.won or self.position.guesses_left == 0

    def guess(self, word: str) -> "Round":
        if self.over:
            raise RoundOver
        if word not in self.position.board:
            raise NotOnBoard
        if any(clue.word == word for clue in self.position.clues):
            raise AlreadyGuessed
        return Round(self.position.after(Clue(word, matches(word, self.secret))), self.secret)

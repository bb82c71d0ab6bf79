"""The base class of the kinds of puzzle, each of which is taken from one of the games."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from bot.games.puzzle import Kind, Puzzle
from bot.ui import Content

MOVE = "puzzle-move"
"""The action of a puzzle's word buttons and menus."""

P = TypeVar("P", bound=Puzzle)


class PuzzleKind(ABC, Generic[P]):
    """One kind of puzzle: where its words come from, how it takes a move, and how it is shown."""

    rules: Kind[P]
    """What makes and loads such puzzles."""
    game: str
    title: str
    verbs: Sequence[str]
    """The game's commands that make a move in it."""

    @abstractmethod
    def words(self, language: str) -> Sequence[str]:
        """Return the words from which a puzzle is made."""

    @abstractmethod
    def play(self, puzzle: P, text: str) -> P:
        """Make the move that a member's text names, or raise `Refusal`."""

    @abstractmethod
    def pose(self, puzzle: P, match_id: int) -> Content:
        """Return the text and the controls of an open puzzle."""

    @abstractmethod
    def explain(self, puzzle: P) -> str:
        """Give the answer to a puzzle that is over, and the reason."""

    def advice(self, puzzle: P) -> Sequence[str]:
        """Return the words of a whole turn that keeps an open puzzle's win."""
        return puzzle.right[:1]

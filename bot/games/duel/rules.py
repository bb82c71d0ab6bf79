"""The rules of the wording duel."""

from dataclasses import dataclass
from enum import IntEnum

Hand = tuple[str, ...]


class Side(IntEnum):
    ALICE = 0
    BOB = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)


def closely_greater(word: str, last: str) -> bool:
    """Say whether `word` sorts after `last` and starts with the same letter or the next one."""
    return word > last and ord(word[0]) - ord(last[0]) <= 1


class IllegalMove(Exception):
    """A move that the rules refuse."""


class NotInHand(IllegalMove):
    pass


class NotGreater(IllegalMove):
    pass


class TooFar(IllegalMove):
    pass


@dataclass(frozen=True)
class Duel:
    """Two sorted hands as dealt, and the words played so far, Alice's opening first."""

    hands: tuple[Hand, Hand]
    line: tuple[str, ...]

    @classmethod
    def opened(cls, alice: Hand, bob: Hand) -> "Duel":
        """Begin a duel: Alice must open with her smallest word."""
        return cls((tuple(sorted(alice)), tuple(sorted(bob))), (min(alice),))

    @property
    def turn(self) -> Side:
        return Side(len(self.line) % 2)

    @property
    def options(self) -> tuple[str, ...]:
        """The words that the player to move may play, smallest first."""
        return tuple(word for word in self.hands[self.turn] if closely_greater(word, self.line[-1]))

    @property
    def letters(self) -> tuple[str, ...]:
        """The letters that the next word may start with."""
        same = self.line[-1][0]
        return (same,) if same == "z" else (same, chr(ord(same) + 1))

    @property
    def winner(self) -> Side | None:
        return None if self.options else self.turn.other

    def move(self, word: str) -> "Duel":
        if word not in self.hands[self.turn]:
            raise NotInHand
        if word <= self.line[-1]:
            raise NotGreater
        if not closely_greater(word, self.line[-1]):
            raise TooFar
        return Duel(self.hands, (*self.line, word))

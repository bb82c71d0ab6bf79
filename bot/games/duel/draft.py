"""The rules of the draft: both hands are picked from an open pool, and then the duel begins."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.games.duel.rules import Duel, Hand, IllegalMove, Side


class NotInPool(IllegalMove):
    pass


class AlreadyPicked(IllegalMove):
    pass


@dataclass(frozen=True)
class Draft:
    """The pool as dealt, who picks first, and the words picked so far."""

    pool: tuple[str, ...]
    first: Side
    picks: tuple[str, ...] = ()

    def picker(self, index: int) -> Side:
        """Return who makes pick `index`. The first picker has one pick, then each side has two."""
        # Stored games are replayed through this order, so it can never change.
        return self.first if index % 4 in (0, 3) else self.first.other

    @property
    def turn(self) -> Side:
        return self.picker(len(self.picks))

    @property
    def upcoming(self) -> tuple[Side, ...]:
        """Who gets each word that is left, from the current pick to the unchosen last word."""
        return tuple(map(self.picker, range(len(self.picks), len(self.pool))))

    @property
    def picks_due(self) -> int:
        """How many picks the player to move has in a row. The last word is nobody's choice."""
        return 2 if self.upcoming[1] is self.turn and len(self.options) > 2 else 1

    @property
    def options(self) -> tuple[str, ...]:
        """The words left in the pool, smallest first."""
        return tuple(sorted(set(self.pool).difference(self.picks)))

    @property
    def hands(self) -> tuple[Hand, Hand]:
        return self._hand(Side.ALICE), self._hand(Side.BOB)

    def move(self, word: str) -> "Game":
        """Pick a word. Once a single word is left, it goes to its picker and the duel opens."""
        if word not in self.pool:
            raise NotInPool
        if word in self.picks:
            raise AlreadyPicked
        draft = replace(self, picks=(*self.picks, word))
        if len(draft.picks) < len(self.pool) - 1:
            return draft
        return Duel.opened(*replace(draft, picks=draft.picks + draft.options).hands)

    def _hand(self, side: Side) -> Hand:
        return tuple(sorted(word for i, word in enumerate(self.picks) if self.picker(i) is side))


Game = Draft | Duel
Turn = tuple[str, ...]
"""All that a player does before the other moves: a word, or a pair of picks."""


def words_due(game: Game) -> int:
    """Return how many words are left of the present turn."""
    return game.picks_due if isinstance(game, Draft) else 1


def play_all(game: Game, words: Iterable[str]) -> Game:
    for word in words:
        game = game.move(word)
    return game

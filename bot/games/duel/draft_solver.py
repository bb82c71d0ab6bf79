"""An exact solver for the draft.

A duel's result depends on two facts about each first letter: who has a word of it, and who has
its largest word. So the search is over letters, and countless drafts are the same position.
"""

from functools import cache
from typing import NamedTuple

from bot.games.duel.draft import Draft, Game
from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import solve


class Letter(NamedTuple):
    """All that matters about the pool's words with one first letter."""

    left: int
    holders: frozenset[Side]
    top: Side | None  # Who has picked the largest word.


Position = tuple[Letter, ...]


class DraftSolver:
    """Solves the positions of one draft, and remembers them from one question to the next."""

    def __init__(self, draft: Draft) -> None:
        self._pickers = draft.upcoming[::-1]
        self._winners: dict[Position, Side] = {}

    def winner(self, game: Game) -> Side:
        """Who wins with best play, in this draft or at any point after it."""
        if isinstance(game, Duel):
            return solve(game).winner
        return self._search(_position(game), len(game.options))

    def _search(self, letters: Position, left: int) -> Side:
        if not left:
            return _duel_winner(letters)
        if letters in self._winners:
            return self._winners[letters]
        side = self._pickers[left - 1]
        winner = side.other
        for index, letter in enumerate(letters):
            if letter.left:
                after = (*letters[:index], _picked(letter, side), *letters[index + 1 :])
                if self._search(after, left - 1) is side:
                    winner = side
                    break
        self._winners[letters] = winner
        return winner


def _position(draft: Draft) -> Position:
    holder = {word: side for side, hand in zip(Side, draft.hands, strict=True) for word in hand}
    pool = sorted(draft.pool)
    letters = []
    for code in range(ord(pool[0][0]), ord(pool[-1][0]) + 1):
        sides = [holder.get(word) for word in pool if ord(word[0]) == code]
        holders = frozenset(side for side in sides if side is not None)
        letters.append(Letter(sides.count(None), holders, sides[-1] if sides else None))
    return tuple(letters)


@cache
def _picked(letter: Letter, side: Side) -> Letter:
    return Letter(
        letter.left - 1, letter.holders | {side}, side if letter.top is None else letter.top
    )


def _duel_winner(letters: Position) -> Side:
    owner = None
    winner = Side.BOB
    for letter in reversed(letters):
        if owner is None:
            owner = letter.top
        elif owner not in letter.holders:
            owner = None
        if Side.ALICE in letter.holders:
            winner = Side.ALICE if owner is Side.ALICE else Side.BOB
    return winner

"""An exact solver for the draft: memoised search that picks letters, not words."""

from collections.abc import Iterator

from bot.games.duel.draft import Draft, Game
from bot.games.duel.letters import Letters, letters_of, sure_winner, take_largest
from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import solve


class DraftSolver:
    """Solves the positions of one draft, and remembers them from one question to the next."""

    def __init__(self, draft: Draft) -> None:
        self._pickers = draft.upcoming
        self._winners: dict[Letters, Side] = {}

    def winner(self, game: Game) -> Side:
        """Return who wins with best play, from this draft or any position that follows from it."""
        if isinstance(game, Duel):
            return solve(game).winner
        return self._search(letters_of(game), len(game.options))

    def _search(self, letters: Letters, left: int) -> Side:
        if letters in self._winners:
            return self._winners[letters]
        winner = sure_winner(letters)
        if winner is None:
            side = self._pickers[-left]
            wins = any(self._search(after, left - 1) is side for after in _picks(letters, side))
            winner = side if wins else side.other
        self._winners[letters] = winner
        return winner


def favourite(game: Game) -> Side:
    """Return who wins a duel or a draft with best play."""
    return DraftSolver(game).winner(game) if isinstance(game, Draft) else solve(game).winner


def _picks(letters: Letters, side: Side) -> Iterator[Letters]:
    """Yield one pick for each letter: its largest word left, which is as good as any smaller."""
    # A letter new to the hand is the likelier win, and one win ends the search.
    for held in (False, True):
        for index, letter in enumerate(letters):
            if letter.left and (side in letter.holders) is held:
                yield (*letters[:index], take_largest(letter, side), *letters[index + 1 :])

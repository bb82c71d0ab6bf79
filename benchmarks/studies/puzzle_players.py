"""Model players of puzzles, each a function from a puzzle to its next word."""

from functools import partial
from random import Random

from bot.games.duel.draft import Draft, Game
from bot.games.duel.puzzles.find_the_pick import FindThePick
from bot.games.duel.puzzles.simple_rules import by_letter
from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import solve
from bot.games.puzzle import Puzzle
from bot.games.secret.puzzles.name_the_secret import NameTheSecret
from bot.games.secret.puzzles.sure_win import SureWin
from bot.games.secret.rules import Position, matches
from bot.games.secret.table import MatchTable, WordSet

SLIPS = 0.05
MISCOUNTS = 0.05

cover_the_letters = partial(by_letter, "first", True, True)


def tapping(puzzle: Puzzle, rng: Random) -> str:
    return rng.choice(puzzle.options)


def flawless(puzzle: Puzzle, rng: Random) -> str:
    return puzzle.right[0]


def looking(ahead: int, puzzle: Puzzle, rng: Random) -> str:
    """Any of the words that look best so many moves ahead, but for a rare slip of the thumb."""
    if rng.random() < SLIPS:
        return tapping(puzzle, rng)
    match puzzle:
        case NameTheSecret(position):
            return _best_fit(position, rng)
        case SureWin(position):
            return rng.choice(_best_guesses(position, ahead))
        case FindThePick():
            return rng.choice(best_moves(puzzle.game, ahead))
    raise TypeError(puzzle)


def _best_fit(position: Position, rng: Random) -> str:
    """There is nothing to look ahead to: every player checks each clue, and may miscount."""

    def misfits(word: str) -> int:
        return sum(
            matches(clue.word, word) + rng.choice((-1, 1)) * (rng.random() < MISCOUNTS)
            != clue.matches
            for clue in position.clues
        )

    return min(position.untried, key=lambda word: (misfits(word), rng.random()))


def _best_guesses(position: Position, ahead: int) -> list[str]:
    ahead = min(ahead, position.guesses_left - 1)
    if not ahead or len(position.candidates) == 1:
        return list(position.candidates)
    table = MatchTable(position.board)

    def most_left(candidates: WordSet, guess: int, ahead: int) -> int:
        groups = table.split(candidates, guess).values()
        if ahead == 1:
            return max(map(int.bit_count, groups), default=0)
        guesses = range(len(table.words))
        return max(min(most_left(group, then, ahead - 1) for then in guesses) for group in groups)

    candidates = table.set_of(position.candidates)
    left = {word: most_left(candidates, table.numbers[word], ahead) for word in position.untried}
    return [word for word in left if left[word] == min(left.values())]


def best_moves(game: Game, ahead: int) -> list[str]:
    if isinstance(game, Duel):
        return list(game.options[: 1 if ahead else None])
    if not ahead:
        return _largest_of_each_letter(game)
    return _seeming_wins(game, ahead) or _largest_of_each_letter(game)


def _seeming_wins(draft: Draft, ahead: int) -> list[str]:
    """Two picks running count as one move."""
    afters = {word: draft.move(word) for word in _largest_of_each_letter(draft)}
    return [
        word
        for word, after in afters.items()
        if _seeming_winner(after, ahead - (after.turn is not draft.turn)) is draft.turn
    ]


def _seeming_winner(game: Game, ahead: int) -> Side:
    """Past the horizon, both sides are taken to follow a rule of thumb."""
    if ahead and isinstance(game, Draft):
        return game.turn if _seeming_wins(game, ahead) else game.turn.other
    while isinstance(game, Draft):
        game = game.move(cover_the_letters(game))
    return solve(game).winner


def _largest_of_each_letter(draft: Draft) -> list[str]:
    return list({word[0]: word for word in draft.options}.values())

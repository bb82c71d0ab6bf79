"""What the player to move should do, at either stage of a game."""

from dataclasses import dataclass

from bot.games.duel.draft import Draft, Game
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import solve


@dataclass(frozen=True)
class Advice:
    """Who wins with best play, the word to move, and every option that keeps the mover's win."""

    winner: Side
    word: str
    keeps: tuple[str, ...]


def advise(game: Game, solver: str = "greedy") -> Advice:
    """Advise the player to move in an unfinished game. `solver` applies to the duel stage."""
    if isinstance(game, Duel):
        return _advise_play(game, solver)
    return advise_pick(game, DraftSolver(game))


def advise_pick(draft: Draft, solver: DraftSolver) -> Advice:
    """Advise on a pick, with a solver that may already know much of the draft."""
    side = draft.turn
    keeps = tuple(word for word in draft.options if solver.winner(draft.move(word)) is side)
    if keeps:
        return Advice(side, keeps[-1], keeps)
    word = max(draft.options, key=lambda word: _room_to_slip(draft.move(word), side.other, solver))
    return Advice(side.other, word, ())


def _advise_play(duel: Duel, solver: str) -> Advice:
    keeps = tuple(
        word for word in duel.options if solve(duel.move(word), solver).winner is duel.turn
    )
    # The smallest word is best either way: it keeps any win, and it makes any loss the longest.
    return Advice(duel.turn if keeps else duel.turn.other, duel.options[0], keeps)


def _room_to_slip(game: Game, favourite: Side, solver: DraftSolver) -> float:
    """The share of the favourite's options that lose at their next move, at the most."""
    if not game.options:
        return 0
    after = [game.move(word) for word in game.options]
    if game.turn is favourite:
        return sum(solver.winner(position) is not favourite for position in after) / len(after)
    return max(_room_to_slip(position, favourite, solver) for position in after)

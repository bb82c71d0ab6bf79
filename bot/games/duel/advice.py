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
    return _advise_pick(game, DraftSolver(game))


def _advise_play(duel: Duel, solver: str) -> Advice:
    side = duel.turn
    keeps = tuple(word for word in duel.options if solve(duel.move(word), solver).winner is side)
    # The smallest word is best either way: it keeps any win, and it makes any loss the longest.
    return Advice(side if keeps else side.other, duel.options[0], keeps)


def _advise_pick(draft: Draft, solver: DraftSolver) -> Advice:
    side = draft.turn
    keeps = tuple(word for word in draft.options if solver.winner(draft.move(word)) is side)
    # Ties go to the larger word, which within a letter is never the worse pick.
    if keeps:
        return Advice(side, keeps[-1], keeps)
    room = {word: _room_to_slip(draft.move(word), side.other, solver) for word in draft.options}
    return Advice(side.other, max(room, key=lambda word: (room[word], word)), ())


def _room_to_slip(game: Game, favourite: Side, solver: DraftSolver) -> float:
    """The share of the favourite's options that lose, when next it is the favourite's move."""
    positions = [game.move(word) for word in game.options]
    if not positions:
        return 0
    if game.turn is not favourite:
        return max(_room_to_slip(position, favourite, solver) for position in positions)
    return sum(solver.winner(position) is not favourite for position in positions) / len(positions)

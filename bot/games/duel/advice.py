"""What the player to move should do, at either stage of a game."""

from dataclasses import dataclass, field
from itertools import combinations

from bot.games.duel.draft import Draft, Game, Turn, play_all
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import solve


@dataclass(frozen=True)
class Advice:
    """Who wins with best play, the word to move, and every option that keeps the mover's win."""

    winner: Side
    word: str
    keeps: tuple[str, ...]
    """Each keeps the win as the next word. Two of them need not keep it together."""
    turns: tuple[Turn, ...] = field(default=(), compare=False)
    """Every whole turn that wins, that of `word` first. If none wins, the best defence alone."""


def advise(game: Game, solver: str = "greedy") -> Advice:
    """Advise the player to move in an unfinished game. `solver` applies to the duel stage."""
    if isinstance(game, Duel):
        return _advise_play(game, solver)
    return _advise_pick(game, DraftSolver(game))


def _advise_play(duel: Duel, solver: str) -> Advice:
    side = duel.turn
    keeps = tuple(word for word in duel.options if solve(duel.move(word), solver).winner is side)
    # The smallest word is best either way: it keeps any win, and it makes any loss the longest.
    turns = tuple((word,) for word in keeps or duel.options[:1])
    return Advice(side if keeps else side.other, duel.options[0], keeps, turns)


def _advise_pick(draft: Draft, solver: DraftSolver) -> Advice:
    side = draft.turn
    keeps = tuple(word for word in draft.options if solver.winner(draft.move(word)) is side)
    # Ties go to the larger word, which within a letter is never the worse pick.
    if keeps:
        tries = (turn[::-1] for turn in combinations(keeps[::-1], draft.picks_due))
        wins = tuple(turn for turn in tries if solver.winner(play_all(draft, turn)) is side)
        return Advice(side, keeps[-1], keeps, wins)
    best = max(
        combinations(draft.options, draft.picks_due),
        key=lambda turn: (_room_to_slip(play_all(draft, turn), side.other, solver), turn[::-1]),
    )
    return Advice(side.other, best[-1], (), (best,))


def _room_to_slip(game: Game, favourite: Side, solver: DraftSolver) -> float:
    """Return the share of the favourite's options that lose, at the favourite's next move."""
    positions = [game.move(word) for word in game.options]
    if not positions:
        return 0
    if game.turn is not favourite:
        return max(_room_to_slip(position, favourite, solver) for position in positions)
    return sum(solver.winner(position) is not favourite for position in positions) / len(positions)

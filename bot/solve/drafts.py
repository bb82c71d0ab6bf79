"""Solving a pool of the user's own: who wins its draft, and how."""

from typing import NamedTuple

from bot.games.duel.draft import Draft, Game
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.rules import Side
from bot.games.duel.solvers import solve

MOST_POOL_WORDS = 16
"""Each two words more take about five times as long."""


class DraftSolution(NamedTuple):
    winner: Side
    winning_picks: tuple[str, ...]
    """The first picks that win for whoever makes them."""
    picks: tuple[str, ...]
    """Best play, with the last word too, which needs no pick."""
    duel: tuple[str, ...]


def solve_draft(draft: Draft) -> DraftSolution:
    solver = DraftSolver(draft)
    winner, picks = solver.winner(draft), list[str]()
    wins = (word for word in draft.options if solver.winner(draft.move(word)) is winner)
    winning_picks = tuple(wins) if winner is draft.turn else ()
    game: Game = draft
    while isinstance(game, Draft):
        # The largest word that does not change the winner. For the loser, that is any.
        picks.append(next(w for w in game.options[::-1] if solver.winner(game.move(w)) is winner))
        game = game.move(picks[-1])
    picks += set(draft.pool).difference(picks)
    return DraftSolution(winner, winning_picks, tuple(picks), solve(game).line)

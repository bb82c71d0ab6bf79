"""Where a game was won and lost."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft, Game
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.rules import Side
from bot.games.duel.solvers import solve


@dataclass(frozen=True)
class Slip:
    """A move that gave the win away, counted from 1, and the words that would have kept it."""

    number: int
    side: Side
    word: str
    keeps: tuple[str, ...]
    drafting: bool


@dataclass(frozen=True)
class Review:
    """Who wins the start with best play, and each move at which the win changed hands."""

    favourite: Side
    slips: tuple[Slip, ...]


def review(start: Game, moves: Sequence[str]) -> Review:
    """Review the moves made since `start`. They need not finish the game."""
    favourite = (
        DraftSolver(start).winner(start) if isinstance(start, Draft) else solve(start).winner
    )
    game, slips = start, []
    for number, word in enumerate(moves, start=1):
        after = game.move(word)
        keeps = advise(game).keeps
        if keeps and word not in keeps:
            slips.append(Slip(number, game.turn, word, keeps, isinstance(game, Draft)))
        game = after
    return Review(favourite, tuple(slips))

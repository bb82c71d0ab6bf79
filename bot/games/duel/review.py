"""Where a game was won and lost."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft, Game
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.rules import Duel, Side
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
class Stuck:
    """How a duel ends: who cannot follow which word, and the first letters that would do."""

    side: Side
    after: str
    letters: tuple[str, ...]


@dataclass(frozen=True)
class Review:
    """Who wins the start with best play, and each move at which the win changed hands."""

    favourite: Side
    slips: tuple[Slip, ...]
    # These two only explain the slips, so they take no part in comparing reviews.
    stuck: Stuck | None = field(default=None, compare=False)
    """How the game ended or, if it was cut short, how best play would have ended it."""
    missed: Stuck | None = field(default=None, compare=False)
    """How best play ends it if the last slip's first keeping word is played instead."""


def review(start: Game, moves: Sequence[str]) -> Review:
    """Review the moves made since `start`. They need not finish the game."""
    favourite = (
        DraftSolver(start).winner(start) if isinstance(start, Draft) else solve(start).winner
    )
    game, slips, kept = start, [], None
    for number, word in enumerate(moves, start=1):
        after = game.move(word)
        keeps = advise(game).keeps
        if keeps and word not in keeps:
            slips.append(Slip(number, game.turn, word, keeps, isinstance(game, Draft)))
            kept = game.move(keeps[0])
        game = after
    return Review(favourite, tuple(slips), _played_out(game), _played_out(kept) if kept else None)


def _played_out(game: Game) -> Stuck:
    while not isinstance(game, Duel) or game.options:
        game = game.move(advise(game).word)
    return Stuck(game.turn, game.line[-1], game.letters)

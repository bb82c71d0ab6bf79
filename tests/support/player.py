"""The model player, who chooses the moves of the fault schedules, the kill test and random play.

It replays a game from what is stored by the rules alone, and shares no code with the cogs.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from bot.games.duel import puzzles as duel_puzzles
from bot.games.duel.draft import Draft, Game
from bot.games.duel.rules import Duel, Side
from bot.games.puzzle import Puzzle
from bot.games.secret import puzzles as secret_puzzles

_KINDS = {kind.name: kind for kind in (*secret_puzzles.KINDS, *duel_puzzles.KINDS)}


class Choice(NamedTuple):
    """The command that makes a move, and every legal word for it. The first is the one to play."""

    verb: str
    words: list[str]


def choose(setup: dict[str, Any], moves: Sequence[str], rng: Random, right: float) -> Choice:
    """Choose a move in a game of any kind. `right` is the chance of a winning guess or answer."""
    best: Sequence[str] = []
    if "board" in setup:
        verb, best = "guess", [setup["secret"]]
        legal = [word for word in setup["board"] if word not in moves]
    elif "puzzle" in setup:
        puzzle = puzzle_after(setup, moves)
        verb = "guess" if hasattr(puzzle, "position") else "play"
        legal, best = list(puzzle.options), puzzle.right
    else:
        game = duel_after(setup, moves)
        verb, legal = "pick" if isinstance(game, Draft) else "play", list(game.options)
    rng.shuffle(legal)
    if rng.random() < right:
        legal.sort(key=lambda word: word not in best)
    return Choice(verb, legal)


def duel_after(setup: dict[str, Any], moves: Sequence[str]) -> Game:
    game: Game
    if "pool" in setup:
        game = Draft(tuple(setup["pool"]), Side(setup["first"]))
    else:
        game = Duel.opened(*setup["hands"])
    for word in moves:
        game = game.move(word)
    return game


def puzzle_after(setup: dict[str, Any], moves: Sequence[str]) -> Puzzle:
    return _KINDS[setup["kind"]].load(setup["puzzle"], moves)

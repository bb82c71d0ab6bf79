"""A solver at the table, playing a whole round by the rules."""

from dataclasses import replace

from bot.games.secret.rules import Round
from bot.games.secret.solvers import advise
from bot.games.secret.strategy import Strategy


def autoplay(round: Round, solver: str = "optimal", seed: int = 0) -> Round:
    """Return the same board and secret, played by a solver from the first guess to the end."""
    start = replace(round.position, clues=())
    return follow(advise(start, solver, seed=seed).tree, Round(start, round.secret))


def follow(tree: Strategy, dealt: Round) -> Round:
    played = dealt.guess(tree.guess)
    while not played.over:
        tree = tree.next[played.position.clues[-1].matches]
        played = played.guess(tree.guess)
    return played

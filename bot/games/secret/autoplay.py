"""A solver at the table, playing a whole round by the rules."""

from dataclasses import replace

from bot.games.secret.rules import Round
from bot.games.secret.solvers import advise


def autoplay(round: Round, solver: str = "optimal", seed: int = 0) -> Round:
    """The same board and secret, played by a solver from the first guess to the end."""
    start = replace(round.position, clues=())
    tree = advise(start, solver, seed=seed).tree
    played = Round(start, round.secret).guess(tree.guess)
    while not played.over:
        tree = tree.next[played.position.clues[-1].matches]
        played = played.guess(tree.guess)
    return played

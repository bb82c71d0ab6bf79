"""A draft seen letter by letter.

Who wins a duel depends on just two facts about each first letter: who holds a word of it, and
who holds its largest. Drafts that agree on those are the same position, whatever their words.
"""

from functools import cache, reduce
from typing import NamedTuple

from bot.games.duel.draft import Draft
from bot.games.duel.rules import Side


class Letter(NamedTuple):
    """All that matters about the pool's words with one first letter."""

    left: int
    holders: frozenset[Side]
    top: Side | None  # Who holds the largest word, once it is picked.


class Outcome(NamedTuple):
    """How a duel goes on the letters from some letter up."""

    master: Side | None  # Who wins by playing that letter, if anyone does.
    winner: Side


Letters = tuple[Letter, ...]

_BEYOND_THE_POOL = frozenset({Outcome(master=None, winner=Side.BOB)})


def letters_of(draft: Draft) -> Letters:
    holder = {word: side for side, hand in zip(Side, draft.hands, strict=True) for word in hand}
    pool = sorted(draft.pool)
    letters = []
    # A letter with no words keeps its place, since no duel gets past it.
    for initial in map(chr, range(ord(pool[0][0]), ord(pool[-1][0]) + 1)):
        sides = [holder.get(word) for word in pool if word[0] == initial]
        holders = frozenset(side for side in sides if side is not None)
        letters.append(Letter(sides.count(None), holders, sides[-1] if sides else None))
    return tuple(letters)


@cache
def take_largest(letter: Letter, side: Side) -> Letter:
    top = side if letter.top is None else letter.top
    return Letter(letter.left - 1, letter.holders | {side}, top)


def sure_winner(letters: Letters) -> Side | None:
    """Return who wins the duel however the words left are shared out, or None."""
    winners = {outcome.winner for outcome in reduce(_widen, reversed(letters), _BEYOND_THE_POOL)}
    return winners.pop() if len(winners) == 1 else None


@cache
def _widen(outcomes: frozenset[Outcome], letter: Letter) -> frozenset[Outcome]:
    """Take in the letter below, in every way that its words can still be picked."""
    if letter.left:
        alice, bob = (_widen(outcomes, take_largest(letter, side)) for side in Side)
        return alice | bob
    return frozenset(_step_down(outcome, letter) for outcome in outcomes)


def _step_down(above: Outcome, letter: Letter) -> Outcome:
    if above.master is None:
        # Whoever moves up a letter loses, so the largest word here has the last say.
        master = letter.top
    else:
        # Any word here loses for the other side, since the master answers by moving up.
        master = above.master if above.master in letter.holders else None
    if Side.ALICE not in letter.holders:
        return Outcome(master, above.winner)
    # Alice opens with her lowest letter, and wins just when she is its master.
    return Outcome(master, Side.ALICE if master is Side.ALICE else Side.BOB)

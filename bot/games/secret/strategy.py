"""A whole plan of play, as a tree.

Words that share no letter make a tree as deep as the board is long, so nothing here recurses.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from bot.games.secret.rules import Clue, matches
from bot.games.secret.table import MatchTable, WordSet

# Chooses a word's number, given the candidates and the guesses left.
Pick: TypeAlias = Callable[[WordSet, int], int]

# Each node's guess and the answers that lead on from it, level by level.
Outline: TypeAlias = list[tuple[str, tuple[int, ...]]]


@dataclass(frozen=True, slots=True, eq=False)
class Strategy:
    """A guess, and how to go on after each answer that neither wins nor ends the round."""

    guess: str
    next: Mapping[int, "Strategy"] = field(repr=False)

    def against(self, secret: str) -> Iterator[Clue]:
        """Yield the guesses that it makes, until one wins or none is left."""
        node: Strategy | None = self
        while node:
            clue = Clue(node.guess, matches(node.guess, secret))
            yield clue
            node = node.next.get(clue.matches)

    def to_json(self) -> dict[str, Any]:
        root: dict[str, Any] = {}
        pending = [(self, root)]
        while pending:
            node, json = pending.pop()
            json.update(guess=node.guess, next={str(count): {} for count in node.next})
            pending.extend(zip(node.next.values(), json["next"].values(), strict=True))
        return root

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Strategy) and self._outline() == other._outline()

    def __reduce__(self) -> tuple[Callable[[Outline], "Strategy"], tuple[Outline]]:
        return _from_outline, (self._outline(),)

    def _outline(self) -> Outline:
        nodes = [self]
        for node in nodes:
            nodes.extend(node.next.values())
        return [(node.guess, tuple(node.next)) for node in nodes]


def _from_outline(outline: Outline) -> Strategy:
    branches: list[dict[int, Strategy]] = [{} for _ in outline]
    nodes = [Strategy(guess, branch) for (guess, _), branch in zip(outline, branches, strict=True)]
    children = iter(nodes[1:])
    for (_, counts), branch in zip(outline, branches, strict=True):
        for count in counts:
            branch[count] = next(children)
    return nodes[0]


def unfold(
    table: MatchTable, candidates: WordSet, left: int, pick: Pick
) -> tuple[Strategy, list[int]]:
    """Play `pick` against every candidate: its tree, and the guesses that each win takes."""
    top: dict[int, Strategy] = {}
    wins = []
    pending = [(top, 0, candidates, 0)]
    for parent, answer, group, used in pending:
        guess = pick(group, left - used)
        branches: dict[int, Strategy] = {}
        parent[answer] = Strategy(table.words[guess], branches)
        if group >> guess & 1:
            wins.append(used + 1)
        if used + 1 < left:
            for count, rest in table.split(group, guess).items():
                pending.append((branches, count, rest, used + 1))
    return top[0], wins

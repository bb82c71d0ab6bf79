"""Rules of thumb for a pick. A puzzle that any of them solves is too plain to set."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import product

from bot.games.duel.draft import Draft

Rule = Callable[[Draft], str]

# Each ranks a letter by its place in the alphabet and its words left; the lowest rank is picked.
RANKS: dict[str, Callable[[int, int], tuple[int, ...]]] = {
    "first": lambda place, left: (place,),
    "last": lambda place, left: (-place,),
    "scarcest": lambda place, left: (left, place),
    "scarcest, from the end": lambda place, left: (left, -place),
    "commonest": lambda place, left: (-left, place),
}


def by_letter(rank: str, largest: bool, lacking: bool, draft: Draft) -> str:
    """Pick one end of the best-ranked letter, among those the hand lacks if so asked."""
    held = {word[0] for word in draft.hands[draft.turn]} if lacking else set()
    words = [word for word in draft.options if word[0] not in held] or draft.options
    left = Counter(word[0] for word in words)
    letter = min(left, key=lambda letter: RANKS[rank](ord(letter), left[letter]))
    return (max if largest else min)(word for word in words if word[0] == letter)


# Every reading of four rules: smallest, largest, cover the letters in order, and scarcest first.
SCREENED_RULES: list[Rule] = [
    partial(by_letter, rank, largest, lacking)
    for rank in RANKS
    if rank != "commonest"
    for largest, lacking in product((False, True), repeat=2)
]

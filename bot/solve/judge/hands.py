"""The hands that a solution to LeetCode 2868 meets, and smaller ones like a given pair."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, islice, product
from random import Random
from string import ascii_lowercase

from bot.games.duel.rules import Hand

Hands = tuple[Hand, Hand]

_FEW_WORDS = tuple(first + second for first in "abcd" for second in "ab")
_MOST_OF_FEW = 5
_DRAWN = 1_500
# Up to this many words, every part of a pair of hands is worth trying.
_TRIED_IN_FULL = 10


def small(rng: Random) -> Iterator[Hands]:
    """Yield every deal of a few words, the smallest first, and then random ones of up to 20."""
    for size in range(2, _MOST_OF_FEW + 1):
        for words, sides in product(combinations(_FEW_WORDS, size), product((0, 1), repeat=size)):
            if len(set(sides)) == 2:
                yield _dealt(list(zip(words, sides, strict=True)))
    for _ in range(_DRAWN):
        # Some of these run on from z to a, as the rules do not.
        start = rng.randrange(26)
        letters = (ascii_lowercase * 2)[start : start + rng.randint(1, 8)]
        tails = ("".join(rng.choices("abmz", k=rng.randrange(5))) for _ in range(20))
        drawn = sorted({rng.choice(letters) + tail for tail in islice(tails, rng.randint(2, 20))})
        if all(hands := _dealt([(word, rng.randrange(2)) for word in drawn])):
            yield hands


def large(size: int) -> list[Hands]:
    """Hands of about `size` in which every word can be played: one for each winner."""
    letters = ascii_lowercase[:size]
    tails = list(islice(product(ascii_lowercase, repeat=3), -(-2 * size // len(letters))))
    words = tuple(letter + "".join(tail) for letter in letters for tail in tails)[: 2 * size]
    return [(words[::2], words[1::2]), (words[::2], words[1:-1:2])]


def smaller(hands: Hands) -> Iterator[Hands]:
    """Hands with words left out, the most first, and last the same with plainer words."""
    words = sorted((word, side) for side in (0, 1) for word in hands[side])
    for kept in _parts(words):
        if all(part := _dealt(kept)):
            yield part
    if len(words) <= len(ascii_lowercase):
        for shift in (ord(words[0][0][0]) - ord("a"), 0):
            plain = [
                (chr(ord(letter) - shift) + ascii_lowercase[place], side)
                for letter, same in groupby(words, lambda held: held[0][0])
                for place, (_word, side) in enumerate(same)
            ]
            if _plainness(plain) < _plainness(words):
                yield _dealt(plain)


def _parts(words: list[tuple[str, int]]) -> Iterator[Sequence[tuple[str, int]]]:
    if len(words) <= _TRIED_IN_FULL:
        for size in range(2, len(words)):
            yield from combinations(words, size)
        return
    # Runs of even length keep the turns in step.
    for run in (2**power for power in reversed(range(len(words).bit_length() - 1))):
        for start in range(0, len(words), run if run > 2 else 1):
            yield words[:start] + words[start + run :]


def _plainness(words: list[tuple[str, int]]) -> tuple[int, list[tuple[str, int]]]:
    return sum(len(word) for word, _side in words), words


def _dealt(words: Sequence[tuple[str, int]]) -> Hands:
    alice, bob = (tuple(word for word, side in words if side == mine) for mine in (0, 1))
    return alice, bob

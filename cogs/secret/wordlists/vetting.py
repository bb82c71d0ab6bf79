"""Which words of an upload can be played with. This runs in a solver's process."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from bot.games.secret.deal import LEVELS, winnable
from bot.text.reading.source import Limit
from bot.text.reading.ways import Way, ways_to_read
from bot.text.reading.words import LENGTHS, Reading, decode, read_as, usable_readings

MOST_WORDS = 50_000
SMALLEST_BOARD = min(LEVELS.values())
MOST_REPORTED = 1_000

TITLE, REPEATED, NOT_LETTERS = "a heading or phrase", "repeated", "not letters only"
BAD_LENGTH = f"not {LENGTHS[0]} to {LENGTHS[-1]} letters long"
TOO_FEW = f"fewer than {SMALLEST_BOARD} words of their length"
UNLIKE = "too unlike each other to find in ten guesses"

_MENU_SIZE = 25
_LIMIT = Limit(MOST_WORDS)
_LONGEST_REPORTED = 40
# One fair board in ten makes it all but certain that a deal finds one.
_TRIALS, _FAIR_ENOUGH = 50, 5


class Vetted(NamedTuple):
    """The words of a reading that can be played with, and the entries that cannot."""

    words: list[str]
    dropped: dict[str, list[str]]
    """By reason, each cut short after `MOST_REPORTED` entries."""


class Option(NamedTuple):
    """One way to read an upload, and what comes of it."""

    way: Way
    vetted: Vetted
    likeliest: bool = True
    """If not, it is never taken unasked, even where no other reading gives a list."""


def options(data: bytes, every: bool) -> list[Option]:
    """Return the likely readings that give a list, or `every` one, or else one that shows why."""
    likely, others = ways_to_read(decode(data), _LIMIT)
    ways = [*likely, *others] if every else likely
    found: dict[tuple[str, ...], Option] = {}
    for way, reading in usable_readings(ways, _LIMIT, lambda each: bool(_vet(each).words)):
        vetted = _vet(reading)
        found.setdefault(tuple(vetted.words), Option(way, vetted, way is likely[0]))
    return list(found.values())[:_MENU_SIZE]


def need_a_choice(found: Sequence[Option]) -> bool:
    return len(found) > 1 or not found[0].likeliest


def option(way: Way) -> Option:
    return Option(way, _vet(read_as(way, _LIMIT)))


def by_length(words: Iterable[str]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return dict(sorted(groups.items()))


def _vet(reading: Reading) -> Vetted:
    words, repeats, unreadable, title = reading
    taken: list[str] = []
    dropped = defaultdict(list, {TITLE: title, REPEATED: repeats, NOT_LETTERS: unreadable})
    for length, group in by_length(words).items():
        if length not in LENGTHS:
            dropped[BAD_LENGTH] += group
        elif len(group) < SMALLEST_BOARD:
            dropped[TOO_FEW] += group
        elif not _deals_fairly(group):
            dropped[UNLIKE] += group
        else:
            taken += group
    report = {
        reason: [entry[:_LONGEST_REPORTED] for entry in found[:MOST_REPORTED]]
        for reason, found in dropped.items()
        if found
    }
    return Vetted(sorted(taken), report)


def _deals_fairly(words: Sequence[str]) -> bool:
    rng, ordered = Random(0), sorted(words)
    boards = (tuple(sorted(rng.sample(ordered, SMALLEST_BOARD))) for _ in range(_TRIALS))
    return len(list(islice(filter(winnable, boards), _FAIR_ENOUGH))) == _FAIR_ENOUGH

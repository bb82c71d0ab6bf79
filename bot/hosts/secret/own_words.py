"""A server's own word list: vetting it, keeping it and dealing from it."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random, SystemRandom
from typing import NamedTuple

from bot.games.secret.deal import LEVELS, NoFairBoard, deal, winnable
from bot.games.secret.rules import Round
from bot.hosts.actor import Actor
from bot.puzzles import LENGTHS
from bot.refusal import Refusal
from bot.store import servers
from bot.store.database import Database
from bot.words import decode, read_words

MOST_BYTES = 1024 * 1024
MOST_WORDS = 50_000
SMALLEST_BOARD = min(LEVELS.values())
# A longer board of long words would not fit in a message beside its clues.
_MOST_LETTERS = 800
# One fair board in ten makes it all but certain that a deal finds one.
_TRIALS, _FAIR_ENOUGH = 50, 5


class Vetted(NamedTuple):
    words: list[str]
    dropped: dict[str, list[str]]
    """By reason."""


class OwnWords:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, actor: Actor) -> list[str]:
        actor.require_manager()
        async with self._database.read() as tx:
            return await servers.word_list(tx, actor.server_id)

    async def upload(self, actor: Actor, data: bytes) -> Vetted:
        """Replace the list, unless no word passes."""
        actor.require_manager()
        vetted = await asyncio.to_thread(vet, data)
        if vetted.words:
            async with self._database.write() as tx:
                await servers.set_word_list(tx, actor.server_id, vetted.words)
        return vetted

    async def remove(self, actor: Actor) -> None:
        actor.require_manager()
        async with self._database.write() as tx:
            if not await servers.remove_word_list(tx, actor.server_id):
                raise Refusal(
                    "This server has no list of its own. `!wordlist` shows how to add one."
                )


def vet(data: bytes) -> Vetted:
    words, repeats, unreadable, title = read_words(decode(data, "The file"))
    if len(words) > MOST_WORDS:
        raise Refusal(f"The list has {len(words):,} words. Cut it to {MOST_WORDS:,} at most.")
    taken: list[str] = []
    dropped = defaultdict(
        list, {"a heading": title, "repeated": repeats, "not letters only": unreadable}
    )
    for length, group in by_length(words).items():
        if length not in LENGTHS:
            dropped[f"not {LENGTHS[0]} to {LENGTHS[-1]} letters long"] += group
        elif len(group) < SMALLEST_BOARD:
            dropped[f"fewer than {SMALLEST_BOARD} words of their length"] += group
        elif not _deals_fairly(group):
            dropped["too unlike each other to find in ten guesses"] += group
        else:
            taken += group
    return Vetted(sorted(taken), {reason: found for reason, found in dropped.items() if found})


def by_length(words: Iterable[str]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return dict(sorted(groups.items()))


def deal_from(words: Sequence[str], size: int) -> Round:
    """Deal words of one length, on a board as near to `size` as they fairly allow."""
    rng = SystemRandom()
    length = len(rng.choice(words))
    group = by_length(words)[length]
    size = min(size, len(group), _MOST_LETTERS // length)
    while size > SMALLEST_BOARD:
        with suppress(NoFairBoard):
            return deal(group, size, rng, attempts=10)
        size //= 2
    return deal(group, SMALLEST_BOARD, rng)


def _deals_fairly(words: Sequence[str]) -> bool:
    rng, ordered = Random(0), sorted(words)
    boards = (tuple(sorted(rng.sample(ordered, SMALLEST_BOARD))) for _ in range(_TRIALS))
    return sum(map(winnable, boards)) >= _FAIR_ENOUGH

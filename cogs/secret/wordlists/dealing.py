"""Dealing a round from a server's own list."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from bot.db.transaction import Transaction
from bot.games.secret.deal import NoFairBoard, deal
from bot.games.secret.rules import Round
from cogs.secret.wordlists import store
from cogs.secret.wordlists.vetting import SMALLEST_BOARD, by_length

# A longer board of long words would not fit in a message beside its clues.
_MOST_LETTERS = 800
_SAMPLE = 1_000


async def sample_to_deal(tx: Transaction, server_id: int, rng: Random) -> list[str]:
    """Return a fair sample of one length, so that no waiting deal holds a whole list."""
    if not (words := await store.word_list(tx, server_id)):
        return []
    length = len(rng.choice(words))
    group = [word for word in words if len(word) == length]
    return rng.sample(group, min(len(group), _SAMPLE))


def deal_from(words: Sequence[str], size: int, rng: Random) -> Round:
    """Deal words of one length, on a board as near to `size` as they fairly allow."""
    length = len(rng.choice(words))
    group = by_length(words)[length]
    size = min(size, len(group), _MOST_LETTERS // length)
    while size > SMALLEST_BOARD:
        with suppress(NoFairBoard):
            return deal(group, size, rng, attempts=10)
        size //= 2
    return deal(group, SMALLEST_BOARD, rng)

"""A server's own word list: taking it in, keeping it and dealing from it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import SystemRandom
from typing import NamedTuple, TypeVar

from bot.games.secret.deal import NoFairBoard, deal
from bot.games.secret.rules import Round
from bot.language import _
from bot.reading.ways import Way
from bot.refusal import Refusal
from bot.services.actor import Actor
from bot.store import servers, word_list_offers
from bot.store.database import Database, Transaction
from bot.workers import Urgency, Worker
from cogs.secret.vetting import (
    SMALLEST_BOARD,
    Option,
    by_length,
    option,
    options,
)

T = TypeVar("T")

MOST_BYTES = 1024 * 1024
# A longer board of long words would not fit in a message beside its clues.
_MOST_LETTERS = 800
_POOL = 1_000


class Lapsed(Refusal):
    """An upload is over an hour old, or the list has been changed since."""


class Offer(NamedTuple):
    """An upload that is still kept, and its readings."""

    id: int
    options: list[Option]


class OwnWords:
    """A server's list, for its managers."""

    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker

    async def read(self, actor: Actor) -> list[str]:
        actor.require_manager()
        async with self._database.read() as tx:
            return await servers.word_list(tx, actor.server_id)

    async def take(self, actor: Actor, data: bytes) -> Offer:
        """Keep a file, and replace the list if just one likely reading gives words."""
        actor.require_manager()
        found = await self._aside(actor, options, data, False)
        async with self._database.write() as tx:
            offer_id = await word_list_offers.put(tx, actor.server_id, data, actor.now)
            if len(found) > 1:
                await word_list_offers.set_menu(tx, offer_id, [each.way for each in found])
            elif found[0].vetted.words:
                await word_list_offers.apply(tx, actor.server_id, offer_id, found[0].vetted.words)
        return Offer(offer_id, found)

    async def every_reading(self, actor: Actor, offer_id: int) -> Offer:
        """The likely readings come first, so a place in the shorter menu keeps its meaning."""
        async with self._database.read() as tx:
            await _require_open(tx, actor, offer_id)
            data = await word_list_offers.file(tx, offer_id)
        found = await self._aside(actor, options, data, True)
        if not found[0].vetted.words:
            raise Refusal(_("No other way of reading that file gives a list to play with."))
        async with self._database.write() as tx:
            await word_list_offers.set_menu(tx, offer_id, [each.way for each in found])
        return Offer(offer_id, found)

    async def choose(self, actor: Actor, offer_id: int, place: int) -> Offer:
        """Replace the list with one reading from the menu."""
        async with self._database.read() as tx:
            await _require_open(tx, actor, offer_id)
            way = await word_list_offers.column(tx, offer_id, place)
        if not way:
            raise Refusal(_("That reading is not on the menu."))
        chosen = await self._aside(actor, option, Way(*way))
        if chosen.vetted.words:
            async with self._database.write() as tx:
                await _require_open(tx, actor, offer_id)
                await word_list_offers.apply(tx, actor.server_id, offer_id, chosen.vetted.words)
        return Offer(offer_id, [chosen])

    async def undo(self, actor: Actor, offer_id: int) -> list[str]:
        """Go back to the list from before an upload, and return it."""
        async with self._database.write() as tx:
            await _require_open(tx, actor, offer_id)
            await word_list_offers.undo(tx, actor.server_id, offer_id)
            return await servers.word_list(tx, actor.server_id)

    async def remove(self, actor: Actor) -> None:
        actor.require_manager()
        async with self._database.write() as tx:
            if not await servers.remove_word_list(tx, actor.server_id):
                raise Refusal(
                    _("This server has no list of its own. `!wordlist` shows how to add one.")
                )
            await word_list_offers.drop(tx, actor.server_id)

    async def _aside(self, actor: Actor, job: Callable[..., T], *arguments: object) -> T:
        return await self._worker.run(actor.asking(Urgency.SOLVE), job, *arguments)


async def _require_open(tx: Transaction, actor: Actor, offer_id: int) -> None:
    actor.require_manager()
    if not await word_list_offers.is_open(tx, actor.server_id, offer_id, actor.now):
        raise Lapsed(_("That file is no longer waiting. Attach it to `!wordlist upload` again."))


async def pool(tx: Transaction, server_id: int) -> list[str]:
    """A fair sample of one length to deal from, so that no waiting deal holds a whole list."""
    if not (words := await servers.word_list(tx, server_id)):
        return []
    rng = SystemRandom()
    length = len(rng.choice(words))
    group = [word for word in words if len(word) == length]
    return rng.sample(group, min(len(group), _POOL))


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

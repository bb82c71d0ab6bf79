"""The outbox, which keeps each live card's message in step with the database.

A card has a row in `cards`, which is written in the same transaction as the move that changes it.
These are its states, with what puts a card in each:

up to date
    Its message shows its newest revision. `Sender` records that after each success.
due
    It has changed since. A feature does that with `cards.show` or `cards.redraw`, and so does any
    change to its match. After the commit, `Outbox._note_change` starts a task to send it.
held
    It is due, but the request that changed it may yet show it as its answer, which saves a call to
    Discord. `Outbox.holding` releases it when the request ends. Only this state is not stored.
failing
    It is due, and the last attempt failed. `Sender` stores the time of the next, which `Retries`
    chooses, and `Outbox.sweep` takes the card up then. A change in its server ends the wait.
maybe sent
    It is due, and a post may have arrived unrecorded: no response came, or the bot was killed.
    Before the next attempt, `Sender` searches the channel, so that no second copy is left.
awaiting a press
    It is due, and only an interaction's token could show it, but none is left. The member's next
    press brings one.
forgotten
    It has been shown for the last time, or its channel is gone. `Sender` deletes its row.

While a match's card is due after a move, that match's clock waits.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

import discord
from discord.ext import commands

from bot.clock import WAKE_BY, moment, now
from bot.db import outbox
from bot.db.cards import AWAITS_PRESS, CardId, CardKind, StoredCard
from bot.db.servers import Shard
from bot.delivery import sending
from bot.delivery.channels import Channels, RateLimitWaits
from bot.delivery.follow_ups import FollowUps
from bot.delivery.permissions import missing_to_send
from bot.delivery.retry import Retries
from bot.delivery.routes import Routes, replaceable_message
from bot.delivery.sender import CardRequest, PendingCard, Sender
from bot.delivery.sending import Interaction
from bot.text.catalogues import speak
from bot.ui import CardAnswer, LiveCard, Origin

if TYPE_CHECKING:
    from bot.client import Wordspar

MOST_PENDING = 2_000
"""Cards that nobody asked for wait in the database while the outbox has this many in memory."""


class CardHandler(NamedTuple):
    """A kind of card, and the function that draws one from its key."""

    kind: CardKind[Any]
    draw: Callable[[Any], Awaitable[LiveCard | None]]


@dataclass
class HeldCards:
    """The cards that one request has changed, each with the revision that it made."""

    revisions: dict[CardId, int] = field(default_factory=dict)
    released: bool = False


_HELD = ContextVar[HeldCards | None]("held", default=None)
"""Tells `_note_change`, which the database calls, whose transaction has just committed."""


class Outbox(commands.Cog):
    """Delivers each card's newest state, in order within a channel, and each channel on its own."""

    def __init__(self, bot: "Wordspar") -> None:
        self._bot = bot
        self.handlers: Mapping[str, CardHandler] = {}
        """The loaded cogs' `@live_card` methods, by the name of their kind."""
        self.channels = Channels()
        self.follow_ups = FollowUps()
        self.retries = Retries()
        self.routes = Routes(bot, self.channels)
        self._sender = Sender(bot, self.routes, self.retries, self.draw)
        self._pending: dict[CardId, PendingCard] = {}
        self._running = False

    async def cog_load(self) -> None:
        shard_count = self._bot.shard_count if self._bot.shard_ids else 1
        async with self._bot.database.write() as tx:
            for shard_id in self._bot.shard_ids or [0]:
                await outbox.recover(tx, Shard(shard_id, shard_count or 1), moment())
        self._bot.database.listeners[StoredCard] = self._note_change
        self._running = True
        self._context = copy_context()  # A card's task is no part of the request that started it.

    async def cog_unload(self) -> None:
        self._bot.database.listeners.pop(StoredCard, None)
        self._running = False  # What is still due stays so in the database.
        for pending in self._pending.values():
            if pending.task:
                pending.task.cancel()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.application_command:
            self.channels.note_message(interaction.channel_id or 0, interaction.id)

    async def draw(self, card_id: CardId) -> LiveCard | None:
        """Ask a card's cog how it stands. None means that its message should be deleted."""
        handler = self.handlers[card_id.kind]
        return await handler.draw(handler.kind.key_of(card_id))

    async def sweep(self, shard: Shard) -> None:
        """Take up the due cards that are not in memory: after a restart, a failure or a crowd."""
        if len(self._pending) >= MOST_PENDING / 2:
            return
        # In a write, so that it cannot be older than a delivery which has been recorded.
        async with self._bot.database.write() as tx:
            ready, later = await outbox.ready(tx, shard, moment(), MOST_PENDING)
        for row in ready:
            self._note_change(row, urgent=bool(row.not_before))
        self._wake_by(later)

    @contextmanager
    def holding(self) -> Iterator[HeldCards]:
        """Hold back the cards that a request changes, as its own answer may show one of them."""
        held = HeldCards()
        token = _HELD.set(held)
        try:
            yield held
        finally:
            _HELD.reset(token)
            held.released = True
            for card_id in held.revisions:
                pending = self._pending[card_id]
                pending.holds -= 1
                if pending.row.is_due and not pending.released_at:
                    pending.released_at = moment()
                self._start_or_drop(pending)

    def can_answer_with(
        self, source: discord.Message | Interaction, answer: CardAnswer, held: HeldCards
    ) -> bool:
        """Say whether a request's answer can become the message of a card that it has changed."""
        if answer.card_id not in held.revisions:
            return False
        if isinstance(source, discord.Message):
            row = self._pending[answer.card_id].row
            return self.routes.has_channel(row) and not missing_to_send(source.channel)
        return True

    async def answer_message(
        self, message: discord.Message, answer: CardAnswer, held: HeldCards
    ) -> bool:
        """Post a held card in reply to a typed command, and say whether it arrived as drawn."""
        pending = self._pending[answer.card_id]
        request = CardRequest(message, answer, held.revisions[answer.card_id], now())
        async with self.channels.turn(message.channel.id) as waits, pending.lock:
            posted = pending.row.message
            posted_since = posted and posted.message_id > message.id
            if posted_since and not pending.row.is_due and not answer.advice:
                return True  # However many wait together, one post serves them all.
            shown = await self._sender.send(pending, waits, request)
        await self.follow_ups.delete_outdated(answer.card_id, shown)
        return bool(shown and shown.position == answer.card.position)

    async def answer_interaction(
        self,
        interaction: Interaction,
        answer: CardAnswer,
        held: HeldCards,
        defer: Callable[[], Awaitable[object]],
    ) -> bool:
        """Show a held card as an interaction's answer. If that fails, the card stays due."""
        pending, origin, shown = self._pending[answer.card_id], interaction.message, None
        request = CardRequest(interaction, answer, held.revisions[answer.card_id], now())
        pressed = replaceable_message(interaction, answer)
        follow_up = self.follow_ups.take(answer.card_id, origin.id) if origin else None
        on_private_message = origin and origin.flags.ephemeral
        answers_a_question = on_private_message and answer.origin is not Origin.KEEP and not pressed
        has_route = self.routes.has_channel(pending.row) or self.routes.has_token(pending.row)
        if answers_a_question and has_route:
            # The question goes, and the card changes where it stands.
            pending.row = pending.row._replace(not_before=0)
            await sending.delete_origin(interaction)
            return False
        async with _locked(pending.lock, if_slow=defer):
            # However many press together, one edit serves them all.
            shown_already = pressed and pressed == pending.row.message and not pending.row.is_due
            if not shown_already:
                shown = await self._sender.send(pending, [], request)
        if shown_already:
            await defer()
        if follow_up and not pressed:
            await follow_up.discard()
        if shown:
            await self.follow_ups.delete_outdated(answer.card_id, shown)
        return bool(shown_already or shown)

    def _note_change(self, row: StoredCard, *, urgent: bool = True) -> None:
        """Take in a card's new row, which a transaction has just committed or a sweep has read."""
        held = _HELD.get()
        if held and held.released:  # This task has outlived the request that started it.
            held = None
        pending = self._pending.get(row.id)
        if not pending:
            has_room = self._bot.serves(row.server_id) and len(self._pending) < MOST_PENDING
            if row.kind not in self.handlers or not (has_room or held):
                return
            pending = self._pending[row.id] = PendingCard(row, self.handlers[row.kind].kind)
        unrecorded_at = self._sender.unrecorded.get(row.id)
        pending.row = row._replace(maybe_sent_at=unrecorded_at) if unrecorded_at else row
        if held:
            if row.id not in held.revisions:
                pending.holds += 1
            held.revisions[row.id] = row.revision
        self._start_or_drop(pending, urgent=urgent)

    def _start_or_drop(self, pending: PendingCard, *, urgent: bool = True) -> None:
        """Start a card's task if it is ready. Otherwise leave it to a sweep, unless it is held."""
        if pending.task:
            return
        row = pending.row
        # A request can change a card of another process's shard, whose sweep will find it.
        ours = self._bot.serves(row.server_id) or self.routes.has_token(row)
        if pending.is_ready and ours and self._running:
            sending_it = self._send_in_turn(pending, urgent=urgent)
            pending.task = asyncio.create_task(sending_it, context=self._context.copy())
            self._bot.gate.wait_for(pending.task)
        elif not pending.holds:
            del self._pending[row.id]
            if row.is_due and ours:
                self._wake_by(row.ready_at)

    def _wake_by(self, time: float | None) -> None:
        if time is not None and time != AWAITS_PRESS:
            self._bot.dispatch(WAKE_BY, math.ceil(time))

    async def _send_in_turn(self, pending: PendingCard, *, urgent: bool) -> None:
        """Send a card that no request has shown, after whatever else is waiting in its channel."""
        row, shown = pending.row, None
        waits: RateLimitWaits = []
        speak(self._bot.configs[row.server_id].language)
        async with AsyncExitStack() as stack:
            if self.routes.has_channel(row):
                posting = self.routes.needs_new_message(row, pending.kind)
                turn = self.channels.turn(row.channel_id, posting=posting)
                waits = await stack.enter_async_context(turn)
                await self._bot.traffic.wait_for_room(urgent=urgent and not row.failing_since)
            async with pending.lock:  # Taken last, so that no press waits behind the queue.
                if pending.is_ready:
                    shown = await self._sender.send(pending, waits)
        if shown or not pending.row.is_due:
            await self.follow_ups.delete_outdated(row.id, shown)
        pending.task = None
        self._start_or_drop(pending)


@asynccontextmanager
async def _locked(
    lock: asyncio.Lock, if_slow: Callable[[], Awaitable[object]]
) -> AsyncIterator[None]:
    """Hold a lock, calling `if_slow` once if it takes over a second to get."""
    try:
        async with asyncio.timeout(1):
            await lock.acquire()
    except TimeoutError:
        await if_slow()
        await lock.acquire()
    try:
        yield
    finally:
        lock.release()

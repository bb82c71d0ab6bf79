"""The outbox: it hears of each card that falls due, and sees it delivered."""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, field, replace

import discord
from discord.ext import commands

from bot.catalogues import speak
from bot.client import Wordspar
from bot.store import cards
from bot.store.cards import PARKED, Card, Subject
from bot.store.servers import Shard
from cogs.chat import sending
from cogs.chat.clock import WAKE_BY, moment, now
from cogs.chat.reply import Place, Reply
from cogs.delivery import retry
from cogs.delivery.asides import Asides
from cogs.delivery.channels import Channels
from cogs.delivery.routes import Interaction, Routes, pressed_copy
from cogs.delivery.sender import Drawn, Entry, Sender
from cogs.delivery.topic import Topic

MOST_IN_HAND = 2_000
"""Cards that nobody asked for wait in the store while the outbox holds this many."""


@dataclass
class _Request:
    revisions: dict[Subject, int] = field(default_factory=dict)
    over: bool = False


_REQUEST = ContextVar[_Request | None]("request", default=None)


class Outbox(commands.Cog):
    """Delivers each card's newest state, in order within a channel, and each channel on its own."""

    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self.kinds: Mapping[str, Topic] = {}
        self.channels, self.asides, self.retries = Channels(), Asides(), retry.Retries()
        self.routes = Routes(bot, self.channels)
        self.alarms = {cards.STALE: self.routes.remove_stale}
        self._sender = Sender(bot, self.routes, self.retries, self.draw)
        self._entries: dict[Subject, Entry] = {}
        self._context = copy_context()  # A worker is no part of the request that started it.

    async def cog_load(self) -> None:
        shard_count = self._bot.shard_count if self._bot.shard_ids else 1
        async with self._bot.database.write() as tx:
            for shard_id in self._bot.shard_ids or [0]:
                await cards.doubt_all(tx, Shard(shard_id, shard_count or 1), moment())
        self._bot.database.listeners[Card] = self._hear

    async def cog_unload(self) -> None:
        self._bot.database.listeners.pop(Card, None)
        self.kinds = {}  # What is still due stays so in the store.
        for entry in self._entries.values():
            if entry.worker:
                entry.worker.cancel()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.application_command:
            self.channels.note(interaction.channel_id or 0, interaction.id)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self._bot.user:
            self.channels.note(message.channel.id, message.id)

    async def sweep(self, shard: Shard) -> None:
        """Take up the cards whose time has come."""
        if len(self._entries) < MOST_IN_HAND / 2:
            # In a write, so that it cannot be older than a delivery which has been recorded.
            async with self._bot.database.write() as tx:
                due, later = await cards.ready(tx, shard, moment(), MOST_IN_HAND)
            for card in due:
                self._hear(card, urgent=bool(card.not_before))
            self._wake_by(later)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Keep back the cards that a request changes, as its own answer may show one of them."""
        token = _REQUEST.set(request := _Request())
        try:
            yield
        finally:
            _REQUEST.reset(token)
            request.over = True
            for subject in request.revisions:
                entry = self._entries[subject]
                entry.holds -= 1
                if entry.card.due and not entry.released_at:
                    entry.released_at = moment()
                self._tend(entry)

    def held(self, subject: Subject | None) -> Card | None:
        """The card, if the present request has changed it."""
        request = _REQUEST.get()
        held = subject and request and not request.over and subject in request.revisions
        return self._entries[subject].card if held and subject else None

    async def draw(self, subject: Subject) -> Reply | None:
        reply = await self.kinds[subject.topic].draw(subject.key)
        return reply and replace(reply, card=subject)

    async def answer_message(self, message: discord.Message, reply: Reply) -> bool:
        """Post a held card as the answer to a typed command. True if it arrived as drawn."""
        entry, drawn = self._drawn(reply)
        async with self.channels.turn(message.channel.id) as late, entry.lock:
            posted = entry.card.posted
            if not (entry.card.due or reply.advice) and posted and posted.message_id > message.id:
                return True  # However many wait together, one post serves them all.
            shown = await self._sender.send(entry, self._topic(entry), drawn, message, late)
        await self.asides.clear(entry.card.subject, shown)
        return bool(shown and shown.position == reply.position)

    async def answer_interaction(
        self, interaction: Interaction, reply: Reply, acknowledge: Callable[[], Awaitable[object]]
    ) -> bool:
        """Show a held card as an interaction's answer. If that fails, it stays due."""
        (entry, drawn), origin, shown = self._drawn(reply), interaction.message, None
        subject, pressed = entry.card.subject, pressed_copy(interaction, reply)
        aside = origin and self.asides.take(subject, origin.id)
        question = (
            origin and origin.flags.ephemeral and reply.place is not Place.KEEP and not pressed
        )
        if question and (self.routes.has_channel(entry.card) or self.routes.has_token(entry.card)):
            # The question goes, and the card changes where it stands.
            entry.card = entry.card._replace(not_before=0)
            await sending.remove_origin(interaction)
            return False
        async with _locked(entry.lock, acknowledge):
            if not (served := pressed and pressed == entry.card.posted and not entry.card.due):
                shown = await self._sender.send(entry, self._topic(entry), drawn, interaction)
        if served:  # However many press together, one edit serves them all.
            await acknowledge()
        if aside and not pressed:
            await aside.discard()
        if shown:
            await self.asides.clear(subject, shown)
        return bool(served or shown)

    def _topic(self, entry: Entry) -> Topic:
        return self.kinds[entry.card.subject.topic]

    def _drawn(self, reply: Reply) -> tuple[Entry, Drawn]:
        request = _REQUEST.get()
        assert request and reply.card  # noqa: PT018
        return self._entries[reply.card], Drawn(reply, request.revisions[reply.card], now())

    def _hear(self, card: Card, *, urgent: bool = True) -> None:
        request, entry = _REQUEST.get(), self._entries.get(card.subject)
        request = request if request and not request.over else None
        if not entry:
            wanted = self._bot.serves(card.server_id) and len(self._entries) < MOST_IN_HAND
            if card.subject.topic not in self.kinds or not (wanted or request):
                return
            entry = self._entries[card.subject] = Entry(card)
        doubt = self._sender.unrecorded.get(card.subject)
        entry.card = card._replace(unsure=doubt) if doubt else card
        if request:
            entry.holds += card.subject not in request.revisions
            request.revisions[card.subject] = card.revision
        self._tend(entry, urgent=urgent)

    def _tend(self, entry: Entry, *, urgent: bool = True) -> None:
        """Start a card's worker, or leave the card to the store until its time has come."""
        if entry.worker:
            return
        # A request can change a card of another process's shard, whose sweep will find it.
        ours = self._bot.serves(entry.card.server_id) or self.routes.has_token(entry.card)
        if entry.wanted and ours and self.kinds:
            task = asyncio.create_task(
                self._work(entry, urgent=urgent), context=self._context.copy()
            )
            entry.worker = self._bot.gate.see_through(task)
        elif not entry.holds:
            del self._entries[entry.card.subject]
            self._wake_by(entry.card.ready_at if entry.card.due and ours else None)

    def _wake_by(self, time: float | None) -> None:
        if time is not None and time != PARKED:
            self._bot.dispatch(WAKE_BY, math.ceil(time))

    async def _work(self, entry: Entry, *, urgent: bool) -> None:
        """It waits for its turn before it takes the lock, so that no press waits behind that."""
        card, shown, late = entry.card, None, None
        speak(self._bot.configs[card.server_id].language)
        async with AsyncExitStack() as turn:
            if self.routes.has_channel(card):
                posting = self.routes.must_post(card, self._topic(entry))
                queue = self.channels.turn(card.channel_id, posting=posting)
                late = await turn.enter_async_context(queue)
                await self._bot.traffic.spare(urgent=urgent and not card.due_since)
            async with entry.lock:
                if entry.wanted:
                    shown = await self._sender.send(entry, self._topic(entry), late=late)
        if shown or not entry.card.due:
            await self.asides.clear(card.subject, shown)
        entry.worker = None
        self._tend(entry)


@asynccontextmanager
async def _locked(
    lock: asyncio.Lock, if_slow: Callable[[], Awaitable[object]]
) -> AsyncIterator[None]:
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


def outbox_of(bot: Wordspar) -> Outbox:
    outbox = bot.get_cog(Outbox.__cog_name__)
    assert isinstance(outbox, Outbox)
    return outbox

"""One attempt to show a card: draw it, take its best route, and store what came of that."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import discord

from bot.client import Wordspar
from bot.services.upkeep import SHOWN_WITHIN
from bot.store import cards
from bot.store.cards import PARKED, Card, Posted, Subject
from bot.store.database import StorageFailure, Transaction
from cogs.chat import sending
from cogs.chat.clock import moment, now
from cogs.chat.reply import Reply
from cogs.delivery import retry
from cogs.delivery.channels import Late
from cogs.delivery.routes import Interaction, NoRoute, Routes, Unanswered
from cogs.delivery.topic import Topic

log = logging.getLogger(__name__)

# A card's countdown is drawn before it is sent, and may be out by this much.
_FRESH_SECONDS = 2
# In a crowd, requests overlap without end, and one or another always holds the card.
_LONGEST_HOLD_SECONDS = 1
# A member who has waited this long for the card that they asked for is losing time.
_SLOW_SECONDS = 2

_Write = Callable[[Transaction], Awaitable[None]]


@dataclass(eq=False)
class Entry:
    card: Card
    """Its row, as last stored."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while its message is being changed, so that an older state cannot land last."""
    holds: int = 0
    """Requests that have changed it, and may yet show it as their own answer."""
    released_at: float | None = None
    """When a request first left it unsent, since it was last sent."""
    worker: asyncio.Task[None] | None = None

    @property
    def wanted(self) -> bool:
        held = bool(self.holds)
        if self.released_at and moment() - self.released_at > _LONGEST_HOLD_SECONDS:
            held = False
        return self.card.due and not held and self.card.ready_at <= moment()


class Drawn(NamedTuple):
    """A card as a request has drawn it."""

    reply: Reply
    revision: int
    at: int


class Sender:
    """Makes the attempts. The outbox says when, and holds the card's lock meanwhile."""

    def __init__(
        self,
        bot: Wordspar,
        routes: Routes,
        retries: retry.Retries,
        draw: Callable[[Subject], Awaitable[Reply | None]],
    ) -> None:
        self._bot, self._routes, self._retries, self._draw = bot, routes, retries, draw
        self.unrecorded: dict[Subject, float] = {}
        """The cards whose last outcome could not be stored, and when that was."""

    async def send(
        self,
        entry: Entry,
        topic: Topic,
        drawn: Drawn | None = None,
        asked: discord.Message | Interaction | None = None,
        late: Late | None = None,
    ) -> Reply | None:
        """Send a card's newest state by its best route. Store the outcome, and return what came."""
        routes, card, reply = self._routes, entry.card, None
        copies: list[Posted] = []
        entry.released_at, slow = None, None
        if asked:
            loop = asyncio.get_running_loop()
            slow = loop.call_later(_SLOW_SECONDS, self._stop_clock, card.subject, now())
        try:
            if not card.due:  # It is shown once more, and a crash must not lose track of that.
                await self._store(entry, card, partial(cards.touch, subject=card.subject))
            by_channel = routes.has_channel(card) and not isinstance(asked, discord.Interaction)
            if card.unsure and by_channel and (found := await routes.search(card)) is not None:
                await self._store(
                    entry, card, partial(cards.adopt, card=card, found=found, now=now())
                )
            card = entry.card
            reply = await self._newest(card, drawn)
            if isinstance(asked, discord.Interaction):
                assert reply
                shown, copies = await routes.by_interaction(asked, card, topic, reply)
            elif by_channel:
                shown = await routes.by_channel(
                    card, topic, reply, [] if late is None else late, asked
                )
            else:
                shown = await routes.by_token(card, reply)
        except Exception as error:
            await self._store(entry, card, self._after_failure(card, reply, error))
            return None
        finally:
            if slow:
                slow.cancel()
        stale = {old for old in (card.posted, *copies) if old and old != shown.posted}
        shown = shown._replace(not_before=moment() + reply.rest if reply and reply.rest else 0)
        final = not (reply and reply.live)
        outcome = partial(cards.record, card=shown, stale=stale, now=now(), final=final)
        await self._store(entry, card, outcome)
        return reply

    async def _newest(self, card: Card, drawn: Drawn | None) -> Reply | None:
        """The card as it stands, with any advice that was asked for in that position."""
        reply = drawn and drawn.reply
        if not drawn or drawn.revision != card.revision or now() - drawn.at >= _FRESH_SECONDS:
            fresh = await self._draw(card.subject)
            if fresh and reply:
                advice = reply.advice if reply.position == fresh.position else ""
                fresh = replace(fresh, advice=advice, place=reply.place, succeeds=reply.succeeds)
                fresh = replace(fresh, private=fresh.private or reply.private)
            reply = fresh or reply
        if reply and not card.rung:
            return replace(reply, ping=None, ping_role=None)
        return reply and replace(reply, notifies=card.rung > card.shown)

    def _stop_clock(self, subject: Subject, since: int) -> None:
        async def stop() -> None:
            with suppress(StorageFailure):
                async with self._bot.database.write() as tx:
                    await cards.stop_clock(tx, subject, since)

        self._bot.gate.see_through(asyncio.create_task(stop()))

    def _after_failure(self, card: Card, reply: Reply | None, error: BaseException) -> _Write:
        """Leave a card due for later, unless it is out of date."""
        live, failing_for = bool(reply and reply.live), now() - (card.due_since or now())
        if isinstance(error, Unanswered):
            card = card._replace(raised=card.revision) if error.posting else card
            if not card.private and (not error.__cause__ or sending.may_pass(error.__cause__)):
                card = card._replace(unsure=moment())
            if not error.__cause__:  # The interaction has failed, so the next route is tried.
                return partial(cards.postpone, card=card, now=now(), until=0)
            error = error.__cause__
        if isinstance(error, sending.FAILURES):
            sending.log_failure(card.channel_id, error)
        elif not isinstance(error, StorageFailure | NoRoute | retry.Blocked):
            log.error("The card %s %s cannot be drawn", *card.subject, exc_info=error)
        if isinstance(error, discord.NotFound) and error.code == sending.UNKNOWN_CHANNEL:
            self._bot.dispatch("channel_gone", card.server_id, card.channel_id)
        elif live or not (isinstance(error, NoRoute) or failing_for >= SHOWN_WITHIN):
            parked = isinstance(error, NoRoute)
            until = PARKED if parked else self._retries.after(error, now(), failing_for)
            return partial(cards.postpone, card=card, now=now(), until=until)
        return partial(cards.drop, card=card)

    async def _store(self, entry: Entry, before: Card, write: _Write) -> None:
        """If the outcome cannot be stored, the card is left in doubt, as after a crash."""
        try:
            async with self._bot.database.write() as tx:
                await write(tx)
                self.unrecorded.pop(before.subject, None)
        except StorageFailure as failure:
            log.warning("What was shown could not be recorded: %s", failure)
            self.unrecorded[before.subject] = moment()
            entry.card = before
        if entry.card is before:  # No news has come of it. If its row is there, a sweep finds it.
            entry.card = before._replace(shown=before.revision)

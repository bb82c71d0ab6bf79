"""One attempt to show a card: draw it, take its best route, and store what came of that."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import discord

from bot.clock import moment, now
from bot.db import outbox
from bot.db.cards import AWAITS_PRESS, CardId, CardKind, MessageRef, StoredCard
from bot.db.database import StorageFailure
from bot.db.transaction import Transaction
from bot.delivery.channels import RateLimitWaits
from bot.delivery.failures import FAILURES, is_temporary, log_failure
from bot.delivery.retry import Blocked, Retries
from bot.delivery.routes import NoRoute, Routes, Unanswered, replaceable_message
from bot.delivery.sending import Interaction
from bot.matches.upkeep import SHOWN_WITHIN
from bot.ui import CardAnswer, LiveCard
from bot.ui.controls import stamp

if TYPE_CHECKING:
    from bot.client import Wordspar

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
# A card's countdown is drawn before it is sent, and may be out by this much.
_FRESH_SECONDS = 2
# In a crowd, requests overlap without end, and one or another always holds the card.
_LONGEST_HOLD_SECONDS = 1
# A member who has waited this long for the card that they asked for is losing time.
_SLOW_SECONDS = 2


@dataclass(eq=False)
class PendingCard:
    """A card that the outbox has in memory, because it is due or a request is holding it."""

    row: StoredCard
    """Its row, as last stored."""
    kind: CardKind[Any]
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while its message is being changed, so that an older state cannot land last."""
    holds: int = 0
    """How many requests have changed it, and may yet show it as their own answer."""
    released_at: float | None = None
    """When a request first left it unsent, since it was last sent."""
    task: asyncio.Task[None] | None = None
    """The task that sends it if no request does."""

    @property
    def is_ready(self) -> bool:
        """Whether the outbox should send it now, without waiting for any request."""
        held_too_long = self.released_at and moment() - self.released_at > _LONGEST_HOLD_SECONDS
        if self.holds and not held_too_long:
            return False
        return self.row.is_due and self.row.ready_at <= moment()


class CardRequest(NamedTuple):
    """A member's request that is to be answered with a card, and the card as it drew it."""

    source: discord.Message | Interaction
    answer: CardAnswer
    revision: int
    drawn_at: int


class Sender:
    """Makes each attempt. The outbox says when, and holds the card's lock meanwhile."""

    def __init__(
        self,
        bot: "Wordspar",
        routes: Routes,
        retries: Retries,
        draw: Callable[[CardId], Awaitable[LiveCard | None]],
    ) -> None:
        self._bot, self._routes, self._retries, self._draw = bot, routes, retries, draw
        self.unrecorded: dict[CardId, float] = {}
        """The cards whose last outcome could not be stored, and when that was."""

    async def send(
        self, pending: PendingCard, waits: RateLimitWaits, request: CardRequest | None = None
    ) -> LiveCard | None:
        """Send a card's newest state, and store the outcome. Return the card if it was shown."""
        row, answer, if_slow = pending.row, None, None
        source = request.source if request else None
        pending.released_at = None
        if request:
            loop = asyncio.get_running_loop()
            if_slow = loop.call_later(_SLOW_SECONDS, self._pause_clock, row.id, now())
        try:
            await self._prepare(pending, source)
            row = pending.row
            answer = await self._newest(row, request)
            shown = await self._take_route(row, pending.kind, answer, source, waits)
        except Exception as error:
            await self._record_failure(pending, row, answer.card if answer else None, error)
            return None
        finally:
            if if_slow:
                if_slow.cancel()
        card = answer.card if answer else None
        old_messages = {row.message}
        if answer and isinstance(source, discord.Interaction) and not answer.card.private:
            old_messages.add(replaceable_message(source, answer))
        await self._record_success(pending, row, shown, card, old_messages)
        return card

    async def _prepare(
        self, pending: PendingCard, source: discord.Message | Interaction | None
    ) -> None:
        """Make the row say that a send is coming, and look for one that may have arrived."""
        row = pending.row
        if not row.is_due:  # It is shown once more, and a crash must not lose track of that.
            await self._store(pending, row, partial(outbox.show_once_more, card=row))
        if row.maybe_sent_at and self._goes_by_channel(row, source):
            found = await self._routes.search(row)
            if found is not None:
                record = partial(outbox.record_search, card=row, found=found, now=now())
                await self._store(pending, row, record)

    async def _newest(self, row: StoredCard, request: CardRequest | None) -> CardAnswer | None:
        """Return the card as it stands, with any advice that was asked for in that position."""
        if not request:
            card = await self._draw(row.id)
            return _with_ping_of(row, CardAnswer(row.id, card)) if card else None
        answer = request.answer
        outdated = request.revision != row.revision or now() - request.drawn_at >= _FRESH_SECONDS
        if outdated and (card := await self._draw(row.id)):
            advice = answer.advice if card.position == answer.card.position else None
            card = replace(card, private=card.private or answer.card.private)
            answer = replace(answer, card=card, advice=advice)
        return _with_ping_of(row, answer)

    async def _take_route(
        self,
        row: StoredCard,
        kind: CardKind[Any],
        answer: CardAnswer | None,
        source: discord.Message | Interaction | None,
        waits: RateLimitWaits,
    ) -> StoredCard:
        card = None
        if answer:
            stamp(answer.content.controls, answer.stamp)
            card = replace(answer.card, content=answer.content)
        if isinstance(source, discord.Interaction):
            assert answer
            return await self._routes.by_interaction(source, row, kind, answer)
        if self._routes.has_channel(row):
            return await self._routes.by_channel(row, kind, card, waits, source)
        return await self._routes.by_token(row, card)

    def _goes_by_channel(self, row: StoredCard, source: object) -> bool:
        return self._routes.has_channel(row) and not isinstance(source, discord.Interaction)

    def _pause_clock(self, card_id: CardId, since: int) -> None:
        async def pause() -> None:
            with suppress(StorageFailure):
                async with self._bot.database.write() as tx:
                    await outbox.pause_clock(tx, card_id, since)

        self._bot.gate.wait_for(asyncio.create_task(pause()))

    async def _record_success(
        self,
        pending: PendingCard,
        row: StoredCard,
        shown: StoredCard,
        card: LiveCard | None,
        old_messages: set[MessageRef | None],
    ) -> None:
        stale = [message for message in old_messages if message and message != shown.message]
        wait = card.seconds_between_edits if card else 0
        shown = shown._replace(not_before=moment() + wait if wait else 0)
        final = not card or card.final
        record = partial(outbox.record_success, card=shown, stale=stale, now=now(), final=final)
        await self._store(pending, row, record)

    async def _record_failure(
        self, pending: PendingCard, row: StoredCard, card: LiveCard | None, error: BaseException
    ) -> None:
        """Leave a card due for a later try, or forget it if there is no use in another."""
        failed = row
        if not isinstance(error, Unanswered):
            retry_at = self._next_try(row, card, error)
        else:
            cause = error.__cause__
            if error.posting:
                failed = failed._replace(repost_revision=row.revision)
            if not row.private and (not cause or is_temporary(cause)):
                failed = failed._replace(maybe_sent_at=moment())
            # With no cause it was an interaction that failed, so the next route is tried at once.
            retry_at = self._next_try(row, card, cause) if cause else 0
        if retry_at is None:
            await self._store(pending, row, partial(outbox.forget, card=failed))
        else:
            record = partial(outbox.record_failure, card=failed, now=now(), retry_at=retry_at)
            await self._store(pending, row, record)

    def _next_try(
        self, row: StoredCard, card: LiveCard | None, error: BaseException
    ) -> float | None:
        """Log an error, and return when to try the card again, or None for never."""
        if isinstance(error, FAILURES):
            log_failure(row.channel_id, error)
        elif not isinstance(error, StorageFailure | NoRoute | Blocked):
            log.error("The card %s %s cannot be drawn", row.kind, row.key, exc_info=error)
        if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_CHANNEL:
            self._bot.dispatch("channel_gone", row.server_id, row.channel_id)
            return None
        is_live = card and not card.final
        if isinstance(error, NoRoute):
            return AWAITS_PRESS if is_live else None
        failing_for = now() - (row.failing_since or now())
        if not is_live and failing_for >= SHOWN_WITHIN:
            return None
        return self._retries.after(error, now(), failing_for)

    async def _store(
        self,
        pending: PendingCard,
        before: StoredCard,
        write: Callable[[Transaction], Awaitable[None]],
    ) -> None:
        """Change a card's row. If that fails, the card counts as maybe sent, as after a crash."""
        try:
            async with self._bot.database.write(quick=True) as tx:
                await write(tx)
                self.unrecorded.pop(before.id, None)
        except StorageFailure as failure:
            log.warning("What was shown could not be recorded: %s", failure)
            self.unrecorded[before.id] = moment()
            pending.row = before
        if pending.row is before:
            # No new row was announced, so drop this one from memory. If the database still has
            # the card as due, a sweep finds it.
            pending.row = before._replace(shown_revision=before.revision)


def _with_ping_of(row: StoredCard, answer: CardAnswer) -> CardAnswer:
    """Show a card's mention only if a ping was ever asked for, and notify only once for each."""
    content = answer.card.content
    if not (content.ping or content.ping_role):
        return answer
    if row.ping_revision:
        content = replace(content, silent=row.ping_revision <= row.shown_revision)
    else:
        content = replace(content, ping=None, ping_role=None)
    return replace(answer, card=replace(answer.card, content=content))

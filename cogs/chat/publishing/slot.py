"""A card while the publisher has it in hand."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import discord

from bot.store.cards import Card, Delivery, Posted
from cogs.chat.reply import Reply


class Asked(NamedTuple):
    """A typed command that waits for the card as its answer."""

    message: discord.Message
    reply: Reply
    revision: int
    """The revision that `reply` was drawn for."""
    at: int
    answered: asyncio.Future[bool]


@dataclass(eq=False)
class Slot:
    """What is known of a card, which runs ahead of the store until its deliveries are recorded."""

    card: Card
    """The newest revision that has been stored."""
    shown: int
    posted: Posted | None
    unsure: bool
    """A message may have been posted for it unrecorded: before a crash, or with no response."""
    rising: bool = False
    ringing: bool = False
    asked: list[Asked] = field(default_factory=list)
    litter: list[Posted] = field(default_factory=list)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while its message is being changed, so that an older state cannot land last."""
    task: asyncio.Task[None] | None = None
    holds: int = 0
    """Requests that have changed it, and may yet show it as their own answer."""
    unrecorded: int = 0
    failures: int = 0
    retry_at: int = 0
    resting: asyncio.Task[None] | None = None
    """Until this ends, it may be posted but not edited."""
    late: bool = False
    """Its last delivery took so long that its countdown was out."""
    forgotten: bool = False
    """The store has dropped it. If it is shown again, its revisions begin afresh."""

    @classmethod
    def of(cls, card: Card, *, unsure: bool) -> "Slot":
        slot = cls(card, card.shown, card.posted, unsure)
        slot.rising, slot.ringing = card.raised > card.shown, card.rung > card.shown
        return slot

    def learn(self, card: Card) -> None:
        if self.forgotten:
            self.card, self.forgotten = card._replace(revision=card.shown), False
            self.shown, self.posted = card.shown, card.posted
        if card.revision > self.card.revision:
            self.rising |= card.raised > self.card.revision
            self.ringing |= card.rung > self.card.revision
            self.card, self.retry_at = card, 0

    @property
    def due(self) -> bool:
        return self.shown < self.card.revision

    @property
    def wanted(self) -> bool:
        """Whether it is for the publisher to deliver now."""
        waits = self.holds or self.retry_at or (self.resting and not self.rising)
        return bool(self.asked) or (self.due and not waits)

    @property
    def idle(self) -> bool:
        return not (self.due or self.holds or self.task or self.resting or self.unrecorded)

    def move_to(self, posted: Posted | None) -> None:
        if self.posted and self.posted != posted:
            self.litter.append(self.posted)
        self.posted = posted

    def take_wishes(self) -> tuple[bool, bool]:
        """Whether to rise and to ring. What is wished while this is sent stands for the next."""
        wishes, self.rising, self.ringing = (self.rising, self.ringing), False, False
        return wishes

    def miss(self, *, post: bool, ring: bool) -> None:
        """Note a request that failed. A post may have arrived for all that."""
        self.rising |= post
        self.ringing |= ring
        self.unsure |= post and not self.card.private

    def adopt(self, found: Iterable[Posted]) -> None:
        """Keep the newest of the messages that show this card, and discard the others."""
        for stray in found:
            if not self.posted or stray.message_id > self.posted.message_id:
                self.move_to(stray)
                self.take_wishes()
            elif stray != self.posted:
                self.litter.append(stray)
        self.unsure = False

    def deliver(self, revision: int, reply: Reply | None, now: int) -> Delivery:
        """Count a revision as shown, and describe that for the store."""
        self.shown, self.failures, self.retry_at = max(self.shown, revision), 0, 0
        self.unrecorded += 1
        litter, self.litter = self.litter, []
        final = not (reply and reply.live) and not self.unsure
        return Delivery(self.card, revision, self.posted, final, litter, now)

    def note_recorded(self, delivery: Delivery) -> None:
        self.unrecorded -= 1
        self.forgotten |= delivery.final and delivery.revision == self.card.revision

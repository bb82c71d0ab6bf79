"""Messages for one member: private cards, and the advice and questions about any card.

A private message can be changed only with the token of an interaction, which lasts 15 minutes and
is never stored. After that, or a restart, it stays as it is until one of its controls is used.
"""

from collections import OrderedDict
from contextlib import suppress
from typing import NamedTuple

from bot.store.cards import Subject
from cogs.chat import sending
from cogs.chat.reply import Reply
from cogs.chat.sending import Sent

_TOKEN_SECONDS = 14 * 60
_MOST_KEPT = 1_000


class _Kept(NamedTuple):
    sent: Sent
    at: int
    position: int | None


class PrivateMessages:
    """For each card, its own private message, and each member's newest aside about it."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Subject, dict[int | None, _Kept]] = OrderedDict()

    async def keep(
        self, card: Subject, owner: int | None, sent: Sent, reply: Reply, now: int
    ) -> None:
        """Remove the message that this one replaces. `owner` is None for the card itself."""
        kept = self._kept.setdefault(card, {})
        old, kept[owner] = kept.get(owner), _Kept(sent, now, reply.position)
        self._kept.move_to_end(card)
        while len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)
        if old and old.sent.message_id != sent.message_id:
            await _remove(old, now)

    def forget(self, card: Subject, message_id: int) -> None:
        kept = self._kept.get(card, {})
        for owner in [owner for owner, old in kept.items() if old.sent.message_id == message_id]:
            del kept[owner]

    async def withdraw(self, card: Subject, message_id: int, now: int) -> None:
        """Remove an aside whose control has been used."""
        for owner, old in list(self._kept.get(card, {}).items()):
            if owner and old.sent.message_id == message_id:
                self.forget(card, message_id)
                await _remove(old, now)

    async def show(self, card: Subject, reply: Reply | None, now: int) -> None:
        if old := self._kept.get(card, {}).get(None):
            if not reply:
                await _remove(old, now)
            elif now < old.at + _TOKEN_SECONDS:
                with suppress(*sending.FAILURES):
                    await old.sent.show(reply)

    async def clear_asides(self, card: Subject, shown: Reply | None, now: int) -> None:
        """Remove the advice and questions about a position that the card has left."""
        kept = self._kept.get(card, {})
        if shown and shown.live:
            current = None, shown.position
            past = [who for who, old in kept.items() if who and old.position not in current]
            asides = [kept.pop(who) for who in past]
        else:
            asides = [old for who, old in self._kept.pop(card, {}).items() if who]
        for aside in asides:
            await _remove(aside, now)


async def _remove(old: _Kept, now: int) -> None:
    if not old.sent.by_token or now < old.at + _TOKEN_SECONDS:
        with suppress(*sending.FAILURES):
            await old.sent.remove()

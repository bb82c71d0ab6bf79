"""Follow-ups: hints and questions for one member, which are deleted when their card moves on."""

from typing import NamedTuple

from cachetools import LRUCache

from bot.db.cards import CardId
from bot.delivery.sending import SentMessage
from bot.ui import LiveCard


class _FollowUp(NamedTuple):
    message: SentMessage
    position: int | None
    """The position that it is about, or None if it holds for the whole match."""


class FollowUps:
    """Each member's newest follow-up to each card. A restart forgets them."""

    def __init__(self) -> None:
        self._by_card: LRUCache[CardId, dict[int, _FollowUp]] = LRUCache(5_000)

    async def keep(
        self, card_id: CardId, user_id: int, message: SentMessage, position: int | None
    ) -> None:
        """Remember a follow-up, and delete the member's previous one."""
        by_member = self._by_card.setdefault(card_id, {})
        previous = by_member.get(user_id)
        by_member[user_id] = _FollowUp(message, position)
        if previous and previous.message.id != message.id:
            await previous.message.discard()

    def take(self, card_id: CardId, message_id: int) -> SentMessage | None:
        """Forget and return a follow-up whose control has been used."""
        by_member = self._by_card.get(card_id, {})
        for user_id, follow_up in by_member.items():
            if follow_up.message.id == message_id:
                return by_member.pop(user_id).message
        return None

    async def delete_outdated(self, card_id: CardId, shown: LiveCard | None) -> None:
        """Delete the follow-ups about a position that the card has left, or all if it has ended."""
        by_member = self._by_card.get(card_id, {})
        outdated = []
        for user_id, follow_up in list(by_member.items()):
            if not shown or shown.final or follow_up.position not in (None, shown.position):
                outdated.append(by_member.pop(user_id))
        for follow_up in outdated:
            await follow_up.message.discard()

"""The three routes by which a card reaches Discord.

1. `by_interaction`: as the answer to the press or slash command that changed it.
2. `by_channel`: as a post or an edit of the bot's own, where it can use the channel.
3. `by_token`: through the token of an earlier interaction, for a card that has no channel.

Each returns the card's row as it then stands on the screen, or raises.
"""

import hashlib
import math
import time
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

import discord
from cachetools import TTLCache

from bot.clock import moment
from bot.db.cards import CardId, CardKind, MessageRef, StoredCard
from bot.db.records import ELSEWHERE
from bot.delivery import sending
from bot.delivery.access import Obstacle, permissions
from bot.delivery.channels import Channels, RateLimitWaits
from bot.delivery.failures import FAILURES
from bot.delivery.permissions import missing_to_send
from bot.delivery.retry import Blocked
from bot.delivery.sending import TOKEN_SECONDS, Interaction, SentMessage
from bot.delivery.traffic import message_id_of
from bot.ui import CardAnswer, Content, LiveCard, Origin
from bot.ui.controls import read_stamp

if TYPE_CHECKING:
    from bot.client import Wordspar

# Five requests at most. A channel talks on while the bot is down.
_MESSAGES_SEARCHED = 500
_UNKNOWN_MESSAGE, _TOO_MANY_OLD_EDITS, _THREAD_ARCHIVED = 10008, 30046, 50083
_INVALID_TOKEN = 50027
# Discord has a further limit on edits to messages that are older than this.
_OLD_MESSAGE_SECONDS = 3600


class Unanswered(Exception):
    """A request failed, and may have left a new message all the same."""

    def __init__(self, *, posting: bool) -> None:
        self.posting = posting


class NoRoute(Exception):
    """Only a member's next press can show the card."""


class _Search(NamedTuple):
    began_at: float
    messages: dict[CardId | None, set[MessageRef]]


class Routes:
    """Makes the requests that show or remove a card. `Sender` decides what a failure means."""

    def __init__(self, bot: "Wordspar", channels: Channels) -> None:
        self._bot = bot
        self._channels = channels
        self._tokens: TTLCache[CardId, SentMessage] = TTLCache(math.inf, TOKEN_SECONDS, moment)
        self._searches: TTLCache[int, _Search] = TTLCache(1_000, 60, moment)

    def has_channel(self, row: StoredCard) -> bool:
        return not row.private and self._bot.access.can_use(row.server_id, row.channel_id)

    def has_token(self, row: StoredCard) -> bool:
        return row.id in self._tokens

    def is_token_buried(self, card_id: CardId, channel_id: int) -> bool:
        """Say whether chat has pushed off the screen the message that a card's token reaches."""
        sent = self._tokens.get(card_id)
        return bool(sent and self._channels.is_buried(MessageRef(channel_id, sent.id)))

    async def renew_token(self, press: Interaction, card_id: CardId) -> None:
        """Keep the token of a press that is answered apart from its card, if the card needs one.

        A token reaches the message that was pressed only if its first response is about that.
        """
        if not (origin := press.message):
            return
        usable = self._bot.access.can_use(sending.server_of(press), origin.channel.id)
        if (origin.flags.ephemeral or not usable) and await sending.defer(press, private=True):
            self._tokens[card_id] = SentMessage.of_interaction(origin.id, press)

    def needs_new_message(self, row: StoredCard, kind: CardKind[Any]) -> bool:
        if not row.message or row.wants_repost:
            return True
        return kind.follows_chat and self._channels.is_buried(row.message)

    async def by_interaction(
        self, interaction: Interaction, row: StoredCard, kind: CardKind[Any], answer: CardAnswer
    ) -> StoredCard:
        """Answer an interaction with the card, in place if its own message was pressed."""
        began, private = time.monotonic(), answer.card.private
        in_place = self._may_edit_in_place(interaction, row, kind, answer)
        sent = await sending.respond_with(
            interaction, answer.content, private=private, in_place=in_place
        )
        if not sent:
            raise Unanswered(posting=not in_place)
        previous = self._tokens.pop(row.id, None)
        if not self.has_channel(row):
            self._tokens[row.id] = sent
            if previous and previous.id != sent.id:
                await previous.discard()
        if private:
            return row
        if self._bot.traffic.failed_at > began and not in_place:
            # discord.py repeats a follow-up after a 5xx, so there may be two.
            row = row._replace(maybe_sent_at=moment())
        return row.shown_in(MessageRef(interaction.channel_id or 0, sent.id))

    def _may_edit_in_place(
        self, interaction: Interaction, row: StoredCard, kind: CardKind[Any], answer: CardAnswer
    ) -> bool:
        pressed = replaceable_message(interaction, answer)
        if not pressed or not interaction.message:
            return False
        if answer.card.private:
            return True
        if card_on(interaction.message) not in (None, row.id, answer.previous_card):
            return False
        # No copy can be deleted, so the pressed one becomes the card.
        if not self.has_channel(row):
            return True
        row = row.shown_in(row.message or pressed)
        return pressed == row.message and not self.needs_new_message(row, kind)

    async def by_token(self, row: StoredCard, card: LiveCard | None) -> StoredCard:
        """Edit or delete the card's message through the token that is kept for it.

        A card that was maybe sent stays due, so that its channel is searched if it comes back.
        """
        never_has_channel = row.private or row.server_id == ELSEWHERE
        if sent := self._tokens.get(row.id):
            try:
                await (sent.show(card.content) if card else sent.delete())
                if never_has_channel or not row.maybe_sent_at:
                    return row._replace(maybe_sent_at=0)
            except discord.HTTPException as error:
                # The member may have dismissed it, or the token have lapsed early.
                if error.status != 404 and error.code != _INVALID_TOKEN:
                    raise
                self._tokens.pop(row.id, None)
        raise NoRoute if never_has_channel else Blocked

    async def by_channel(
        self,
        row: StoredCard,
        kind: CardKind[Any],
        card: LiveCard | None,
        waits: RateLimitWaits,
        reply_to: discord.Message | None,
    ) -> StoredCard:
        """Edit the card's message or, if it must move or that cannot be edited, post a new one."""
        if not card:
            return row.shown_in(None)
        may_post = not missing_to_send(self._channel(row))
        # With no search to go by, the nonce brings back a message that did arrive.
        retries_post = row.maybe_sent_at and kind.follows_chat
        wants_post = reply_to or retries_post or self.needs_new_message(row, kind)
        if row.message and not (wants_post and may_post):
            try:
                if kind.editable:
                    await self._edit(row, row.message, card.content, waits)
                return row._replace(maybe_sent_at=0)
            except discord.RateLimited:
                # Error 30046 comes as a rate limit, and discord.py does not pass its code on.
                if not (may_post and _is_old(row.message)):
                    raise
            except discord.HTTPException as error:
                moved = row.message.channel_id != row.channel_id
                gone = error.code == _UNKNOWN_MESSAGE or (moved and error.status == 404)
                if gone and card.final and not kind.follows_chat:
                    return row._replace(maybe_sent_at=0)
                reopens_thread = error.code == _THREAD_ARCHIVED and kind.follows_chat
                if not (gone or reopens_thread or error.code == _TOO_MANY_OLD_EDITS):
                    raise
        if not may_post:
            raise Blocked
        try:
            posted = await self._post(row, card.content, waits, reply_to)
            # The nonce may have brought back an older state.
            if row.maybe_sent_at and kind.editable:
                await self._edit(row, posted, card.content, waits)
        except FAILURES as error:
            raise Unanswered(posting=True) from error
        return row.shown_in(posted)._replace(maybe_sent_at=0)

    async def search(self, row: StoredCard) -> set[MessageRef] | None:
        """Return the channel's recent messages that show a card, or None if they cannot be read.

        A nonce is not enough: it lasts only minutes, and an interaction's answer has none.
        """
        search = self._searches.get(row.channel_id)
        if not search or search.began_at <= row.maybe_sent_at:
            if not permissions(self._channel(row)).read_message_history:
                return None
            channel = self._bot.get_partial_messageable(row.channel_id)
            search = _Search(moment(), {})
            try:
                async for message in channel.history(limit=_MESSAGES_SEARCHED):
                    if message.author == self._bot.user:
                        copies = search.messages.setdefault(card_on(message), set())
                        copies.add(MessageRef(channel.id, message.id))
            except discord.Forbidden:
                return None
            self._searches[row.channel_id] = search
        return search.messages.get(row.id, set())

    async def delete(self, server_id: int, message: MessageRef) -> None:
        """Delete a message that a card has left behind. Raises if that should be tried again."""
        obstacle = self._bot.access.obstacle(server_id, message.channel_id)
        if obstacle is Obstacle.NOT_IN_SERVER:
            return
        if obstacle:
            raise Blocked
        await self._bot.traffic.wait_for_room()
        with suppress(discord.NotFound):
            await self._partial_message(message).delete()

    def _channel(self, row: StoredCard) -> object:
        return self._bot.access.channel(row.server_id, row.channel_id)

    def _partial_message(self, message: MessageRef) -> discord.PartialMessage:
        channel = self._bot.get_partial_messageable(message.channel_id)
        return channel.get_partial_message(message.message_id)

    async def _post(
        self,
        row: StoredCard,
        content: Content,
        waits: RateLimitWaits,
        reply_to: discord.Message | None,
    ) -> MessageRef:
        async def post(number: int) -> MessageRef:
            # The nonce is the same if this is retried, even by the next process.
            attempt = row.kind, row.key, row.channel_id, number
            nonce = hashlib.blake2s(repr(attempt).encode(), digest_size=12).hexdigest()
            parts = sending.channel_parts(
                self._bot, row.server_id, row.channel_id, content, reply_to
            )
            request = sending.post(self._bot, row.channel_id, parts, nonce)
            return MessageRef(row.channel_id, await message_id_of(request, waits))

        try:
            return await post(row.nonce)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
        # An earlier attempt did arrive, and its message has been deleted. The nonce is spent.
        return await post(row.nonce + 1)

    async def _edit(
        self, row: StoredCard, message: MessageRef, content: Content, waits: RateLimitWaits
    ) -> None:
        silent = replace(content, silent=True)
        parts = sending.channel_parts(self._bot, row.server_id, message.channel_id, silent)

        async def edit() -> int:
            return (await self._partial_message(message).edit(**sending.as_edit(parts))).id

        await message_id_of(edit(), waits)


def replaceable_message(interaction: Interaction, answer: CardAnswer) -> MessageRef | None:
    """Return the message whose control was used, if the card may take its place."""
    origin = interaction.message
    if not origin or answer.origin is Origin.KEEP or origin.flags.ephemeral != answer.card.private:
        return None
    return MessageRef(origin.channel.id, origin.id)


def card_on(message: discord.Message) -> CardId | None:
    """Return the card that a message shows, going by the stamps on its controls."""
    for row in message.components:
        if isinstance(row, discord.ActionRow):
            for control in row.children:
                if card_id := read_stamp(control.custom_id or "").card:
                    return card_id
    return None


def _is_old(message: MessageRef) -> bool:
    posted_at = discord.utils.snowflake_time(message.message_id).timestamp()
    return moment() - posted_at >= _OLD_MESSAGE_SECONDS

"""Carrying one public card to its channel, when no interaction does."""

import hashlib
from contextlib import suppress
from dataclasses import replace

import discord

from bot.client import Wordspar
from bot.store.cards import Posted, Subject
from cogs.chat import sending
from cogs.chat.controls import read_stamp
from cogs.chat.publishing.slot import Slot
from cogs.chat.publishing.topic import Topic
from cogs.chat.publishing.traffic import Traffic
from cogs.chat.reply import Reply

# Five requests at most. A channel talks on while the bot is down.
_MESSAGES_SEARCHED = 500


class Courier:
    """Makes the requests. Their failures are the publisher's to judge."""

    def __init__(self, bot: Wordspar, traffic: Traffic) -> None:
        self._bot = bot
        self._traffic = traffic

    def must_post(self, slot: Slot, topic: Topic) -> bool:
        if not slot.posted or slot.rising or slot.asked:
            return True
        return topic.follows and self._traffic.buried(slot.posted)

    async def carry(
        self,
        slot: Slot,
        topic: Topic,
        reply: Reply | None,
        revision: int,
        quoting: discord.Message | None,
    ) -> None:
        """Edit the card's message or, if it must move or that fails, post a new one."""
        card, post = slot.card, self.must_post(slot, topic)
        _, ring = slot.take_wishes()
        if not reply:
            slot.move_to(None)
            return
        reply = reply if ring else replace(reply, ping=None, ping_role=None)
        may_post = not sending.missing_to_send(self._bot.get_channel(card.channel_id))
        try:
            if slot.posted and not (post and may_post):
                if not topic.edits or await self._edit(slot, slot.posted, reply):
                    return
                slot.move_to(None)
                post = reply.live or topic.follows
            if post and may_post:
                slot.move_to(await self._post(slot, reply, revision, quoting))
        except BaseException:
            slot.miss(post=post, ring=ring)
            raise

    async def search(self, channel_id: int) -> dict[Subject | None, set[Posted]] | None:
        """The bot's recent messages in a channel, by the card that they show, if it may read them.

        A nonce is not enough: it lasts only minutes, and an interaction's answer has none.
        """
        if sending.permissions(self._bot.get_channel(channel_id)).read_message_history:
            channel = self._bot.get_partial_messageable(channel_id)
            found: dict[Subject | None, set[Posted]] = {}
            with suppress(discord.Forbidden):
                async for message in channel.history(limit=_MESSAGES_SEARCHED):
                    if message.author == self._bot.user:
                        posted = Posted(channel_id, message.id)
                        found.setdefault(card_on(message), set()).add(posted)
                return found
        return None

    async def _post(
        self, slot: Slot, reply: Reply, revision: int, quoting: discord.Message | None
    ) -> Posted:
        card = slot.card
        # The same again if this is retried, even by the next process.
        attempt = card.subject, card.channel_id, revision, slot.posted
        nonce = hashlib.blake2s(repr(attempt).encode(), digest_size=12).hexdigest()
        parts = sending.channel_parts(self._bot, card.server_id, card.channel_id, reply, quoting)
        message_id = await sending.post(self._bot, card.channel_id, parts, nonce)
        return Posted(card.channel_id, message_id)

    async def _edit(self, slot: Slot, posted: Posted, reply: Reply) -> bool:
        parts = sending.channel_parts(self._bot, slot.card.server_id, posted.channel_id, reply)
        channel = self._bot.get_partial_messageable(posted.channel_id)
        try:
            await channel.get_partial_message(posted.message_id).edit(**sending.as_edit(parts))
        except discord.HTTPException as error:
            # A card that has moved to another channel outlives the one that it was in.
            homeless = error.code == sending.UNKNOWN_CHANNEL and channel.id == slot.card.channel_id
            if sending.may_pass(error) or homeless:
                raise
            return False
        return True


def card_on(message: discord.Message) -> Subject | None:
    """The card that a message shows, going by its controls."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    ids = (control.custom_id or "" for row in rows for control in row.children)
    return next(filter(None, (read_stamp(custom_id).card for custom_id in ids)), None)

"""Carrying one public card to its channel, when no interaction does."""

import hashlib
from contextlib import suppress
from dataclasses import replace

import discord

from bot.client import Wordspar
from bot.store.cards import Posted
from cogs.chat import sending
from cogs.chat.controls import read_stamp
from cogs.chat.publishing.slot import Slot
from cogs.chat.publishing.topic import Topic
from cogs.chat.publishing.traffic import Traffic
from cogs.chat.reply import Reply

_MESSAGES_SEARCHED = 100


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
        reply: Reply,
        revision: int,
        *,
        post: bool,
        ring: bool,
        quoting: discord.Message | None,
    ) -> None:
        """Edit the card's message or, if asked to or that fails, post a new one."""
        card = slot.card
        reply = reply if ring else replace(reply, ping=None, ping_role=None)
        may_post = not sending.missing_to_send(self._bot.get_channel(card.channel_id))
        if slot.posted and not (post and may_post):
            if not topic.edits or await self._edit(slot, slot.posted, reply):
                return
            slot.move_to(None)
            if not (reply.live or topic.follows):
                return
        if may_post:
            # The same again if this is retried, even by the next process.
            attempt = card.subject, card.channel_id, revision, slot.posted
            nonce = hashlib.blake2s(repr(attempt).encode(), digest_size=12).hexdigest()
            parts = sending.channel_parts(
                self._bot, card.server_id, card.channel_id, reply, quoting
            )
            channel = self._bot.get_partial_messageable(card.channel_id)
            slot.move_to(Posted(channel.id, (await channel.send(**parts, nonce=nonce)).id))

    async def find_strays(self, slot: Slot) -> None:
        """Adopt a message that was posted for this card just before a crash.

        A nonce is not enough: it lasts only minutes, and an interaction's answer has none.
        """
        channel = self._bot.get_partial_messageable(slot.card.channel_id)
        found = []
        if sending.permissions(self._bot.get_channel(channel.id)).read_message_history:
            with suppress(discord.Forbidden):
                found = [
                    Posted(channel.id, message.id)
                    async for message in channel.history(limit=_MESSAGES_SEARCHED)
                    if message.author == self._bot.user and _shows(message, slot)
                ]
        for stray in found:
            if not slot.posted or stray.message_id > slot.posted.message_id:
                slot.move_to(stray)
                slot.rising = slot.ringing = False
            elif stray != slot.posted:
                slot.litter.append(stray)
        slot.unsure = False

    async def _edit(self, slot: Slot, posted: Posted, reply: Reply) -> bool:
        parts = sending.channel_parts(self._bot, slot.card.server_id, posted.channel_id, reply)
        channel = self._bot.get_partial_messageable(posted.channel_id)
        try:
            await channel.get_partial_message(posted.message_id).edit(**sending.as_edit(parts))
        except discord.HTTPException as error:
            if sending.may_pass(error) or error.code == sending.UNKNOWN_CHANNEL:
                raise
            return False
        return True


def _shows(message: discord.Message, slot: Slot) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    ids = (control.custom_id or "" for row in rows for control in row.children)
    return any(read_stamp(custom_id).card == slot.card.subject for custom_id in ids)

"""The three routes of a card: a waiting interaction, its channel, and an earlier token.

Each returns the card as it then stands on the screen, or raises.
"""

import hashlib
import math
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import TTLCache

from bot.access import Obstacle, permissions
from bot.client import Wordspar
from bot.store.cards import Card, Posted, Subject
from bot.store.records import ELSEWHERE
from bot.store.timers import Timer
from bot.traffic import message_id_of
from cogs.chat import sending
from cogs.chat.clock import moment
from cogs.chat.controls import read_stamp
from cogs.chat.reply import Place, Reply
from cogs.chat.sending import Sent
from cogs.delivery.channels import Channels, Late
from cogs.delivery.retry import Blocked
from cogs.delivery.topic import Topic

Interaction = discord.Interaction[Wordspar]
Found = Mapping[Subject | None, set[Posted]]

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


class Routes:
    """Makes the requests that show or remove a card. Its callers judge their failures."""

    def __init__(self, bot: Wordspar, channels: Channels) -> None:
        self._bot = bot
        self._channels = channels
        self._tokens: TTLCache[Subject, Sent] = TTLCache(math.inf, sending.TOKEN_SECONDS, moment)
        self._searches: TTLCache[int, tuple[float, Found]] = TTLCache(1_000, 60, moment)

    def has_channel(self, card: Card) -> bool:
        return not card.private and self._bot.access.can_use(card.server_id, card.channel_id)

    def has_token(self, card: Card) -> bool:
        return card.subject in self._tokens

    async def renew_token(self, press: Interaction, card: Subject) -> None:
        """Before a press is answered apart from its card, take its token for a card that needs one.

        A token reaches the message that was pressed only if its first response is about that.
        """
        if origin := press.message:
            needed = not self._bot.access.can_use(sending.server_of(press), origin.channel.id)
            if (needed or origin.flags.ephemeral) and await sending.defer(press, private=True):
                self._tokens[card] = Sent.of_interaction(origin.id, press)

    def must_post(self, card: Card, topic: Topic) -> bool:
        if not card.posted or card.raised > card.shown:
            return True
        return topic.follows and self._channels.buried(card.posted)

    async def by_interaction(
        self, interaction: Interaction, card: Card, topic: Topic, reply: Reply
    ) -> tuple[Card, list[Posted]]:
        """Also return a copy of the card whose control was used, if it is now stale."""
        pressed, began = pressed_copy(interaction, reply), time.monotonic()
        in_place = bool(pressed)
        if interaction.message and pressed and not reply.private:
            own = card_on(interaction.message) in (None, card.subject, reply.succeeds)
            # Where no copy can be removed, whichever is pressed becomes the card.
            if own and self.has_channel(card):
                here = card._replace(posted=card.posted or pressed)
                own = pressed == here.posted and not self.must_post(here, topic)
            in_place = own
        if not (sent := await sending.show(interaction, reply, in_place=in_place)):
            raise Unanswered(posting=not in_place)
        old = self._tokens.pop(card.subject, None)
        if not self.has_channel(card):
            self._tokens[card.subject] = sent
            if old and old.message_id != sent.message_id:
                await old.discard()
        if reply.private:
            return card, []
        if self._bot.traffic.failed_at > began and not in_place:
            card = card._replace(unsure=moment())  # discord.py repeats a follow-up after a 5xx.
        posted = Posted(interaction.channel_id or 0, sent.message_id)
        return card._replace(posted=posted), [pressed] if pressed else []

    async def by_token(self, card: Card, reply: Reply | None) -> Card:
        """A doubt keeps the card due while its channel may come back, to be searched."""
        tokens_only = card.private or card.server_id == ELSEWHERE
        if sent := self._tokens.get(card.subject):
            try:
                await (sent.show(reply) if reply else sent.remove())
                if tokens_only or not card.unsure:
                    return card._replace(unsure=0)
            except discord.HTTPException as error:
                # The member may have dismissed it, or the token have lapsed early.
                if error.status != 404 and error.code != _INVALID_TOKEN:
                    raise
                self._tokens.pop(card.subject, None)
        raise NoRoute if tokens_only else Blocked

    async def by_channel(
        self,
        card: Card,
        topic: Topic,
        reply: Reply | None,
        late: Late,
        asked: discord.Message | None,
    ) -> Card:
        """Edit the card's message or, if it must move or that cannot be edited, post a new one."""
        if not reply:
            return card._replace(posted=None)
        may_post = not sending.missing_to_send(self._channel(card))
        # With no search to go by, the nonce brings back a message that did arrive.
        post = asked or self.must_post(card, topic) or (card.unsure and topic.follows)
        if card.posted and not (post and may_post):
            try:
                if topic.edits:
                    await self._edit(card, card.posted, reply, late)
                return card._replace(unsure=0)
            except discord.RateLimited:
                # Error 30046 comes as a rate limit, and discord.py does not pass its code on.
                posted_at = discord.utils.snowflake_time(card.posted.message_id).timestamp()
                if moment() - posted_at < _OLD_MESSAGE_SECONDS or not may_post:
                    raise
            except discord.HTTPException as error:
                moved = card.posted.channel_id != card.channel_id
                gone = error.code == _UNKNOWN_MESSAGE or (moved and error.status == 404)
                if gone and not (reply.live or topic.follows):
                    return card._replace(unsure=0)
                reopens = error.code == _THREAD_ARCHIVED and topic.follows
                if not (gone or reopens or error.code == _TOO_MANY_OLD_EDITS):
                    raise
        if not may_post:
            raise Blocked
        try:
            posted = await self._post(card, reply, late, asked)
            if card.unsure and topic.edits:
                await self._edit(card, posted, reply, late)
        except sending.FAILURES as error:
            raise Unanswered(posting=True) from error
        return card._replace(posted=posted, unsure=0)

    async def search(self, card: Card) -> set[Posted] | None:
        """The channel's recent messages that show a card, if they may be read.

        A nonce is not enough: it lasts only minutes, and an interaction's answer has none.
        """
        began, found = self._searches.get(card.channel_id, (0, {}))
        if began <= card.unsure:
            if not permissions(self._channel(card)).read_message_history:
                return None
            channel = self._bot.get_partial_messageable(card.channel_id)
            began, found = moment(), {}
            try:
                async for message in channel.history(limit=_MESSAGES_SEARCHED):
                    if message.author == self._bot.user:
                        found.setdefault(card_on(message), set()).add(
                            Posted(channel.id, message.id)
                        )
            except discord.Forbidden:
                return None
            self._searches[card.channel_id] = began, found
        return found.get(card.subject, set())

    async def remove_stale(self, timer: Timer, _: int) -> None:
        channel_id, message_id = map(int, timer.key.split("."))
        obstacle = self._bot.access.obstacle(timer.server_id, channel_id)
        if obstacle is Obstacle.NOT_IN_SERVER:
            return
        if obstacle:
            raise Blocked
        await self._bot.traffic.spare()
        channel = self._bot.get_partial_messageable(channel_id)
        with suppress(discord.NotFound):
            await channel.get_partial_message(message_id).delete()

    def _channel(self, card: Card) -> object:
        return self._bot.access.channel(card.server_id, card.channel_id)

    async def _post(
        self, card: Card, reply: Reply, late: Late, asked: discord.Message | None
    ) -> Posted:
        try:
            return await self._post_once(card, reply, late, asked)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
        # An earlier attempt did arrive, and its message has been deleted. The nonce is spent.
        return await self._post_once(card._replace(nonce=card.nonce + 1), reply, late, asked)

    async def _post_once(
        self, card: Card, reply: Reply, late: Late, asked: discord.Message | None
    ) -> Posted:
        # The same again if this is retried, even by the next process.
        attempt = card.subject, card.channel_id, card.nonce
        nonce = hashlib.blake2s(repr(attempt).encode(), digest_size=12).hexdigest()
        parts = sending.channel_parts(self._bot, card.server_id, card.channel_id, reply, asked)
        request = self._bot.get_partial_messageable(card.channel_id).send(**parts, nonce=nonce)
        return Posted(card.channel_id, await message_id_of(request, late))

    async def _edit(self, card: Card, posted: Posted, reply: Reply, late: Late) -> None:
        quiet = replace(reply, notifies=False)
        parts = sending.channel_parts(self._bot, card.server_id, posted.channel_id, quiet)
        channel = self._bot.get_partial_messageable(posted.channel_id)
        message = channel.get_partial_message(posted.message_id)
        await message_id_of(message.edit(**sending.as_edit(parts)), late)


def pressed_copy(interaction: Interaction, reply: Reply) -> Posted | None:
    """The message whose control was used, if the reply may take its place."""
    origin = interaction.message
    if origin and reply.place is not Place.KEEP and origin.flags.ephemeral == reply.private:
        return Posted(origin.channel.id, origin.id)
    return None


def card_on(message: discord.Message) -> Subject | None:
    """The card that a message shows, going by its controls."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    ids = (control.custom_id or "" for row in rows for control in row.children)
    return next(filter(None, (read_stamp(custom_id).card for custom_id in ids)), None)

"""The context of one request, however it came: typed, as a slash command, or from a control."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

import discord

from bot.clock import now
from bot.db.cards import MATCH_CARD, CardId
from bot.db.database import StorageFailure
from bot.db.records import DIRECT, ELSEWHERE, NO_SERVER, Match
from bot.delivery import answers, sending
from bot.delivery.access import Obstacle
from bot.delivery.failures import FAILURES
from bot.delivery.outbox import HeldCards
from bot.delivery.permissions import missing_to_send
from bot.delivery.sending import Interaction
from bot.matches.seating import GONE
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.text import catalogues
from bot.text.language import LANGUAGE, N_, _
from bot.ui import Answer, CardAnswer, Content, Control, Origin, Reply, bold_name, cancel_button
from bot.ui.controls import Stamp, read_stamp, stamp

if TYPE_CHECKING:
    from bot.client import Wordspar

Person = discord.User | discord.Member

QUESTION_SECONDS = 5 * 60
_SLOW_SECONDS = 1
_REMEDIES = {
    Obstacle.NOT_IN_SERVER: N_(
        "This server has my commands, but has not added me. A manager can do that here: {link}"
    ),
    Obstacle.NOT_IN_THREAD: N_(
        "I am not in this private thread. Mention me here to add me, and then try again."
    ),
    Obstacle.LOCKED_THREAD: N_("This thread is locked. Try again in another channel."),
    Obstacle.HIDDEN: N_("I need the View Channel permission here for that. Ask a manager."),
}


class QuestionLapsed(Refusal):
    """A question was answered too late. The refusal takes its place."""


class Context(BaseContext):
    """Who is asking, where and when, and the way back to them. Every handler is given one.

    A handler does not send its answer. It returns a `Reply`, which `respond` passes to `send`.
    """

    def __init__(self, bot: "Wordspar", source: discord.Message | Interaction) -> None:
        self.bot = bot
        self.source = source
        self.invoked_with = ""
        """For a command: the name or alias by which it was called, in lower case."""
        self.author: Person = source.author if isinstance(source, discord.Message) else source.user
        self.pressed_message: discord.Message | None = None
        """For a control: the message that it is on."""
        self.stamp = Stamp()
        """For a control: the card and position that its message showed."""
        if not isinstance(source, discord.Message):
            self.pressed_message = source.message
            self.stamp = read_stamp(cast(dict[str, Any], source.data or {}).get("custom_id", ""))
            bot.access.note_request_in(source.channel)
        server_id, channel = sending.server_of(source), source.channel
        channel_id = source.channel.id if isinstance(source, discord.Message) else source.channel_id
        config = bot.configs[server_id]
        if server_id in NO_SERVER:
            config = replace(config, language=catalogues.nearest(_locale_of(source)))
        super().__init__(
            user_id=self.author.id,
            name=self.author.display_name,
            server_id=server_id,
            channel_id=channel_id or 0,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
            manager=_is_from_manager(source),
            moderator=_has_role(self.author, config.moderators),
            typed_in_public=self.typed and server_id != DIRECT,
            config=config,
            now=now(),
            request_id=source.id,
            seen_position=self.stamp.position,
            seen_digest=self.stamp.digest,
            always_private=_is_always_private(source, server_id),
            channel_usable=bot.access.can_use(server_id, channel_id or 0),
        )
        catalogues.speak(config.language)
        self._deferred_in_public = False
        self._if_slow: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[object] | None = None

    @property
    def typed(self) -> bool:
        """Whether the request is a message, and not a slash command or a control."""
        return isinstance(self.source, discord.Message)

    @property
    def from_private_message(self) -> bool:
        """Whether the request came from a control on a message that only the member sees."""
        return bool(self.pressed_message and self.pressed_message.flags.ephemeral)

    def require_recent(self, command: str) -> None:
        """Refuse a press on a question that has lapsed. `command` is the one that asked it."""
        if (
            self.pressed_message
            and self.now - self.pressed_message.created_at.timestamp() > QUESTION_SECONDS
        ):
            reason = N_("That question has lapsed, so nothing changed. {command} asks again.")
            raise QuestionLapsed(_(reason, command=f"`!{command}`"))

    def require_usable_channel(self) -> None:
        """Refuse in a server's channel where the bot could not keep a card up to date."""
        if self.in_server and (
            obstacle := self.bot.access.obstacle(self.server_id, self.channel_id)
        ):
            raise Refusal(_(_REMEDIES[obstacle], link=f"<{self.bot.invite_link}>"))

    async def defer(self, *, private: bool = False) -> bool:
        """Show that an answer is coming, and say whether a private one can still arrive.

        An interaction lapses after three silent seconds.
        """
        if isinstance(self.source, discord.Message):
            self.defer_if_slow()
            return True
        if not self.source.response.is_done():
            # For a slash command this fixes the answer's audience. For a control it does not.
            self._deferred_in_public = not private and not self.pressed_message
        return await sending.defer(self.source, private=private)

    def defer_if_slow(self) -> None:
        """Defer, or show that the bot is typing, if the answer is not ready within a second."""
        if not self._if_slow:
            self._if_slow = asyncio.get_running_loop().call_later(_SLOW_SECONDS, self._defer_now)

    def cancel_slow_defer(self) -> None:
        """Call off what `defer_if_slow` has planned, if it has not begun."""
        if self._if_slow:
            self._if_slow.cancel()

    async def keep_token_of_card(self) -> None:
        """Have the card that was pressed stay editable, though the answer is another message."""
        if self.stamp.card and not isinstance(self.source, discord.Message):
            await self.bot.outbox.routes.renew_token(self.source, self.stamp.card)

    async def card(self, card_id: CardId, origin: Origin = Origin.REPLACE) -> CardAnswer:
        """Make an answer of a live card that this request has changed."""
        if card := await self.bot.outbox.draw(card_id):
            return CardAnswer(card_id, card, origin=origin)
        raise Refusal(_(GONE))

    async def match_card(self, match: Match, origin: Origin = Origin.REPLACE) -> CardAnswer:
        """Make an answer of the card on which the member sees a match that they have changed."""
        card_id = self.bot.matches.mode_of(match).card_for(match, self.user_id)
        if card_id.kind != MATCH_CARD.name:
            return await self.card(card_id, origin)
        return CardAnswer(card_id, self.bot.registry.game_of(match).card(match), origin=origin)

    def in_place(self, content: Content) -> Answer:
        """Make an answer that replaces the message whose control was used, for the same readers."""
        return Answer(content, origin=Origin.REPLACE, private=self.from_private_message)

    def refusal(self, reason: str) -> Answer:
        """Make the answer that raising `Refusal(reason)` would give."""
        return Answer(Content(f"⚠️ {bold_name(self.name)}: {reason}"), private=True, refusal=reason)

    def question(self, match: Match, text: str, yes: Control) -> Answer:
        """Make a private question about a match, which goes once it is answered or out of date."""
        cancel = cancel_button(self.user_id)
        cancel.row = 1  # It lands where the thumb was, so that a double tap costs nothing.
        card_id = self.bot.matches.mode_of(match).card_for(match, self.user_id)
        content = Content(text, controls=[yes, cancel])
        return Answer(
            content, private=True, about=card_id, position=match.position, digest=match.digest
        )

    async def send(self, reply: Reply, held: HeldCards) -> None:
        """Send the request's one answer. `held` has the cards that it has changed."""
        await self._stop_deferring()
        if isinstance(reply, Content):
            reply = Answer(reply)
        if self.typed_in_public or self._deferred_in_public:
            reply = _fit_for_public(reply)
        if isinstance(reply, CardAnswer):
            arrived = await self._send_card(reply, held)
        else:
            arrived = await self._send_answer(reply)
        if reply.on_sent:
            with suppress(StorageFailure):
                await reply.on_sent(arrived)

    async def _send_card(self, answer: CardAnswer, held: HeldCards) -> bool:
        source, outbox = self.source, self.bot.outbox
        if self.always_private:
            answer = replace(answer, card=replace(answer.card, private=True))
        if not outbox.can_answer_with(source, answer, held):
            arrived = await self._send_copy(answer)
        elif isinstance(source, discord.Message):
            arrived = await outbox.answer_message(source, answer, held)
        else:
            defer = partial(self.defer, private=answer.card.private)
            arrived = await outbox.answer_interaction(source, answer, held, defer)
        if answer.note and not isinstance(source, discord.Message):
            await sending.respond_with(source, self.refusal(answer.note).content, private=True)
        return arrived

    async def _send_copy(self, answer: CardAnswer) -> bool:
        """Show a card in a message that the outbox does not keep up to date."""
        content = answer.content
        stamp(content.controls, answer.stamp)
        if answer.note and not isinstance(self.source, discord.Message):
            # The card is final, and may have been posted afresh elsewhere.
            with suppress(*FAILURES):
                await sending.edit_origin(self.source, content)
                return True
            return False
        copy = Answer(content, private=answer.card.private, origin=answer.origin)
        return await self._send_answer(copy)

    async def _send_answer(self, answer: Answer) -> bool:
        outbox = self.bot.outbox
        if self.always_private:
            answer = replace(answer, private=True)
        if answer.position is not None:
            stamp(answer.content.controls, Stamp(None, answer.position, answer.digest))
        if isinstance(self.source, discord.Message):
            sent = await answers.answer_message(self.bot, self, self.source, answer)
        else:
            if answer.origin is Origin.KEEP:
                await self.keep_token_of_card()
            sent = await answers.answer_interaction(self.source, self, answer)
        if sent and answer.about:
            await outbox.follow_ups.keep(answer.about, self.user_id, sent, answer.position)
        return bool(sent)

    def _defer_now(self) -> None:
        self._deferring = asyncio.create_task(self._show_typing() if self.typed else self.defer())

    async def _show_typing(self) -> None:
        channel = cast(discord.Message, self.source).channel
        with suppress(*FAILURES):
            if not self.bot.is_closed() and not missing_to_send(channel):
                await channel.typing()

    async def _stop_deferring(self) -> None:
        self.cancel_slow_defer()
        # The typing notice is left to finish: a request that is cancelled can jam discord.py.
        if self._deferring and not self.typed:
            await self._deferring


def _fit_for_public(reply: Answer | CardAnswer) -> Answer | CardAnswer:
    """Return a reply's public fallback, if it has one."""
    if isinstance(reply, Answer):
        return reply.public_fallback or reply
    fallback = reply.card.public_fallback
    if not fallback:
        return reply
    return fallback if reply.card.final else replace(fallback, about=reply.card_id)


def _locale_of(source: discord.Message | Interaction) -> str:
    """Return the member's own language. A message does not tell, so the task's is kept."""
    return LANGUAGE.get().code if isinstance(source, discord.Message) else source.locale.value


def _is_from_manager(source: discord.Message | Interaction) -> bool:
    if not isinstance(source, discord.Message):
        return source.permissions.manage_guild or source.permissions.administrator
    author = source.author
    return isinstance(author, discord.Member) and author.guild_permissions.manage_guild


def _is_always_private(source: discord.Message | Interaction, server_id: int) -> bool:
    """Say whether a server keeps the answers to this member's own install from everyone else."""
    if isinstance(source, discord.Message) or server_id != ELSEWHERE or not source.guild_id:
        return False
    return not source.permissions.use_external_apps


def _has_role(person: Person, role_id: int | None) -> bool:
    return bool(role_id and isinstance(person, discord.Member) and person.get_role(role_id))

"""One request, however it came: typed, as a slash command, or from a control."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Concatenate, ParamSpec, cast

import discord
from discord.ext import commands

from bot import catalogues
from bot.access import Obstacle
from bot.client import Wordspar
from bot.gate import COMMANDS_A_MINUTE, MUTED_SECONDS, Verdict
from bot.language import N_, _, duration
from bot.refusal import Misdirected, Refusal, quoted
from bot.services.seating import GONE, Busy, MovedOn, NoGame
from bot.store.cards import Subject
from bot.store.database import StorageFailure
from bot.typed import with_own_role_as_member
from cogs.chat import sending
from cogs.chat.arguments import MENTION
from cogs.chat.caller import actor_of, stamp_of
from cogs.chat.clock import now
from cogs.chat.controls import busy_buttons
from cogs.chat.reply import Place, Reply
from cogs.chat.text import name, some_names
from cogs.delivery.lost_time import lost_time_of
from cogs.delivery.outbox import outbox_of

log = logging.getLogger(__name__)

P = ParamSpec("P")
Context = commands.Context[Wordspar]
Interaction = discord.Interaction[Wordspar]
Person = discord.User | discord.Member

QUESTION_SECONDS = 5 * 60
_SLOW_SECONDS = 1
_NAMES_SHOWN = 3
_TOO_FAST = N_("That is over {most} commands in a minute. I will listen again in {time}.")
_STORAGE_FAILED = N_("My storage is busy or full, so nothing changed. Try again soon.")
_FAILED = N_("Something went wrong on my side. `!board` shows where you stand.")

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


class Lapsed(Refusal):
    """A question was answered too late. The refusal takes its place."""


def command(**options: Any) -> Callable[[Any], commands.HybridCommand[Any, ..., None]]:
    """discord.py's `hybrid_command`, whose own signature mypy cannot apply to a method.

    The typed form puts all its text in the first keyword-only parameter.
    """
    return commands.hybrid_command(**options)


class Call:
    """One request, and the way back to whoever made it."""

    def __init__(self, origin: Context | Interaction) -> None:
        self.source: discord.Message | Interaction
        if isinstance(origin, discord.Interaction):
            self.bot, self.source = origin.client, origin
        else:
            self.bot, self.source = origin.bot, origin.interaction or origin.message
        self.origin = None if isinstance(self.source, discord.Message) else self.source.message
        """For a control, its message."""
        self.stamp = stamp_of(self.source)
        self.actor = actor_of(self.bot, self.source, self.stamp)
        catalogues.speak(self.actor.config.language)
        self._deferred_in_public = False
        self._slow: asyncio.TimerHandle | None = None
        self._warning: asyncio.Task[object] | None = None

    @property
    def person(self) -> Person:
        return self.source.author if isinstance(self.source, discord.Message) else self.source.user

    @property
    def typed(self) -> bool:
        return isinstance(self.source, discord.Message)

    @property
    def from_private_message(self) -> bool:
        """Whether it came from a control on a message that only the caller sees."""
        return bool(self.origin and self.origin.flags.ephemeral)

    def require_recent(self, command: str) -> None:
        """Refuse the answer to a question that has lapsed."""
        asked = self.origin.created_at.timestamp() if self.origin else self.actor.now
        if self.actor.now - asked > QUESTION_SECONDS:
            reason = N_("That question has lapsed, so nothing changed. {command} asks again.")
            raise Lapsed(_(reason, command=f"`!{command}`"))

    def require_channel(self) -> None:
        """Refuse to begin what needs a card that changes by itself, where none can."""
        if not self.actor.in_server:
            return  # The command has a remedy of its own for that.
        if obstacle := self.bot.access.obstacle(self.actor.server_id, self.actor.channel_id):
            raise Refusal(_(_REMEDIES[obstacle], link=f"<{self.bot.invite_link}>"))

    def member(self, text: str | None) -> tuple[Person | None, str]:
        """The member whom the text mentions, and the rest of the text."""
        text = with_own_role_as_member(self.bot, self.source.guild, text or "")
        ids = set(map(int, MENTION.findall(text)))
        rest = MENTION.sub(" ", text).strip()
        if len(ids) > 1 or "<@&" in rest:
            raise Refusal(_("Mention one member, not a role or several: type @ and pick them."))
        if not ids:
            return None, rest
        if isinstance(self.source, discord.Message):
            people = [*self.source.mentions, cast(Person, self.bot.user)]
        else:
            people = [value for _name, value in self.source.namespace if isinstance(value, Person)]
        if person := discord.utils.get(people, id=ids.pop()):
            return person, rest
        raise Refusal(_("I cannot find that member. Type @ and pick them from the list."))

    def only_member(self, text: str | None) -> Person | None:
        person, rest = self.member(text)
        if not person and any(map(str.isalnum, rest)):
            reason = _("{text} is not a mention. Type @ and pick the member.", text=quoted(rest))
            raise Refusal(reason)
        return person

    async def take_time(self, *, private: bool = False) -> bool:
        """Show that an answer is coming, and say whether a private one can still arrive.

        An interaction lapses after three silent seconds.
        """
        if isinstance(self.source, discord.Message):
            await self.warn_if_slow()
            return True
        if not self.source.response.is_done():
            # For a slash command this fixes the answer's audience. For a control it does not.
            self._deferred_in_public = not private and not self.origin
        return await sending.defer(self.source, private=private)

    async def warn_if_slow(self) -> None:
        """As `take_time`, but only if the answer is not ready within a second."""
        if not self._slow:
            self._slow = asyncio.get_running_loop().call_later(_SLOW_SECONDS, self._warn)

    async def card(self, subject: Subject, place: Place = Place.REPLACE) -> Reply:
        """A live card that this call has changed, as its answer."""
        if card := await outbox_of(self.bot).draw(subject):
            return replace(card, place=place)
        raise Refusal(_(GONE))

    async def send(self, reply: Reply) -> None:
        await self._stop_warning()
        if self.actor.overheard or self._deferred_in_public:
            reply = reply.public
        if self.actor.answered_in_private:
            reply = replace(reply, private=True)
        if isinstance(self.source, discord.Message):
            arrived = await self._answer_message(self.source, reply)
        else:
            arrived = await self._answer_interaction(self.source, reply)
        if reply.on_sent:
            with suppress(StorageFailure):
                await reply.on_sent(arrived)

    async def _track(self, reply: Reply, sent: sending.Sent | None) -> bool:
        """Have an aside go when its card moves on, and say whether the reply arrived."""
        if sent and reply.about:
            asides = outbox_of(self.bot).asides
            await asides.keep(reply.about, self.actor.user_id, sent, reply.position)
        return bool(sent)

    async def _answer_message(self, message: discord.Message, reply: Reply) -> bool:
        outbox = outbox_of(self.bot)
        card = outbox.held(reply.card)
        if (
            card
            and outbox.routes.has_channel(card)
            and not sending.missing_to_send(message.channel)
        ):
            return await outbox.answer_message(message, reply)
        if outbox.channels.is_jammed(message.channel.id):
            return False
        if reply.refusal and reply.quotes and not reply.controls:
            await self._refuse_in_channel(message, reply.refusal)
            return True
        async with outbox.channels.turn(message.channel.id):
            sent = await sending.answer_message(self.bot, message, reply, self.actor)
        return await self._track(reply, sent)

    async def _refuse_in_channel(self, message: discord.Message, reason: str) -> None:
        """Members who wait for the same refusal get one message between them."""
        channels, key = outbox_of(self.bot).channels, (message.channel.id, reason)
        if key in channels.refused:
            channels.refused[key][self.actor.user_id] = self.actor.name
            return
        channels.refused[key] = {self.actor.user_id: self.actor.name}
        async with channels.turn(message.channel.id):
            names = some_names(list(channels.refused.pop(key).values()), _NAMES_SHOWN)
            await sending.answer_message(
                self.bot, message, Reply(f"⚠️ {names}: {reason}"), self.actor
            )

    async def _answer_interaction(self, interaction: Interaction, reply: Reply) -> bool:
        outbox = outbox_of(self.bot)
        if outbox.held(reply.card):
            acknowledge = partial(self.take_time, private=reply.private)
            arrived = await outbox.answer_interaction(interaction, reply, acknowledge)
        elif reply.note:  # Its card is final, and may have been posted afresh elsewhere.
            arrived = await sending.update_origin(interaction, reply)
        else:
            if self.stamp.card and reply.place is Place.KEEP:
                await outbox.routes.renew_token(interaction, self.stamp.card)
            sent = await sending.answer_interaction(interaction, reply, self.actor)
            arrived = await self._track(reply, sent)
        if reply.note:
            await sending.show(interaction, refuse(self, reply.note), in_place=False)
        return arrived

    def _warn(self) -> None:
        if isinstance(self.source, discord.Message):
            self._warning = asyncio.create_task(_type_in(self.bot, self.source.channel))
        else:
            self._warning = asyncio.create_task(self.take_time())

    async def _stop_warning(self) -> None:
        if self._slow:
            self._slow.cancel()
        # The typing notice is left to finish: a request that is cancelled can jam discord.py.
        if self._warning and not self.typed:
            await self._warning


Action = Callable[..., Awaitable[Reply]]


async def respond(
    origin: Context | Interaction,
    action: Callable[Concatenate[Call, P], Awaitable[Reply]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run an action and send its one answer, or the reason why there is none."""
    call = Call(origin)
    verdict = call.bot.gate.judge(call.source.id, call.actor.user_id, call.actor.now)
    if verdict is Verdict.IGNORE:
        return
    with call.bot.gate.in_hand(), outbox_of(call.bot).holding():
        try:
            if verdict is Verdict.WARN:
                raise Refusal(_(_TOO_FAST, most=COMMANDS_A_MINUTE, time=duration(MUTED_SECONDS)))
            await _give_back_lost_time(call)
            try:
                reply = await action(call, *args, **kwargs)
            except MovedOn as moved:
                reply = await _present(call, moved)
            except NoGame as none:
                reason = await call.bot.matches.waiting_for(call.actor)
                raise Refusal(reason) if reason else none from None
        except Lapsed as lapsed:
            reply = Reply(str(lapsed), place=Place.REPLACE, private=call.from_private_message)
        except Busy as busy:
            reply = replace(refuse(call, str(busy)), controls=busy_buttons(busy.match))
        except Refusal as refusal:
            if (
                isinstance(refusal, Misdirected)
                and call.actor.overheard
                and not call.actor.in_game_channel
            ):
                return
            reply = refuse(call, str(refusal))
        except StorageFailure as failure:
            log.error("The database failed: %s", failure)
            reply = refuse(call, _(_STORAGE_FAILED))
        except Exception:
            log.exception("%s failed", action.__name__)
            reply = refuse(call, _(_FAILED))
        await call.send(reply)


async def _give_back_lost_time(call: Call) -> None:
    """Have the clocks right before the action reads them."""
    lost_time, server_id = lost_time_of(call.bot), call.actor.server_id
    lost_time.note_request(server_id, call.source.created_at.timestamp())
    if lost_time.is_owed(server_id):
        await call.warn_if_slow()
        await lost_time.give_back(server_id)
        call.actor = replace(call.actor, now=now())


def refuse(call: Call, reason: str) -> Reply:
    return Reply(f"⚠️ {name(call.actor.name)}: {reason}", private=True, refusal=reason)


async def explain(call: Call, reason: str) -> Reply:
    """Answer a mistyped command. It may hold a private guess, so it is not shown again."""
    return replace(refuse(call, reason), quotes=False)


async def _present(call: Call, moved: MovedOn) -> Reply:
    """Show how a game stands, to someone who used a control on a position that it has left."""
    subject = call.bot.matches.mode_of(moved.match).card_for(moved.match, call.actor.user_id)
    if not call.origin or (call.from_private_message and call.stamp.card != subject):
        return replace(refuse(call, str(moved)), place=Place.REPLACE)
    await call.bot.matches.recall(moved.match)
    return replace(await call.card(subject), note=str(moved))


async def _type_in(bot: Wordspar, channel: discord.abc.Messageable) -> None:
    with suppress(*sending.FAILURES):
        if not bot.is_closed() and not sending.missing_to_send(channel):
            await channel.typing()

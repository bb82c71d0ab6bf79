"""One request, however it came: typed, as a slash command, or from a control."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, cast

import discord
from discord.ext import commands

from bot.client import Wordspar
from bot.gate import COMMANDS_A_MINUTE, MUTED_SECONDS, Verdict
from bot.hosts.actor import Actor
from bot.refusal import Refusal, Stray, quoted
from bot.store.database import StorageFailure
from bot.store.records import DIRECT
from cogs.chat import sending
from cogs.chat.arguments import MENTION
from cogs.chat.reply import Reply
from cogs.chat.text import name

log = logging.getLogger(__name__)

P = ParamSpec("P")
Context = commands.Context[Wordspar]
Interaction = discord.Interaction[Wordspar]
Person = discord.User | discord.Member


def command(**options: Any) -> Callable[[Any], commands.HybridCommand[Any, ..., None]]:
    """discord.py's `hybrid_command`, whose own signature mypy cannot apply to a method.

    The typed form puts all its text in the first keyword-only parameter.
    """
    return commands.hybrid_command(**options)


class Call:
    def __init__(self, origin: Context | Interaction) -> None:
        self.source: discord.Message | Interaction
        if isinstance(origin, discord.Interaction):
            self.bot, self.source = origin.client, origin
        else:
            self.bot, self.source = origin.bot, origin.interaction or origin.message
        self.actor = _actor(self.bot, self.source)
        self._deferred_in_public = False

    @property
    def from_private_message(self) -> bool:
        """Whether it came from a control on a message that only the caller sees."""
        origin = None if isinstance(self.source, discord.Message) else self.source.message
        return bool(origin and origin.flags.ephemeral)

    def member(self, text: str | None) -> tuple[Person | None, str]:
        """The member whom the text mentions, and the rest of the text."""
        text = text or ""
        ids = set(map(int, MENTION.findall(text)))
        rest = MENTION.sub(" ", text).strip()
        if len(ids) > 1 or "<@&" in rest:
            raise Refusal("Mention one member, not a role or several: type @ and pick them.")
        if not ids:
            return None, rest
        if isinstance(self.source, discord.Message):
            people = self.source.mentions
        else:
            people = [value for _, value in self.source.namespace if isinstance(value, Person)]
        if person := discord.utils.get(people, id=ids.pop()):
            return person, rest
        raise Refusal("I cannot find that member. Type @ and pick them from the list.")

    def only_member(self, text: str | None) -> Person | None:
        person, rest = self.member(text)
        if not person and any(map(str.isalnum, rest)):
            raise Refusal(f"{quoted(rest)} is not a mention. Type @ and pick the member.")
        return person

    async def take_time(self, *, private: bool = False) -> bool:
        """Show that an answer is coming, and say whether a private one can still arrive.

        An interaction lapses after three silent seconds.
        """
        if isinstance(self.source, discord.Message):
            with suppress(*sending.FAILURES):
                if not sending.missing_to_send(self.source.channel):
                    await self.source.channel.typing()
            return True
        # For a slash command this fixes the answer's audience. For a control it does not.
        self._deferred_in_public = not private and not self.source.message
        with suppress(*sending.FAILURES):
            await self.source.response.defer(ephemeral=private)
        return self.source.response.is_done()

    async def send(self, reply: Reply) -> None:
        if self.actor.overheard or self._deferred_in_public:
            reply = reply.public
        if isinstance(self.source, discord.Message):
            await sending.answer_message(self.bot, self.source, reply, self.actor)
        else:
            await sending.answer_interaction(self.source, reply, self.actor)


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
    with call.bot.gate.in_hand():
        try:
            if verdict is Verdict.WARN:
                raise Refusal(
                    f"That is over {COMMANDS_A_MINUTE} commands in a minute. "
                    f"I will listen again in {MUTED_SECONDS // 60} minutes."
                )
            reply = await action(call, *args, **kwargs)
        except Refusal as refusal:
            if (
                isinstance(refusal, Stray)
                and call.actor.overheard
                and not call.actor.in_game_channel
            ):
                return
            reply = refuse(call, str(refusal))
        except StorageFailure as failure:
            log.error("The database failed: %s", failure)
            reply = refuse(call, "My storage is busy or full, so nothing changed. Try again soon.")
        except Exception:
            log.exception("%s failed", action.__name__)
            reply = refuse(call, "Something went wrong on my side. `!board` shows where you stand.")
        await call.send(reply)


def refuse(call: Call, reason: str) -> Reply:
    return Reply(f"⚠️ {name(call.actor.name)}: {reason}", private=True)


async def explain(call: Call, reason: str) -> Reply:
    """Answer a mistyped command. It may hold a daily guess, so it is not shown again."""
    return replace(refuse(call, reason), quotes=False)


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


def _actor(bot: Wordspar, source: discord.Message | Interaction) -> Actor:
    if isinstance(source, discord.Message):
        user, channel_id = source.author, source.channel.id
        server_id = source.guild.id if source.guild else DIRECT
        manager = isinstance(user, discord.Member) and user.guild_permissions.manage_guild
    else:
        user, channel_id = source.user, cast(int, source.channel_id)
        server_id = source.guild_id or DIRECT
        manager = source.permissions.manage_guild or source.permissions.administrator
    return Actor(
        user_id=user.id,
        name=user.display_name,
        server_id=server_id,
        channel_id=channel_id,
        parent_id=source.channel.parent_id if isinstance(source.channel, discord.Thread) else None,
        manager=manager,
        overheard=isinstance(source, discord.Message) and server_id != DIRECT,
        config=bot.configs[server_id],
        now=now(),
    )

"""Getting a reply to Discord. A send that is refused is logged, and never tried in a loop."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, cast

import aiohttp
import discord

from bot.access import permissions
from bot.client import Wordspar
from bot.language import N_, _
from bot.services.actor import Actor
from bot.store.records import DIRECT, ELSEWHERE
from cogs.chat.clock import now
from cogs.chat.layout import message_parts
from cogs.chat.reply import Place, Reply

log = logging.getLogger(__name__)

FAILURES = discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError
UNKNOWN_CHANNEL = 10003
TOKEN_SECONDS = 14 * 60
_MUTE = N_(
    "I cannot answer in {channel} without the {permission} permission. Ask a manager to grant it. "
    "Your game is safe, and slash commands such as `/board` work."
)
_NOTICE_SECONDS = 600


class Sent(NamedTuple):
    """A message that has been shown, and the means to change it."""

    message_id: int
    edit: Callable[..., Awaitable[object]]
    remove: Callable[[], Awaitable[None]]
    by_token: bool = True
    """They are an interaction's, and lapse with its token, which is never stored."""
    at: int = 0

    @classmethod
    def of_interaction(cls, message_id: int, interaction: discord.Interaction) -> "Sent":
        """A message that an interaction made, or the one whose control began it."""
        if interaction.message and interaction.message.id == message_id:
            # By id, a token reaches only the messages that it made. This one is `@original`.
            return cls(
                message_id,
                interaction.edit_original_response,
                interaction.delete_original_response,
                at=now(),
            )
        # The webhook alone, since an interaction holds its whole message.
        edit, remove = interaction.followup.edit_message, interaction.followup.delete_message
        return cls(message_id, partial(edit, message_id), partial(remove, message_id), at=now())

    async def discard(self) -> None:
        if not self.by_token or now() < self.at + TOKEN_SECONDS:
            with suppress(*FAILURES):
                await self.remove()

    async def show(self, reply: Reply) -> None:
        await self.edit(**as_edit(message_parts(reply, "/", discord.Permissions.all())))


async def answer_message(
    bot: Wordspar, message: discord.Message, reply: Reply, actor: Actor
) -> Sent | None:
    """Answer a typed command, if that can be done."""
    channel = message.channel
    with _logged(channel.id):
        if not (missing := missing_to_send(channel)):
            parts = channel_parts(bot, actor.server_id, channel.id, reply, message)
            sent = await channel.send(**parts)
            return Sent(sent.id, sent.edit, sent.delete, by_token=False)
        if bot.gate.is_new((actor.user_id, channel.id, actor.now // _NOTICE_SECONDS)):
            await message.author.send(_(_MUTE, channel=f"<#{channel.id}>", permission=_(missing)))
    return None


async def answer_interaction(
    interaction: discord.Interaction[Wordspar], reply: Reply, actor: Actor
) -> Sent | None:
    """If the interaction fails, a public reply goes to the channel. A private one never does."""
    origin = interaction.message
    # A private answer must not disturb a message that others see.
    own = origin and reply.place is not Place.KEEP and (origin.flags.ephemeral or not reply.private)
    in_place = bool(
        origin and own and reply.place is Place.REPLACE and origin.flags.ephemeral == reply.private
    )
    if own and not in_place:
        await remove_origin(interaction)
        if not (reply.text or reply.title):
            return None
    sent = await show(interaction, reply, in_place=in_place)
    if not (sent or reply.private):
        with _logged(actor.channel_id):
            await _post(interaction.client, actor.server_id, actor.channel_id, reply)
    return sent


async def show(
    interaction: discord.Interaction[Wordspar], reply: Reply, *, in_place: bool
) -> Sent | None:
    """Answer with a new message, or `in_place` of the one whose control was used."""
    origin, response = interaction.message, interaction.response
    prefix = _prefix(interaction.client, server_of(interaction)) if origin else "/"
    # An interaction's answers need no permission.
    parts = message_parts(reply, prefix, discord.Permissions.all())
    with _logged(interaction.channel_id or 0):
        if origin and in_place:
            # The message may be gone, or in an archived thread. The answer then comes as a new one.
            with suppress(discord.HTTPException):
                await _edit_origin(interaction, as_edit(parts))
                return Sent.of_interaction(origin.id, interaction)
            parts = message_parts(reply, prefix, discord.Permissions.all())  # Its file is spent.
        if not response.is_done():
            callback = await response.send_message(**parts, ephemeral=reply.private)
            message_id = cast(discord.InteractionMessage, callback.resource).id
            return Sent.of_interaction(message_id, interaction)
        if interaction.extras.pop("thinking", False):
            message = await interaction.edit_original_response(**as_edit(parts))
            return Sent.of_interaction(message.id, interaction)
        follow_up = await interaction.followup.send(**parts, ephemeral=reply.private, wait=True)
        return Sent.of_interaction(follow_up.id, interaction)
    return None


async def update_origin(interaction: discord.Interaction[Wordspar], reply: Reply) -> bool:
    """Edit the message whose control was used, and say whether it was still there."""
    prefix = _prefix(interaction.client, server_of(interaction))
    with suppress(*FAILURES):
        parts = message_parts(reply, prefix, discord.Permissions.all())
        await _edit_origin(interaction, as_edit(parts))
        return True
    return False


async def defer(interaction: discord.Interaction, *, private: bool) -> bool:
    """Acknowledge an interaction, if that has not been done, and say whether it can be answered."""
    if not interaction.response.is_done():
        with suppress(*FAILURES):
            await interaction.response.defer(ephemeral=private)
            interaction.extras["thinking"] = not interaction.message
    return interaction.response.is_done()


async def remove_origin(interaction: discord.Interaction) -> None:
    if await defer(interaction, private=True):
        with suppress(*FAILURES):
            await interaction.delete_original_response()


def channel_parts(
    bot: Wordspar,
    server_id: int,
    channel_id: int,
    reply: Reply,
    quoting: discord.Message | None = None,
) -> dict[str, Any]:
    """The arguments that send a reply to a channel, within what the bot may do there."""
    # An archived thread is not in the cache, but can still be written to.
    allowed = permissions(quoting.channel if quoting else bot.access.channel(server_id, channel_id))
    parts = message_parts(reply, _prefix(bot, server_id), allowed)
    if quoting and reply.quotes and allowed.read_message_history:
        parts["reference"] = quoting.to_reference(fail_if_not_exists=False)
    return parts


def as_edit(parts: dict[str, Any]) -> dict[str, Any]:
    """An edit leaves what it does not name, and takes its files under another name."""
    rest = {key: value for key, value in parts.items() if key != "file"}
    files = [parts["file"]] if "file" in parts else []
    mentions = discord.AllowedMentions.none()
    return {"embed": None, "view": None, "attachments": files, "allowed_mentions": mentions, **rest}


def server_of(source: discord.Message | discord.Interaction[Wordspar]) -> int:
    """The id under which a request's games are kept."""
    if isinstance(source, discord.Message):
        return source.guild.id if source.guild else DIRECT
    if not source.guild_id:
        return ELSEWHERE if source.context.private_channel else DIRECT
    added = source.is_guild_integration() or source.client.get_guild(source.guild_id)
    return source.guild_id if added else ELSEWHERE


def missing_to_send(channel: object) -> str | None:
    """Asking first spares a 403, of which Discord tolerates only so many."""
    allowed = permissions(channel)
    if not allowed.view_channel:
        return N_("View Channel")
    if isinstance(channel, discord.Thread):
        return None if allowed.send_messages_in_threads else N_("Send Messages in Threads")
    return None if allowed.send_messages else N_("Send Messages")


def may_pass(error: BaseException) -> bool:
    """Whether the same request could succeed later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, FAILURES)


def log_failure(channel_id: int, error: BaseException) -> None:
    # An aiohttp error may name its address, which holds the interaction's token.
    said = "" if isinstance(error, aiohttp.ClientError) else str(error)
    reason = said or type(error).__name__
    log.warning("Could not answer in channel %d: %s", channel_id, reason)


async def _post(bot: Wordspar, server_id: int, channel_id: int, reply: Reply) -> None:
    channel = bot.access.channel(server_id, channel_id)
    if bot.access.can_use(server_id, channel_id) and not missing_to_send(channel):
        parts = channel_parts(bot, server_id, channel_id, reply.public)
        await bot.get_partial_messageable(channel_id).send(**parts)


async def _edit_origin(interaction: discord.Interaction, parts: dict[str, Any]) -> None:
    if interaction.response.is_done():
        await interaction.edit_original_response(**parts)
    else:
        await interaction.response.edit_message(**parts)


def _prefix(bot: Wordspar, server_id: int) -> str:
    return bot.configs[server_id].prefix if bot.intents.message_content else "/"


@contextmanager
def _logged(channel_id: int) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        log_failure(channel_id, error)

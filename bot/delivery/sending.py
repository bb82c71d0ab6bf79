"""Sending one message. A send that Discord refuses is logged, and never tried in a loop."""

import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

import discord
from discord.http import handle_message_parameters

from bot.clock import now
from bot.db.records import DIRECT, ELSEWHERE
from bot.delivery.access import permissions
from bot.delivery.failures import FAILURES, failure_logged
from bot.ui import Content
from bot.ui.layout import message_parts
from bot.ui.tiles import TileIds

if TYPE_CHECKING:
    from bot.client import Wordspar

TOKEN_SECONDS = 14 * 60
"""For how long an interaction's token is used. Discord honours it for 15 minutes."""

Interaction: TypeAlias = discord.Interaction["Wordspar"]


class SentMessage(NamedTuple):
    """A message that the bot has sent, with the functions that edit and delete it."""

    id: int
    edit: Callable[..., Awaitable[object]]
    delete: Callable[[], Awaitable[None]]
    expires_at: float = math.inf
    """When those stop working, if they use an interaction's token, which is never stored."""
    tile_ids: TileIds = MappingProxyType({})

    @classmethod
    def of_interaction(cls, message_id: int, interaction: Interaction) -> "SentMessage":
        """Wrap a message that an interaction made, or the one whose control began it."""
        expires_at = now() + TOKEN_SECONDS
        tile_ids = interaction.client.tiles.for_server(server_of(interaction))
        if interaction.message and interaction.message.id == message_id:
            # By id, a token reaches only the messages that it made. This one is `@original`.
            original = interaction.edit_original_response, interaction.delete_original_response
            return cls(message_id, *original, expires_at, tile_ids)
        # The webhook alone, since an interaction holds its whole message.
        edit = partial(interaction.followup.edit_message, message_id)
        delete = partial(interaction.followup.delete_message, message_id)
        return cls(message_id, edit, delete, expires_at, tile_ids)

    async def discard(self) -> None:
        """Delete the message, if that can still be done."""
        if now() < self.expires_at:
            with suppress(*FAILURES):
                await self.delete()

    async def show(self, content: Content) -> None:
        parts = message_parts(content, "/", discord.Permissions.all(), self.tile_ids)
        await self.edit(**as_edit(parts))


async def respond_with(
    interaction: Interaction, content: Content, *, private: bool, in_place: bool = False
) -> SentMessage | None:
    """Answer an interaction with a new message, or `in_place` of the one whose control was used."""
    origin, response = interaction.message, interaction.response
    with failure_logged(interaction.channel_id or 0):
        if origin and in_place:
            # The message may be gone, or in an archived thread. The answer then comes as a new one.
            with suppress(discord.HTTPException):
                await edit_origin(interaction, content)
                return SentMessage.of_interaction(origin.id, interaction)
        parts = _interaction_parts(interaction, content)
        if not response.is_done():
            callback = await response.send_message(**parts, ephemeral=private)
            message_id = cast(discord.InteractionMessage, callback.resource).id
        elif interaction.extras.pop("thinking", False):
            message_id = (await interaction.edit_original_response(**as_edit(parts))).id
        else:
            message_id = (await interaction.followup.send(**parts, ephemeral=private, wait=True)).id
        return SentMessage.of_interaction(message_id, interaction)
    return None


async def edit_origin(interaction: Interaction, content: Content) -> None:
    """Edit the message whose control was used."""
    parts = as_edit(_interaction_parts(interaction, content))
    if interaction.response.is_done():
        await interaction.edit_original_response(**parts)
    else:
        await interaction.response.edit_message(**parts)


async def delete_origin(interaction: Interaction) -> None:
    """Delete the message whose control was used."""
    if await defer(interaction, private=True):
        with suppress(*FAILURES):
            await interaction.delete_original_response()


async def defer(interaction: Interaction, *, private: bool) -> bool:
    """Acknowledge an interaction, if that has not been done, and say whether it can be answered."""
    if not interaction.response.is_done():
        with suppress(*FAILURES):
            await interaction.response.defer(ephemeral=private)
            interaction.extras["thinking"] = not interaction.message
    return interaction.response.is_done()


def channel_parts(
    bot: "Wordspar",
    server_id: int,
    channel_id: int,
    content: Content,
    reply_to: discord.Message | None = None,
    *,
    quotes: bool = True,
) -> dict[str, Any]:
    """Return the arguments that post content in a channel, perhaps in reply to a typed command."""
    # An archived thread is not in the cache, but can still be written to.
    allowed = permissions(
        reply_to.channel if reply_to else bot.access.channel(server_id, channel_id)
    )
    parts = message_parts(
        content, _prefix(bot, server_id), allowed, bot.tiles.for_server(server_id)
    )
    if reply_to and quotes and allowed.read_message_history:
        parts["reference"] = reply_to.to_reference(fail_if_not_exists=False)
    return parts


async def post(bot: "Wordspar", channel_id: int, parts: dict[str, Any], nonce: str) -> int:
    """Post a message, and return its id. Discord makes only one message for each nonce.

    This is `Messageable.send` without its building of a `Message` from the response, which for a
    card with menus takes longer than the move did.
    """
    parts = dict(parts)
    if reference := parts.pop("reference", None):
        parts["message_reference"] = reference.to_message_reference_dict()
    with handle_message_parameters(
        **parts, nonce=nonce, previous_allowed_mentions=bot.allowed_mentions
    ) as params:
        return int((await bot.http.send_message(channel_id, params=params))["id"])


def as_edit(parts: dict[str, Any]) -> dict[str, Any]:
    """Turn the arguments of `send` into those of `edit`, which keeps whatever it is not given."""
    rest = {key: value for key, value in parts.items() if key != "file"}
    files = [parts["file"]] if "file" in parts else []
    mentions = discord.AllowedMentions.none()
    return {"embed": None, "view": None, "attachments": files, "allowed_mentions": mentions, **rest}


def server_of(source: discord.Message | Interaction) -> int:
    """Return the server id under which a request's games are kept."""
    if isinstance(source, discord.Message):
        return source.guild.id if source.guild else DIRECT
    if not source.guild_id:
        return ELSEWHERE if source.context.private_channel else DIRECT
    added = source.is_guild_integration() or source.client.get_guild(source.guild_id)
    return source.guild_id if added else ELSEWHERE


def _interaction_parts(interaction: Interaction, content: Content) -> dict[str, Any]:
    bot, server_id = interaction.client, server_of(interaction)
    prefix = _prefix(bot, server_id) if interaction.message else "/"
    allowed = discord.Permissions.all()  # An interaction's answer needs no permission.
    return message_parts(content, prefix, allowed, bot.tiles.for_server(server_id))


def _prefix(bot: "Wordspar", server_id: int) -> str:
    return bot.configs[server_id].prefix if bot.intents.message_content else "/"

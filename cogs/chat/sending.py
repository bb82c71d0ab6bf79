"""Getting a reply to Discord. A send that is refused is logged, and never tried in a loop."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import aiohttp
import discord

from bot.client import Wordspar
from bot.hosts.actor import Actor
from bot.store.records import Match
from cogs.chat.layout import message_parts
from cogs.chat.reply import Place, Reply

log = logging.getLogger(__name__)

FAILURES = discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError
_NOTICE_SECONDS = 600
_BLANK: dict[str, Any] = {"embed": None, "view": None}


async def answer_message(
    bot: Wordspar, message: discord.Message, reply: Reply, actor: Actor
) -> None:
    channel = message.channel
    with _logged(channel.id):
        if not (missing := missing_to_send(channel)):
            allowed = _permissions(channel)
            parts = message_parts(reply, _prefix(bot, actor.server_id), allowed)
            if allowed.read_message_history and reply.quotes:
                parts["reference"] = message.to_reference(fail_if_not_exists=False)
            await channel.send(**parts)
        elif bot.gate.is_new((actor.user_id, channel.id, actor.now // _NOTICE_SECONDS)):
            await message.author.send(
                f"I cannot answer in <#{channel.id}> without the {missing} permission. Ask a "
                "manager to grant it. Your game is safe, and slash commands such as `/board` work."
            )


async def answer_interaction(
    interaction: discord.Interaction[Wordspar], reply: Reply, actor: Actor
) -> None:
    """If the interaction fails, a public reply goes to the channel. A private one never does."""
    bot = interaction.client
    prefix = _prefix(bot, actor.server_id) if interaction.message else "/"
    delivered = False
    with _logged(actor.channel_id):
        await _place(interaction, reply, prefix)
        delivered = True
    # An announcement is no follow-up, as that would link to the command and the word in it.
    if reply.announce or not (delivered or reply.private):
        with _logged(actor.channel_id):
            await _post(bot, actor.server_id, actor.channel_id, reply)


async def announce(bot: Wordspar, match: Match, reply: Reply) -> None:
    """Tell a match's channel of something that nobody there asked for."""
    with _logged(match.channel_id):
        await _post(bot, match.server_id, match.channel_id, reply)


def missing_to_send(channel: object) -> str | None:
    """Asking first spares a 403, of which Discord tolerates only so many."""
    allowed = _permissions(channel)
    if isinstance(channel, discord.Thread):
        return None if allowed.send_messages_in_threads else "Send Messages in Threads"
    return None if allowed.send_messages else "Send Messages"


async def _post(bot: Wordspar, server_id: int, channel_id: int, reply: Reply) -> None:
    # An archived thread is not in the cache, but can still be written to.
    cached = bot.get_channel(channel_id)
    if not missing_to_send(cached):
        parts = message_parts(reply.public, _prefix(bot, server_id), _permissions(cached))
        await bot.get_partial_messageable(channel_id).send(**parts)


async def _place(interaction: discord.Interaction, reply: Reply, prefix: str) -> None:
    # An interaction's answers need no permission.
    parts = message_parts(reply, prefix, discord.Permissions.all())
    origin = interaction.message
    if origin and reply.place is not Place.KEEP:
        edit = (
            interaction.edit_original_response
            if interaction.response.is_done()
            else interaction.response.edit_message
        )
        # The message may be gone, or in an archived thread. The answer then comes as a new one.
        with suppress(discord.HTTPException):
            if reply.place is Place.REPLACE and origin.flags.ephemeral == reply.private:
                await edit(**(_BLANK | parts))
                return
            if origin.flags.ephemeral or not reply.private:
                await edit(view=None)
    if interaction.response.is_done():
        await interaction.followup.send(**parts, ephemeral=reply.private)
    else:
        await interaction.response.send_message(**parts, ephemeral=reply.private)


def _prefix(bot: Wordspar, server_id: int) -> str:
    return bot.configs[server_id].prefix if bot.intents.message_content else "/"


def _permissions(channel: object) -> discord.Permissions:
    """What the bot may do in a channel. Where that is not known, it is worth a try."""
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
        with suppress(discord.ClientException):  # A thread whose parent is not in the cache.
            return channel.permissions_for(channel.guild.me)
    return discord.Permissions.all()


@contextmanager
def _logged(channel_id: int) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        # An aiohttp error may name its address, which holds the interaction's token.
        reason = type(error).__name__ if isinstance(error, aiohttp.ClientError) else error
        log.warning("Could not answer in channel %d: %s", channel_id, reason)

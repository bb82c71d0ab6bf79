"""Sending an answer that is no live card. It is tried once, as nothing is lost with it."""

from typing import TYPE_CHECKING

import discord

from bot.delivery import sending
from bot.delivery.failures import failure_logged
from bot.delivery.permissions import can_post, missing_to_send
from bot.delivery.sending import Interaction, SentMessage
from bot.servers.context import BaseContext
from bot.text.language import N_, _
from bot.ui import Answer, Content, Origin, some_names

if TYPE_CHECKING:
    from bot.client import Wordspar

_CANNOT_POST = N_(
    "I cannot answer in {channel} without the {permission} permission. Ask a manager to grant it. "
    "Your game is safe, and slash commands such as `/board` work."
)
_SECONDS_BETWEEN_NOTICES = 600
_NAMES_SHOWN = 3


async def answer_message(
    bot: "Wordspar", ctx: BaseContext, message: discord.Message, answer: Answer
) -> SentMessage | None:
    """Answer a typed command in its channel's turn, and return the message if it arrived."""
    channels = bot.outbox.channels
    if channels.is_jammed(ctx.channel_id):
        return None
    if answer.refusal and answer.quotes and not answer.content.controls:
        return await _refuse_together(bot, ctx, message, answer.refusal)
    async with channels.turn(ctx.channel_id):
        return await _reply(bot, ctx, message, answer)


async def answer_interaction(
    interaction: Interaction, ctx: BaseContext, answer: Answer
) -> SentMessage | None:
    """Answer an interaction. If that fails, an answer that is public goes to the channel."""
    content, origin, in_place = answer.content, interaction.message, False
    # A private answer must not disturb a message that others see.
    if (
        origin
        and answer.origin is not Origin.KEEP
        and (origin.flags.ephemeral or not answer.private)
    ):
        in_place = answer.origin is Origin.REPLACE and origin.flags.ephemeral == answer.private
        if not in_place:
            await sending.delete_origin(interaction)
            if not (content.text or content.title):
                return None
    sent = await sending.respond_with(
        interaction, content, private=answer.private, in_place=in_place
    )
    bot = interaction.client
    if not sent and not answer.private and can_post(bot.access, ctx.server_id, ctx.channel_id):
        with failure_logged(ctx.channel_id):
            parts = sending.channel_parts(bot, ctx.server_id, ctx.channel_id, content)
            await bot.get_partial_messageable(ctx.channel_id).send(**parts)
    return sent


async def _refuse_together(
    bot: "Wordspar", ctx: BaseContext, message: discord.Message, reason: str
) -> SentMessage | None:
    """Give one message to all the members who are waiting for the same refusal."""
    channels, key = bot.outbox.channels, (ctx.channel_id, reason)
    if key in channels.refused:
        channels.refused[key][ctx.user_id] = ctx.name
        return None
    channels.refused[key] = {ctx.user_id: ctx.name}
    async with channels.turn(ctx.channel_id):
        names = some_names(list(channels.refused.pop(key).values()), _NAMES_SHOWN)
        return await _reply(bot, ctx, message, Answer(Content(f"⚠️ {names}: {reason}")))


async def _reply(
    bot: "Wordspar", ctx: BaseContext, message: discord.Message, answer: Answer
) -> SentMessage | None:
    """Reply in the channel or, if the bot cannot post there, tell the member why."""
    with failure_logged(ctx.channel_id):
        missing = missing_to_send(message.channel)
        if not missing:
            parts = sending.channel_parts(
                bot, ctx.server_id, ctx.channel_id, answer.content, message, quotes=answer.quotes
            )
            sent = await message.channel.send(**parts)
            return SentMessage(sent.id, sent.edit, sent.delete)
        if bot.gate.is_new((ctx.user_id, ctx.channel_id, ctx.now // _SECONDS_BETWEEN_NOTICES)):
            notice = _(_CANNOT_POST, channel=f"<#{ctx.channel_id}>", permission=_(missing))
            await message.author.send(notice)
    return None

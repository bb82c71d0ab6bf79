"""Finding the command in a message, as people type it."""

import string
from typing import Any

import discord
from discord.ext import commands
from discord.ext.commands.view import StringView

from bot.words import pieces


def prefixes(bot: commands.AutoShardedBot, message: discord.Message, prefix: str) -> list[str]:
    # A phone capitalises the first letter of a prefix such as "w!".
    typed = message.content[: len(prefix)]
    mentions = [mention.strip() for mention in commands.when_mentioned(bot, message)]
    if message.guild and message.content.startswith("<@&") and (role := message.guild.self_role):
        mentions.append(role.mention)
    return [*mentions, typed if typed.lower() == prefix.lower() else prefix]


def with_own_role_as_member(
    bot: commands.AutoShardedBot, server: discord.Guild | None, text: str
) -> str:
    """Discord's picker offers the bot's role beside the bot, under the same name."""
    role = server.self_role if server and "<@&" in text else None
    return text.replace(role.mention, bot.user.mention) if role and bot.user else text


def by_mention(ctx: commands.Context[Any]) -> bool:
    """If so, the message is surely for this bot and no other."""
    return bool(ctx.prefix and ctx.prefix.startswith("<@"))


def make_allowances(ctx: commands.Context[Any]) -> None:
    """Take "!help?", "@Wordspar !top", a bare mention and "!duel help" as they were meant."""
    if not ctx.command:
        name = (ctx.invoked_with or "").rstrip(".,:;!?…")
        if by_mention(ctx):
            name = name.lstrip(string.punctuation) or "help"
        ctx.command = ctx.bot.all_commands.get(name)
    if ctx.command and pieces(ctx.view.buffer[ctx.view.index :]) == ["help"]:
        takes_a_word = any(option.required for option in ctx.command.clean_params.values())
        if not takes_a_word:
            ctx.view, ctx.command = StringView(ctx.command.name), ctx.bot.get_command("help")

"""Finding the command in a message, as people type it."""

import string
from typing import Any

import discord
from discord.ext import commands
from discord.ext.commands.view import StringView

from bot.text.reading.words import pieces


def prefixes(bot: commands.AutoShardedBot, message: discord.Message, prefix: str) -> list[str]:
    """Return what a command may start with: the server's prefix, or a mention of the bot."""
    # A phone capitalises the first letter of a prefix such as "w!".
    typed = message.content[: len(prefix)]
    mentions = [mention.strip() for mention in commands.when_mentioned(bot, message)]
    if message.guild and message.content.startswith("<@&") and (role := message.guild.self_role):
        mentions.append(role.mention)
    return [*mentions, typed if typed.lower() == prefix.lower() else prefix]


def with_own_role_as_member(
    bot: commands.AutoShardedBot, server: discord.Guild | None, text: str
) -> str:
    """Turn a mention of the bot's role, which Discord's picker offers too, into one of the bot."""
    role = server.self_role if server and "<@&" in text else None
    return text.replace(role.mention, bot.user.mention) if role and bot.user else text


def is_by_mention(ctx: commands.Context[Any]) -> bool:
    """Say whether a command began with a mention, and so is surely for this bot and no other."""
    return bool(ctx.prefix and ctx.prefix.startswith("<@"))


def read_leniently(ctx: commands.Context[Any]) -> None:
    """Take "!help?", "@Wordspar !top", a bare mention and "!duel help" as they were meant."""
    if not ctx.command:
        name = (ctx.invoked_with or "").rstrip(".,:;!?…")
        if is_by_mention(ctx):
            name = name.lstrip(string.punctuation) or "help"
        ctx.command = ctx.bot.all_commands.get(name)
    if ctx.command and pieces(ctx.view.buffer[ctx.view.index :]) == ["help"]:
        takes_a_word = any(option.required for option in ctx.command.clean_params.values())
        if not takes_a_word:
            ctx.view, ctx.command = StringView(ctx.command.name), ctx.bot.get_command("help")

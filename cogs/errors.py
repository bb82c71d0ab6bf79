"""Typed commands that never reached their cog."""

import logging

from discord.ext import commands

from bot.client import Wordspar
from bot.refusal import quoted
from bot.typed import by_mention
from cogs.chat.call import Context, explain, respond

log = logging.getLogger(__name__)

# Common in other bots, and a single slip away from one of ours.
_OTHER_BOTS = frozenset(
    {"ace", "craft", "hit", "pay", "pic", "preview", "raft", "state", "status", "trace"}
)


class Errors(commands.Cog):
    @commands.Cog.listener()
    async def on_command_error(self, ctx: Context, error: commands.CommandError) -> None:
        if isinstance(error, commands.CommandNotFound):
            typed = (ctx.invoked_with or "").lower()
            meant = next((name for name in ctx.bot.all_commands if _one_slip(typed, name)), None)
            if meant and typed.isalpha() and len(typed) > 2 and typed not in _OTHER_BOTS:
                await respond(ctx, explain, f"I have no such command. Did you mean `!{meant}`?")
            elif by_mention(ctx):
                await respond(ctx, explain, f"I have no command {quoted(typed)}. See `!help`.")
        elif isinstance(error, commands.UserInputError) and ctx.command:
            usage = f"{ctx.command.name} {ctx.command.signature}"
            remedy = f"Type it as `!{usage}`, or see `!help {ctx.command.name}`."
            await respond(ctx, explain, f"That command needs more. {remedy}")
        else:
            log.error("%s failed", ctx.command, exc_info=error)


def _one_slip(typed: str, name: str) -> bool:
    """One letter dropped, added or swapped, or in a long name mistyped.

    Anything looser, a similarity ratio included, answers commands meant for other bots.
    """
    rest = name
    while typed and typed[:1] == rest[:1]:
        typed, rest = typed[1:], rest[1:]
    return (
        typed == rest[1:]
        or typed[1:] == rest
        or typed == rest[1:2] + rest[:1] + rest[2:]
        or (typed[1:] == rest[1:] and len(name) > 4)
    )


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Errors())

"""Typed commands that never reached their cog."""

import logging
from dataclasses import replace

from discord.ext import commands

from bot.client import Wordspar
from bot.refusal import quoted
from bot.words import nearest
from cogs.chat.call import Call, Context, refuse, respond
from cogs.chat.reply import Reply

log = logging.getLogger(__name__)

# Common in other bots, and spelled too like one of ours to be told apart from a slip.
_OTHER_BOTS = frozenset(
    {"status", "pay", "pic", "pics", "pickup", "player", "replay", "preview", "shop", "topic"}
    | {"post", "spot", "pot", "opt", "hi", "hit", "thin", "dual", "raft", "resolve", "sign"}
)


class Errors(commands.Cog):
    @commands.Cog.listener()
    async def on_command_error(self, ctx: Context, error: commands.CommandError) -> None:
        if isinstance(error, commands.CommandNotFound):
            typed = (ctx.invoked_with or "").lower()
            if meant := _meant(typed, list(ctx.bot.all_commands)):
                await respond(ctx, _explain, f"I have no such command. Did you mean `!{meant}`?")
            elif ctx.prefix and ctx.prefix.startswith("<@"):
                await respond(ctx, _explain, f"I have no command {quoted(typed)}. See `!help`.")
        elif isinstance(error, commands.UserInputError) and ctx.command:
            usage = f"{ctx.command.name} {ctx.command.signature}"
            await respond(ctx, _explain, f"That command needs more. Type it as `!{usage}`.")
        else:
            log.error("%s failed", ctx.command, exc_info=error)


def _meant(typed: str, names: list[str]) -> str | None:
    """The command that is a slip of the finger away, if the text is likely to be meant for us."""
    if typed in _OTHER_BOTS:
        return None
    jumbled = (name for name in names if len(name) == len(typed) and sorted(name) == sorted(typed))
    return next(jumbled, None) or nearest(typed, names, cutoff=0.8)


async def _explain(call: Call, reason: str) -> Reply:
    # What was typed may be a daily guess, so it is not quoted back.
    return replace(refuse(call, reason), quotes=False)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Errors())

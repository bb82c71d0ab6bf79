"""Typed commands that never reached their cog."""

import logging
from collections.abc import Iterable

from discord.ext import commands

from bot.client import Wordspar
from bot.framework import Context
from bot.framework.prefix import is_by_mention
from bot.framework.respond import explain_mistake
from bot.refusal import quoted
from bot.text.language import N_, _

log = logging.getLogger(__name__)

# Common in other bots, and a single slip away from one of ours.
_OTHER_BOTS = frozenset(
    {"ace", "craft", "hit", "pay", "pic", "preview", "raft", "state", "status", "trace"}
)
_DID_YOU_MEAN = N_("I have no such command. Did you mean `!{command}`?")
_NO_SUCH = N_("I have no command {command}. See `!help`.")
_NEEDS_MORE = N_(
    "That command needs more. Type it as `!{command} {usage}`, or see `!help {command}`."
)


class ErrorsCog(commands.Cog):
    """Answers a mistyped command with what was probably meant."""

    @commands.Cog.listener()
    async def on_command_error(
        self, invoked: commands.Context[Wordspar], error: commands.CommandError
    ) -> None:
        ctx = Context(invoked.bot, invoked.interaction or invoked.message)
        if isinstance(error, commands.CommandNotFound):
            typed = (invoked.invoked_with or "").lower()
            if meant := _command_meant(typed, invoked.bot.all_commands):
                await explain_mistake(ctx, _(_DID_YOU_MEAN, command=meant))
            elif is_by_mention(invoked):
                await explain_mistake(ctx, _(_NO_SUCH, command=quoted(typed)))
        elif isinstance(error, commands.UserInputError) and invoked.command:
            name, usage = invoked.command.name, invoked.command.signature
            await explain_mistake(ctx, _(_NEEDS_MORE, command=name, usage=usage))
        else:
            log.error("%s failed", invoked.command, exc_info=error)


def _command_meant(typed: str, names: Iterable[str]) -> str | None:
    if not typed.isalpha() or len(typed) <= 2 or typed in _OTHER_BOTS:
        return None
    return next((name for name in names if _is_one_slip(typed, name)), None)


def _is_one_slip(typed: str, name: str) -> bool:
    """Say whether one letter was dropped, added or swapped, or in a long name mistyped.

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
    await bot.add_cog(ErrorsCog())

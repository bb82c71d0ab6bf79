"""The decorator that makes a cog's method both a typed command and a slash command."""

import inspect
import string
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property, partial, wraps
from typing import TYPE_CHECKING, Any, cast

from discord.ext import commands

from bot.framework.context import Context
from bot.framework.options import Converter, converter_for, read_slash, read_typed
from bot.framework.respond import respond
from bot.ui import Reply

if TYPE_CHECKING:
    from bot.client import Wordspar

CommandMethod = Callable[..., Awaitable[Reply]]
Requirement = Callable[[Context], None]


class Command(commands.HybridCommand[Any, ..., None]):
    """A hybrid command whose method is given our `Context`, and returns its reply.

    discord.py's own splitting of a message fails on a curly quote and drops extra words. So the
    typed form hands over all of its text, and `options.py` reads that.
    """

    @cached_property
    def method(self) -> CommandMethod:
        """The method as it was written."""
        return cast(CommandMethod, inspect.unwrap(self.callback))

    @cached_property
    def converters(self) -> dict[str, Converter]:
        """By name, the converter of each option, which is each keyword-only parameter."""
        return {
            name: converter_for(name, parameter.annotation)
            for name, parameter in self.params.items()
            if parameter.kind is parameter.KEYWORD_ONLY
        }

    async def transform(
        self, ctx: commands.Context[Any], param: commands.Parameter, attachments: Any, /
    ) -> Any:
        if param.kind is not param.KEYWORD_ONLY:
            return await super().transform(ctx, param, attachments)
        text = ctx.view.read_rest().strip()
        if param.required and not text:
            raise commands.MissingRequiredArgument(param)
        return text

    async def run(
        self, cog: commands.Cog, args: Sequence[object], given: dict[str, Any], ctx: Context
    ) -> Reply:
        """Check the command's requirements, convert its options, and call its method."""
        self._check(ctx)
        if ctx.typed:
            options = read_typed(ctx, self.converters, "".join(given.values()))
        else:
            options = read_slash(ctx, self.converters, given)
        return await self.method(cog, ctx, *args, **options)

    async def run_from_control(self, cog: commands.Cog, ctx: Context, *words: str) -> Reply:
        """Run the command for a control whose arguments are the words of its typed form."""
        self._check(ctx)
        return await self.method(cog, ctx, **read_typed(ctx, self.converters, " ".join(words)))

    def _check(self, ctx: Context) -> None:
        for require in self.extras["requires"]:
            require(ctx)


def command(
    *,
    usage: str = "",
    aliases: Sequence[str] = (),
    requires: Sequence[Requirement] = (),
    server_only: bool = False,
) -> Callable[[CommandMethod], Command]:
    """Make a method a command. Its docstring is its help, and the first line its description.

    Each keyword-only parameter is an option, which its annotation converts: `bool` for a word
    that is there or not, `str` for all the rest of the text, or `Annotated[type, a Converter]`.

    `usage` is what `!help` shows after the name. `requires` lists checks, such as
    `Context.require_manager`, that run before the options are read. A `server_only` command is
    not offered where a member has installed the app for themselves.
    """

    def decorate(method: CommandMethod) -> Command:
        @wraps(method)
        async def callback(
            cog: commands.Cog, invoked: commands.Context["Wordspar"], /, *args: object, **given: Any
        ) -> None:
            ctx = Context(invoked.bot, invoked.interaction or invoked.message)
            ctx.invoked_with = (invoked.invoked_with or "").lower().strip(string.punctuation)
            await respond(ctx, partial(made.run, cog, args, given))

        extras = {"requires": requires, "server_only": server_only}
        made = Command(callback, usage=usage or None, aliases=list(aliases), extras=extras)
        return made

    return decorate

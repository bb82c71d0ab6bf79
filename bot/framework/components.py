"""Passing each press of a button or a menu to its `@control` handler.

A listener serves where `DynamicItem` might, because that hides errors from every handler, and
drops a press without a word if the message has since been edited.
"""

import inspect
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, cast

import discord
from discord.ext import commands

from bot.db.keys import parse_value
from bot.delivery import sending
from bot.delivery.sending import Interaction
from bot.framework.choosing import WHICH
from bot.framework.cog import Cog
from bot.framework.context import Context
from bot.framework.double_taps import DoubleTaps
from bot.framework.handlers import control
from bot.framework.respond import respond
from bot.refusal import Refusal
from bot.text.language import N_, _
from bot.ui import Answer, Content, Origin, Reply
from bot.ui.controls import read_id

if TYPE_CHECKING:
    from bot.client import Wordspar

UNKNOWN_CONTROL = N_("I do not know that button. `!help` shows what I can do.")


class ComponentsCog(Cog):
    """Receives every press. It also handles Cancel, which any question may have."""

    def __init__(self, bot: "Wordspar") -> None:
        super().__init__(bot)
        self._double_taps = DoubleTaps()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data = cast(dict[str, Any], interaction.data)
        ctx = Context(self.bot, interaction)
        if self._double_taps.is_second_tap(interaction, data["custom_id"]):
            await respond(ctx, _ignore_tap)
        else:
            action, arguments = read_id(data["custom_id"])
            await respond(ctx, partial(self._press, action, [*arguments, *data.get("values", ())]))

    async def _press(self, action: str, texts: list[str], ctx: Context) -> Reply:
        try:
            handler = self.bot.registry.controls[action]
            arguments = _convert(handler, texts)
        except (KeyError, TypeError, ValueError):
            raise Refusal(_(UNKNOWN_CONTROL)) from None
        ctx.defer_if_slow()  # A whole crowd may press at once.
        return await handler(ctx, *arguments)

    @control(WHICH)
    async def answer_which(self, ctx: Context, owner_id: int, action: str, *texts: str) -> Reply:
        """Take an action in the game that the member has chosen, and put the question away."""
        _require_owner(ctx, owner_id)
        reply = await self._press(action, list(texts), ctx)
        if isinstance(reply, Answer):  # A card takes the question's place by itself.
            await sending.delete_origin(cast(Interaction, ctx.source))
        return reply

    @control("cancel")
    async def cancel(self, ctx: Context, owner_id: int) -> Reply:
        """Delete a question unanswered."""
        _require_owner(ctx, owner_id)
        return Answer(Content(""), origin=Origin.REMOVE, private=ctx.from_private_message)


def _require_owner(ctx: Context, owner_id: int) -> None:
    if owner_id != ctx.user_id:
        raise Refusal(_("That question is someone else's."))


async def _ignore_tap(ctx: Context) -> Reply:
    return Answer(Content(_("That was a double tap, so I took only the first.")), private=True)


def _convert(handler: Callable[..., object], texts: list[str]) -> list[object]:
    """Convert a control's arguments by a handler's annotations. Raises if they do not fit it."""
    signature = inspect.signature(handler)
    _ctx, *given = signature.bind(None, *texts).arguments.items()
    values = []
    for name, text in given:
        parameter = signature.parameters[name]
        for each in text if parameter.kind is parameter.VAR_POSITIONAL else [text]:
            values.append(parse_value(parameter.annotation, each))
    return values

"""Routes every button and menu to the cog that lists its action in `controls`.

A listener serves where `DynamicItem` might, because that hides errors from every handler, and
drops a press without a word if the message has since been edited.
"""

import re
from inspect import signature
from typing import Any, cast

import discord
from discord.ext import commands

from bot.client import Wordspar
from bot.language import _
from bot.refusal import Refusal
from bot.services.seating import GONE
from bot.store import lookup
from cogs.chat.call import Action, Call, Interaction, respond
from cogs.chat.controls import read_id
from cogs.chat.feature import Feature
from cogs.chat.registry import add_feature, registry_of
from cogs.chat.reply import Place, Reply
from cogs.chat.taps import Taps

_NUMBERS = ("owner", "season", "heat", "position")


class Buttons(commands.Cog):
    def __init__(self) -> None:
        self.controls: dict[str, Action] = {"cancel": self._cancel}
        self._taps = Taps()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            data = cast(dict[str, Any], interaction.data)
            action, arguments = read_id(data["custom_id"])
            if self._taps.is_echo(interaction, data["custom_id"]):
                await respond(interaction, _ignore)
                return
            await respond(interaction, self._press, action, [*arguments, *data.get("values", ())])

    async def _press(self, call: Call, action: str, arguments: list[str]) -> Reply:
        handler = registry_of(call.bot).handlers.get(action)
        if not handler or (numbers := _numbers(handler, arguments)) is None:
            raise Refusal(_("I do not know that button. `!help` shows what I can do."))
        await call.warn_if_slow()  # A whole crowd may press at once.
        if "match_id" in numbers:
            await _require_match(call, numbers["match_id"])
        return await handler(call, *arguments)

    async def _cancel(self, call: Call, owner: str) -> Reply:
        if int(owner) != call.actor.user_id:
            raise Refusal(_("That question is someone else's."))
        return Reply("", place=Place.REMOVE, private=call.from_private_message)


async def _ignore(call: Call) -> Reply:
    return Reply(_("That was a double tap, so I took only the first."), private=True)


async def _require_match(call: Call, match_id: int) -> None:
    """Refuse a control whose match was erased, or was made under another database."""
    async with call.bot.database.read() as tx:
        if not await lookup.exists(tx, match_id):
            raise Refusal(_(GONE))


def _numbers(handler: Action, arguments: list[str]) -> dict[str, int] | None:
    """The arguments that a handler names as numbers, or None if the arguments do not fit it."""
    try:
        given = signature(handler).bind(None, *arguments).arguments
    except TypeError:
        return None
    numbers = {}
    for name, text in given.items():
        if name.endswith("_id") or name in _NUMBERS:
            if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 2**63:
                return None
            numbers[name] = int(text)
    return numbers


async def setup(bot: Wordspar) -> None:
    cog = Buttons()
    await add_feature(bot, Feature(cog, controls=cog.controls))

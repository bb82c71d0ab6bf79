"""Routes every button and menu to the cog that lists its action in `controls`.

A listener serves where `DynamicItem` might, because that hides errors from every handler, and
drops a press without a word if the message has since been edited.
"""

from typing import Any, cast

import discord
from discord.ext import commands

from bot.client import Wordspar
from bot.refusal import Refusal
from cogs.chat.call import Action, Call, Interaction, respond
from cogs.chat.controls import read_id
from cogs.chat.registry import registry_of
from cogs.chat.reply import Place, Reply


class Buttons(commands.Cog):
    def __init__(self) -> None:
        self.controls: dict[str, Action] = {"cancel": self._cancel}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            data = cast(dict[str, Any], interaction.data)
            action, arguments = read_id(data["custom_id"])
            await respond(interaction, self._press, action, [*arguments, *data.get("values", ())])

    async def _press(self, call: Call, action: str, arguments: list[str]) -> Reply:
        handler = registry_of(call.bot).handlers.get(action)
        if not handler:
            raise Refusal("I do not know that button. `!help` shows what I can do.")
        return await handler(call, *arguments)

    async def _cancel(self, call: Call, owner: str) -> Reply:
        if int(owner) != call.actor.user_id:
            raise Refusal("That question is someone else's.")
        return Reply("", place=Place.REMOVE, private=call.from_private_message)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Buttons())

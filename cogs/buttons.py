"""Routes every button and menu to the cog that lists its action in `controls`.

A listener serves where `DynamicItem` might, because that hides errors from every handler, and
drops a press without a word if the message has since been edited.
"""

from typing import Any, cast

import discord
from discord.ext import commands

from bot.client import Wordspar
from bot.refusal import Refusal
from cogs.chat.call import Call, Interaction, respond
from cogs.chat.controls import read_id
from cogs.chat.reply import Reply


class Buttons(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            data = cast(dict[str, Any], interaction.data)
            action, arguments = read_id(data["custom_id"])
            await respond(interaction, self._press, action, [*arguments, *data.get("values", ())])

    async def _press(self, call: Call, action: str, arguments: list[str]) -> Reply:
        for cog in call.bot.cogs.values():
            if handler := getattr(cog, "controls", {}).get(action):
                return cast(Reply, await handler(call, *arguments))
        raise Refusal("I do not know that button. `!help` shows what I can do.")


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Buttons())

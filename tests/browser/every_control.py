"""The `wordspar` command, with a demo bot that also shows each kind of menu and a form."""

import discord
from discord import ui

from bot.cli import app
from bot.client import Wordspar
from bot.demo import server


async def echo(interaction, values):
    await interaction.response.send_message(
        f"Got {', '.join(sorted(map(str, values))) or 'nothing'}"
    )


class Form(ui.Modal, title="Daily post"):
    time = ui.TextInput(label="Time", default="9:00")
    where = ui.Label(text="Where", component=ui.ChannelSelect())

    async def on_submit(self, interaction):
        await echo(interaction, [self.time.value, *self.where.component.values])


def controls():
    view = ui.View(timeout=None)
    words = [discord.SelectOption(label=word.title(), value=word) for word in ("one", "two")]
    for menu in (
        ui.Select(placeholder="Word", options=words),
        ui.ChannelSelect(placeholder="Channel"),
        ui.RoleSelect(placeholder="Roles", min_values=0, max_values=2),
        ui.UserSelect(placeholder="Member"),
    ):
        menu.callback = lambda interaction, menu=menu: echo(interaction, menu.values)
        view.add_item(menu)
    button = ui.Button(label="Open")
    button.callback = lambda interaction: interaction.response.send_modal(Form())
    return view.add_item(button)


class Bot(Wordspar):
    async def setup_hook(self):
        await super().setup_hook()
        await self.remove_cog("ComponentsCog")  # It would answer that it knows no such control.
        self.add_listener(self.greet, "on_guild_join")
        self.add_listener(self.show_controls, "on_message")

    async def greet(self, guild):
        roles = sorted(role.name for role in guild.roles if role.is_assignable())
        await guild.text_channels[0].send(f"Joined: {', '.join(roles)}")

    async def show_controls(self, message):
        if message.content == "controls":
            await message.channel.send(view=controls())


if __name__ == "__main__":
    server.Wordspar = Bot
    app()

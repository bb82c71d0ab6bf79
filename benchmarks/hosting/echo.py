"""The baseline: the least that a discord.py bot can do with a message, which is to repeat it."""

import os

from tests.support.loopback.launcher import confine

if __name__ == "__main__":
    confine()

    import discord

    intents = discord.Intents(guilds=True, messages=True, message_content=True)
    silent = discord.AllowedMentions.none()
    client = discord.Client(intents=intents, allowed_mentions=silent, max_messages=None)

    @client.event
    async def on_message(message: discord.Message) -> None:
        await message.reply(message.content)

    client.run(os.environ["DISCORD_TOKEN"])

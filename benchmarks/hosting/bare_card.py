"""The second baseline: a discord.py bot that answers a guess with a card, and stores nothing."""

import os

from tests.support.loopback.launcher import confine

if __name__ == "__main__":
    confine()

    import discord
    from discord.ext import commands

    from data import secret_words

    board = secret_words()[:35]
    intents = discord.Intents(guilds=True, messages=True, message_content=True)
    silent = discord.AllowedMentions.none()
    bot = commands.Bot("!", intents=intents, allowed_mentions=silent, max_messages=None)

    @bot.command()
    async def guess(ctx: commands.Context, *, word: str) -> None:
        view = discord.ui.View(timeout=None)
        for words in (board[:18], board[18:]):
            options = [discord.SelectOption(label=each) for each in words]
            view.add_item(discord.ui.Select(custom_id=words[0], options=options))
        for label in ("Hint", "Resign", "Cross off"):
            view.add_item(discord.ui.Button(label=label, custom_id=label))
        view.stop()
        await ctx.reply(embed=discord.Embed(title=word, description=" ".join(board)), view=view)

    bot.run(os.environ["DISCORD_TOKEN"])

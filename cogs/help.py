"""`!help`: the rules in a few lines, the commands, and the scoring."""

from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from cogs.chat.arguments import read_options, suggestions
from cogs.chat.call import Action, Call, Context, Interaction, command, respond
from cogs.chat.controls import button
from cogs.chat.game import GameCog, games
from cogs.chat.reply import Reply
from cogs.chat.text import lines, paragraphs, small_print


class Help(commands.Cog):
    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self.controls: dict[str, Action] = {"help": self._help}

    @command(usage="[commands|scoring|command]")
    @app_commands.describe(topic="`commands`, `scoring`, or one command")
    async def help(self, ctx: Context, *, topic: str = "") -> None:
        """Learn the games"""
        await respond(ctx, self._help, topic)

    @help.autocomplete("topic")
    async def _suggest(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions(self._topics(), typed)

    def _topics(self) -> list[str]:
        return ["commands", "scoring", *sorted(self._bot.all_commands)]

    async def _help(self, call: Call, text: str) -> Reply:
        (topic,) = read_options(text, self._topics())
        known = games(self._bot).values()
        if not topic:
            closing = "In a game, `!board` shows it again and `!hint` gives the best move."
            controls = [control for game in known for control in game.starters()]
            controls += [
                button("Commands", "help", "commands"),
                button("Scoring", "help", "scoring"),
            ]
            text = paragraphs(*(game.lesson.rules for game in known), closing)
            return Reply(text, "Wordspar: how to play", controls=controls)
        if topic == "scoring":
            text = paragraphs(*(game.lesson.scoring for game in known), "`!top` shows who leads.")
            return Reply(text, "Scoring", private=True)
        if topic == "commands":
            note = small_print("Each works as a slash command too. `!help` teaches the games.")
            groups = (_group(cog) for cog in self._bot.cogs.values() if cog is not self)
            return Reply(paragraphs(*groups, note), "Commands", private=True)
        entry = self._bot.all_commands[topic]
        rules = entry.cog.lesson.rules if isinstance(entry.cog, GameCog) else ""
        return Reply(paragraphs(_usage(entry), rules), "Help", private=True)


def _group(cog: commands.Cog) -> str:
    rows = [f"`!{entry.name}` {entry.short_doc}" for entry in cog.get_commands()]
    return lines(f"**{cog.qualified_name}**", *rows) if rows else ""


def _usage(entry: commands.Command[Any, ..., Any]) -> str:
    return lines(f"`!{entry.name} {entry.signature}".rstrip() + "`", entry.help or "")


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Help(bot))

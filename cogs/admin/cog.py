"""`!config`, `!stop` and `!wordlist`.

`default_permissions` only hides a slash command. The hosts check Manage Server on every path.
"""

import re

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.hosts.configs import SETTINGS
from bot.hosts.scores import Scores
from bot.refusal import Refusal
from cogs.admin import config_cards
from cogs.admin.word_lists import LIST_ACTIONS, WordLists
from cogs.chat.arguments import Member, choices, read_options
from cogs.chat.call import Action, Call, Context, command, respond
from cogs.chat.controls import danger_button
from cogs.chat.game import game_of
from cogs.chat.reply import Place, Reply
from cogs.chat.sending import announce
from cogs.chat.text import name


class Admin(commands.Cog, name="For managers"):
    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._scores = Scores(bot.database)
        self._lists = WordLists(bot)
        self.controls: dict[str, Action] = {"reset": self._reset, **self._lists.controls}

    @command(usage="[setting value|reset]")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(setting="What to change", value="Its new value, or `default`")
    @app_commands.choices(setting=choices([*SETTINGS, "reset"]))
    async def config(self, ctx: Context, *, setting: str = "", value: str = "") -> None:
        """Show or change settings

        `!config` alone shows the prefix, game channels, time zone, time limits and hints, each
        with the way to change it.
        """
        await respond(ctx, self._config, f"{setting} {value}")

    @command(usage="[@member]")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(member="Leave empty for this channel's game")
    async def stop(self, ctx: Context, *, member: Member = None) -> None:
        """End a game with no result"""
        await respond(ctx, self._stop, member)

    @command(usage="[show|upload|remove]")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(file="A text file of words, to upload", action="What to do")
    @app_commands.choices(action=choices(LIST_ACTIONS))
    async def wordlist(
        self, ctx: Context, file: discord.Attachment | None = None, *, action: str = ""
    ) -> None:
        """Use your own words

        Attach a UTF-8 text file with one word to a line, or a CSV table, of 1 MiB at most. It
        needs 16 or more words of one length, from 2 to 16 letters of any alphabet.

        Titles and phrases are dropped, and I say which. If a table has several columns of words,
        you choose one.
        """
        await respond(ctx, self._lists.answer, action, file)

    async def _config(self, call: Call, text: str) -> Reply:
        actor = call.actor
        actor.require_manager()
        text = re.sub(r"(?i)^time\s+zone", "timezone", text.strip())
        first, value = [*re.split(r"\s*=\s+|(?<=\w)=|\s+", text, maxsplit=1), ""][:2]
        (setting,) = read_options(first, [*SETTINGS, "reset"])
        if setting == "reset":
            season = await self._scores.season(actor)
            return Reply(
                f"{name(actor.name)}, start every leaderboard and rating here afresh? "
                "Members keep their history. This cannot be undone.",
                controls=[danger_button("Reset the leaderboards", "reset", season)],
                private=True,
            )
        if not setting:
            return config_cards.card(actor.config)
        if not value:
            raise Refusal(f"Give the new value too, as in {config_cards.example(setting)}.")
        return config_cards.changed(await self._bot.configs.change(actor, setting, value), setting)

    async def _reset(self, call: Call, season: str) -> Reply:
        await self._scores.reset(call.actor, int(season))
        text = f"{name(call.actor.name)} has reset the leaderboards. Everyone starts level."
        return Reply(text, place=Place.REPLACE)

    async def _stop(self, call: Call, text: str | None) -> Reply:
        member = call.only_member(text)
        match = await self._bot.table.stop(call.actor, member.id if member else None)
        outcome = game_of(self._bot, match).show(match).public
        if match.channel_id == call.actor.channel_id:
            return outcome
        await announce(self._bot, match, outcome)
        return Reply(f"I stopped the game in <#{match.channel_id}>, with no result.")

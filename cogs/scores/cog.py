"""`!top` and `!stats`."""

import re
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.hosts.scores import Scores
from bot.scoring import PERIODS
from cogs.chat.arguments import Member, choices, read_options, suggestions
from cogs.chat.call import Action, Call, Context, Interaction, command, respond
from cogs.chat.game import Ladder, games
from cogs.chat.pictures import picture
from cogs.chat.reply import Place, Reply
from cogs.chat.text import lines, name
from cogs.scores import leaderboard


class Scoreboard(commands.Cog, name="Scores"):
    def __init__(self, bot: Wordspar) -> None:
        self._bot = bot
        self._scores = Scores(bot.database)
        self.controls: dict[str, Action] = {"top": self._turn_page}

    @command(aliases=["leaderboard"], usage="[game] [period] [page]")
    @app_commands.describe(game="Which leaderboard", period="Since when", page="Which page")
    @app_commands.choices(period=choices(PERIODS))
    async def top(self, ctx: Context, *, game: str = "", period: str = "", page: int = 0) -> None:
        """Show the leaderboards

        Name a game, such as `secret` or `duel`, and a period: `today`,
        `week`, `month` or `all`, as in `!top duel week`.
        """
        await respond(ctx, self._top, f"{game} {period} {page or ''}")

    @top.autocomplete("game")
    async def _modes(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions(self._ladders(), typed)

    @command(usage="[@member]")
    @app_commands.describe(member="Leave empty for your own")
    async def stats(self, ctx: Context, *, member: Member = None) -> None:
        """Show a member's record"""
        await respond(ctx, self._stats, member)

    def _ladders(self) -> dict[str, Ladder]:
        return {
            ladder.mode: ladder for game in games(self._bot).values() for ladder in game.ladders
        }

    async def _top(self, call: Call, text: str) -> Reply:
        call.actor.require_game_channel()
        ladders = self._ladders()
        page = re.search(r"(?:page\s*)?(\d+)", text, re.IGNORECASE)
        mode, period = read_options(text.replace(page[0], " ") if page else text, ladders, PERIODS)
        ladder, period = ladders[mode or next(iter(ladders))], period or "all"
        standings = await self._scores.standings(call.actor, ladder.mode, period)
        number = int(page[1][:9]) if page else 1
        return leaderboard.card(call.actor, ladder, period, standings, number, list(ladders))

    async def _turn_page(self, call: Call, owner: str, mode: str, period: str, page: str) -> Reply:
        """The page shows its owner's rank, so anyone else gets a copy of their own."""
        card = await self._top(call, f"{mode} {period} {page}")
        private = call.from_private_message or int(owner) != call.actor.user_id
        return replace(card, place=Place.REPLACE, private=private)

    async def _stats(self, call: Call, text: str | None) -> Reply:
        actor, member = call.actor, call.only_member(text)
        actor.require_game_channel()
        user_id, who = (member.id, member.display_name) if member else (actor.user_id, actor.name)
        entries = await self._scores.record(actor, user_id)
        if not entries:
            text = f"{name(who)} has finished no game here yet. `!secret` starts one."
            return Reply(text, "Stats")
        await call.take_time()
        sections = [s for game in games(self._bot).values() for s in game.record(actor, entries)]
        parts = []
        for ladder, summary, _ in sections:
            ranked = (
                await self._scores.standings(actor, ladder.mode, "all") if actor.in_server else []
            )
            place = leaderboard.place(ladder, ranked, user_id)
            parts.append((ladder.title, lines(place, summary)))
        panels = [section.panel for section in sections if section.panel]
        chart = await picture("stats", panels) if panels else None
        return Reply(f"{name(who)}'s record", "Stats", sections=parts, attachment=chart)

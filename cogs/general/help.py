"""`!help`: a way into each game, and behind one menu the rules, commands and scoring."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Annotated, Any

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.framework import Cog, Context, HelpPage, Suggested, command, control
from bot.text.language import _, translated
from bot.text.reading.options import read_options
from bot.ui import Answer, Content, Reply, lines, menu

_PAGES = ("commands", "rules", "scoring")
_USELESS_OUTSIDE_A_SERVER = ("top", "accept", "decline")
_FIRST_BUTTONS = 3


def _topics(bot: Wordspar) -> list[str]:
    return [*_PAGES, *sorted(bot.all_commands.keys() - _PAGES)]


class HelpCog(Cog):
    """Builds its pages from the loaded cogs' `help_page`, `category` and commands."""

    @command(aliases=["commands", "rules"], usage="[commands|rules|scoring|command]")
    @app_commands.describe(topic="`commands`, `rules`, `scoring`, or one command")
    async def help(self, ctx: Context, *, topic: Annotated[str, Suggested(_topics)] = "") -> Reply:
        """Learn the games"""
        if not topic and ctx.invoked_with not in _PAGES:
            return front_page(self.bot, in_server=ctx.in_server)
        return self._answer(ctx, topic or ctx.invoked_with)

    @control("help")
    async def open_page(self, ctx: Context, text: str = "") -> Reply:
        (topic,) = read_options(text, _topics(self.bot))
        if not topic:
            return Answer(front_page(self.bot, in_server=ctx.in_server), private=True)
        return self._answer(ctx, topic)

    def _answer(self, ctx: Context, topic: str) -> Answer:
        """Answer with a page, without its lines about commands that do not work here."""
        page, unusable = self._page(topic), self._unusable_commands(ctx)
        sections = [(heading, _without(unusable, text)) for heading, text in page.sections]
        sections = [(heading, text) for heading, text in sections if text]
        return Answer(replace(page, sections=sections), private=True)

    def _page(self, topic: str) -> Content:
        cogs = self.bot.registry.cogs
        pages = [cog.help_page for cog in cogs if cog.help_page]
        if topic == "rules":
            return Content("", _("Rules"), sections=list(map(_rules, pages)))
        if topic == "scoring":
            sections = [(translated(page.title), translated(page.scoring)) for page in pages]
            return Content(_("`!top` shows who leads."), _("Scoring"), sections=sections)
        if topic == "commands":
            text = _("Each works as a slash command too. `!help` teaches the games.")
            return Content(text, _("Commands"), sections=_commands_by_category(cogs))
        return _command_page(self.bot.all_commands[topic])

    def _unusable_commands(self, ctx: Context) -> list[str]:
        unusable = [] if ctx.config.hints else ["hint"]
        if not ctx.in_server:
            unusable += _USELESS_OUTSIDE_A_SERVER
            for cog in self.bot.registry.cogs:
                if cog.server_only:
                    unusable += [each.name for each in cog.get_commands()]
        return unusable


def front_page(bot: Wordspar, *, in_server: bool) -> Content:
    """Return the first page of help: a few buttons that start games, and a menu of the rest."""
    cogs = [cog for cog in bot.registry.cogs if in_server or not cog.server_only]
    topics = {
        cog.get_commands()[0].name: translated(cog.help_page.title) for cog in cogs if cog.help_page
    }
    topics |= {
        "rules": _("Rules"),
        "commands": _("Commands"),
        "scoring": _("Scoring"),
        "solve": _("Solver tools"),
    }
    buttons = [each for cog in cogs for each in cog.start_buttons()]
    controls = [*buttons[:_FIRST_BUTTONS], menu(_("More: rules, games, commands…"), topics, "help")]
    text = _("Two word games. Tap one, and learn as you play.")
    return Content(text, "Wordspar", controls=controls)


def _command_page(described: commands.Command[Any, ..., Any]) -> Content:
    usage = f"!{described.name} {described.signature}".rstrip()
    about = (translated(part.replace("\n", " ")) for part in (described.help or "").split("\n\n"))
    cog: Cog = described.cog
    sections = [_rules(cog.help_page)] if cog.help_page else []
    text = lines(f"`{usage}`", *about)
    return Content(
        text, _("Help"), controls=[*cog.start_buttons(), *cog.more_buttons()], sections=sections
    )


def _rules(page: HelpPage) -> tuple[str, str]:
    return translated(page.title), translated(page.rules)


def _commands_by_category(cogs: Iterable[Cog]) -> list[tuple[str, str]]:
    rows = defaultdict(list)
    for cog in cogs:
        if cog.category:
            for each in cog.get_commands():
                rows[cog.category].append(f"`!{each.name}` {translated(each.short_doc)}")
    return [(translated(category), lines(*listed)) for category, listed in rows.items()]


def _without(command_names: Collection[str], text: str) -> str:
    """Leave out each line that recommends one of these commands."""
    spans = [f"`!{name}`" for name in command_names]
    return lines(*(line for line in text.split("\n") if not any(span in line for span in spans)))


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(HelpCog(bot))

"""The options of `!top` and `!stats`."""

import re
from collections.abc import Collection

import discord

from bot.client import Wordspar
from bot.framework import Context, Converter, OneOf, Suggested
from bot.matches import scoring
from bot.matches.scores import ScoreService
from bot.matches.scoring import PERIODS
from bot.refusal import Refusal
from bot.text.language import _, translated
from bot.text.reading.letters import unaccented
from bot.text.reading.options import untranslated
from bot.text.reading.words import pieces
from cogs.scores.cards import PERIOD_NAMES

_TWO_WORD_PERIOD = re.compile(r"\b(?:this (week|month)|(last) (week|month)|(all) time)\b")


class Period(OneOf):
    """A leaderboard's period, as in `week`, `last month` or `all time`."""

    def __init__(self) -> None:
        super().__init__([*PERIODS, "yesterday", "last week", "last month"])

    def words(self, bot: Wordspar) -> Collection[str]:
        return PERIOD_NAMES

    def take(self, ctx: Context, text: str) -> tuple[None, str]:
        """Leave each period in the text as one English word."""
        words = untranslated(pieces(text), PERIOD_NAMES.values())
        return None, _TWO_WORD_PERIOD.sub(r"\1\2\3\4", " ".join(words))


class PageNumber(Converter):
    """The number of a page, as in `2` or `page 2`."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.integer

    def take(self, ctx: Context, text: str) -> tuple[int | None, str]:
        if found := re.search(r"(?:page ?)?(\d+)", text):
            return int(found[1][:9]), text.replace(found[0], " ")
        return None, text


class Board(Suggested):
    """A leaderboard, by its word or by its title as the bot shows that."""

    def __init__(self) -> None:
        super().__init__(lambda bot: bot.registry.leaderboards)

    def take(self, ctx: Context, text: str) -> tuple[None, str]:
        """Leave a title in the text as its leaderboard's word."""
        boards, words = ctx.bot.registry.leaderboards.values(), " ".join(pieces(text))
        titles = {
            each: board.key for board in boards for each in (board.title, translated(board.title))
        }
        for title in sorted(titles, key=len, reverse=True):
            shown = re.escape(unaccented(" ".join(pieces(title))))
            if re.search(rf"\b{shown}\b", unaccented(words)):
                return None, re.sub(rf"\b{shown}\b", titles[title], unaccented(words))
        return None, text


class Season(Converter):
    """The number of a season, as in `season 2`."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.integer

    def take(self, ctx: Context, text: str) -> tuple[int | None, str]:
        if found := re.search(rf"\b(?:season|{re.escape(_('season'))}) ?#?(\d+)", text, re.I):
            return int(found[1][:9]), text.replace(found[0], " ")
        return None, text


async def period_of(ctx: Context, period: str, season: int | None) -> str:
    """Return the one period that a command's two options name, which may be none."""
    if season is None:
        return period
    present = await ScoreService(ctx.bot.database).season(ctx)
    if not 1 <= season <= present:
        raise Refusal(
            _("There is no such season. This server is in season {number}.", number=present)
        )
    if season == present:
        return period or "all"
    if period not in ("", "all"):
        raise Refusal(_("A past season is shown whole. Leave the period out."))
    return scoring.season_period(season)

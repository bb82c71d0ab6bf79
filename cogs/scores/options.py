"""The options of `!top` and `!stats`."""

import re
from collections.abc import Collection

import discord

from bot.client import Wordspar
from bot.framework import Context, Converter, OneOf
from bot.matches.scoring import PERIODS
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

"""Dealing a duel or a draft, as a match that has no players yet."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom
from typing import NamedTuple

from bot.db.records import Match
from bot.games.duel.deal import deal, deal_pool
from bot.games.duel.draft import Game
from bot.games.duel.opponent import suited_deal
from bot.games.duel.rules import Side
from bot.matches import seating
from bot.servers.context import BaseContext
from bot.solve.workers import Urgency, Worker
from cogs.duel import pace
from cogs.duel.setup import DRAFT, GAME, DuelSetup, setup_of
from data import duel_words


class Terms(NamedTuple):
    """What a challenger asks to play."""

    mode: str
    side: Side = Side.ALICE
    """The challenger's."""
    first: Side | None = None
    """Who picks first in a draft, or None to draw lots."""
    slow: bool = False


async def for_members(ctx: BaseContext, terms: Terms) -> Match:
    words = duel_words(ctx.config.language)
    dealt = await asyncio.to_thread(_dealt, terms, words, SystemRandom())
    return new_match(ctx, terms.mode, _setup(ctx, dealt, terms))


async def for_the_bot(ctx: BaseContext, terms: Terms, level: str, worker: Worker) -> DuelSetup:
    """Deal a game in which the member has the side that wins with best play."""
    # Finding such a deal is a search, which in a thread would slow every other game.
    words, rng = duel_words(ctx.config.language), Random(SystemRandom().random())
    dealt = await worker.run(ctx.asking(Urgency.PLAY), _dealt, terms, words, rng, level)
    return _setup(ctx, dealt, terms)


def new_match(ctx: BaseContext, mode: str, setup: DuelSetup) -> Match:
    match = seating.new_match(ctx, GAME, mode, ctx.config.turn_minutes, setup)
    return replace(match, time_limit=pace.turn_seconds(match, ctx.config))


def _setup(ctx: BaseContext, dealt: Game, terms: Terms) -> DuelSetup:
    slow_in = ctx.config.time_zone if terms.slow else None
    return replace(setup_of(dealt, terms.side), slow_in=slow_in)


def _dealt(terms: Terms, words: Sequence[str], rng: Random, level: str | None = None) -> Game:
    """Deal a game. Given the bot's level, the challenger gets the side that wins."""
    favourite = terms.side if level else None
    if terms.mode == DRAFT:
        first = rng.choice(list(Side)) if terms.first is None else terms.first
        return deal_pool(words, first, rng, favourite)
    one = partial(deal, words, rng, favourite)
    return suited_deal(one, terms.side, level) if level else one()

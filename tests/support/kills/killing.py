"""Starting the bot, letting members play, and killing it, again and again."""

import asyncio
import signal
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from tests.support.kills.audit import Told
from tests.support.kills.members import Members
from tests.support.kills.screen import untrue_cards
from tests.support.loopback.hasty import HASTY
from tests.support.loopback.site import Site
from tests.support.loopback.waiting import until

SOLO_PLAYERS = 8
PAIRS = "duel", "duel", "draft slow", "draft"
RACERS = 3
MOST_MOVES_A_RUN = 30
"""Counted in moves, a run is as thorough on a busy machine as on a quiet one."""
KILLS_BETWEEN_RESTS = 20


class Outcome(NamedTuple):
    told: list[Told]
    untrue: set[str]
    """What was wrong on the screen at any rest."""


async def kill_repeatedly(site: Site, kills: int, rng: Random) -> Outcome:
    """The players only read the database, so after each kill it is the bot that must recover it."""
    join, outcome = site.loopback.member, Outcome([], set())
    solo = [join(n % 2, n // 2 % 2) for n in range(SOLO_PLAYERS)]
    pairs = [(join(n % 2), join(n % 2)) for n in range(len(PAIRS))]
    # One member has a round, a duel and a slow draft in one channel.
    busy = partial(replace, solo[0])
    solo[0] = busy(plays="secret")
    pairs[0], pairs[2] = (busy(plays="duel"), join(0)), (busy(plays="draft"), join(0))
    fields = [[join(server, 1) for _ in range(RACERS)] for server in (0, 1)]
    players = Members(site, rng, outcome.told)
    for number in range(1, kills + 1):
        bot, enough = await site.start(HASTY), len(outcome.told) + rng.randint(1, MOST_MOVES_A_RUN)
        play = asyncio.gather(
            *map(players.rounds, solo),
            *map(players.duels, pairs, PAIRS),
            *map(players.races, fields, (1, 2)),
        )
        await until(lambda play=play, enough=enough: len(outcome.told) >= enough or play.done())
        bot.signal(signal.SIGKILL)
        play.cancel()
        await bot.exited()
        with suppress(asyncio.CancelledError):
            await play
        assert "Traceback" not in bot.log, bot.log
        if rng.random() < 0.5:
            site.loopback.channels.expire_nonces()
        if number == kills or not number % KILLS_BETWEEN_RESTS:
            await _come_to_rest(site)
            outcome.untrue.update(untrue_cards(site))
    return outcome


async def _come_to_rest(site: Site) -> None:
    """The bot is stopped for the check, so that no timer changes a game meanwhile."""
    while True:
        bot = await site.start(HASTY)
        await until(lambda: site.stored.at_rest)
        await bot.stop()
        assert "Traceback" not in bot.log, bot.log
        if site.stored.at_rest:
            return

"""Starting the bot, letting members play, and killing it, again and again."""

import asyncio
from contextlib import suppress
from random import Random

from tests.kills.audit import Told
from tests.kills.players import play_duels, play_rounds
from tests.loopback.site import Site
from tests.loopback.waiting import until

SOLO_PLAYERS = 24
PAIRS = 8
LONGEST_RUN_SECONDS = 1.0


async def kill_repeatedly(site: Site, kills: int, rng: Random) -> list[Told]:
    """The players only read the database, so after each kill it is the bot that must recover it."""
    solo = [site.loopback.member(server=n % 2) for n in range(SOLO_PLAYERS)]
    pairs = [(site.loopback.member(n % 2), site.loopback.member(n % 2)) for n in range(PAIRS)]
    told: list[Told] = []
    for _ in range(kills):
        bot, before = await site.start(), len(told)
        players = [
            *(play_rounds(site.stored, member, Random(rng.random()), told) for member in solo),
            *(play_duels(site.stored, pair, Random(rng.random()), told) for pair in pairs),
        ]
        play = asyncio.gather(*players)
        await until(lambda play=play, before=before: len(told) > before or play.done())
        await asyncio.sleep(rng.uniform(0, LONGEST_RUN_SECONDS))
        await bot.kill()
        play.cancel()
        with suppress(asyncio.CancelledError):
            await play
        assert "Traceback" not in bot.log, bot.log
    await (await site.start()).stop()
    return told

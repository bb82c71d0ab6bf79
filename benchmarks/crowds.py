"""Crowds at the daily: `python -m benchmarks.crowds`. Exits with 1 on a missed target.

The bot is a real process, and the loopback has Discord's latency and rate limits.
"""

import argparse
import asyncio
import sys
import time
from itertools import pairwise
from random import Random

from benchmarks.report import Figure, report, sized
from tests.support.loopback.site import install
from tests.support.loopback.waiting import until

PRESSES_A_SECOND = 50
DAILIES_A_SERVER = 10


async def edits_under_presses(seconds: int) -> list[Figure]:
    """Members press Play on one day's card, without a pause."""
    async with install(1, 1, latency=True, limits=True) as site:
        await site.start()
        card = await site.loopback.member().say("!daily")
        edited_at = [time.monotonic()]

        def note_edit(shown) -> None:
            if shown.id == card.id:
                edited_at.append(time.monotonic())

        site.loopback.screen.watchers.append(note_edit)
        presses = []
        for number in range(seconds * PRESSES_A_SECOND):
            await asyncio.sleep(edited_at[0] + number / PRESSES_A_SECOND - time.monotonic())
            presses.append(await site.loopback.member().press(card, "Play"))
        gap = max(later - earlier for earlier, later in pairwise([*edited_at, time.monotonic()]))
        await asyncio.wait([press.answered for press in presses], timeout=10)
        unanswered = sum(not press.answered.done() for press in presses)
    return [
        Figure(f"Presses, at {PRESSES_A_SECOND} a second", f"{len(presses):,}"),
        Figure("Presses not answered", str(unanswered), "0", not unanswered),
        Figure("Longest time between edits of the card", f"{gap:.1f} s", "≤ 5 s", gap <= 5),
    ]


async def grading(servers: int) -> list[Figure]:
    """Members make three wrong guesses each, and then all find the secret at once."""
    rng = Random(1)
    async with install(servers, 1, latency=True, limits=True) as site:
        await site.start()
        members = []
        for server in range(servers):
            players = [site.loopback.member(server) for _ in range(DAILIES_A_SERVER)]
            card = await players[0].slash("daily")
            await asyncio.gather(*(member.use(card, "Play") for member in players))
            members += players
        games = {member: site.stored.game_of(member) for member in members}

        async def miss_thrice(member) -> None:
            for word in rng.sample(games[member].misses, 3):
                await member.slash("guess", word=word)

        for first in range(0, len(members), 50):
            await asyncio.gather(*map(miss_thrice, members[first : first + 50]))
        began = time.monotonic()
        for member in members:
            await member.invoke("guess", word=games[member].setup["secret"])
        graded = "results WHERE wasted NOT NULL"
        await until(lambda: site.stored.count(graded) == len(members))
        seconds = time.monotonic() - began
    label = f"{len(members)} dailies that end together in {servers} servers, graded in"
    return [Figure(label, f"{seconds:.1f} s", "≤ 30 s", seconds <= 30)]


async def measure(seconds: int, servers: int) -> list[Figure]:
    return [*await edits_under_presses(seconds), *await grading(servers)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=sized(30, 1), help="of presses")
    parser.add_argument(
        "--servers", type=int, default=sized(40, 1), help="whose dailies end together"
    )
    options = parser.parse_args()
    return report(asyncio.run(measure(options.seconds, options.servers)))


if __name__ == "__main__":
    sys.exit(main())

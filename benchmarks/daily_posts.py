"""Every server's daily post due at once: `python -m benchmarks.daily_posts [--servers N]`.

The loopback has Discord's latency and rate limits. A few members type guesses throughout, before
the posts fall due and while they go out. Exits with 1 on a missed target.
"""

import argparse
import asyncio
import json
import sys
import time
from collections import Counter
from collections.abc import Sequence
from statistics import median, quantiles

from benchmarks.report import Figure, report, sized
from bot.matches.upkeep import SWEEP_SECONDS
from cogs.secret.daily.posts import POST_TIMER
from tests.support.loopback.member import Member
from tests.support.loopback.process import mebibytes
from tests.support.loopback.servers import server_id
from tests.support.loopback.site import Site, install
from tests.support.loopback.waiting import until

PLAYERS = 8
THINKING_SECONDS = 2
IDLE_SECONDS = sized(2 * SWEEP_SECONDS, 3)
STALLED_SECONDS = 60

Move = tuple[float, float]
"""When it was sent, and the seconds until its answer."""


async def configure(site: Site, servers: int) -> None:
    """Give each server a post at midnight, which has passed, and a role for it to ping."""
    await (await site.start()).stop()
    rows = []
    for number in range(servers):
        home, role = site.loopback.servers[server_id(number)], await site.loopback.add_role(number)
        config = json.dumps({"daily": [home.channels[0], 0], "daily_role": role.id})
        rows.append(f"({home.id}, '{config}')")
    site.stored.alter(f"REPLACE INTO servers (id, config) VALUES {', '.join(rows)}")


async def play(site: Site, member: Member, moves: list[Move], head_start: float) -> None:
    await asyncio.sleep(head_start)
    while True:
        game = site.stored.game_of(member)
        sent, began = time.time(), time.perf_counter()
        answer = await member.say(f"!guess {game.misses[0]}" if game else "!secret")
        assert not answer.refused, answer.text
        moves.append((sent, time.perf_counter() - began))
        await asyncio.sleep(THINKING_SECONDS)


async def last_post(site: Site, servers: int) -> float:
    """Wait until every server has been pinged, or no more are, and return when the last was."""
    pings, seen, at = site.loopback.screen.pings, 0, time.time()
    while seen < servers and time.time() < at + STALLED_SECONDS:
        await asyncio.sleep(0.1)
        if len(pings) > seen:
            seen, at = len(pings), time.time()
    return at


async def measure(servers: int) -> list[Figure]:
    async with install(servers, latency=True, limits=True) as site:
        await configure(site, servers)
        loopback, bot = site.loopback, await site.start()
        await loopback.member(servers - 1, 1).say("!help")
        due, moves = int(time.time()) + IDLE_SECONDS, []
        site.stored.alter(
            f"""INSERT INTO timers (kind, key, server_id, due)
                SELECT '{POST_TIMER.name}', id, id, {due} FROM servers"""
        )
        async with asyncio.TaskGroup() as group:
            players = [
                group.create_task(
                    play(site, loopback.member(n, 1), moves, n * THINKING_SECONDS / PLAYERS)
                )
                for n in range(PLAYERS)
            ]
            done = await last_post(site, servers)
            for player in players:
                player.cancel()
        await until(lambda: not site.stored.count("cards WHERE shown < revision"))
        memory = mebibytes(bot.pid, "VmHWM")
        await bot.stop()

    posts = Counter(s.channel_id for s in loopback.screen.everything() if "Daily #" in s.title)
    pings = Counter(ping.channel_id for ping in loopback.screen.pings if ping.roles)
    once = sum(posts[channel] == pings[channel] == 1 for channel in posts)
    refused = sum(request.status == 429 for request in loopback.rest.log)
    idle = [seconds for sent, seconds in moves if sent < due]
    busy = [seconds for sent, seconds in moves if due <= sent < done]
    ratio = _p95(busy) / _p95(idle)
    return [
        Figure("Servers with one post and one ping", f"{once:,}", f"{servers:,}", once == servers),
        Figure("The last post", f"after {done - due:.0f} s; {once / (done - due):.0f} a second"),
        Figure("Requests refused with 429", str(refused), "0", not refused),
        Figure("A typed move, idle", _spread(idle)),
        Figure("A typed move, beside the posts", _spread(busy)),
        Figure("p95 beside the posts, over p95 idle", f"{ratio:.2f}", "≤ 2", ratio <= 2),
        Figure("Peak memory", f"{memory:.0f} MiB"),
    ]


def _p95(seconds: Sequence[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1]


def _spread(seconds: Sequence[float]) -> str:
    middle, slow = median(seconds) * 1000, _p95(seconds) * 1000
    return f"median {middle:.0f} ms, p95 {slow:.0f} ms, of {len(seconds):,}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=sized(10_000, 100), help="100 or more")
    sys.exit(report(asyncio.run(measure(parser.parse_args().servers))))

"""Cards under Discord's latency and rate limits: `python -m benchmarks.cards`.

Exits with 1 on a missed target.
"""

import argparse
import asyncio
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import pairwise
from statistics import median
from time import monotonic

from benchmarks.report import Figure, report, sized
from bot.db.cards import CardId
from tests.process.play import a_miss, at_rest, seated
from tests.support.loopback.member import Member
from tests.support.loopback.site import Site, install
from tests.support.loopback.waiting import until
from tests.support.messages import Readable

MEMBERS = sized(20, 2)
MOVES_COUNTED = sized(4, 1)
ROUND_MINUTES = 1
"""The shortest limit that a manager can set, and far less than a crowd's backlog takes in all."""


async def requests_a_move(site: Site, channel: int, move: Callable[..., Awaitable]) -> float:
    member = await seated(site, server=1, channel=channel)
    await at_rest(site)
    before = len(site.loopback.rest.log)
    for _ in range(MOVES_COUNTED):
        await move(member, a_miss(site, member))
        await at_rest(site)
    return (len(site.loopback.rest.log) - before) / MOVES_COUNTED


async def costs(site: Site) -> list[Figure]:
    ways = [
        ("by control", 1, lambda member, word: member.use(member.sees()[-1], "guess", word)),
        ("typed", 2, lambda member, word: member.say(f"!guess {word}")),
        ("by slash command", 2, lambda member, word: member.slash("guess", word=word)),
    ]
    figures = []
    for channel, (way, most, move) in enumerate(ways):
        cost = await requests_a_move(site, channel, move)
        figures.append(Figure(f"Requests for a move {way}", f"{cost:g}", f"≤ {most}", cost <= most))
    return figures


def card_with_clue(member: Member, match_id: int, word: str) -> Readable | None:
    """Return the message that shows a match's answer to a guess, if there is one yet."""
    for shown in member.sees():
        if shown.gives_clue_for(word) and shown.card_id == CardId("match", str(match_id)):
            return shown
    return None


async def play_round(site: Site, member: Member, guesses: int, waits: list[float]) -> bool:
    """Win with the last of so many guesses, and say whether each card followed the one before."""
    sent = monotonic()
    cards: list[Readable] = [await member.say("!secret")]
    waits.append(monotonic() - sent)
    game = site.stored.game_of(member)
    for word in (*game.misses[: guesses - 1], game.setup["secret"]):
        sent = monotonic()
        # In a long queue the outbox may post the card first, and that quotes no command.
        await member.post(f"!guess {word}")
        cards.append(await until(partial(card_with_clue, member, game.id, word)))
        waits.append(monotonic() - sent)
    return all(earlier.id < later.id for earlier, later in pairwise(cards))


async def crowd(site: Site, guesses: int) -> list[Figure]:
    loopback, waits = site.loopback, []
    manager = loopback.member(manager=True)
    assert not (await manager.slash("config", setting="round", value=f"{ROUND_MINUTES}")).refused
    members = [loopback.member() for _ in range(MEMBERS)]
    in_order = await asyncio.gather(*(play_round(site, each, guesses, waits) for each in members))
    last_answer = monotonic()
    await at_rest(site)
    here = f"matches WHERE channel_id = {manager.channel_id} AND patience = {ROUND_MINUTES * 60}"
    late = MEMBERS - site.stored.count(f"{here} AND ending = 'played'")
    left = sum(not shown.private and bool(shown.controls) for shown in manager.sees())
    return [
        Figure(
            f"{MEMBERS} members typing in one channel: wait for a card",
            f"median {median(waits):.0f} s, longest {max(waits):.0f} s",
        ),
        Figure("Whose cards came in order", f"{sum(in_order)}", f"{MEMBERS}", all(in_order)),
        Figure(f"Whose {ROUND_MINUTES}-minute clock ran out", f"{late}", "0", not late),
        Figure("Cards left in the channel", f"{left}", f"{MEMBERS}", left == MEMBERS),
        Figure("Tidy, after the last answer", f"{monotonic() - last_answer:.0f} s"),
        Figure("Requests refused by a rate limit", f"{loopback.rest.limits.refusals.total()}"),
    ]


async def measure(guesses: int) -> list[Figure]:
    async with install(channels_each=3, latency=True, limits=True) as site:
        await site.start()
        return [*await costs(site), *await crowd(site, guesses)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guesses", type=int, default=sized(5, 1), help="in each member's round")
    return report(asyncio.run(measure(parser.parse_args().guesses)))


if __name__ == "__main__":
    sys.exit(main())

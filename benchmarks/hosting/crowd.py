"""Many members in rounds of their own, and timing what they send."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from time import perf_counter
from typing import NamedTuple

from tests.support.loopback.member import Member
from tests.support.loopback.site import Site

SERVERS, CHANNELS_EACH = 20, 5
IN_FLIGHT = 50
MISSES = 9
"""A round takes this many wrong guesses and stays live."""


class Command(NamedTuple):
    member: Member
    text: str


class Timing(NamedTuple):
    seconds: float
    latencies: list[float]


async def send(commands: Iterable[Command], in_flight: int = IN_FLIGHT) -> Timing:
    """Send the next command whenever one is answered. None may be refused."""
    queue, latencies = iter(commands), []
    # A member waits for their card, or two of their moves might be answered by one.
    turns: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def lane() -> None:
        for member, text in queue:
            async with turns[member.id]:
                sent = perf_counter()
                answer = await member.say(text)
            latencies.append(perf_counter() - sent)
            assert not answer.refused, answer.text

    start = perf_counter()
    await asyncio.gather(*(lane() for _ in range(in_flight)))
    return Timing(perf_counter() - start, latencies)


def gather_members(site: Site, size: int) -> list[Member]:
    places = list(product(range(SERVERS), range(CHANNELS_EACH)))
    return [site.loopback.member(*places[number % len(places)]) for number in range(size)]


async def seat(site: Site, size: int, level: str = "normal") -> list[Member]:
    members = gather_members(site, size)
    await send(Command(member, f"!secret {level}") for member in members)
    return members


def wrong_guesses(site: Site, members: Sequence[Member], rng: Random) -> list[list[Command]]:
    """Waves of guesses in new rounds. Each wave has one from every member, in the same order."""
    setups = dict(
        site.stored.rows(
            "SELECT user_id, setup FROM seats JOIN matches ON id = match_id WHERE live_in"
        )
    )
    turns = []
    for member in rng.sample(members, len(members)):
        setup = json.loads(setups[member.id])
        words = rng.sample([word for word in setup["board"] if word != setup["secret"]], MISSES)
        turns.append([Command(member, f"!guess {word}") for word in words])
    return [list(wave) for wave in zip(*turns, strict=True)]

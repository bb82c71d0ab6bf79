"""Whether one server can hurt another: `python -m benchmarks.isolation`. Exits with 1 on a miss.

Each burden meets a new process. Meanwhile another server guesses and takes hints, as it did just
before with the bot idle.
"""

import argparse
import asyncio
import math
import sys
from collections.abc import AsyncIterator, Callable
from random import Random
from time import perf_counter

from benchmarks.hosting import burdens, watched
from benchmarks.hosting.pauses import witnessed
from benchmarks.report import Figure, report, sized
from tests.support.loopback.member import Member
from tests.support.loopback.process import Process, mebibytes
from tests.support.loopback.site import Site, install

Burden = Callable[[Site, Random], AsyncIterator[None]]

BURDENS: dict[str, Burden] = {
    "messages": burdens.messages,
    "options": burdens.options,
    "uploads": burdens.uploads,
    "queue": burdens.full_queue,
    "deals": burdens.deals,
    "export": burdens.export,
    "erasure": burdens.erasure,
}
LONGEST_HOLD_SECONDS = 0.1
MOST_MEBIBYTES = 150
WAIT_BESIDE_SOLVES_SECONDS = 0.3


class Neighbours:
    """The other server: one member guesses and one takes hints, each in a new round every time."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self.seconds: dict[str, list[float]] = {"guess": [], "hint": []}

    @property
    def samples(self) -> int:
        return min(map(len, self.seconds.values()))

    async def play(self, until: Callable[[], bool]) -> None:
        await asyncio.gather(*(self._repeat(command, until) for command in self.seconds))

    def p99(self, command: str) -> float:
        """By nearest rank, so that of fewer than 100 it is the slowest."""
        ordered = sorted(self.seconds[command])
        return ordered[math.ceil(0.99 * len(ordered)) - 1]

    async def _repeat(self, command: str, until: Callable[[], bool]) -> None:
        member = await self._seated()
        while True:
            word = self._site.stored.game_of(member).misses[0] if command == "guess" else ""
            waited = await _seconds_for(member, f"!{command} {word}")
            # Starting the next round counts too, or a stall could fall between two samples.
            started, member = perf_counter(), await self._seated()
            self.seconds[command].append(max(waited, perf_counter() - started))
            if until():
                return

    async def _seated(self) -> Member:
        member = self._site.loopback.member(server=1)
        await member.say("!secret easy")
        return member


async def _seconds_for(member: Member, text: str) -> float:
    """A refusal is an answer that never came."""
    sent = perf_counter()
    return math.inf if (await member.say(text)).refused else perf_counter() - sent


def _peak_mebibytes(bot: Process) -> float:
    """What its processes hold now, with shared pages split, plus what each has given back."""
    return sum(
        mebibytes(pid, "Pss") + mebibytes(pid, "VmHWM") - mebibytes(pid, "VmRSS")
        for pid in bot.group()
    )


async def bear(name: str, samples: int, games: int) -> list[Figure]:
    rng, burden = Random(1), BURDENS[name]
    async with install() as site:
        if burden in (burdens.export, burdens.erasure):
            await asyncio.to_thread(burdens.write_veteran, site, games, rng)
        bot = await site.start(watched.__name__)
        await Neighbours(site).play(until=lambda: True)  # This starts the solver.
        hardest = await site.loopback.member().say(burdens.hardest_solve(rng))
        assert not hardest.refused, "The solver refused the job that sets the allowance."
        idle, beside = Neighbours(site), Neighbours(site)
        await idle.play(until=lambda: idle.samples >= samples)

        async def lean() -> None:
            async for _ in burden(site, rng):
                if beside.samples >= samples:
                    return

        before, leaning = len(bot.log), asyncio.create_task(lean())
        with witnessed() as pauses:
            await asyncio.gather(leaning, beside.play(until=leaning.done))
        assert "Traceback" not in bot.log, bot.log
        log, memory = bot.log[before:], _peak_mebibytes(bot)
        # Equal budgets of work take unequal times, and a hint may wait behind the slowest.
        job = watched.longest_job(bot.log)

    held = watched.longest_hold(log, without=pauses)
    figures = [
        _at_most(f"{name}: longest hold of the event loop", held, LONGEST_HOLD_SECONDS),
        Figure(f"{name}: the same, with the machine's own pauses", _ms(watched.longest_hold(log))),
    ]
    for command, seconds in beside.seconds.items():
        measure = f"{name}: p99 of {len(seconds)} × `!{command}`; idle, {_ms(idle.p99(command))}"
        most = 3 * idle.p99(command) + job
        if burden is burdens.full_queue:  # Its jobs run in the other process.
            most = WAIT_BESIDE_SOLVES_SECONDS
        figures.append(_at_most(measure, beside.p99(command), most))
    fits = memory <= MOST_MEBIBYTES
    return [
        *figures,
        Figure(f"{name}: longest solver job", _ms(job)),
        Figure(f"{name}: peak memory", f"{memory:.0f} MiB", f"≤ {MOST_MEBIBYTES} MiB", fits),
    ]


def _at_most(measure: str, seconds: float, most: float) -> Figure:
    return Figure(measure, _ms(seconds), f"≤ {_ms(most)}", seconds <= most < math.inf)


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms" if math.isfinite(seconds) else "refused"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=BURDENS, default=sized(BURDENS, ["messages", "export"])
    )
    parser.add_argument("--samples", type=int, default=sized(100, 1), help="of each command")
    parser.add_argument(
        "--games", type=int, default=sized(20_000, 50), help="in an export or an erasure"
    )
    options = parser.parse_args()
    runs = (asyncio.run(bear(name, options.samples, options.games)) for name in options.only)
    return report([figure for figures in runs for figure in figures])


if __name__ == "__main__":
    sys.exit(main())

"""Guesses under load: `python -m benchmarks.load`. Exits with 1 on a missed target.

Whatever is compared takes turns, so that a slow spell of the machine falls on both sides.
"""

import asyncio
import sys
from collections.abc import Sequence
from itertools import chain
from random import Random
from statistics import median, quantiles

from benchmarks.hosting.crowd import (
    CHANNELS_EACH,
    SERVERS,
    Command,
    Timing,
    gather_members,
    seat,
    send,
    wrong_guesses,
)
from benchmarks.report import Figure, report, sized
from data import secret_words
from tests.support.loopback.member import Member
from tests.support.loopback.process import cpu_seconds, mebibytes
from tests.support.loopback.site import install

ROUNDS = sized(500, 10)
WAVES = sized(3, 1)
HINT_SEEKERS = sized(600, 40)
HINTS_IN_FLIGHT = 4


async def throughput(rng: Random) -> list[Figure]:
    async with (
        install(SERVERS, CHANNELS_EACH) as bare,
        install(SERVERS, CHANNELS_EACH) as carded,
        install(SERVERS, CHANNELS_EACH) as usual,
        install(SERVERS, CHANNELS_EACH) as crowded,
    ):
        echo = await bare.start("benchmarks.hosting.echo")
        await carded.start("benchmarks.hosting.bare_card")
        asking = [Command(member, "!guess planet") for member in gather_members(carded, 4 * ROUNDS)]
        bot, crowded_bot = await usual.start(), await crowded.start()
        chatter = [Command(member, "!guess planet") for member in gather_members(bare, 10 * ROUNDS)]
        waves = wrong_guesses(crowded, await seat(crowded, 10 * ROUNDS), rng)[:WAVES]
        echoes, cards, few, many, echo_cpu = [], [], [], [], cpu_seconds(echo.pid)
        bot_cpu = 0.0
        for wave in waves:
            members = await seat(usual, ROUNDS)
            echoes.append(await send(chatter))
            cards.append(await send(asking))
            bot_cpu -= cpu_seconds(bot.pid)
            few.append(await send(chain(*wrong_guesses(usual, members, rng))))
            bot_cpu += cpu_seconds(bot.pid)
            many.append(await send(wave))
            await send(Command(member, "!resign") for member in members)
        assert usual.stored.count("moves") == len(_latencies(few))
        assert crowded.stored.count("moves") == len(_latencies(many))
        echo_cpu = cpu_seconds(echo.pid) - echo_cpu
        echo_busy = echo_cpu / sum(turn.seconds for turn in echoes)
        guess_ms, echo_ms = _each_ms(bot_cpu, few), _each_ms(echo_cpu, echoes)
        waiting, removed = (
            usual.stored.count("timers WHERE kind = 'stale message'"),
            usual.loopback.rest.calls["delete"],
        )

        alone = mebibytes(bot.pid, "VmHWM")
        seekers = await seat(usual, sized(20, 2), "hard")
        await usual.loopback.member().say("!duel bot")
        await send((Command(member, "!hint") for member in seekers), HINTS_IN_FLIGHT)
        await send(
            [Command(usual.loopback.member(), f"!solve {' '.join(secret_words()[::10][:100])}")]
        )
        assert len(bot.solvers()) == 2
        together = sum(mebibytes(pid, "Pss") for pid in bot.group())
        peaks = sum(mebibytes(pid, "VmHWM") for pid in bot.group())
        share, cost = _rate(few) / _rate(echoes), 1 - _rate(many) / _rate(few)
        return [
            Figure("Echo bot", f"{_rate(echoes):,.0f} a second, on {echo_busy:.0%} of a core"),
            Figure(
                "A bare bot that answers with a card",
                f"{_rate(cards):,.0f} a second, or {_rate(cards) / _rate(echoes):.2f} of that",
            ),
            Figure("Stored guesses, 500 rounds", f"{_rate(few):,.0f} a second; {_spread(few)}"),
            Figure("As a share of the echo bot's rate", f"{share:.2f}", "≥ 0.25", share >= 0.25),
            Figure("Process time", f"{guess_ms:.2f} ms a guess, and {echo_ms:.2f} ms an echo"),
            Figure(
                "Replaced cards, tidied with what 50 requests a second leave",
                f"{removed:,} removed, and {waiting:,} waiting in the store",
            ),
            Figure("Stored guesses, 5,000 rounds", f"{_rate(many):,.0f} a second; {_spread(many)}"),
            Figure("Cost of ten times the rounds", f"{cost:.0%}", "< 20%", cost < 0.2),
            Figure("Peak memory, echo bot", f"{mebibytes(echo.pid, 'VmHWM'):.0f} MiB"),
            Figure("Peak memory, 500 rounds", f"{alone:.0f} MiB", "≤ 150 MiB", alone <= 150),
            Figure("With both solvers", f"{together:.0f} MiB", "≤ 150 MiB", together <= 150),
            Figure("The same, as a sum of peaks that repeats shared pages", f"{peaks:.0f} MiB"),
            Figure("Peak memory, 5,000 rounds", f"{mebibytes(crowded_bot.pid, 'VmHWM'):.0f} MiB"),
        ]


async def beside_hints(rng: Random) -> list[Figure]:
    async with install(SERVERS, CHANNELS_EACH) as site:
        bot = await site.start()
        seekers = await seat(site, HINT_SEEKERS, "hard")
        await seekers[0].say("!hint")
        (solver,) = bot.solvers()
        idle, loaded, hints, solver_cpu = [], [], [], cpu_seconds(solver)
        for wave in wrong_guesses(site, await seat(site, ROUNDS), rng)[:WAVES]:
            idle.append(await send(wave[::2], in_flight=1))
            guessing = asyncio.create_task(send(wave[1::2], in_flight=1))
            hints.append(await _seek_hints(rng.sample(seekers, len(seekers)), until=guessing))
            assert guessing.done(), "The hints ran out before the guesses."
            loaded.append(guessing.result())
        busy = (cpu_seconds(solver) - solver_cpu) / sum(turn.seconds for turn in hints)
    ratio = _p99(loaded) / _p99(idle)
    return [
        Figure("One guess at a time, idle", _spread(idle)),
        Figure("The same, beside 100-word hints", _spread(loaded)),
        Figure("Those hints", f"{_rate(hints):.1f} a second, on {busy:.0%} of a core"),
        Figure("p99 beside hints, over p99 idle", f"{ratio:.2f}", "≤ 3", ratio <= 3),
    ]


async def _seek_hints(members: Sequence[Member], until: asyncio.Task[Timing]) -> Timing:
    asking = (Command(member, "!hint") for member in members if not until.done())
    return await send(asking, HINTS_IN_FLIGHT)


def _latencies(turns: Sequence[Timing]) -> list[float]:
    return [latency for turn in turns for latency in turn.latencies]


def _rate(turns: Sequence[Timing]) -> float:
    return len(_latencies(turns)) / sum(turn.seconds for turn in turns)


def _each_ms(seconds: float, turns: Sequence[Timing]) -> float:
    return 1000 * seconds / len(_latencies(turns))


def _p99(turns: Sequence[Timing]) -> float:
    return quantiles(_latencies(turns), n=100)[-1]


def _spread(turns: Sequence[Timing]) -> str:
    return f"median {median(_latencies(turns)) * 1000:.1f} ms, p99 {_p99(turns) * 1000:.1f} ms"


async def measure() -> list[Figure]:
    rng = Random(1)
    return [*await throughput(rng), *await beside_hints(rng)]


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure())))

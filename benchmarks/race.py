"""A full race, over the loopback with latency and rate limits: `python -m benchmarks.race`.

200 members join, press Play within two seconds, and guess every three. Each finds the secret at a
guess of their own but for the last, who misses it, so that the heat runs to its time. Another
server guesses throughout. Exits with 1 on a missed target.
"""

import asyncio
import math
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from random import Random
from time import monotonic, time

from benchmarks.report import Figure, report, sized
from cogs.events.cards import EDIT_SECONDS
from cogs.events.model import MOST_PLAYERS
from tests.support.loopback.interactions import SECONDS_TO_ACKNOWLEDGE, Interaction
from tests.support.loopback.member import Member
from tests.support.loopback.process import cpu_seconds, mebibytes
from tests.support.loopback.site import Site, install
from tests.support.loopback.waiting import until
from tests.support.messages import Readable

JOINING_SECONDS, PRESSING_SECONDS, GUESSING_SECONDS = sized((10, 2, 3), (1, 0.5, 0.7))
RACERS = sized(MOST_PLAYERS, 3)
IDLE_SECONDS, GIVE_UP_SECONDS = sized(15, 1), 15
NEIGHBOURS = 4


class Crowd:
    """The racers, and everything that they have pressed."""

    def __init__(self, site: Site, rng: Random) -> None:
        self._site, self._rng = site, rng
        self.members = [site.loopback.member() for _ in range(RACERS)]
        self.presses: list[Interaction] = []

    async def gather(self) -> Readable:
        """Fill a lobby, start the race, and return its scoreboard."""
        maker = self.members[0]
        lobby = await maker.say("!race 1")
        await asyncio.gather(*(self._join(member, lobby) for member in self.members))
        self.presses.append(await maker.press(lobby, "Start"))
        return await until(lambda: self.public_card("heat 1"))

    async def race(self, scoreboard: Readable) -> None:
        finds = [self._rng.randint(2, 10) for _ in self.members[1:]]
        playing = zip(self.members, [*finds, sized(None, 2)], strict=True)
        await asyncio.gather(*(self._play(member, scoreboard, at) for member, at in playing))

    def public_card(self, title: str) -> Readable | None:
        shown = self._site.loopback.screen.messages(self.members[0].channel_id)
        return next((card for card in shown if title in card.title), None)

    async def _join(self, member: Member, lobby: Readable) -> None:
        await asyncio.sleep(self._rng.uniform(0, JOINING_SECONDS))
        with suppress(TimeoutError):
            await self._use(member, lobby, "Join")

    async def _play(self, member: Member, scoreboard: Readable, finds_at: int | None) -> None:
        await asyncio.sleep(self._rng.uniform(0, PRESSING_SECONDS))
        with suppress(TimeoutError):  # It is counted as a press that was never acknowledged.
            began = monotonic()
            await self._guess(member, await self._use(member, scoreboard, "Play"), began, finds_at)

    async def _guess(
        self, member: Member, card: Readable, began: float, finds_at: int | None
    ) -> None:
        game = self._site.stored.game_of(member)
        words = (
            [*game.misses[: finds_at - 1], game.setup["secret"]] if finds_at else game.misses[:9]
        )
        for number, word in enumerate(words, start=1):
            await asyncio.sleep(began + number * GUESSING_SECONDS - monotonic())
            card = await self._use(member, card, "guess", word)
            assert card.gives_clue_for(word) or "You found it" in card.text, card.text

    async def _use(self, member: Member, card: Readable, action: str, *values: str) -> Readable:
        press = await member.press(card, action, *values)
        self.presses.append(press)
        return await _answer(press)


async def guess_next_door(site: Site, done: Callable[[], bool]) -> list[float]:
    """The seconds that another server's guesses take. In private, where no channel limits them."""
    seconds = []

    async def play_round(member: Member) -> None:
        card = await _answer(await member.invoke("secret", level="easy", private=True))
        for word in site.stored.game_of(member).misses[:9]:
            await asyncio.sleep(0.2)
            press = await member.press(card, "guess", word)
            card = await _answer(press)
            seconds.append(monotonic() - press.sent_at)

    async def play() -> None:
        while not done():
            try:
                await play_round(site.loopback.member(1))
            except TimeoutError:
                seconds.append(math.inf)

    await asyncio.gather(*(play() for _ in range(NEIGHBOURS)))
    return seconds


async def _answer(press: Interaction) -> Readable:
    answer: Readable = await asyncio.wait_for(asyncio.shield(press.answered), GIVE_UP_SECONDS)
    assert not answer.refused, answer.text
    return answer


async def measure() -> list[Figure]:
    async with install(latency=True, limits=True) as site:
        bot, crowd = await site.start(), Crowd(site, Random(1))
        idle_until = monotonic() + IDLE_SECONDS
        idle = await guess_next_door(site, lambda: monotonic() > idle_until)

        async def race() -> Readable:
            await crowd.race(scoreboard := await crowd.gather())
            return scoreboard

        cpu, racing = cpu_seconds(bot.pid), asyncio.create_task(race())
        beside = await guess_next_door(site, racing.done)
        ends = int(re.findall(r"<t:(\d+):R>", (await racing).text)[0])
        # A racer's clock starts with their board, a moment after the heat's.
        clocks = site.stored.rows(
            "SELECT deadline FROM matches WHERE mode = 'race' AND ending IS NULL"
        )
        ends = max([ends, *(deadline for (deadline,) in clocks)])
        await asyncio.sleep(sized(ends - time() - 1, 0))
        await until(lambda: site.stored.count("races WHERE stage = 'over'"))
        late = time() - ends
        await until(lambda: crowd.public_card("Race over"))
        shown = time() - ends
        await until(lambda: not site.stored.count("matches WHERE mode = 'race' AND ending IS NULL"))
        cpu, memory = cpu_seconds(bot.pid) - cpu, mebibytes(bot.pid, "VmHWM")

    slowest = max(p.acknowledged.result() if p.callback else math.inf for p in crowd.presses)
    channel_id = crowd.members[0].channel_id
    log = [line for line in site.loopback.rest.log if line.channel_id == channel_id]
    edits = [line.at for line in log if line.route == "edit"]
    edits += [p.sent_at + p.acknowledged.result() for p in crowd.presses if _edited_in_public(p)]
    gap = min(later - earlier for earlier, later in pairwise(sorted(edits)))
    posts, ratio = sum(line.route == "send" for line in log), _p99(beside) / _p99(idle)
    return [
        Figure(
            f"Slowest of {len(crowd.presses):,} acknowledgements",
            f"{slowest:.2f} s",
            f"≤ {SECONDS_TO_ACKNOWLEDGE} s",
            slowest <= SECONDS_TO_ACKNOWLEDGE,
        ),
        Figure("Never acknowledged", str(sum(not press.callback for press in crowd.presses))),
        Figure(
            f"Least gap between {len(edits)} edits of the scoreboard",
            f"{gap:.2f} s",
            f"≥ {EDIT_SECONDS} s",
            gap >= EDIT_SECONDS,
        ),
        Figure(
            "The heat ends, after its last racer's time", f"{late:.2f} s", "≤ 1 s", 0 <= late <= 1
        ),
        Figure("The podium is shown, after that time", f"{shown:.2f} s"),
        Figure("Another server's guesses, idle", f"p99 {_p99(idle):.2f} s of {len(idle)}"),
        Figure("The same, beside the race", f"p99 {_p99(beside):.2f} s of {len(beside)}"),
        Figure("p99 beside the race, over p99 idle", f"{ratio:.2f}", "≤ 3", ratio <= 3),
        Figure("Public messages", str(posts), "≤ 3", posts <= 3),
        Figure("Processor time, and peak memory", f"{cpu:.1f} s, {memory:.0f} MiB"),
    ]


def _edited_in_public(press: Interaction) -> bool:
    answer = press.answered.result() if press.answered.done() else None
    return bool(answer and answer.edit and not answer.private)


def _p99(seconds: Sequence[float]) -> float:
    return sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1]


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure())))

"""A full tournament, over the loopback with latency and rate limits.

python -m benchmarks.tournament [--players 200] [--minutes 5] [--kills 0]

Members join within ten seconds, and then play from their own cards alone, with two to six seconds
of thought a turn. One whose card has long stood still presses Play, as after a kill they must.
Exits with 1 on a missed target.
"""

import argparse
import asyncio
import math
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from time import monotonic
from typing import NamedTuple

from benchmarks.report import TINY, Figure, report, sized
from bot.ui.controls import read_id, read_stamp
from cogs.events.model import MOST_PLAYERS
from tests.support.faults.members import Only
from tests.support.loopback.interactions import SECONDS_TO_ACKNOWLEDGE, Interaction
from tests.support.loopback.member import Member
from tests.support.loopback.process import cpu_seconds, mebibytes
from tests.support.loopback.screen import Shown
from tests.support.loopback.site import Site, install
from tests.support.loopback.waiting import until
from tests.support.messages import Readable

JOINING_SECONDS, THINKING_SECONDS, STILL_SECONDS = sized(10, 1), sized((2, 6), (0.7, 0.8)), 20
MOVE_SECONDS = 2
_MOVES = ("pick", "play")


class Sent(NamedTuple):
    mover_id: int
    position: int
    at: float


class Crowd:
    """The players, all that they have pressed, and how long each move took to be seen."""

    def __init__(self, site: Site, players: int, rng: Random) -> None:
        self._site, self._rng = site, rng
        self.members = [site.loopback.member() for _ in range(players)]
        self.presses: list[Interaction] = []
        self.moves: list[tuple[Interaction, int, int]] = []
        """With the match and the position in which each was made."""
        self.seconds: list[float] = []
        self.up = asyncio.Event()
        self.up.set()
        self._cards: dict[int, Shown] = {}
        self._changed = {member.id: asyncio.Event() for member in self.members}
        self._unseen: defaultdict[int, list[Sent]] = defaultdict(list)
        site.loopback.screen.watchers.append(self._see)

    async def gather(self, minutes: int) -> None:
        lobby = await self.members[0].say(f"!tournament {minutes}")

        async def join(member: Member) -> None:
            await asyncio.sleep(self._rng.uniform(0, JOINING_SECONDS))
            await self._press(member, lobby, "Join")

        await asyncio.gather(*map(join, self.members))
        await until(lambda: len(self._cards) == len(self.members))
        await self._press(self.members[0], lobby, "Start")

    async def play(self, member: Member) -> None:
        changed = self._changed[member.id]
        while True:
            try:
                await asyncio.wait_for(changed.wait(), STILL_SECONDS)
            except TimeoutError:
                with suppress(LookupError):  # The podium has come.
                    await self._press(member, self.public_card(), "Play")
                continue
            changed.clear()
            if self._cards[member.id].title.startswith("Your turn"):
                await asyncio.sleep(self._rng.uniform(*THINKING_SECONDS))
                changed.clear()
                await self._move(member, self._cards[member.id])

    def public_card(self) -> Shown:
        return self._site.loopback.screen.messages(self.members[0].channel_id)[-1]

    async def _move(self, member: Member, card: Shown) -> None:
        controls = [each for each in card.controls if read_id(each["custom_id"])[0] in _MOVES]
        if not controls or not (game := _game_on(card)):
            return
        control = self._rng.choice(controls)
        words = [option["value"] for option in control.get("options", ())]
        chosen = self._rng.sample(words, min(len(words), control.get("max_values", 1)))
        press = await self._press(member, Only(card, control), "", *chosen)
        self.moves.append((press, *game))
        self._unseen[game[0]].append(Sent(member.id, game[1], press.sent_at))

    async def _press(
        self, member: Member, card: Readable | Only, action: str, *words: str
    ) -> Interaction:
        await self.up.wait()
        self.presses.append(press := await member.press(card, action, *words))
        return press

    def _see(self, card: Shown) -> None:
        if card.viewer not in self._changed or b"~entrant~" not in card.encoded:
            return
        before, self._cards[card.viewer] = self._cards.get(card.viewer), card
        self._changed[card.viewer].set()
        if not (was := before and _game_on(before)):
            return
        match_id, position = _game_on(card) or (0, 0)
        for sent in list(self._unseen[was[0]]):
            if sent.mover_id != card.viewer and (match_id != was[0] or position > sent.position):
                self.seconds.append(monotonic() - sent.at)
                self._unseen[was[0]].remove(sent)


def _game_on(card: Shown) -> tuple[int, int] | None:
    """The match that a card shows being played, and its position."""
    with suppress(LookupError):
        custom_id = card.control("resign")["custom_id"]
        return int(read_id(custom_id)[1][0]), read_stamp(custom_id).position or 0
    return None


async def measure(players: int, minutes: int, kills: int) -> list[Figure]:
    async with install(latency=True, limits=True) as site:
        bot, crowd, stored = await site.start(), Crowd(site, players, Random(1)), site.stored
        await crowd.gather(minutes)
        playing = [asyncio.create_task(crowd.play(member)) for member in crowd.members]
        if TINY:  # Its time runs out while the first game is being played.
            await until(lambda: crowd.seconds)
            stored.alter("UPDATE timers SET due = 0 WHERE kind = 'tournament'")
        for _ in range(kills):
            await asyncio.sleep(60 * minutes / (kills + 1))
            crowd.up.clear()
            await bot.kill()
            bot = await site.start()
            crowd.up.set()
        while "Tournament over" not in crowd.public_card().title:
            assert bot.running, bot.log
            assert not any(task.done() and task.result() for task in playing)
            await asyncio.sleep(1)
        for task in playing:
            task.cancel()
        await asyncio.sleep(SECONDS_TO_ACKNOWLEDGE)
        cpu, memory = cpu_seconds(bot.pid), mebibytes(bot.pid, "VmHWM")
        kept = set(stored.rows("SELECT match_id, number FROM moves"))
        games, unplayed = stored.count("matches"), stored.count("matches WHERE ending != 'played'")
        ((wins,),) = stored.rows("SELECT sum(wins) FROM entrants")
        errors = sum(process.log.count("Traceback") for process in site.processes)

    slowest = max(p.acknowledged.result() if p.callback else math.inf for p in crowd.presses)
    lost = sum(tuple(move) not in kept for press, *move in crowd.moves if press.answered.done())
    channel_id, p95 = crowd.members[0].channel_id, _percentile(crowd.seconds, 0.95)
    posts = sum(
        line.route == "send" for line in site.loopback.rest.log if line.channel_id == channel_id
    )
    timings = [
        Figure(
            f"Slowest of {len(crowd.presses):,} acknowledgements",
            f"{slowest:.2f} s",
            f"≤ {SECONDS_TO_ACKNOWLEDGE} s",
            slowest <= SECONDS_TO_ACKNOWLEDGE,
        ),
        Figure(
            f"A move on the opponent's card, p95 of {len(crowd.seconds):,}",
            f"{p95:.2f} s",
            f"≤ {MOVE_SECONDS} s",
            p95 <= MOVE_SECONDS,
        ),
        Figure("The same, at the median", f"{_percentile(crowd.seconds, 0.5):.2f} s"),
        Figure("Processor time, and peak memory", f"{cpu:.1f} s, {memory:.0f} MiB"),
    ]
    return [
        *([] if kills else timings),
        Figure("Public messages", str(posts), "≤ 3", posts <= 3),
        Figure(f"Of {len(crowd.moves):,} moves, answered and lost", str(lost), "0", not lost),
        Figure(f"Of {games:,} games, not played out", str(unplayed), "0", not unplayed),
        Figure(
            "Wins on the scoreboard", str(wins), str(games - unplayed), wins == games - unplayed
        ),
        Figure("Errors logged", str(errors), "0", not errors),
    ]


def _percentile(seconds: Sequence[float], share: float) -> float:
    return sorted(seconds)[math.ceil(share * len(seconds)) - 1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for option, default in (("players", sized(MOST_PLAYERS, 2)), ("minutes", 5), ("kills", 0)):
        parser.add_argument(f"--{option}", type=int, default=default)
    sys.exit(report(asyncio.run(measure(**vars(parser.parse_args())))))

"""A race in the main channel, as its players meet it."""

import json

from cogs.events.cards import EDIT_SECONDS
from cogs.secret.race.heats import PAUSE_SECONDS
from tests.support.on_screen import newest_card


class Track:
    def __init__(self, w):
        self.w = w
        self.three = w.alice, w.bob, w.carol

    async def wait(self, seconds):
        """A second at a time, so that every timer rings when it is due."""
        for _ in range(seconds):
            await self.w.wait(1 / 60)

    async def board(self):
        """The channel's card, once it has caught up."""
        await self.wait(EDIT_SECONDS)
        return self._scoreboard()

    def card(self, member):
        """A racer's own card."""
        return newest_card(self.w, self.w.channel, "racer", member)

    async def press(self, member, label):
        return await self.w.click(member, self._scoreboard(), label)

    async def lobby(self, members, options=""):
        await self.w.say(members[0], f"!race {options}")
        for member in members:
            await self.press(member, "Join")

    async def start(self, members, options=""):
        """Two seconds into the first heat, everyone has their board."""
        await self.wait(EDIT_SECONDS)
        await self.lobby(members, options)
        await self.press(members[0], "Start")
        return await self.board()

    def peek(self):
        """The heat's secret, and the other words on its board."""
        setup = json.loads(self._race("setup"))
        return setup["secret"], [word for word in setup["board"] if word != setup["secret"]]

    @property
    def stage(self):
        return self._race("stage"), self._race("heat")

    async def miss(self, member, number=0):
        return await self.w.choose(member, self.card(member), self.peek()[1][number])

    async def find(self, member, misses=0):
        for number in range(misses):
            await self.miss(member, number)
        return await self.w.choose(member, self.card(member), self.peek()[0])

    async def next_heat(self):
        await self.wait(PAUSE_SECONDS)

    async def run(self, members):
        """A whole race of one heat, in which each member misses once more than the last."""
        await self.start(members, "1")
        for misses, member in enumerate(members):
            await self.find(member, misses)
        return await self.board()

    def _scoreboard(self):
        return newest_card(self.w, self.w.channel, "race")

    def _race(self, column):
        return self.w.query(f"SELECT {column} FROM races ORDER BY id DESC LIMIT 1")[0][0]

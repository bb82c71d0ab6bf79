"""The steps that a seed chooses between, and the invariants that hold after each."""

import re

from tests.support.random_play.members import Members
from tests.support.random_play.replay import Replay
from tests.support.random_play.screen import check_screen

STARTS = [
    *("!secret easy", "!secret", "!secret assist", "!secret coop easy", "!secret private"),
    *("!duel bot", "!draft bot easy", "!duel", "!puzzle secret", "!puzzle duel"),
]
OTHERS = ["!hint", "!hint left", "!resign", "!accept", "!decline", "!board", "!guess nonsense"]
BOARDS = ("secret", "daily", "duel", "draft", "puzzle", "race")


class RandomPlay:
    """Three members who do anything, in any order."""

    def __init__(self, w, rng):
        self.w, self.rng, self.players = w, rng, Members(w, rng)
        self.members, self.onlooker = [w.alice, w.bob, w.carol], w.join("Onlooker")
        self.channel = w.channel
        self.checked = {}
        """The leaderboards that have had anyone on them, as they were last seen."""

    def steps(self):
        """One of each kind of step, and more of the commonest, in any order."""
        steps = [self.start, self.start, self.start, self.challenge, self.challenge, self.daily]
        steps += [self.race, self.race_button, self.command, self.command, self.button, self.button]
        steps += [self.everyone_moves, self.everyone_moves, self.everyone_resigns]
        steps += [self.presses_together, self.players.press_stale, self.wait, self.restart]
        return self.rng.sample(steps, len(steps))

    async def take(self, step):
        self.rng.shuffle(self.members)
        self.channel = self.rng.choice([self.w.channel, self.w.channel, self.w.other_channel])
        print(step.__name__, self.channel.name, *(member.name for member in self.members))
        await step()
        await self.the_screen_is_true()
        await self.leaderboards_equal_a_replay()

    async def say(self, member, text):
        await self.players.say(member, self.channel, text)

    async def press(self, member, label, topic):
        await self.players.press(member, self.channel, label, topic)

    async def start(self):
        await self.say(self.members[0], self.rng.choice(STARTS))
        await self.players.move(self.members[0], self.channel)

    async def command(self):
        for member in self.members:
            await self.say(member, self.rng.choice(OTHERS))

    async def button(self):
        for member in self.members:
            label = self.rng.choice(["Cross off", "Cross off", "Hint", "Resign"])
            await self.players.confirm(member, self.channel, label)

    async def challenge(self):
        one, other, _ = self.members
        await self.say(one, f"!{self.rng.choice(['duel', 'draft'])} {other.mention}")
        await self.say(other, "!accept")
        await self.everyone_moves()

    async def daily(self):
        await self.say(self.members[0], "!daily")
        await self.press(self.members[0], "Play", "daily")

    async def race(self):
        maker, *others = self.members
        await self.say(maker, f"!race {self.rng.choice(['1', '1 assist', '2', '1 normal'])}")
        for member in others:
            await self.press(member, "Join", "race")
        await self.press(maker, "Start", "race")
        await self.press(maker, "Play", "race")
        await self.everyone_moves()

    async def race_button(self):
        await self.press(self.members[0], self.rng.choice(["Play", "Again", "Leave"]), "race")

    async def everyone_moves(self):
        for member in self.members * self.rng.randint(1, 3):
            await self.players.move(member, self.channel)

    async def everyone_resigns(self):
        for member in self.members:
            if self.players.match_of(member, self.channel)[0]:
                await self.say(member, "!resign")

    async def presses_together(self):
        for member in self.members:
            await self.players.press_twice([member, self.members[0]], self.channel)

    async def wait(self):
        await self.w.wait(self.rng.choice([0.25, 2, 11]))

    async def restart(self):
        await self.w.restart(down_hours=self.rng.choice([0, 1, 25]))

    async def the_screen_is_true(self):
        # A scoreboard rests between edits.
        for _ in range(3):
            if self.w.query("SELECT 1 FROM cards WHERE shown < revision"):
                await self.players.rest()
        for channel in (self.w.channel, self.w.other_channel):
            await check_screen(self.w, channel)

    async def leaderboards_equal_a_replay(self):
        points = Replay(self.w, self.players.quitters, self.players.heat_ends).points
        paid = dict(self.w.query("SELECT mode, count(*) FROM results WHERE ranked GROUP BY mode"))
        for mode in BOARDS:
            if self.checked.get(mode, ({}, None)) != (points[mode], paid.get(mode)):
                self.checked[mode] = points[mode], paid.get(mode)
                top = await self.w.slash(self.onlooker, "top", game=mode)
                shown = re.findall(r"\*\*(\w+)\*\* · (?:rating )?([\d,]+)", top.text)
                assert {name: int(n.replace(",", "")) for name, n in shown} == points[mode]

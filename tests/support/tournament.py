"""A tournament in the main channel, as its players meet it."""

from bot.games.duel.advice import advise
from bot.games.duel.arena import ROUND_SECONDS
from cogs.duel.setup import replay
from cogs.events.service import event_game_of
from tests.support.on_screen import newest_card


class Hall:
    def __init__(self, w):
        self.w = w
        self.three = w.alice, w.bob, w.carol
        self.members = {member.id: member for member in (*self.three, w.manager)}

    async def wait(self, seconds):
        """A round at a time, so that none is skipped."""
        for _ in range(0, seconds, ROUND_SECONDS):
            await self.w.wait(ROUND_SECONDS / 60)

    def board(self):
        return newest_card(self.w, self.w.channel, "tournament")

    def card(self, member):
        return newest_card(self.w, self.w.channel, "entrant", member)

    async def press(self, member, label):
        return await self.w.click(member, self.board(), label)

    async def start(self, members, options=""):
        await self.w.say(members[0], f"!tournament {options}")
        for member in members:
            await self.press(member, "Join")
        await self.press(members[0], "Start")
        await self.wait(ROUND_SECONDS)

    async def match(self, member):
        async with self.w.env.bot.database.read() as tx:
            return await event_game_of(tx, member.id)

    async def sides(self, member):
        """Who is to move in a member's game, and who waits."""
        match = await self.match(member)
        turn = replay(match).turn
        return [self.members[match.seats[side].user_id] for side in (turn, turn.other)]

    async def move(self, member):
        """The next move in a member's game, whoever has to make it."""
        (mover, _), game = await self.sides(member), replay(await self.match(member))
        return await self.w.choose(mover, self.card(mover), advise(game).word)

    async def open(self, member):
        """Until both have picked, after which the game has a result."""
        await self.move(member)
        await self.move(member)

    async def play_out(self, member):
        while await self.match(member):
            await self.move(member)

    async def resign(self, member):
        question = await self.w.click(member, self.card(member), "Resign")
        return await self.w.click(member, question, "Yes, resign")

    async def beat(self, winner):
        """The opponent resigns, and has sat out their wait."""
        (loser,) = set(await self.sides(winner)) - {winner}
        await self.open(winner)
        await self.resign(loser)
        await self.alter(f"UPDATE entrants SET free_at = free_at - 58 WHERE user_id = {loser.id}")

    async def ring_bell(self):
        await self.alter("UPDATE timers SET due = 0 WHERE kind = 'tournament'")
        await self.wait(2 * ROUND_SECONDS)

    async def alter(self, sql):
        async with self.w.env.bot.database.write() as tx:
            await tx.execute(sql)

    async def all_play_all(self):
        """Of three: Alice beats Bob, and whoever Carol meets loses to her. The bell then goes."""
        await self.beat(self.w.alice)
        await self.wait(2 * ROUND_SECONDS)
        await self.ring_bell()
        await self.beat(self.w.carol)
        await self.wait(2 * ROUND_SECONDS)

    @property
    def stage(self):
        return self.w.query("SELECT stage FROM tournaments ORDER BY id DESC LIMIT 1")[0][0]

    def points(self):
        return dict(self.w.query("SELECT name, points FROM entrants"))

    def endings(self):
        return [ending for (ending,) in self.w.query("SELECT ending FROM matches ORDER BY id")]

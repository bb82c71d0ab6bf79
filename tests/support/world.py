"""The real bot on a simulated server, with a real SQLite file.

Every answer passes through `Seen`, which holds it to the limits that simcord lets through.
"""

import json
import sqlite3
from contextlib import asynccontextmanager, closing

import discord
import simcord

from bot.client import Wordspar
from bot.db import files, lookup
from bot.db.database import connect
from bot.games.duel.advice import advise
from bot.matches.upkeep import SWEEP_SECONDS
from cogs.duel.setup import replay
from tests.support.messages import Readable


class Seen(Readable):
    """One of the bot's messages in simcord, held to the limits that simcord lets through."""

    def __init__(self, message):
        self.message = message
        self.payload = {
            "id": message.id,
            "channel_id": message.channel.id,
            "author": {"bot": message.author.bot},
            "flags": message.flags.value,
            "content": message.content,
            "embeds": [embed.to_dict() for embed in message.embeds],
            "components": [row.to_dict() for row in message.components],
        }
        assert len(self.text) <= 2000
        assert all(len(line) <= 32 for block in self.blocks for line in block.splitlines())

    def __repr__(self):
        return repr(self.text)

    @property
    def menus(self):
        controls = (child for row in self.message.components for child in row.children)
        return [control for control in controls if isinstance(control, discord.SelectMenu)]


class World:
    def __init__(self, env, path, make_bot):
        self.env, self.path, self._make_bot = env, path, make_bot
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.other_channel = self.guild.create_text_channel("lounge")
        role = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        self.manager = self.guild.add_member(env.create_user("Manager"), roles=[role])
        self.alice, self.bob, self.carol = map(self.join, ("Alice", "Bob", "Carol"))
        self.mention = env.bot.user.mention

    def join(self, name, **options):
        return self.guild.add_member(self.env.create_user(name, **options))

    async def thread(self):
        self.env.backend.create_thread(self.channel.id, "side game", self.alice.id)
        await self.env.settle()
        return self.channel.threads[-1]

    def posts(self, channel=None):
        """The bot's messages that the whole channel sees."""
        return [Seen(m) for m in (channel or self.channel).history() if m.author.bot]

    async def answers(self, member, text, channel=None, **options):
        channel = channel or self.channel
        sent = await member.send(channel, text, **options)
        return [Seen(m) for m in channel.history() if m.id > sent.id]

    async def say(self, member, text, channel=None, **options):
        """The one answer. A notice of the next player's turn may follow it."""
        answers = await self.answers(member, text, channel, **options)
        (answer,) = [seen for seen in answers if "Mute these" not in seen.buttons]
        return answer

    async def whisper(self, member, text):
        sent = await member.send_dm(text)
        (answer,) = [m for m in member.user.dm_channel.history() if m.id > sent.id]
        return Seen(answer)

    async def slash(self, member, name, /, **options):
        return self.outcome(await member.slash(self.channel, name, **options))

    async def click(self, member, seen, label):
        return self.outcome(await member.click(seen.message, label=label), seen)

    async def choose(self, member, seen, *words):
        if len(words) == 1 and words[0] in seen.buttons:
            return await self.click(member, seen, words[0])
        (menu,) = [m for m in seen.menus if words[0] in [option.value for option in m.options]]
        return self.outcome(
            await member.select(seen.message, list(words), custom_id=menu.custom_id), seen
        )

    def outcome(self, result, origin=None):
        """The last thing that an interaction showed."""
        assert result.acknowledged
        shown = (result.followups or [result.response])[-1]
        return self.again(shown or origin)

    def again(self, seen):
        """A message as it stands now, or None if it has gone."""
        messages = self.env.backend.messages[seen.message.channel.id]
        stored = messages.get(seen.message.id)
        return stored and Seen(simcord.ResponseMessage(self.env, stored).message)

    def screen(self, member, channel=None):
        """The bot's messages that one member sees, private ones included."""
        return [Seen(m) for m in (channel or self.channel).history(viewer=member) if m.author.bot]

    def requests(self, since=0):
        return [(r.method, r.path.split("/")[1]) for r in self.env.http_requests[since:]]

    async def at_once(self, *said):
        """Deliver several members' messages before the bot has handled any."""
        sent = [self.env.backend.create_message(self.channel.id, m.id, text) for m, text in said]
        await self.env.settle()
        return [seen for seen in self.posts() if seen.message.id > sent[-1].id]

    async def wait(self, minutes):
        """Like `advance_time`, without its 50 ms of real waiting at every sweep."""
        seconds = round(minutes * 60)
        for step in range(0, seconds, SWEEP_SECONDS):
            self.env.backend.advance_clock(min(SWEEP_SECONDS, seconds - step))
            await self.env.settle(idle=0.001)

    async def restart(self, *, down_hours=0, **options):
        await self.env.bot.remove_cog("Scheduler")
        self.env.backend.advance_clock(down_hours * 3600)
        await self.env.restart_bot(self._make_bot(**options))

    async def deny(self, *permissions):
        """Replace what the bot is denied in the main channel."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True))
        overwrite = simcord.backend.models.Overwrite(self.env.bot.user.id, 1, 0, denied.value)
        self.env.backend.set_overwrite(self.channel.id, overwrite)
        await self.env.settle()

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(sql, values).fetchall()

    def alter(self, script):
        with closing(sqlite3.connect(self.path)) as connection:
            connection.executescript(script)

    def count(self, table):
        return self.query(f"SELECT count(*) FROM {table}")[0][0]

    def peek(self):
        """The newest round's secret, and the other words on its board."""
        ((setup,),) = self.query(
            "SELECT setup FROM matches WHERE game = 'secret' ORDER BY id DESC LIMIT 1"
        )
        setup = json.loads(setup)
        return setup["secret"], [word for word in setup["board"] if word != setup["secret"]]

    async def win_round(self, member, level="easy", misses=0):
        await self.say(member, f"!secret {level}")
        secret, others = self.peek()
        for word in others[:misses]:
            await self.say(member, f"!guess {word}")
        return await self.say(member, f"!guess {secret}")

    async def duel(self, mode="duel"):
        """Alice challenges Bob, who accepts."""
        await self.say(self.alice, f"!{mode} {self.bob.mention}")
        return await self.say(self.bob, "!accept")

    async def give_up_daily(self, member):
        """Resign a daily, which asks first."""
        return await self.click(member, await self.slash(member, "resign"), "Yes, resign")

    async def give_up(self, loser):
        """Resign the newest duel or draft, late enough for it to have a result."""
        while not all((await self.position())[0].hands):
            await self.move(lambda game: game.options[0])
        return await self.say(loser, "!resign")

    async def position(self):
        """The newest duel's state, and the member whose turn it is."""
        ((match_id,),) = self.query("SELECT max(id) FROM matches WHERE game = 'duel'")
        async with self.env.bot.database.read() as tx:
            match = await lookup.by_id(tx, match_id)
        game = replay(match)
        members = {member.id: member for member in (self.alice, self.bob, self.carol)}
        return game, members.get(match.seats[game.turn].user_id)

    async def move(self, choose=lambda game: advise(game).word):
        game, mover = await self.position()
        return await self.say(
            mover, f"!{'pick' if hasattr(game, 'pool') else 'play'} {choose(game)}"
        )

    async def play_out(self, *choose):
        while "Rematch" not in (seen := await self.move(*choose)).buttons:
            assert not seen.refused
        return seen


@asynccontextmanager
async def open_world(path, workers):
    files.prepare(path)
    async with connect(path) as database:

        def make_bot(**options):
            return Wordspar(database, workers, shard_count=1, **options)

        env = simcord.Env(make_bot(), settle_timeout=60)
        await env.start()
        try:
            world = World(env, path, make_bot)
            await env.settle()
            yield world
        finally:
            await env.shutdown()

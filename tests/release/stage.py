"""A simulated server whose ids are the same under every version of the bot.

It reaches the bot through chat and plain SQL, so it serves both to record a release and to test
against it.
"""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from typing import NamedTuple

import discord
import simcord
from simcord.backend.models import Message

from bot.client import Wordspar
from bot.db import files
from bot.db.database import connect
from bot.games.duel.advice import advise
from tests.support.player import duel_after, puzzle_after

# By folder, the hour of simcord's clock that follows its recording.
RELEASES = {
    "v0_1": 2,  # 4575f6a
    "v0_2": 98,  # 6dd557e
    "v0_3": 98,  # b682eb7
}
# Each is named for the game that is live in it. Games that have ended were played in "past".
# Ids are given out in this order, and recordings hold them, so the list cannot change.
DM = "dm"
PUZZLES = ("name_the_secret", "sure_win", "find_the_pick")
CHANNELS = (
    *("past", "solo", "own-words", "coop", "daily", "duel", "draft", "bot", "challenge", DM),
    *("private", *PUZZLES, "race", "unsent-card", "unsent-hint", "tour", "lobby", "undealt"),
)


class Match(NamedTuple):
    """The columns that every release has, and the rows that belong to them."""

    id: int
    game: str
    mode: str
    waiting: bool
    ending: str | None
    setup: dict
    players: list
    """By seat, a member's id, or None for the bot."""
    moves: list
    hints: list
    points: dict
    """By member's id, once it is paid."""

    @property
    def words(self):
        return [word for _, word in self.moves]


class Stage:
    def __init__(self, env, path):
        self.env, self.path = env, path
        self.guild = env.create_guild()
        role = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        self.manager = self.guild.add_member(env.create_user("Manager"), roles=[role])
        self.members = [
            self.guild.add_member(env.create_user(name)) for name in ("Alice", "Bob", "Zoë", "Dan")
        ]
        self.alice, self.bob, self.zoe, self.dan = self.members
        self.channels = {
            name: self.alice.user.dm_channel if name == DM else self.guild.create_text_channel(name)
            for name in CHANNELS
        }
        self.pinged = self.guild.create_role("Players", mentionable=True)
        self.prize = None
        self.spanish = None
        """From 0.3 on, a second server, with members of its own. It plays in Spanish."""

    async def say(self, member, where, text, **options):
        self.env.backend.advance_clock(5)
        if where == DM:
            await member.send_dm(text)
        else:
            await member.send(self.channels[where], text, **options)

    async def slash(self, member, where, name, /, **options):
        self.env.backend.advance_clock(5)
        return await member.slash(self.channels[where], name, **options)

    async def use(self, member, where, custom_id, word=None):
        """Press a button, or choose a word, on a new message that the bot has no record of."""
        control = {"type": 2, "style": 2, "label": "Old"}
        if word:
            control = {"type": 3, "options": [{"label": word, "value": word}]}
        private = {"flags": 64, "interaction_metadata": _asked_by(member)}
        stored = self.env.backend.create_message(
            self.channels[where].id,
            self.env.bot.user.id,
            "An old card",
            components=[{"type": 1, "components": [{**control, "custom_id": custom_id}]}],
            broadcast=False,
            **(private if where in ("daily", "private") else {}),
        )
        return await self.press(member, where, stored, custom_id, word)

    async def tap(self, member, where, label):
        """Use the lowest control on a member's screen that has this label, or offers this value."""
        for message in reversed(self.messages(where, member)):
            for control in controls(message):
                offered = label in [option["value"] for option in control.get("options", ())]
                if offered or control.get("label") == label:
                    word = label if offered else None
                    return await self.press(member, where, message, control["custom_id"], word)
        raise LookupError(f"{member.name} sees no {label!r} in {where}")

    async def act(self, member, where, action, value=None):
        """As `tap`, but by the action in a control's id, which is the same in every language."""
        found = find_control(self.messages(where, member), member, action, value)
        return await self.press(member, where, *found)

    async def press(self, member, where, stored, custom_id, word):
        self.env.backend.advance_clock(5)
        message = simcord.ResponseMessage(self.env, stored)
        user = member.user if where == DM else member
        if word:
            return await user.select(message, [word], custom_id=custom_id)
        return await user.click(message, custom_id=custom_id)

    async def wait(self, seconds, step=15):
        """Let time pass with the bot running. It takes a long step for downtime."""
        for _ in range(0, seconds, step):
            self.env.backend.advance_clock(step)
            await self.env.settle()

    async def shown(self, doing):
        """All that the bot sends to Discord in answer, as text."""
        before = len(self.env.http_requests)
        await doing
        sent = [request.json for request in self.env.http_requests[before:]]
        return json.dumps(sent, ensure_ascii=False, default=str)

    def messages(self, where, member=None):
        """The bot's messages that a member sees, or else that everyone does. Oldest first."""
        stored = self.env.backend.messages.get(self.channels[where].id, {}).values()
        ours = (message for message in stored if message.author_id == self.env.bot.user.id)
        return [message for message in ours if message.visible_to(member and member.id)]

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(sql, values).fetchall()

    def match(self, match_id):
        def rows(columns, table, order):
            sql = f"SELECT {columns} FROM {table} WHERE match_id = ? ORDER BY {order}"
            return self.query(sql, match_id)

        sql = "SELECT id, game, mode, waiting, ending, setup FROM matches WHERE id = ?"
        ((*columns, setup),) = self.query(sql, match_id)
        return Match(
            *columns,
            json.loads(setup),
            [user_id for (user_id,) in rows("user_id", "seats", "seat")],
            rows("seat, word", "moves", "number"),
            rows("position, seat", "hints", "position, seat"),
            dict(rows("user_id, points", "results", "seat")),
        )

    def newest(self, where, member=None):
        ((match_id,),) = self.query(
            """SELECT max(id) FROM matches JOIN seats ON match_id = id
               WHERE channel_id = ? AND coalesce(user_id = ?, ? IS NULL)""",
            self.channels[where].id,
            *[member and member.id] * 2,
        )
        return self.match(match_id)

    def best_move(self, match):
        """Who is to move in a match, with which command, and a word that plays it towards a win."""
        if match.game == "secret":
            seat, verb, word = 0, "guess", match.setup["secret"]
        elif match.game == "puzzle":
            verb = "pick" if match.setup["kind"] == "find_the_pick" else "guess"
            seat, word = 0, puzzle_after(match.setup, match.words).right[0]
        else:
            game = duel_after(match.setup, match.words)
            seat, verb = game.turn, "pick" if hasattr(game, "pool") else "play"
            word = advise(game).word
        return next(m for m in self.members if m.id == match.players[seat]), verb, word

    async def move(self, where, word=None, member=None):
        """Type the best move of a channel's newest match, or else the given word."""
        match = self.newest(where, member)
        member, verb, best = self.best_move(match)
        if where in ("daily", "private") or match.mode == "race":
            await self.slash(member, where, verb, word=word or best)
        else:
            await self.say(member, where, f"{self.prefix(where)}{verb} {word or best}")

    async def play_out(self, where):
        for _ in range(60):
            if self.newest(where).ending:
                return
            await self.move(where)
        raise AssertionError(f"The game in {where} does not end")

    def prefix(self, where):
        return "!" if where == DM else "?"


def a_miss(match):
    spent = {match.setup["secret"], *match.words}
    return next(word for word in match.setup["board"] if word not in spent)


def controls(message):
    return [control for row in message.components for control in row["components"]]


def find_control(messages, member, action, value):
    """The lowest message with such a control, the control's id, and the value if it is a menu."""
    for message in reversed(messages):
        for control in controls(message) if message.visible_to(member.id) else ():
            custom_id = control["custom_id"]
            listed = value in [option["value"] for option in control.get("options", ())]
            offered = value is None or listed or control.get("label") == value
            if offered and custom_id.partition("#")[0].split(":")[1] == action:
                return message, custom_id, value if listed else None
    raise LookupError(f"{member.name} sees no control for {action} {value}")


def text_of(message):
    return json.dumps([message.content, message.embeds], ensure_ascii=False)


def _asked_by(member):
    user = {"id": str(member.id), "username": member.name, "discriminator": "0", "avatar": None}
    return {"id": "1", "type": 2, "user": user, "authorizing_integration_owners": {}}


async def _make_prize(stage):
    """A role that the manager and the bot may give. Its id is in the recordings."""
    guild, backend = stage.guild, stage.env.backend
    role, (_, own) = guild.create_role("Champion"), guild.me.roles
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_roles=True))
    order = [{"id": each.id, "position": at} for each, at in ((role, 1), (own, 8), (admins, 9))]
    backend.reorder_roles(guild.id, order)
    backend.add_member_role(guild.id, stage.manager.id, admins.id)
    await stage.env.settle()
    return role


@asynccontextmanager
async def open_stage(path, workers, *, hour, messages=(), two_servers=True):
    """Simcord's ids come from its clock, so each run on one database needs an `hour` of its own.

    `messages` are those that an earlier run left on Discord.
    """
    files.prepare(path)
    # The real bot would use up ids as it starts, and how many depends on its version.
    nobody = discord.AutoShardedClient(intents=discord.Intents.default(), shard_count=1)
    async with connect(path) as database:
        # Discord would still have the commands that the database says it was sent.
        env = simcord.Env(nobody, settle_timeout=60, strict_sync=False)
        await env.start()
        try:
            stage = Stage(env, path)
            await env.settle()
            stage.prize = await _make_prize(stage)
            if two_servers:
                stage.spanish = Stage(env, path)
                await env.settle()
            for message in (Message(**fields) for fields in messages):
                env.backend.messages.setdefault(message.channel_id, {})[message.id] = message
            env.backend.advance_clock(hour * 3600)
            await env.restart_bot(Wordspar(database, workers, shard_count=1))
            yield stage
        finally:
            await env.shutdown()

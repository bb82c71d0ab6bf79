"""Steps that the daily's tests share. A world begins on Thursday 1 January 2026, at 00:00 UTC."""

import re
import sqlite3
from contextlib import closing

import discord

from bot.games.secret.autoplay import autoplay
from bot.games.secret.rules import Position, Round


async def begin(w, member):
    return await w.click(member, await w.say(member, "!daily"), "Play")


async def solve(w, member, misses=0):
    """Find the secret after so many wrong guesses, which are the same for everyone."""
    await begin(w, member)
    secret, others = w.peek()
    for word in [*others[:misses], secret]:
        result = await w.slash(member, "guess", word=word)
    return result


async def play_best(w, member):
    """Waste nothing, and return the words guessed."""
    board = await begin(w, member)
    played = autoplay(Round(Position(tuple(board.words)), w.peek()[0]))
    words = [clue.word for clue in played.position.clues]
    for word in words:
        await w.slash(member, "guess", word=word)
    return words


async def give_up(w, member):
    await begin(w, member)
    return await w.give_up_daily(member)


async def jump(w, hours):
    """Let time pass in one step, with the bot running."""
    w.env.backend.advance_clock(hours * 3600)
    await w.env.settle()


async def config(w, text):
    """The answer, which a post may follow or overtake."""
    answers = await w.answers(w.manager, f"!config {text}")
    (answer,) = [seen for seen in answers if "Daily #" not in seen]
    return answer


async def schedule(w, time="9:00"):
    """Turn the post on, with a role to ping."""
    role = w.guild.create_role("Players", mentionable=True)
    await config(w, f"daily {w.channel.mention} {time}")
    await config(w, f"dailyrole {role.mention}")
    return role


async def make_prize(w):
    """A role that the manager may give, and the bot too."""
    role, (_, own) = w.guild.create_role("Champion"), w.guild.me.roles
    admins = w.guild.create_role("Admins", permissions=discord.Permissions(manage_roles=True))
    order = [{"id": each.id, "position": at} for each, at in ((role, 1), (own, 8), (admins, 9))]
    w.env.backend.reorder_roles(w.guild.id, order)
    w.env.backend.add_member_role(w.guild.id, w.manager.id, admins.id)
    await w.env.settle()
    return role


def cards(w, channel=None):
    return [post for post in w.posts(channel) if "Daily #" in post]


def pinged(w):
    """The daily's number in each message that was allowed to ping a role, deleted or not."""
    numbers = []
    for request in w.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        allowed = (body.get("data") or body).get("allowed_mentions") or {}
        if allowed.get("roles") or {"roles", "everyone"} & set(allowed.get("parse", ())):
            numbers.append(int(re.search(r"Daily #(\d+)", str(body))[1]))
    return numbers


def alter(w, script):
    with closing(sqlite3.connect(w.path)) as connection:
        connection.executescript(script)


def assert_unspoiled(w, board):
    for post in w.posts():
        assert not set(" ".join(post.blocks).split()) & set(board.words)
        assert not set(post.options) & set(board.words)
        assert not post.message.attachments
        assert not re.search(r"\d/6", post.text)
        assert not set(post.spans) & set(board.words)

"""Record what a release offers, for these tests to hold later versions to.

Copy `tests/release/` into a checkout of the release, and there run
`python -m tests.release.record FOLDER`. `v0_1/` was recorded from commit 4575f6a.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import results
from bot.workers import Workers
from data import duel_words
from tests.release import surface
from tests.release.stage import DM, a_miss, open_stage

SETTINGS = ("timezone Berlin", "challenge 2 days", "turn 3 days", "round 4 days", "hints on")


async def standings(stage):
    async with stage.env.bot.database.read() as tx:
        return {
            mode: list(map(list, await results.standings(tx, stage.guild.id, mode, date.min)))
            for mode in ("secret", "daily", "duel", "draft")
        }


async def begin_round(stage, member, where, options):
    """A round with one hint taken and one guess made."""
    await stage.say(member, where, f"{stage.prefix(where)}secret {options}")
    await stage.say(member, where, f"{stage.prefix(where)}hint")
    await stage.move(where, a_miss(await stage.newest(where)))


async def begin_coop(stage, where):
    await begin_round(stage, stage.alice, where, "coop easy")
    await stage.say(stage.bob, where, f"?guess {a_miss(await stage.newest(where))}")


async def begin_duel(stage, where, mode):
    await stage.say(stage.alice, where, f"?{mode} {stage.bob.mention}")
    await stage.say(stage.bob, where, "?accept")


async def configure(stage):
    await stage.say(stage.manager, "past", "!config prefix ?")
    channels = " ".join(f"<#{c.id}>" for name, c in stage.channels.items() if name != DM)
    for setting in (*SETTINGS, f"channels {channels}"):
        await stage.say(stage.manager, "past", f"?config {setting}")


async def finish_games(stage):
    alice, bob, zoe, dan = stage.members
    await begin_round(stage, zoe, "past", "easy")
    await stage.play_out("past")
    await stage.use(stage.manager, "past", "wordspar:reset:1")
    for member, where, level in ((alice, "past", "hard"), (bob, "past", ""), (alice, DM, "easy")):
        await begin_round(stage, member, where, level)
        await stage.play_out(where)
    await begin_coop(stage, "past")
    await stage.play_out("past")
    for member in (alice, bob, dan):
        await stage.use(member, "daily", "wordspar:daily")
        await stage.move("daily", a_miss(await stage.newest("daily")))
        await stage.play_out("daily")
    for mode in ("duel", "draft"):
        await begin_duel(stage, "past", mode)
        await stage.play_out("past")
        await stage.say(zoe, "past", f"?{mode} bot easy")
        await stage.play_out("past")
    for member, text in (
        *((zoe, "?secret"), (zoe, "?resign")),
        *((zoe, "?secret"), (stage.manager, f"?stop {zoe.mention}")),
        *((zoe, f"?duel {bob.mention}"), (bob, "?decline")),
        *((zoe, "?draft"), (zoe, "?decline")),
        *((dan, f"?duel {zoe.mention}"), (zoe, "?accept")),
    ):
        await stage.say(member, "past", text)
    await stage.use(dan, "past", f"wordspar:forgetme:{dan.id}")
    await stage.say(stage.manager, "past", "?config round 1 min")
    await begin_round(stage, zoe, "past", "easy")
    await stage.env.advance_time(90)
    await stage.say(stage.manager, "past", "?config round 4 days")


async def begin_games(stage):
    alice, bob, zoe, _ = stage.members
    await begin_round(stage, alice, "solo", "normal")
    await begin_round(stage, alice, DM, "easy")
    await begin_coop(stage, "coop")
    await stage.use(zoe, "daily", "wordspar:daily")
    await stage.move("daily", a_miss(await stage.newest("daily")))
    await begin_duel(stage, "duel", "duel")
    await stage.say(stage.best_move(await stage.newest("duel"))[0], "duel", "?hint")
    await begin_duel(stage, "draft", "draft")
    await stage.move("draft")
    await stage.say(zoe, "bot", "?duel bot medium")
    await stage.say(zoe, "challenge", f"?duel {bob.mention}")
    words = "\n".join([word for word in duel_words() if len(word) == 5][::20])
    await stage.say(stage.manager, "past", "?wordlist upload", attachments=[("w", words.encode())])
    await begin_round(stage, bob, "own-words", "easy")


async def play(path):
    with closing(Workers()) as workers:
        async with open_stage(path, workers, hour=1) as stage:
            await configure(stage)
            await finish_games(stage)
            await begin_games(stage)
            return await standings(stage), await surface.in_chat(stage)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        yield from connection.iterdump()
        for pragma in ("application_id", "user_version"):
            yield f"PRAGMA {pragma} = {connection.execute(f'PRAGMA {pragma}').fetchone()[0]};"


def save(path, entries):
    """JSON with one entry to a line."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main(folder):
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "wordspar.db"
        leaders, chat = asyncio.run(play(path))
        (folder / "database.sql").write_text("\n".join(dump(path)) + "\n", "utf-8")
        save(folder / "standings.json", leaders)
        save(folder / "chat.json", chat)
        save(folder / "command_line.json", surface.on_the_command_line(Path(scratch)))
        save(folder / "python.json", surface.in_python())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

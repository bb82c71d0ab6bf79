"""Record what a release offers, for these tests to hold later versions to.

Copy `tests/release/` into a checkout of the release, and there run
`python -m tests.release.record FOLDER`. Copy the examples in its manual to `examples.txt`
in that folder, and add the release to `RELEASES` in `stage.py`.
"""

import asyncio
import json
import re
import sqlite3
import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.db import results
from bot.solve.workers import Workers
from tests.release import scenario, surface
from tests.release.stage import open_stage, text_of

BOARDS = ("secret", "daily", "duel", "draft", "race", "puzzle", "skill", "streak")
_BUTTON_AND_MENU = (2, 3)
_KEPT = ("id", "channel_id", "author_id", "content", "timestamp", "flags", "embeds", "components")


async def standings(stage):
    async with stage.env.bot.database.read() as tx:
        return {
            mode: list(map(list, await results.standings(tx, stage.guild.id, mode, date.min)))
            for mode in BOARDS[:4]
        }


async def leaders(stage, board):
    """The rank, name and figure in each row of a leaderboard, as chat shows it."""
    await stage.say(stage.manager, "past", f"?top {board} all")
    rows = re.findall(r"#(\d+)\W+(\w+)\D+(\d[\d.,]*)", text_of(stage.messages("past")[-1]))
    return list(map(list, rows))


def control_ids(stage):
    """By action, the last id that the bot sent, and a value if it was a menu's."""
    found = {}
    for request in stage.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        for row in (body.get("data") or body).get("components") or ():
            for control in row["components"]:
                if control["type"] in _BUTTON_AND_MENU:
                    custom_id, (option, *_) = control["custom_id"], control.get("options", [{}])
                    found[re.split("[:#]", custom_id)[1]] = [custom_id, option.get("value")]
    return dict(sorted(found.items()))


def messages(stage):
    """The bot's last few messages in each channel, private ones included."""
    found = {}
    for channel in [*stage.channels.values(), *stage.spanish.channels.values()]:
        stored = stage.env.backend.messages.get(channel.id, {}).values()
        for message in [m for m in stored if m.author_id == stage.env.bot.user.id][-10:]:
            fields = (*_KEPT, "interaction_metadata")
            found[message.id] = {field: getattr(message, field) for field in fields}
    return found


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        yield from connection.iterdump()
        for pragma in ("application_id", "user_version"):
            yield f"PRAGMA {pragma} = {connection.execute(f'PRAGMA {pragma}').fetchone()[0]};"


async def dump_in_mid_hint(stage):
    """The database as a crash would leave it, with a hint charged and not yet sent."""
    dumps = []
    stage.env.backend.subscribers.append(lambda *_: dumps.append(list(dump(stage.path))))
    await stage.say(stage.alice, "unsent-hint", "?hint left")
    return next(lines for lines in dumps if any("'unsent hint'" in line for line in lines))


async def play(path, folder):
    with closing(Workers()) as workers:
        async with open_stage(path, workers, hour=1) as stage:
            await scenario.play(stage)
            save(folder / "messages.json", messages(stage))
            (folder / "database.sql").write_text(
                "\n".join(await dump_in_mid_hint(stage)) + "\n", "utf-8"
            )
            save(folder / "chat.json", await surface.in_chat(stage))
            save(folder / "controls.json", control_ids(stage))
            save(folder / "standings.json", await standings(stage))
            save(folder / "leaderboards.json", {b: await leaders(stage, b) for b in BOARDS})


def save(path, entries):
    """JSON with one entry to a line."""
    lines = (f"{json.dumps(str(key))}: {json.dumps(value)}" for key, value in entries.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main(folder):
    with TemporaryDirectory() as scratch:
        database = Path(scratch) / "wordspar.db"
        asyncio.run(play(database, folder))
        save(folder / "command_line.json", surface.on_the_command_line(Path(scratch), database))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

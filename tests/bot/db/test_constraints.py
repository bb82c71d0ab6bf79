"""The schema itself, not a check in Python, rules out what must never be stored."""

import asyncio
from dataclasses import replace
from datetime import date

import pytest

from bot.db import files, lookup, matches, results
from bot.db.database import connect
from bot.db.records import Ending, Match, Move, Result, Seat
from bot.db.transaction import Conflict

MATCH = Match(
    server_id=1,
    channel_id=2,
    game="any",
    mode="any",
    day=date(2026, 1, 1),
    time_limit=60,
    setup={"words": ["it's", "ünï"]},
    seats=(Seat(0, 2**62 + 1, "Robert'); DROP TABLE seats;--"),),
)


@pytest.fixture
async def database(tmp_path):
    files.prepare(tmp_path / "db")
    async with connect(tmp_path / "db") as database:
        yield database


async def write(database, action, *arguments):
    async with database.write() as tx:
        return await action(tx, *arguments)


async def test_commits_are_durable(database):
    async with database.write() as tx:
        assert await tx.fetch_value("PRAGMA journal_mode") == "wal"
        assert await tx.fetch_value("PRAGMA synchronous") == 2


async def test_what_a_write_returns_is_what_was_stored(database):
    match = await write(database, matches.create, MATCH, 100)
    match = await write(database, matches.add_hint, match, 0)
    match = await write(database, matches.add_move, match, Move(0, "word"), 130)
    match = await write(database, matches.end, match, Ending.PLAYED, 130)
    match = await write(database, results.add, match, [Result(0, True, True, 9, 1)])
    assert await write(database, lookup.by_id, match.id) == match
    assert match.deadline == 190


async def test_no_second_live_game_move_or_payout(database):
    match = await write(database, matches.create, replace(MATCH, shared=True), 0)
    repeats = [
        (matches.add_move, match, Move(0, "word"), 0),
        (results.add, match, [Result(0, True, True, 1)]),
    ]
    for repeat in repeats:
        await write(database, *repeat)
    await write(database, matches.create, MATCH, 0)
    repeats.append((matches.create, MATCH, 0))
    repeats.append((matches.create, replace(MATCH, shared=True, seats=()), 0))
    for repeat in repeats:
        with pytest.raises(Conflict):
            await write(database, *repeat)


async def test_one_commit_does_not_save_anothers_half_done_write(database):
    async def abandoned():
        async with database.write() as tx:
            await matches.create(tx, MATCH, 0)
            raise RuntimeError

    other = write(database, matches.create, replace(MATCH, channel_id=3), 0)
    await asyncio.gather(abandoned(), other, return_exceptions=True)
    async with database.read() as tx:
        assert await tx.fetch_column("SELECT channel_id FROM matches") == [3]

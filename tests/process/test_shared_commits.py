"""Transactions that queue share one commit, and must not be able to tell."""

import asyncio
import sqlite3
import threading
from contextlib import suppress

import pytest

from bot.db import files, servers
from bot.db.database import StorageFailure, connect
from bot.db.transaction import Conflict
from bot.refusal import Refusal
from tests.support.loopback.stored import Stored


@pytest.fixture
def stored(tmp_path):
    files.prepare(tmp_path / "wordspar.db")
    return Stored(tmp_path / "wordspar.db")


@pytest.fixture
async def database(stored):
    async with connect(stored.path) as database:
        yield database


@pytest.fixture(params=[False, True], ids=["in the thread", "quick"])
def add(stored, database, request):
    """Store a server and perhaps do more. Return the servers on disk as the block ends."""

    async def add(server_id, then=None):
        async with database.write(quick=request.param) as tx:
            servers.ensure(tx, server_id)
            if then:
                await then(tx)
        return on_disk(stored)

    return add


def on_disk(stored):
    return [server_id for (server_id,) in stored.rows("SELECT id FROM servers ORDER BY id")]


def together(*transactions):
    return asyncio.gather(*transactions, return_exceptions=True)


async def refuse(_):
    raise Refusal


async def test_they_share_a_commit_and_none_returns_before_it(add):
    assert await together(add(1), add(2), add(3)) == [[1, 2, 3]] * 3


async def test_commits_are_synced_to_disk(add):
    async def check(tx):
        assert await tx.fetch_value("PRAGMA synchronous") == 2  # FULL

    await add(1, check)


@pytest.mark.parametrize("refused", [1, 2, 3])
async def test_a_refusal_undoes_only_its_own_writes(add, stored, refused):
    outcomes = await together(*(add(n, refuse if n == refused else None) for n in (1, 2, 3)))
    assert isinstance(outcomes[refused - 1], Refusal)
    assert on_disk(stored) == [n for n in (1, 2, 3) if n != refused]


@pytest.mark.parametrize("runs_first", [False, True])
async def test_a_deferred_statement_is_stored_or_undone_with_its_own_transaction(
    database, add, stored, runs_first
):
    async def hold(server_id, *, refused):
        async with database.write() as tx:
            if runs_first:
                await tx.execute("SELECT 1")
            tx.defer("INSERT INTO servers (id) VALUES (:id)", id=server_id)
            if refused:
                raise Refusal

    outcomes = await together(
        add(1), hold(2, refused=True), hold(3, refused=False), hold(1, refused=False), add(4)
    )
    assert list(map(type, outcomes)) == [list, Refusal, type(None), Conflict, list]
    assert on_disk(stored) == [1, 3, 4]


async def test_cancelling_one_undoes_only_its_own_writes(add, stored):
    async def be_cancelled(_):
        asyncio.current_task().cancel()
        await asyncio.sleep(0)

    outcomes = await together(add(1, be_cancelled), add(2), add(3, be_cancelled))
    assert [type(outcome) for outcome in outcomes[::2]] == [asyncio.CancelledError] * 2
    assert outcomes[1] == [2]


async def test_the_database_closes_though_a_commit_was_cancelled(stored):
    async with connect(stored.path) as database:
        others = asyncio.all_tasks()
        with suppress(asyncio.CancelledError):
            async with database.write() as tx:
                servers.ensure(tx, 1)
                (commit,) = asyncio.all_tasks() - others
                commit.cancel()
    assert on_disk(stored) == []


async def test_a_disk_error_fails_the_whole_batch_and_not_the_next(add):
    async def fill_the_disk(_):
        raise sqlite3.OperationalError("database or disk is full")

    outcomes = await together(add(1), add(2, refuse), add(3, fill_the_disk), add(4))
    assert [type(outcome) for outcome in outcomes] == [StorageFailure] * 4
    assert await add(5) == [5]


async def test_one_that_ends_before_its_first_statement_undoes_no_other(stored):
    async def write(server_id):
        async with database.write() as tx:
            if not server_id:
                raise Refusal
            servers.ensure(tx, server_id)

    async with connect(stored.path) as database:
        await together(write(1), write(None))
    assert on_disk(stored) == [1]


async def test_a_quick_one_waits_for_what_a_cancelled_one_left_in_the_thread(database, stored):
    running, may_end = threading.Event(), threading.Event()
    database._writer._plain.create_function("stall", 0, lambda: running.set() or may_end.wait(30))

    async def stall():
        async with database.write() as tx:
            servers.ensure(tx, 1)
            await tx.execute("SELECT stall()")

    async def add_quickly():
        async with database.write(quick=True) as tx:
            servers.ensure(tx, 2)

    stalled, quick = asyncio.create_task(stall()), asyncio.create_task(add_quickly())
    await asyncio.to_thread(running.wait)
    for _ in range(2):  # The second gives up on the rollback too.
        stalled.cancel()
        await asyncio.sleep(0.01)
    may_end.set()
    await together(stalled, quick)
    assert on_disk(stored) == [2]

import asyncio
import multiprocessing
import os
import time
from contextlib import closing

import pytest

from bot.refusal import Refusal
from bot.solve.workers import MOST_JOBS, MOST_JOBS_EACH, Asker, Urgency, Worker, Workers

MOVE, PLAY, HINT, REVIEW, SOLVE, CHORE = Urgency


@pytest.fixture(autouse=True)
def _no_job_is_instant(monkeypatch):
    """From Python 3.14, one that is done before it is awaited would let no other queue first."""
    submit = Worker._submit

    async def submit_and_yield(worker, job):
        result = submit(worker, job)
        await asyncio.sleep(0)
        return await result

    monkeypatch.setattr(Worker, "_submit", submit_and_yield)


async def served(worker, askers):
    """Queue a job for each at once. Gives their numbers in the order done, and those refused."""
    done, refused = [], []

    async def ask(number, asker):
        try:
            done.append(await worker.run(asker, abs, -number))
        except Refusal:
            refused.append(number)

    await asyncio.gather(*(ask(*pair) for pair in enumerate(askers)))
    return done, sorted(refused)


def crowd(server_id, urgency, size=MOST_JOBS):
    return [Asker(server_id * 100 + member, server_id, urgency) for member in range(size)]


async def test_the_more_urgent_goes_first(workers):
    askers = [Asker(1, 1, urgency) for urgency in (CHORE, CHORE, SOLVE, REVIEW, PLAY)]
    assert await served(workers.background, askers) == ([0, 4, 3, 2, 1], [])


async def test_servers_take_turns(workers):
    askers = crowd(1, PLAY, 3) + crowd(2, PLAY, 2) + crowd(3, PLAY, 1)
    assert await served(workers.background, askers) == ([0, 3, 5, 1, 4, 2], [])


async def test_in_direct_messages_members_take_turns(workers):
    askers = [Asker(1, 0, PLAY), Asker(1, 0, PLAY), Asker(2, 5, REVIEW)]
    askers += [Asker(3, 0, PLAY), Asker(4, 0, PLAY)]
    assert await served(workers.background, askers) == ([0, 3, 4, 1, 2], [])


@pytest.mark.parametrize(
    "flood",
    [crowd(1, PLAY), crowd(1, SOLVE), [Asker(n, n, REVIEW) for n in range(1, MOST_JOBS + 1)]],
)
async def test_a_hint_passes_a_full_queue_and_waits_for_one_job(workers, flood):
    done, refused = await served(workers.background, [*flood, Asker(99, 99, PLAY)])
    assert done[:2] == [0, MOST_JOBS]
    assert refused == [MOST_JOBS - 1]


@pytest.mark.parametrize("late", [Asker(99, 1, PLAY), Asker(99, 2, SOLVE)])
async def test_a_full_queue_refuses_a_job_with_no_better_claim(workers, late):
    _, refused = await served(workers.background, [*crowd(1, PLAY), late])
    assert refused == [MOST_JOBS]


async def test_a_flood_of_hints_is_refused_and_the_bots_move_passes_it(workers):
    done, refused = await served(workers.live, [*crowd(1, HINT, MOST_JOBS + 1), Asker(9, 1, MOVE)])
    assert done[:2] == [0, MOST_JOBS + 1]
    assert refused == [MOST_JOBS - 1, MOST_JOBS]


@pytest.mark.parametrize(("flood", "other"), [(HINT, PLAY), (PLAY, HINT)])
async def test_hints_and_new_games_take_turns(workers, flood, other):
    done, _ = await served(workers.live, [*crowd(1, flood), Asker(9, 2, other)])
    assert done[:2] == [0, MOST_JOBS]


async def test_chores_are_never_refused_and_take_no_members_place(workers):
    chores = [Asker(0, number % 5, CHORE) for number in range(3 * MOST_JOBS)]
    done, refused = await served(workers.background, chores + crowd(9, SOLVE))
    assert not refused
    assert done[1 : MOST_JOBS + 1] == list(range(3 * MOST_JOBS, 4 * MOST_JOBS))


async def test_two_floods_share_the_queue_equally(workers):
    done, _ = await served(workers.background, crowd(1, PLAY, 50) + crowd(2, PLAY, 50))
    assert len(done) == MOST_JOBS
    assert sum(number < 50 for number in done) == MOST_JOBS // 2


async def test_a_members_solves_are_limited_across_servers_and_leave_them_their_hint(workers):
    solves = [Asker(1, server_id, SOLVE) for server_id in range(MOST_JOBS_EACH + 1)]
    _, refused = await served(workers.background, [*solves, Asker(1, 1, PLAY)])
    assert refused == [MOST_JOBS_EACH]


async def test_a_job_that_fails_dies_or_is_cancelled_passes_its_turn_on(workers):
    jobs = [(int, "x"), (os._exit, 1), (time.sleep, 60), (abs, -1)]
    tasks = [
        asyncio.create_task(workers.background.run(Asker(n, 0, PLAY), *job))
        for n, job in enumerate(jobs)
    ]
    await asyncio.sleep(0)
    tasks[2].cancel()
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    assert list(map(type, outcomes)) == [ValueError, Refusal, asyncio.CancelledError, int]


async def test_closing_refuses_the_job_in_hand_the_queue_and_all_later_ones():
    worker = Worker(niceness=0)
    tasks = [asyncio.create_task(worker.run(each, time.sleep, 60)) for each in crowd(1, PLAY, 3)]
    await asyncio.sleep(0)
    worker.close()
    for job in [*tasks, worker.run(Asker(9, 9, PLAY), abs, -1)]:
        with pytest.raises(Refusal, match="stopped short"):
            await job


async def test_hints_asked_at_once_are_all_given(w):
    members = (w.alice, w.bob, w.carol)
    for member in members:
        await w.say(member, "!secret")
    await w.at_once(*((member, "!hint") for member in members))
    assert w.count("hints") == len(members)


async def test_a_process_that_passes_the_time_limit_is_killed_and_replaced(monkeypatch):
    asker = Asker(1, 1, HINT)
    with closing(Worker(niceness=0)) as worker:
        first = await worker.run(asker, os.getpid)
        with monkeypatch.context() as patch:
            patch.setattr("bot.solve.workers.LIVE_JOB_SECONDS", 0.05)
            with pytest.raises(Refusal, match="stopped answering"):
                await worker.run(asker, time.sleep, 600)
        assert await worker.run(asker, os.getpid) != first
        assert first not in [process.pid for process in multiprocessing.active_children()]


async def test_winding_down_refuses_hints_and_still_makes_the_bots_move():
    with closing(Workers()) as workers:
        hints = [workers.live.run(each, time.sleep, 600) for each in crowd(1, HINT, 2)]
        jobs = [*hints, workers.live.run(Asker(9, 9, MOVE), abs, -1)]
        outcomes = asyncio.gather(*jobs, return_exceptions=True)
        await asyncio.sleep(0)
        workers.wind_down()
        assert list(map(type, await outcomes)) == [Refusal, Refusal, int]


async def test_a_hint_is_given_while_the_other_solver_is_busy(w, workers, monkeypatch):
    monkeypatch.setattr(workers.background, "_submit", lambda _: asyncio.Event().wait())
    solving = asyncio.create_task(workers.background.run(Asker(9, 9, SOLVE), abs, -1))
    await w.say(w.alice, "!secret")
    await w.say(w.alice, "!hint")
    assert w.count("hints") == 1
    assert not solving.done()
    solving.cancel()

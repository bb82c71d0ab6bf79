"""The container's entry point, in front of a stand-in for `wordspar`."""

import asyncio
import os
import signal
from pathlib import Path

import pytest

from tests.support.loopback.process import Process

ENTRYPOINT = Path(__file__).parents[2] / "deploy" / "entrypoint.sh"


@pytest.fixture
async def enter(tmp_path):
    started = []

    async def enter(stand_in, *arguments, pause=3600):
        (tmp_path / "wordspar").write_text(f"#!/bin/sh\n{stand_in}\n")
        (tmp_path / "wordspar").chmod(0o755)
        environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        environment["WORDSPAR_RESTART_SECONDS"] = str(pause)
        started.append(await Process.start(["sh", ENTRYPOINT, *arguments], tmp_path, environment))
        return started[-1]

    yield enter
    for process in started:
        await process.clear_away()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
@pytest.mark.parametrize("status", [0, 3])
async def test_a_signal_reaches_the_bot_which_has_time_to_finish(enter, name, status):
    container = await enter(
        f"trap 'sleep 0.1; exit {status}' TERM; echo up; while :; do sleep 0.02; done", "run"
    )
    await container.logged("up")
    container.signal(signal.Signals[name])
    assert await container.exited() == status


async def test_a_failure_is_passed_on_only_after_the_pause(enter):
    start = asyncio.get_running_loop().time()
    container = await enter("exit 78", "run", pause=1)
    assert await container.exited() == 78
    assert asyncio.get_running_loop().time() - start >= 1


async def test_sigterm_ends_the_pause_after_a_crash(enter):
    container = await enter("kill -9 $$", "run")
    await container.logged("Waiting")
    assert await container.stop() == 128 + signal.SIGKILL


@pytest.mark.parametrize(("arguments", "status"), [(["run"], 0), (["backup", "a b"], 1)])
async def test_a_clean_exit_and_other_commands_do_not_pause(enter, arguments, status):
    container = await enter(f"printf '[%s]' \"$@\"; exit {status}", *arguments)
    assert await container.exited() == status
    assert container.log == "".join(f"[{argument}]" for argument in arguments)

"""A running `wordspar`, seen from outside. It reads /proc, and so needs Linux."""

import asyncio
import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from tests.support.loopback.waiting import PATIENCE, until


class Process:
    """The leader of a process group of its own, as it would be in a terminal."""

    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self._child = child
        self._output = bytearray()
        self._reading = asyncio.create_task(self._read())
        self.pid = child.pid

    @classmethod
    async def start(
        cls,
        command: Sequence[str | Path],
        folder: Path,
        environment: dict[str, str],
        terminal: int | None = None,
    ) -> Self:
        child = await asyncio.create_subprocess_exec(
            *command,
            cwd=folder,
            env=environment,
            stdin=terminal or asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
        return cls(child)

    @property
    def log(self) -> str:
        return self._output.decode(errors="replace")

    @property
    def running(self) -> bool:
        return self._child.returncode is None

    async def logged(self, text: str) -> None:
        await until(lambda: text in self.log or self._reading.done())
        assert text in self.log, self.log

    def type(self, *lines: str) -> None:
        assert self._child.stdin
        self._child.stdin.write("".join(f"{line}\n" for line in lines).encode())

    def signal(self, number: int, *, group: bool = False) -> None:
        (os.killpg if group else os.kill)(self.pid, number)

    async def exited(self, within: float = PATIENCE) -> int:
        """Wait until nothing of the group is left, and return the leader's exit status."""
        async with asyncio.timeout(within):
            await until(lambda: not self.running and not self.group())
        await self._reading
        return await self._child.wait()

    async def stop(self) -> int:
        self.signal(signal.SIGTERM)
        return await self.exited()

    async def kill(self) -> None:
        """kill -9, to the leader alone."""
        self.signal(signal.SIGKILL)
        await self.exited()

    async def clear_away(self) -> None:
        # Every process of the group holds the pipe. Once it has closed, the id may be another's.
        if not self._reading.done():
            with suppress(ProcessLookupError):
                self.signal(signal.SIGKILL, group=True)
            await self.exited()

    def group(self) -> list[int]:
        return [pid for pid, stat in _processes() if int(stat[2]) == self.pid and stat[0] != "Z"]

    def solvers(self) -> list[int]:
        return [pid for pid in self.group() if "spawn_main" in _proc(pid, "cmdline")]

    async def _read(self) -> None:
        assert self._child.stdout
        while chunk := await self._child.stdout.read(1 << 16):
            self._output += chunk


def cpu_seconds(pid: int) -> float:
    user, system = _stat(pid)[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def mebibytes(pid: int, measure: str) -> float:
    """`VmHWM` is the peak resident size. `Pss` is the present one, with shared pages split."""
    lines = (_proc(pid, "status") + _proc(pid, "smaps_rollup")).splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{measure}:")) / 1024


def _processes() -> Iterator[tuple[int, list[str]]]:
    for entry in Path("/proc").iterdir():
        if entry.name.isdecimal() and (stat := _stat(int(entry.name))):
            yield int(entry.name), stat


def _stat(pid: int) -> list[str]:
    """The fields after the name: state, parent, group and so on."""
    return _proc(pid, "stat").rpartition(")")[2].split()


def _proc(pid: int, name: str) -> str:
    try:
        return Path(f"/proc/{pid}/{name}").read_text(errors="replace")
    except OSError:  # It has just exited.
        return ""

"""Running a solution in a child process, and what went wrong there."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, Self

from bot.solve.judge import child


class Remark(NamedTuple):
    """Something that a solution did which costs it nothing."""

    line: int | None
    text: str


class Fault(NamedTuple):
    """Why a call gave no answer."""

    kind: Literal["unusable", "crash", "timeout", "memory", "exit"]
    line: int | None
    text: str


class Outcome(NamedTuple):
    guesses: Sequence[str] = ()
    answer: bool | str | None = None
    """A duel's verdict, or how whatever else was returned is written."""
    seconds: float = 0
    fault: Fault | None = None
    overran: bool = False
    """It found the secret, and then guessed on past the allowance."""


class Runner:
    """One solution's process, which starts with the first call, and again if it has ended.

    It is no sandbox: it keeps a faulty solution from hanging the judge, or garbling its report.
    """

    def __init__(
        self, source: str, method: str, seconds: float, seed: int = 0, folder: str | None = None
    ) -> None:
        self.remarks: dict[str, Remark] = {}
        self.seed = seed
        self._file = {"source": source, "method": method, "folder": folder}
        self._seconds = seconds
        self._calls = 0
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._stop()

    @property
    def running(self) -> bool:
        return self._process is not None

    def load(self) -> Fault | None:
        """Run the file itself, unless that has been done."""
        if self._process:
            return None
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-B", child.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # The order of a set of words is part of a solution's luck.
            env=os.environ | {"PYTHONHASHSEED": str(self.seed % 2**32)},
        )
        if fault := self._ask(self._file).fault:
            self._stop()
        return fault

    def call(self, *lists: Sequence[str], game: tuple[str, int] | None = None) -> Outcome:
        """Call the method on these lists and, given a secret and an allowance, on a master."""
        if fault := self.load():
            return Outcome(fault=fault)
        return self._ask({"lists": lists, "game": game})

    def _ask(self, request: dict[str, Any]) -> Outcome:
        assert self._process
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        self._calls += 1
        request = request | {"seconds": self._seconds, "seed": f"{self.seed} {self._calls}"}
        with suppress(OSError):
            requests.write(json.dumps(request).encode() + b"\n")
            requests.flush()
        if not (line := replies.readline()).startswith(b"{"):
            return Outcome(fault=self._ended((line + replies.read()).decode(errors="replace")))
        reply = json.loads(line)
        for kind, remark in reply.pop("remarks").items():
            self.remarks.setdefault(kind, Remark(**remark))
        fault = reply.pop("fault", None)
        if fault and fault["kind"] == "memory":
            self._stop()
        return Outcome(**reply, fault=fault and Fault(**fault))

    def _ended(self, dump: str) -> Fault:
        """Describe how the process ended. `dump` is what `faulthandler` wrote, if anything."""
        self._stop()
        found = re.search(rf'File "{child.FILE}", line (\d+)', dump)
        line = int(found[1]) if found else None
        if dump.startswith("Timeout"):
            return Fault("timeout", line, f"It was still running after {self._seconds:g} s.")
        return Fault("exit", line, f"It ended its process. {dump.partition(os.linesep)[0]}".strip())

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()

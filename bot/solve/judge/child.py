"""The process that a solution runs in. It answers each line of JSON with one of its own.

It is run as a script, and needs nothing of the project.
"""

import faulthandler
import io
import json
import os
import random
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import process_time
from traceback import format_exception_only, walk_stack, walk_tb
from types import FrameType, ModuleType
from typing import Any

FILE = "<solution>"
MOST_BYTES = 2 << 30

_STACK_BYTES = 255 << 20
_LONGEST_TEXT = 200
# As on LeetCode. A later module's names win, and the modules' own names win over all.
_IN_SCOPE = (
    "typing, string, re, datetime, collections, heapq, bisect, copy, math, random, statistics, "
    "itertools, functools, operator, io, sys, json, builtins"
)
_CHANGES = ("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort")

Json = dict[str, Any]
remarks: Json = {}


class Stop(BaseException):
    """The game is over. A solution's `except Exception` does not catch it."""


class Unusable(Exception):
    """The file lacks the class or the method."""


class Watched(list[str]):
    """An argument that notes the first line to change it."""


class Output(io.TextIOWrapper):
    """Throws away what is printed, and notes the first line to print."""

    def write(self, text: str) -> int:
        if "printed" not in remarks:
            _remark("printed", text)
        return len(text)


def _remark(kind: str, text: str = "") -> None:
    line = _line(walk_stack(sys._getframe()))
    remarks[kind] = {"line": line, "text": text.strip()[:_LONGEST_TEXT]}


def _line(innermost_first: Iterable[tuple[FrameType, int]]) -> int | None:
    return next((n for frame, n in innermost_first if frame.f_code.co_filename == FILE), None)


def _watch(name: str) -> None:
    def change(self: Watched, /, *arguments: object, **named: object) -> object:
        if "changed" not in remarks:
            _remark("changed")
        return getattr(list, name)(self, *arguments, **named)

    setattr(Watched, name, change)


def _load(source: str, method: str) -> Callable[..., object]:
    sys.modules["solution"] = module = ModuleType("solution")
    scope = vars(module)
    stars = "".join(f"from {name} import *\n" for name in _IN_SCOPE.split(", "))
    exec(f"{stars}import {_IN_SCOPE}\nclass Master: pass", scope)
    exec(compile(source, FILE, "exec"), scope)
    if not isinstance(solution := scope.get("Solution"), type):
        raise Unusable(f"It has no `class Solution`, which must hold `{method}`.")
    if not callable(getattr(solution, method, None)):
        own = ", ".join(f"`{name}`" for name in vars(solution) if name[0] != "_") or "nothing"
        raise Unusable(f"Its `class Solution` has no method `{method}`. It has {own}.")
    return lambda *arguments: getattr(solution(), method)(*arguments)


def _master(words: list[str], game: tuple[str, int], reply: Json) -> object:
    listed, (secret, allowed), guesses = set(words), game, reply["guesses"]

    class Master:
        def guess(self, word: str) -> int:
            if not isinstance(word, str):
                raise TypeError(f"master.guess takes a str, not {type(word).__name__}")
            if len(guesses) == allowed:
                if secret in guesses:
                    _remark("went_on")
                    reply["overran"] = True
                raise Stop
            guesses.append(word[:_LONGEST_TEXT])
            return sum(map(str.__eq__, word, secret)) if word in listed else -1

    return Master()


def _call(method: Callable[..., object], request: Json, reply: Json) -> None:
    lists = request["lists"]
    given = [Watched(words) for words in lists]
    game = request.get("game")
    master = [_master(lists[0], game, reply)] if game else []
    # LeetCode allows recursion as deep as the input is long.
    sys.setrecursionlimit(10_000 + 2 * sum(map(len, lists)))
    start = process_time()
    with suppress(Stop):
        answer = method(*given, *master)
        if not game:
            is_verdict = answer in (True, False)
            reply["answer"] = bool(answer) if is_verdict else repr(answer)[:_LONGEST_TEXT]
    reply["seconds"] = process_time() - start
    if given == lists:
        remarks.pop("changed", None)  # Such as by sorting what was sorted.
    else:
        remarks.setdefault("changed", {"line": None, "text": ""})


def _fault(error: BaseException) -> Json:
    if isinstance(error, Unusable):
        return {"kind": "unusable", "line": None, "text": str(error)}
    line = _line(reversed(list(walk_tb(error.__traceback__))))
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    if isinstance(error, MemoryError):
        return {"kind": "memory", "line": line, "text": "It ran out of memory."}
    text = format_exception_only(error)[-1].strip()[:_LONGEST_TEXT]
    return {"kind": "crash", "line": line, "text": text}


def _serve(requests: Iterable[bytes], replies: io.TextIOWrapper) -> None:
    method = None
    for line in requests:
        request = json.loads(line)
        reply: Json = {"guesses": []}
        remarks.clear()
        random.seed(request["seed"])
        # Unlike a signal or a thread, this stops even a loop inside one call to C.
        faulthandler.dump_traceback_later(request["seconds"], file=replies, exit=True)
        try:
            if method:
                _call(method, request, reply)
            else:
                method = _load(request["source"], request["method"])
        except BaseException as error:
            reply["fault"] = _fault(error)
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(reply | {"remarks": remarks}), file=replies, flush=True)
    os._exit(0)  # The solution may have left threads behind.


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    sys.stdout = sys.stderr = Output(os.fdopen(nowhere, "wb"))
    faulthandler.enable(replies)
    for name in (*_CHANGES, "__setitem__", "__delitem__", "__iadd__"):
        _watch(name)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=_serve, args=(requests, replies)).start()


if __name__ == "__main__":
    main()

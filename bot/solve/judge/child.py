"""The process that a solution runs in. It answers each line of JSON with one of its own.

It is run as a script, and needs nothing of the project.
"""

import ast
import faulthandler
import inspect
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
from typing import Any, cast

FILE = "<solution>"
MOST_BYTES = 2 << 30

_STACK_BYTES = 255 << 20
_LONGEST_TEXT = 200
# As on LeetCode. A later module's names win, and the modules' own names win over all.
_IN_SCOPE = (
    "typing, string, re, datetime, collections, heapq, bisect, copy, math, random, statistics, "
    "itertools, functools, operator, io, sys, json, builtins"
)
_ARITY = 2
_PYTHON_2 = (
    "xrange",
    "raw_input",
    "unichr",
    "basestring",
    ".iteritems",
    ".itervalues",
    ".iterkeys",
    ".has_key",
    ".maxint",
    ".izip",
)
_CHANGES = ("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort")

Json = dict[str, Any]
remarks: Json = {}


class Stop(BaseException):
    """The game is over. A solution's `except Exception` does not catch it."""


class Unusable(Exception):
    """The file has no function to call, or is not Python 3."""

    def __init__(self, text: str, line: int | None = None) -> None:
        super().__init__(text)
        self.line = line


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


def _load(source: str, method: str, folder: str | None) -> Callable[..., object]:
    sys.modules["solution"] = module = ModuleType("solution")
    scope = vars(module)
    stars = "".join(f"from {name} import *\n" for name in _IN_SCOPE.split(", "))
    exec(f"{stars}import {_IN_SCOPE}\nclass Master: pass", scope)
    if folder:
        sys.path.insert(0, folder)  # As when Python runs the file, it can import its neighbours.
    tree = _parse(source)
    exec(compile(tree, FILE, "exec"), scope)
    return _entry(scope, method, _helpers(tree))


def _entry(scope: dict[str, Any], method: str, helpers: set[str]) -> Callable[..., object]:
    """Return LeetCode's method, or else the file's one function or method of two arguments."""
    solution = scope.get("Solution")
    if isinstance(solution, type) and callable(getattr(solution, method, None)):
        return _on_a_new(solution, method)
    if callable(function := scope.get(method)):
        return cast(Callable[..., object], function)
    found: dict[str, Callable[..., object]] = {}
    for name, value in scope.items():
        if getattr(value, "__module__", None) != "solution" or _is_a_test(name):
            continue
        if not isinstance(value, type):
            if _takes(value, _ARITY):
                found[name] = value
            continue
        for inner, held in vars(value).items():
            own = _ARITY + inspect.isfunction(held)  # A plain method takes `self` too.
            if _takes(value, 0) and inner[0] != "_" and _takes(getattr(value, inner), own):
                found[f"{name}.{inner}"] = _on_a_new(value, inner)
    # A helper, such as one that counts matches, takes two arguments too, but another one calls it.
    outermost = [name for name in found if name.rpartition(".")[2] not in helpers]
    if len(found) == 1 or len(outermost) == 1:
        return found[(outermost or list(found))[0]]
    if found:
        names = ", ".join(f"`{name}`" for name in found)
        raise Unusable(f"Any of {names} could be the solution. Name the right one `{method}`.")
    raise Unusable(f"It has no `{method}`, and no other function or method of two arguments.")


def _is_a_test(name: str) -> bool:
    """Say whether a name is that of the file's own code for trying its solution."""
    return name.lower().startswith(("test", "bench", "demo"))


def _on_a_new(holder: type, method: str) -> Callable[..., object]:
    return lambda *arguments: getattr(holder(), method)(*arguments)


def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def _helpers(tree: ast.Module) -> set[str]:
    """Return the names that a function of two or more arguments uses, other than its own."""
    return {
        name
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef) and len(function.args.args) >= _ARITY
        if not _is_a_test(function.name)
        for node in ast.walk(function)
        if (name := getattr(node, "id", None) or getattr(node, "attr", None))
        and name != function.name
    }


def _parse(source: str) -> ast.Module:
    """Parse a solution. Python 2 is refused, as it would fail for no fault of its method."""
    try:
        tree = ast.parse(source, FILE)
    except SyntaxError as error:
        if error.msg.startswith("Missing parentheses in call to"):
            raise _python_2("a `print` with no parentheses", error.lineno) from None
        raise
    nodes = list(ast.walk(tree))
    defined = {getattr(node, "asname", None) or getattr(node, "name", None) for node in nodes}
    used = []
    for node in nodes:
        if isinstance(node, ast.Name | ast.Attribute):
            name = node.id if isinstance(node, ast.Name) else f".{node.attr}"
            if isinstance(node.ctx, ast.Store):
                defined.add(name.lstrip("."))
            elif name in _PYTHON_2:
                used.append((node.lineno, name.lstrip(".")))
    for line, name in sorted(used):
        if name not in defined:
            raise _python_2(f"`{name}`", line)
    return tree


def _python_2(sign: str, line: int | None) -> Unusable:
    text = f"This is Python 2: it uses {sign}. Convert it to Python 3 to have it judged."
    return Unusable(text, line)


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
        return {"kind": "unusable", "line": error.line, "text": str(error)}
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
                method = _load(request["source"], request["method"], request["folder"])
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

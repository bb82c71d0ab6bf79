"""`wordspar solve`: the solvers, on the user's own files."""

import json
import os
import signal
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from math import inf
from time import monotonic
from typing import Annotated, Any

import typer

from bot.cli import reports
from bot.cli.exits import refusals
from bot.cli.inputs import AsJson, Guesses, Read, if_given, read_file, remark
from bot.cli.terminal import converse
from bot.games.duel import solvers as duel_solvers
from bot.games.duel.draft import Draft
from bot.games.duel.rules import Side
from bot.games.secret import solvers as secret_solvers
from bot.games.secret.rules import ALLOWANCE
from bot.games.secret.solvers.budget import OutOfBudget
from bot.refusal import Refusal, quoted
from bot.solve.comparison import compare_duel, compare_secret
from bot.solve.drafts import MOST_POOL_WORDS, solve_draft
from bot.solve.positions import duel_of, read_hand, read_puzzle, read_secret, split_hands
from bot.text.reading import screens
from bot.text.reading.words import pieces

app = typer.Typer(help="Solve a list of your own.", no_args_is_help=True)

MOST_SECONDS = 60
"""The default search is bounded by its work, and on a slow machine by this too."""

Progress = Callable[[float], None]
Compare = Annotated[
    bool, typer.Option("--compare", help="Add the result, work and time of all four solvers.")
]
SecretSolver = Annotated[str, typer.Option(help=", ".join(secret_solvers.SOLVERS))]


@app.command()
def secret(
    file: Annotated[str, typer.Argument(help="The words, all of one length. - is standard input.")],
    clue: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD=COUNT", help="A guess already made. May be repeated."),
    ] = None,
    guesses: Guesses = ALLOWANCE,
    solver: SecretSolver = "optimal",
    secret: Annotated[
        str | None, typer.Option(metavar="WORD", help="Play the game out against this word.")
    ] = None,
    tree: Annotated[bool, typer.Option("--tree", help="Add the whole strategy.")] = False,
    effort: Annotated[
        float | None,
        typer.Option(
            min=0.01,
            max=10_000,
            callback=if_given,
            show_default=f"enough to prove 100 words, for {MOST_SECONDS} s at most",
            help="The search budget of optimal, where a hint has 1. Ctrl-C gives the best so far.",
        ),
    ] = 1,
    as_json: AsJson = False,
    compare: Compare = False,
    read: Read = "",
) -> None:
    """Find the best next guess, as for LeetCode 843 or a Fallout terminal."""
    with refusals():
        solver = _solver(solver, secret_solvers.SOLVERS)
        position, written, note, _order = read_puzzle(read_file(file), clue or (), guesses, read)
        secret = written if secret is None else secret
        word = None if secret is None else read_secret(secret, position)
    remark(note)
    seconds = inf if effort else MOST_SECONDS
    effort = effort or secret_solvers.proving_effort(position)
    with reports.progress() as bar, _until_stopped(bar, seconds) as progress:
        if compare:
            trials = compare_secret(position, effort, progress)
            advice, extra = trials[solver].advice, reports.secret_comparison(trials)
        else:
            advice = secret_solvers.advise(position, solver, effort=effort, progress=progress)
            extra = {}
    report = reports.secret_report(advice, word, tree) | reports.understood(position) | extra
    _print(report, as_json, reports.secret_text(report, solver))


@app.command()
def terminal(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD... | FILE]",
            help="The words, or a file of them or of the screen. With neither, paste them.",
        ),
    ] = None,
    guesses: Annotated[int, typer.Option(help="The tries that it allows.")] = screens.GUESSES,
    solver: SecretSolver = "optimal",
    read: Read = "",
) -> None:
    """Hack a Fallout terminal: give its words once, and then the likeness of each try."""
    with refusals():
        solver = _solver(solver, secret_solvers.SOLVERS)
        match words:
            case None | [] | ["-"]:
                text = None
            # Unlike Path.exists, this takes a quoted list that is too long for a file's name.
            case [file] if len(pieces(file)) < 2 or os.path.exists(file):  # noqa: PTH110
                text = read_file(file)
            case _:
                text = " ".join(words)
        converse(text, guesses, solver, read)


@app.command()
def duel(
    alice_file: Annotated[str, typer.Argument(help="Alice's hand. - is standard input.")],
    bob_file: Annotated[
        str | None, typer.Argument(help="Bob's hand, unless the first file holds both.")
    ] = None,
    solver: Annotated[str, typer.Option(help=", ".join(duel_solvers.SOLVERS))] = "greedy",
    as_json: AsJson = False,
    compare: Compare = False,
    read: Read = "",
) -> None:
    """Find who wins a duel, as for LeetCode 2868."""
    with refusals():
        solver = _solver(solver, duel_solvers.SOLVERS)
        alice, bob = (read_hand(text, read) for text in _read_hands(alice_file, bob_file))
        dealt = duel_of(alice.words, bob.words)
        remark(alice.note, bob.note)
        solution = duel_solvers.solve(dealt, solver)
    report: dict[str, Any] = {"winner": solution.winner.name.lower(), "line": solution.line}
    if compare:
        report |= reports.duel_comparison(compare_duel(dealt))
    _print(report, as_json, reports.duel_text(solution))


@app.command()
def draft(
    file: Annotated[
        str, typer.Argument(help=f"The pool: 2 to {MOST_POOL_WORDS} words. - is standard input.")
    ],
    first: Annotated[str, typer.Option(metavar="alice|bob", help="Who picks first.")] = "alice",
    as_json: AsJson = False,
    read: Read = "",
) -> None:
    """Find who wins a draft: one pick, then two each in turn, then a duel that Alice opens."""
    with refusals():
        if first.upper() not in Side.__members__:
            raise Refusal(f"--first takes alice or bob, not {quoted(first)}.")
        pool, note = read_hand(read_file(file), read)
        if not 2 <= len(pool) <= MOST_POOL_WORDS:
            raise Refusal(f"A pool needs 2 to {MOST_POOL_WORDS} words, and this has {len(pool):,}.")
    remark(note)
    start = Draft(tuple(sorted(pool)), Side[first.upper()])
    best = solve_draft(start)
    report = best._asdict() | {"winner": best.winner.name.lower(), "line": best.picks + best.duel}
    _print(report, as_json, reports.draft_text(start, best))


@contextmanager
def _until_stopped(bar: Progress, seconds: float) -> Iterator[Progress]:
    """Time or Ctrl-C ends the search at its next report, when its best strategy so far is whole."""
    start = monotonic()
    deadline = start + seconds

    def interrupt(*_signal: object) -> None:
        nonlocal deadline
        deadline = -inf
        signal.signal(signal.SIGINT, before)

    def progress(share: float) -> None:
        if monotonic() >= deadline:
            raise OutOfBudget
        bar(max(share, (monotonic() - start) / seconds))

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield progress
    finally:
        signal.signal(signal.SIGINT, before)


def _solver(typed: str, known: Collection[str]) -> str:
    if typed.lower() not in known:
        raise Refusal(f"There is no solver {quoted(typed)} here. Choose from {', '.join(known)}.")
    return typed.lower()


def _read_hands(alice_file: str, bob_file: str | None) -> tuple[str, str]:
    if bob_file is not None and bob_file != alice_file:
        return read_file(alice_file), read_file(bob_file)
    if hands := split_hands(read_file(alice_file)):
        return hands
    raise Refusal(
        "That input holds only one hand. Put the other in a second file, or give both as "
        "`ant cat vs bee dog` or `a = [...], b = [...]`."
    )


def _print(report: dict[str, Any], as_json: bool, lines: Iterable[str]) -> None:
    # Words that share no letter give a strategy as deep as the list is long.
    sys.setrecursionlimit(10_000)
    text = chain(lines, reports.comparison_text(report))
    typer.echo(json.dumps(report, ensure_ascii=False) if as_json else "\n".join(text))

"""`wordspar solve`: the solvers, on the user's own files."""

import json
import sys
from collections.abc import Collection, Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli import reports
from bot.cli.exits import refusals
from bot.games.duel import solvers as duel_solvers
from bot.games.secret import solvers as secret_solvers
from bot.games.secret.rules import ALLOWANCE
from bot.puzzles import read_duel, read_position, read_secret
from bot.refusal import Refusal, quoted
from bot.words import decode

MOST_BYTES = 32 * 1024 * 1024

app = typer.Typer(help="Solve a list of your own.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command()
def secret(
    file: Annotated[str, typer.Argument(help="The words, all of one length. - is standard input.")],
    clue: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD=COUNT", help="A guess already made. May be repeated."),
    ] = None,
    guesses: Annotated[int, typer.Option(help="The whole allowance, clues included.")] = ALLOWANCE,
    solver: Annotated[str, typer.Option(help=", ".join(secret_solvers.SOLVERS))] = "optimal",
    secret: Annotated[
        str | None, typer.Option(metavar="WORD", help="Play the game out against this word.")
    ] = None,
    tree: Annotated[bool, typer.Option("--tree", help="Add the whole strategy.")] = False,
    effort: Annotated[
        float, typer.Option(min=0.01, max=10_000, help="Multiplies the search budget of optimal.")
    ] = 1,
    as_json: AsJson = False,
) -> None:
    """Find the best next guess, as for LeetCode 843 or a Fallout terminal."""
    with refusals():
        solver = _solver(solver, secret_solvers.SOLVERS)
        position = read_position(_read(file), clue or (), guesses)
        word = None if secret is None else read_secret(secret, position)
    with reports.progress() as progress:
        advice = secret_solvers.advise(position, solver, effort=effort, progress=progress)
    report = reports.secret_report(advice, word, tree)
    _print(report, as_json, reports.secret_text(report, solver))


@app.command()
def duel(
    alice_file: Annotated[str, typer.Argument(help="Alice's hand. - is standard input.")],
    bob_file: Annotated[str, typer.Argument(help="Bob's hand. - is standard input.")],
    solver: Annotated[str, typer.Option(help=", ".join(duel_solvers.SOLVERS))] = "greedy",
    as_json: AsJson = False,
) -> None:
    """Find who wins a duel, as for LeetCode 2868."""
    with refusals():
        solver = _solver(solver, duel_solvers.SOLVERS)
        if alice_file == bob_file == "-":
            raise Refusal("Standard input can hold only one hand. Put the other in a file.")
        solution = duel_solvers.solve(read_duel(_read(alice_file), _read(bob_file)), solver)
    report = {"winner": solution.winner.name.lower(), "line": solution.line}
    _print(report, as_json, reports.duel_text(solution))


def _solver(typed: str, known: Collection[str]) -> str:
    if typed.lower() not in known:
        raise Refusal(f"There is no solver {quoted(typed)} here. Choose from {', '.join(known)}.")
    return typed.lower()


def _read(file: str) -> str:
    source = "Standard input" if file == "-" else file
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {source}: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise Refusal(f"{source} is larger than the limit of {MOST_BYTES >> 20} MiB.")
    return decode(data, source)


def _print(report: dict[str, Any], as_json: bool, lines: Iterable[str]) -> None:
    # Words that share no letter give a strategy as deep as the list is long.
    sys.setrecursionlimit(10_000)
    typer.echo(json.dumps(report, ensure_ascii=False) if as_json else "\n".join(lines))

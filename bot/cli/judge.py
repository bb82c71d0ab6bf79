"""`wordspar judge`: the user's own solution, beside the solvers."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli import reports, verdicts
from bot.cli.exits import FAILED, refusals
from bot.cli.inputs import AsJson, Guesses, Read, read_file, remark
from bot.games.secret.rules import ALLOWANCE, Position
from bot.games.secret.solvers import SOLVERS, advise, proving_effort
from bot.refusal import Refusal
from bot.solve.judge import duel as duel_judge
from bot.solve.judge import secret as secret_judge
from bot.solve.judge.lists import built_in
from bot.solve.judge.reports import Trial, duel_report, faults, secret_report
from bot.solve.judge.runner import Runner
from bot.solve.positions import read_puzzle

_OWN_CODE = "The file is run as your own code, with all your rights. Judge only what you trust."

app = typer.Typer(help=f"Try your own LeetCode solution. {_OWN_CODE}", no_args_is_help=True)

Solution = Annotated[
    str, typer.Argument(metavar="SOLUTION.py", help="A file as it would be sent to LeetCode.")
]
Seed = Annotated[int, typer.Option(help="Seeds `random`, and the order of sets.")]
TimeLimit = Annotated[float, typer.Option(min=0.1, max=3600, help="The seconds for each call.")]


@app.command(epilog=_OWN_CODE)
def secret(
    solution: Solution,
    file: Annotated[
        str | None, typer.Argument(metavar="[LIST]", help="The words. Without it, a built-in set.")
    ] = None,
    guesses: Guesses = ALLOWANCE,
    repeat: Annotated[int, typer.Option(min=1, max=1000, help="Games for each secret.")] = 1,
    seed: Seed = 0,
    time_limit: TimeLimit = 5,
    read: Read = "",
    as_json: AsJson = False,
) -> None:
    """Play findSecretWord(words, master), as for LeetCode 843, against every secret."""
    with refusals():
        if solution == file == "-":
            raise Refusal("Standard input can hold the solution or the list, but not both.")
        source = read_file(solution)
        if file is None:
            texts, read = {name: " ".join(words) for name, words in built_in().items()}, ""
        else:
            texts = {"Your list" if file == "-" else file: read_file(file)}
        puzzles = {name: read_puzzle(text, (), guesses, read) for name, text in texts.items()}
    remark(*(puzzle.note for puzzle in puzzles.values()))
    trials: list[Trial] = []
    with _loaded(solution, source, secret_judge.METHOD, time_limit, seed, as_json) as runner:
        with reports.progress("Judging") as progress:
            for name, puzzle in puzzles.items():
                start = Position(puzzle.position.board, (), puzzle.position.allowance)
                games = []
                for game in secret_judge.play(runner, puzzle.order, start.allowance, repeat):
                    games.append(game)
                    progress((len(trials) + len(games) / repeat / len(start.board)) / len(puzzles))
                effort = proving_effort(start)
                advice = {by: advise(start, by, effort=effort, seed=seed) for by in SOLVERS}
                trials.append(Trial(name, start, games, advice))
                if not runner.running:
                    break
        report = secret_report(runner, trials)
    _finish(report, as_json, verdicts.secret_text, source)


@app.command(epilog=_OWN_CODE)
def duel(
    solution: Solution, seed: Seed = 0, time_limit: TimeLimit = 5, as_json: AsJson = False
) -> None:
    """Check canAliceWin(a, b), as for LeetCode 2868, and time it up to 100,000 words."""
    with refusals():
        source = read_file(solution)
    with _loaded(solution, source, duel_judge.METHOD, time_limit, seed, as_json) as runner:
        report = duel_report(runner, duel_judge.judge(runner))
    _finish(report, as_json, verdicts.duel_text, source)


@contextmanager
def _loaded(
    file: str, source: str, method: str, seconds: float, seed: int, as_json: bool
) -> Iterator[Runner]:
    folder = None if file == "-" else str(Path(file).resolve().parent)
    with Runner(source, method, seconds, seed, folder) as runner:
        if fault := runner.load():
            _finish(faults(runner, fault), as_json, lambda _report: (), source)
        yield runner


def _finish(
    report: dict[str, Any],
    as_json: bool,
    text: Callable[[dict[str, Any]], Iterable[str]],
    source: str,
) -> None:
    parts = ("\n".join(text(report)), "\n".join(verdicts.faults_text(report, source)))
    typer.echo(json.dumps(report) if as_json else "\n\n".join(filter(None, parts)))
    if not report.get("correct"):
        raise typer.Exit(FAILED)

"""What `wordspar solve` prints."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from bot.games.duel.draft import Draft
from bot.games.duel.rules import Side
from bot.games.duel.solvers import Solution
from bot.games.secret.rules import Clue, Position
from bot.games.secret.solvers import Advice
from bot.solve.comparison import DuelTrial, SecretTrial
from bot.solve.drafts import DraftSolution

_WORDS_SHOWN = 40
_FITTING_SHOWN = 10
# The heading and the format of each field that a comparison shows.
_COLUMNS = {
    "solver": ("Solver", "{}"),
    "guess": ("Guess", "{}"),
    "expected_guesses": ("Average", "{:.2f}"),
    "worst_case": ("At most", "{}"),
    "win_chance": ("Win", "{:.1%}"),
    "winner": ("Winner", "{}"),
    "work": ("Work", "{:,}"),
    "milliseconds": ("Time", "{:,.2f} ms"),
}


@contextmanager
def progress(doing: str = "Searching") -> Iterator[Callable[[float], None]]:
    """Show a progress bar on standard error, if that is a terminal. It leaves no trace."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(doing, total=1)
        yield lambda share: bar.update(task, completed=share)


def secret_report(advice: Advice, secret: str | None, with_tree: bool) -> dict[str, Any]:
    report: dict[str, Any] = {
        "guess": advice.guess,
        "candidates": advice.candidates,
        "expected_guesses": advice.expected_guesses,
        "worst_case": advice.worst_case,
        "win_chance": advice.win_chance,
        "proven": advice.proven,
    }
    if secret is not None:
        played = clues_report(advice.tree.against(secret))
        report |= {"played": played, "won": played[-1]["guess"] == secret}
    if with_tree:
        report["tree"] = advice.tree.to_json()
    return report


def clues_report(clues: Iterable[Clue]) -> list[dict[str, Any]]:
    return [{"guess": word, "matches": count} for word, count in clues]


def understood(position: Position) -> dict[str, Any]:
    return {"clues": clues_report(position.clues), "fitting": position.candidates}


def secret_comparison(trials: Mapping[str, SecretTrial]) -> dict[str, Any]:
    rows = [
        {"solver": solver, **secret_report(advice, None, False), **_cost(advice.work, seconds)}
        for solver, (advice, seconds) in trials.items()
    ]
    return {"comparison": rows}


def duel_comparison(trials: Mapping[str, DuelTrial]) -> dict[str, Any]:
    rows = [
        {
            "solver": solver,
            "winner": None if side is None else side.name.lower(),
            **_cost(work, took),
        }
        for solver, (side, work, took) in trials.items()
    ]
    return {"comparison": rows}


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, widths)])


def comparison_text(report: dict[str, Any]) -> Iterator[str]:
    if not (rows := report.get("comparison")):
        return
    columns = [
        [heading, *("gave up" if row[field] is None else form.format(row[field]) for row in rows)]
        for field, (heading, form) in _COLUMNS.items()
        if field in rows[0]
    ]
    yield ""
    yield from aligned(list(zip(*columns, strict=True)))
    yield "Work is words compared." if "winner" in report else "Work is guesses weighed."


def secret_text(report: dict[str, Any], solver: str) -> Iterator[str]:
    if report["proven"]:
        verdict = "yes"
    else:
        verdict = "no; --effort searches longer" if solver == "optimal" else f"no; this is {solver}"
    if clues := report.get("clues"):
        yield "Clues:        " + ", ".join("{guess}={matches}".format(**clue) for clue in clues)
    yield f"Guess:        {report['guess']}"
    yield f"Words left:   {report['candidates']}"
    if 0 < len(fitting := report.get("fitting", ())) <= _FITTING_SHOWN:
        yield f"Fitting:      {', '.join(fitting)}"
    yield "More guesses: {expected_guesses:.2f} on average, {worst_case} at most".format(**report)
    yield f"Win chance:   {report['win_chance']:.1%}"
    yield f"Proven best:  {verdict}"
    if "played" in report:
        yield ""
        for number, move in enumerate(report["played"], start=1):
            yield f"{number}. {move['guess']} {move['matches']}/{len(move['guess'])}"
        yield "Found it." if report["won"] else "Out of guesses."
    if "tree" in report:
        yield ""
        yield from _outline(report["tree"])


def duel_text(solution: Solution) -> Iterator[str]:
    yield f"{solution.winner.name.capitalize()} wins."
    yield from line_text(solution.line)


def line_text(line: Sequence[str]) -> Iterator[str]:
    for number, word in enumerate(line[:_WORDS_SHOWN]):
        yield f"{number + 1}. {Side(number % 2).name.capitalize()}: {word}"
    if len(line) > _WORDS_SHOWN:
        yield f"... and on to {line[-1]}, word {len(line):,}. --json has all."


def draft_text(draft: Draft, solution: DraftSolution) -> Iterator[str]:
    yield f"{solution.winner.name.capitalize()} wins."
    first = draft.first.name.capitalize()
    yield f"Winning first picks for {first}: {', '.join(solution.winning_picks) or 'none'}"
    yield ""
    for side, turn in groupby(enumerate(solution.picks), lambda pick: draft.picker(pick[0])):
        yield f"{side.name.capitalize()} takes {' and '.join(word for _index, word in turn)}"
    yield ""
    yield from line_text(solution.duel)


def _cost(work: int | None, seconds: float) -> dict[str, Any]:
    return {"work": work, "milliseconds": 1000 * seconds}


def _outline(node: dict[str, Any], lead: str = "", depth: int = 0) -> Iterator[str]:
    yield "  " * depth + lead + node["guess"]
    for count, branch in node["next"].items():
        yield from _outline(branch, f"{count}: ", depth + 1)

"""What `wordspar solve` prints."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from bot.games.duel.rules import Side
from bot.games.duel.solvers import Solution
from bot.games.secret.rules import matches
from bot.games.secret.solvers import Advice, Strategy

_WORDS_SHOWN = 40


@contextmanager
def progress() -> Iterator[Callable[[float], None]]:
    """A bar on standard error, if that is a terminal. It leaves no trace."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Searching", total=1)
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
        played = list(_play(advice.tree, secret))
        report |= {"played": played, "won": played[-1]["guess"] == secret}
    if with_tree:
        report["tree"] = advice.tree.to_json()
    return report


def secret_text(report: dict[str, Any], solver: str) -> Iterator[str]:
    if report["proven"]:
        verdict = "yes"
    else:
        verdict = "no; --effort searches longer" if solver == "optimal" else f"no; this is {solver}"
    yield f"Guess:        {report['guess']}"
    yield f"Words left:   {report['candidates']}"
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
    for number, word in enumerate(solution.line[:_WORDS_SHOWN]):
        yield f"{number + 1}. {Side(number % 2).name.capitalize()}: {word}"
    if len(solution.line) > _WORDS_SHOWN:
        yield f"... and on to {solution.line[-1]}, word {len(solution.line):,}. --json has all."


def _play(strategy: Strategy | None, secret: str) -> Iterator[dict[str, Any]]:
    while strategy:
        count = matches(strategy.guess, secret)
        yield {"guess": strategy.guess, "matches": count}
        strategy = strategy.next.get(count)


def _outline(node: dict[str, Any], lead: str = "", depth: int = 0) -> Iterator[str]:
    yield "  " * depth + lead + node["guess"]
    for count, branch in node["next"].items():
        yield from _outline(branch, f"{count}: ", depth + 1)

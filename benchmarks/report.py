"""Timing work, and printing figures beside their targets as Markdown tables."""

import os
from collections.abc import Callable, Iterable, Sequence
from time import process_time
from typing import NamedTuple, TypeVar

T = TypeVar("T")

TINY = bool(os.environ.get("BENCHMARK_TINY"))
"""The run only shows that a benchmark still works. Its times mean nothing, and have no targets."""


def sized(full: T, tiny: T) -> T:
    return tiny if TINY else full


class Figure(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool = True
    """For a tiny run, only a target that is an exact count is judged."""


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = process_time()
    return work(), process_time() - start


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)


def report(figures: Sequence[Figure]) -> int:
    """Print the table, and return the exit status: 1 if a target was missed."""
    if TINY:
        figures = [figure for figure in figures if not figure.target.startswith(("≤", "<", "≥"))]
    rows = [
        (measure, result, target, target and ("yes" if met else "NO"))
        for measure, result, target, met in figures
    ]
    table("Figures", ("Measure", "Result", "Target", "Met"), rows)
    return 0 if all(figure.met for figure in figures) else 1
